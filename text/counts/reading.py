"""Read each number's noun, state, place and source from the words next to it."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from zlib import crc32

from babel import Locale

from tlgraph.text.counts.model import CONTEXT_SIZE, ArticleCounts, Bound, Count, Cue
from tlgraph.text.counts.words import WORDS
from tlgraph.text.language import Language
from tlgraph.text.numbers import NumberSpan, find_numbers

_LONGEST_SENTENCE = 1200
"""Anything longer is a table or a list."""
_SMALLEST_PLAIN_COUNT = 10
_REACH = 14
"""How many words on each side may bear on a number."""
_NUMBER = "#"
_TOKEN = re.compile(r"\w+(?:-\w+)*|[,;:()%–—-]")
_MARKS = frozenset(",;:()%–—-")
_NO_COUNT_AFTER = re.compile(r"[$£€¥#/:.\w]$|[^\W\d]-$")
_NO_COUNT_BEFORE = re.compile(r"[\w/]|[:.]\d|-[^\W\d]| ?[%$€]")
_EACH = re.compile("^(?:per|each|every) ")
_YEAR = re.compile(r"(?:1[89]|20)\d\d")


def read_counts(sentences: Sequence[str], language: Language) -> ArticleCounts:
    """The article's counts, in order. A language without word lists has none.

    >>> from tlgraph.text.languages import language_of
    >>> told = ["At least 40 people have died in Norvik, according to the police."]
    >>> [count] = read_counts(told, language_of("en")).counts
    >>> count.text, count.state, count.place, count.given_by
    ('at least 40', 'killed', 'Norvik', 'the police')
    """
    if language.code not in WORDS:
        return ArticleCounts()
    lists, found = _lists(language), list[Count]()
    for position, text in enumerate(sentences):
        if len(text) <= _LONGEST_SENTENCE and (numbers := find_numbers(text, language)):
            spans = [span for span in numbers if lists.may_count(text, span)]
            if spans:
                found += _Sentence(text, spans, numbers, lists).counts(position)
    return ArticleCounts(tuple(found))


class _Lists:
    """A language's words, as sets."""

    def __init__(self, language: Language) -> None:
        words, locale = WORDS[language.code], Locale.parse(language.code)
        self.states = {word: state for state, all in words.states.items() for word in all.split()}
        self.is_plural = re.compile(words.plural).fullmatch
        self.capitalises_nouns = language.code == "de"
        self.weekdays = {v.lower(): k + 1 for k, v in locale.days["format"]["wide"].items()}
        self.months = frozenset(map(str.lower, locale.months["format"]["wide"].values()))
        self.people, self.links, self.of = _set(words.people), _set(words.links), _set(words.of)
        self.units = _set(words.units) | self.months
        self.within, self.everywhere = _set(words.within), _set(words.everywhere)
        self.reaching, self.total = _set(words.reaching), _set(words.total)
        self.part, self.further = _set(words.part), _set(words.further)
        self.unreal, self.says = _set(words.unreal), _set(words.says)
        self.lowered, self.former = _set(words.lowered), _set(words.former)
        self.corrects, self.figures = self.lowered | _set(words.reduced), _set(words.figures)
        self.not_lowered = _set(words.not_lowered) | self.unreal
        self.vague, self.lost, self.things = _set(words.vague), _set(words.lost), _set(words.things)
        self.perfect = _set(words.perfect)
        self.countries, self.records = frozenset(locale.territories.values()), _set(words.records)
        self.world = words.everywhere.partition(" ")[0]
        self.days = _set(words.today).union(self.weekdays)
        self.breaks = _set(words.breaks) | {";", _NUMBER}
        self.joints = self.breaks | _set(words.joints)
        self.stop = language.stop_words | self.links | self.breaks | self.within | _MARKS
        bounds = zip(list(Bound)[1:], (words.about, words.at_least, words.at_most), strict=True)
        self.bounds = {phrase: bound for bound, phrases in bounds for phrase in _set(phrases)}
        self.rates = _set(words.rates)
        self.according = re.compile(rf"\b(?i:{'|'.join(sorted(_set(words.according)))}) ")
        self.saying = re.compile(rf" (?:{'|'.join(sorted(self.says))})\b")

        @lru_cache(1 << 16)
        def code(word: str) -> bytes:
            term = language.stem(word) if word.isalpha() else ""
            return (crc32(term.encode()) % CONTEXT_SIZE).to_bytes(2, "little") if term else b""

        self.code = code

    def may_count(self, text: str, span: NumberSpan) -> bool:
        """Whether it is no year, day, time, price, share or measurement."""
        start, end, value = span
        if value < 2 or value % 1 or _NO_COUNT_BEFORE.match(text, end):
            return False
        after = _TOKEN.search(text, end)
        return not (
            (after and after[0].lower() in self.units)
            or _NO_COUNT_AFTER.search(text, max(start - 2, 0), start)
            or (value <= 31 and text[:start].rstrip().rpartition(" ")[2].lower() in self.months)
            or (self.is_year(text, span) and not (after and self.is_about_people(after[0])))
        )

    def is_year(self, text: str, span: NumberSpan) -> bool:
        return bool(_YEAR.fullmatch(text, span.start, span.end))

    def is_about_people(self, word: str) -> bool:
        return word.lower() in self.people


_lists = cache(_Lists)


def _set(listed: str) -> frozenset[str]:
    return frozenset(phrase.replace("_", " ") for phrase in listed.split())


class _Sentence:
    """Its words, among which each possible count is one."""

    def __init__(
        self, text: str, spans: list[NumberSpan], numbers: list[NumberSpan], lists: _Lists
    ) -> None:
        self.text, self.lists, self.spans = text, lists, dict[int, NumberSpan]()
        self.years = [one for one in numbers if one not in spans and lists.is_year(text, one)]
        self.words, done = list[str](), 0
        for span in spans:
            self.words += _TOKEN.findall(text, done, span.start)
            self.spans[len(self.words)], done = span, span.end
            self.words.append(_NUMBER)
        # The padding ends every search, in either direction.
        self.words += [*_TOKEN.findall(text, done), *";;;;"]
        self.lower = " ".join(self.words).lower().split()

    def counts(self, position: int) -> Iterator[Count]:
        lists, lower = self.lists, self.lower
        corrected, withdrawn = self._correction()
        last_state = last_noun = ""
        for at, span in self.spans.items():
            first, bound = self._qualifier(at)
            end, noun, state = self._noun(at)
            if at == withdrawn or (end == at and lower[at + 1] in lists.of):
                continue
            before = self._state_before(first)
            if before and state and before != state:  # "killed three hostages"
                noun = lower[end]
            state = before or state or self._state_after(end)
            is_part = lower[first - 1] in lists.part
            if not state and not noun and lower[first - 1] in lists.reaching:
                state, noun = self._subject(first, 2 * _REACH if end == at else _REACH)
            elif is_part and not state:
                state, noun = last_state, noun or last_noun
            if not state and (span.value < _SMALLEST_PLAIN_COUNT or end == at):
                continue
            start, stop = self._clause(first, end)
            place = self._place(end + 1, stop) or self._place(max(start, first - 9), first)
            place = place or (self._wider_place(first) if state else "")
            if noun and noun[0].isupper():  # a nationality
                noun = "" if state and span.value >= 100 else noun
            rate = self._rate(end)
            noun += rate if noun and not state else ""
            clause, near = lower[start:stop], lower[max(start - 1, 0) : stop + 1]
            weekday = self._weekday_given()
            is_increase = not lists.further.isdisjoint([lower[first - 1], *lower[at : end + 1]])
            is_vague = not lists.vague.isdisjoint(lower[max(first - 2, 0) : end + 5])
            days = [word for word in clause if word in lists.days]
            is_aside = (
                (is_increase and last_state in ("", state))
                or bool(rate and state)
                or (is_vague and lists.lost.isdisjoint(near))
                or (is_part and (state, noun) == (last_state, last_noun))
                or not lists.unreal.isdisjoint(lower[start : end + 3])
            )
            cues = (
                Cue.TOTAL * (not lists.total.isdisjoint(near))
                | Cue.ONE_DAY * any(lists.weekdays.get(day, -1) != weekday for day in days)
                | Cue.PERFECT * (not lists.perfect.isdisjoint(lower[max(first - 4, 0) : end + 4]))
                | Cue.ASIDE * is_aside
                | Cue.LOWERED * (at == corrected)
            )
            words = self.text[span.start : span.end]
            text, bound = self._wording(first, at, bound)
            replaces = self.spans[withdrawn].value if at == corrected and withdrawn >= 0 else 0
            yield Count(
                *(position, span.value, words, text, bound, state, noun, place),
                *(self._source(span), cues, self._year(span), weekday, replaces),
                self._context(first, end),
            )
            last_state, last_noun = state, noun

    def _qualifier(self, at: int) -> tuple[int, Bound]:
        """Where the words such as "more than" start, and what they mean."""
        for first in range(max(at - 3, 0), at):
            if bound := self.lists.bounds.get(" ".join(self.lower[first:at])):
                return first, bound
        return at, Bound.EXACT

    def _wording(self, first: int, at: int, bound: Bound) -> tuple[str, Bound]:
        span = self.spans[at]
        low = self.spans.get(at - 2)
        is_range = self.lower[at - 1] in ("-", "–", "to") or self.lower[at - 3] == "between"
        if low and is_range and low.value < span.value and self.lower[at - 3] != "from":
            ends = (self.text[one.start : one.end] for one in (low, span))
            return "–".join(ends), Bound.AT_MOST
        words = self.text[span.start : span.end]
        return " ".join([*self.lower[first:at], words.lower()]), bound

    def _noun(self, at: int) -> tuple[int, str, str]:
        """Where the noun after the number is, the noun, and a state that is worded with it."""
        lists, state, name, end = self.lists, "", "", at
        is_scaled = self.text[self.spans[at].end - 1].isalpha() and self.spans[at].value >= 10
        skipped = is_scaled and self.lower[at + 1] in lists.of - {"of"}  # "un millón de"
        for index in range(at + 1 + skipped, at + 5):
            word, written = self.lower[index], self.words[index]
            if word in lists.states:
                state, end = lists.states[word], index
                if lists.is_plural(written):
                    break
            elif word in lists.people:
                return index, "", state
            elif word in lists.units:
                break
            elif word in lists.stop and word not in lists.further and word not in lists.says:
                break
            elif lists.is_plural(written):
                if written[0].islower() or lists.capitalises_nouns:
                    return index, word, state
                end, name = index, written  # a nationality, unless a noun follows
                if self.words[index + 1].islower() and self.lower[index + 1] not in lists.people:
                    if not lists.is_plural(self.words[index + 1]) or state:
                        break
        return end, name, state

    def _state_before(self, first: int) -> str:
        """As in "killing 40" and "the deaths of 40"."""
        index = first - 1 - (self.lower[first - 1] in self.lists.of)
        return self.lists.states.get(self.lower[index], "")

    def _state_after(self, end: int) -> str:
        """As in "40 people, most of them young, are feared to have died"."""
        lists, index = self.lists, end + 1
        if self.lower[index] in ",-–—(":
            closed = [i for i, w in enumerate(self.lower[index + 1 : index + 10]) if w in ",-–—)"]
            if not closed:
                return ""
            index += closed[0] + 2
        is_owned = self.lower[index] in lists.of  # "members of the security forces"
        for step, written in enumerate(self.words[index : index + 9]):
            word = self.lower[index + step]
            if word in lists.states:
                # Nor in "wrecked 90 homes and killed".
                is_other = word in lists.things or self.lower[index + step - 1] == "and"
                return "" if is_other else lists.states[word]
            is_passed = word in lists.stop or written[0].isupper() or (is_owned and step < 4)
            is_passed = is_passed or (step == 1 and self.lower[index] == "and")
            if not is_passed or word in _MARKS or word in lists.breaks:
                break
        return ""

    def _subject(self, first: int, reach: int) -> tuple[str, str]:
        """The state and the noun in "the number of children killed has risen to"."""
        lists = self.lists
        for index in range(first - 1, max(first - reach, -1), -1):
            word = self.lower[index]
            if state := lists.states.get(word):
                noun = self.lower[index - 1]
                is_noun = self.lower[index - 2] in lists.of and lists.is_plural(noun)
                return state, noun if is_noun and noun not in lists.people else ""
            if word == ";" or (word == _NUMBER and index < first - _REACH):
                break
        return "", ""

    def _rate(self, end: int) -> str:
        """As in "barrels (or 420 gallons) of oil a day"."""
        for index in range(end + 1, min(end + 10, len(self.lower))):
            word = self.lower[index]
            for phrase in (word, " ".join(self.lower[index : index + 2])):
                if phrase in self.lists.rates:
                    return " " + _EACH.sub("a ", phrase.replace("daily", "a day"))
            if word in self.lists.breaks and word != _NUMBER:
                break
        return ""

    def _clause(self, first: int, end: int) -> tuple[int, int]:
        start, stop, breaks = first, end + 1, self.lists.breaks
        while start > first - _REACH and self.lower[start - 1] not in breaks:
            start -= 1
        while stop < end + _REACH and self.lower[stop] not in breaks:
            stop += 1
        # The words between two counts belong to the first, up to a comma or a conjunction.
        if self.lower[start - 1] == _NUMBER:
            joints = (i for i in range(first, start, -1) if self.lower[i - 1] in (",", "and"))
            start = next(joints, first)
        return start, stop

    def _place(self, start: int, stop: int) -> str:
        """The first name after a word such as "in", unless it describes a noun."""
        lists, words, lower = self.lists, self.words, self.lower
        for index in range(start, stop):
            if words[index] in lists.everywhere:
                return lists.world
            if lower[index] not in lists.within:
                continue
            is_led = lower[index + 1] in lists.stop or lower[index + 1].endswith("ern")
            first = last = index + 1 + (is_led and words[index + 1].islower())
            while words[last][0].isupper() and lower[last] not in lists.days:
                last += 1
            after = lower[last]
            ends = after in lists.stop or after in lists.states or after in lists.says
            ends = ends or after.endswith("ed") or lists.capitalises_nouns or after in lists.days
            if last > first and ends and after != "s" and lower[first] not in lists.months:
                name = words[first : first + 1 if lists.capitalises_nouns else last]
                return ("" if len(name[0]) == 1 else " ").join(name)  # "U.S."
        return ""

    def _wider_place(self, first: int) -> str:
        """As in "Peru's death toll rose to", "Peru has recorded" and "in 30 countries"."""
        lists, lower = self.lists, self.lower
        if not lists.everywhere.isdisjoint(self.words):
            return lists.world
        for end in range(first - 1, 0, -1):
            is_owner = lower[end] == "s" and any(map(lists.states.get, lower[end + 1 : end + 4]))
            if is_owner or lower[end + (lower[end] in lists.perfect)] in lists.records:
                names = (" ".join(self.words[max(end - size, 0) : end]) for size in (2, 1))
                if name := next(filter(lists.countries.__contains__, names), ""):
                    return name
            if lower[end] in lists.states and (place := self._place(end + 1, end + 2)):
                return place if lower[first - 1] in lists.reaching else ""
        return ""

    def _context(self, first: int, end: int) -> bytes:
        near = self.lower[max(first - _REACH, 0) : end + _REACH]
        return b"".join(dict.fromkeys(map(self.lists.code, near)))

    def _year(self, span: NumberSpan) -> int:
        for year in sorted(self.years, key=lambda year: abs(year.start - span.start)):
            before = self.text[: year.start].lower().split()[-3:]
            if self.lists.total.isdisjoint(before):  # "since March 2011"
                return int(year.value)
        return 0

    def _weekday_given(self) -> int:
        """As in "said on Monday" and "as of Monday"."""
        for day in sorted(self.lists.weekdays.keys() & self.lower):
            index = self.lower.index(day)
            before = self.lower[max(index - 2, 0) : index]
            if before == ["as", "of"] or "by" in before or not self.lists.says.isdisjoint(before):
                return self.lists.weekdays[day]
        return 0

    def _correction(self) -> tuple[int, int]:
        """Which count the sentence corrects a figure to, and which it withdraws; or -1."""
        lists, lower = self.lists, self.lower
        if lists.corrects.isdisjoint(lower):
            return -1, -1
        verbs = [index for index, word in enumerate(lower) if word in lists.corrects]
        verbs = [
            index
            for index in verbs
            if lower[index] in lists.lowered
            or not lists.figures.isdisjoint(lower[max(index - 4, 0) : index + 5])
        ]
        if not verbs or not lists.not_lowered.isdisjoint(lower[max(verbs[0] - 3, 0) :]):
            return -1, -1
        leads = {at: self._qualifier(at)[0] - 1 for at in self.spans}
        leads = {at: lead for at, lead in leads.items() if -_REACH < at - verbs[0] < 2 * _REACH}
        news = (at for at, lead in leads.items() if at > verbs[0] and lower[lead] in lists.reaching)
        new = next(news, -1)
        for at, lead in leads.items():
            is_former = not lists.former.isdisjoint(lower[max(lead - 2, 0) : lead + 1])
            if new >= 0 and at != new and is_former:
                return (new, at) if self.spans[at].value > self.spans[new].value else (-1, -1)
        return new, -1

    def _source(self, span: NumberSpan) -> str:
        """Who is said to give it: before it, or else at the end of its sentence."""
        lists, text = self.lists, self.text
        says = [] if lists.says.isdisjoint(self.lower) else list(lists.saying.finditer(text))
        earlier = [verb for verb in says if span.start - 90 < verb.start() < span.start]
        if not earlier and (lead := lists.according.search(text)):
            name = re.split(r"[,;:(]|\.(?: |$)| [-–—] ", text[lead.end() :], maxsplit=1)[0].split()
        elif verbs := earlier[-1:] or [verb for verb in says if verb.end() > len(text) - 16]:
            name = re.split(r"[,;:]| [-–—] ", text[: verbs[0].start()])[-1].split()
            starts = [i + 1 for i, word in enumerate(name) if word.lower() in lists.joints]
            name = name[max(starts, default=0) :]
        else:
            return ""
        name = [word.strip('"“”') for word in name]
        while name and name[-1].lower() in lists.stop and not name[-1].isupper():
            name.pop()
        is_clause = not lists.states.keys().isdisjoint(name)
        if not name or len(name) > 8 or is_clause or any(map(str.isdigit, "".join(name))):
            return ""
        if name[0].istitle() and name[0].lower() in lists.stop:
            name[0] = name[0].lower()
        return " ".join(name)
