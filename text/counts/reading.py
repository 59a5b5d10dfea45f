"""Read each number's noun, state, place and source from the words next to it."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from tlgraph.text.counts.lists import MARKS, NUMBER, TOKEN, Lists, lists_of
from tlgraph.text.counts.model import ArticleCounts, Bound, Count, Cue
from tlgraph.text.counts.words import WORDS
from tlgraph.text.language import Language
from tlgraph.text.numbers import NumberSpan, find_numbers

_LONGEST_SENTENCE = 1200
"""Anything longer is a table or a list."""
_SMALLEST_PLAIN_COUNT = 10
_REACH = 14
"""How many words on each side may bear on a number."""
_EACH = re.compile("^(?:per|each|every) ")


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
    lists, found = lists_of(language), list[Count]()
    for position, text in enumerate(sentences):
        if len(text) <= _LONGEST_SENTENCE and (numbers := find_numbers(text, language)):
            spans = [span for span in numbers if lists.may_count(text, span)]
            if spans:
                sentence = _Sentence(text, spans, numbers, lists)
                found += sentence.counts(position)
                sentence.withdraw_earlier(found, position)
    return ArticleCounts(tuple(found))


class _Sentence:
    """Its words, among which each possible count is one."""

    def __init__(
        self, text: str, spans: list[NumberSpan], numbers: list[NumberSpan], lists: Lists
    ) -> None:
        self.text, self.lists, self.spans = text, lists, dict[int, NumberSpan]()
        self.years = [one for one in numbers if one not in spans and lists.is_year(text, one)]
        self.words, done = list[str](), 0
        for span in spans:
            self.words += TOKEN.findall(text, done, span.start)
            self.spans[len(self.words)], done = span, span.end
            self.words.append(NUMBER)
        # The padding ends every search, in either direction.
        self.words += [*TOKEN.findall(text, done), *";;;;"]
        self.lower = " ".join(self.words).lower().split()
        self.may_correct = not lists.corrects.isdisjoint(self.lower)

    def counts(self, position: int) -> Iterator[Count]:
        lists, lower = self.lists, self.lower
        corrected, withdrawn = self._correction()
        last_state = last_noun = ""
        for at, span in self.spans.items():
            first, bound = self._qualifier(at)
            is_scaled = span.value >= 10 and self.text[span.end - 1].isalpha()
            end, noun, state = self._noun(at, is_scaled)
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
            if not state and (span.value < _SMALLEST_PLAIN_COUNT or (end == at and not noun)):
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
            days = [w for w in clause if w in lists.days and lists.weekdays.get(w, -1) != weekday]
            is_aside = (
                (is_increase and last_state in ("", state))
                or bool(rate and state)
                or self._has(lists.long_ago, start - 1, stop + 1)
                or (is_vague and lists.lost.isdisjoint(near))
                or (is_part and (state, noun) == (last_state, last_noun))
                or not lists.unreal.isdisjoint(lower[start : end + 3])
            )
            cues = (
                Cue.TOTAL * (not lists.total.isdisjoint(near))
                | Cue.ONE_DAY * bool(days)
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
                max(lists.weekdays.get(day, 0) for day in days or [""]),
            )
            last_state, last_noun = state, noun

    def withdraw_earlier(self, found: list[Count], position: int) -> None:
        """Mark the count that replaces the figure in "police had earlier said that 36 died"."""
        lists, lower = self.lists, self.lower
        for at, span in self.spans.items() if self.may_correct else ():
            end, noun, state = self._noun(at, is_scaled=False)
            start, stop = self._clause(at, end)
            is_bare = lists.stock.issuperset(lower[start:at] + lower[end + 1 : stop])
            is_earlier = is_bare and self._has(lists.earlier, start, max(stop, end + 5))
            is_withdrawn = self._has(lists.withdrew, at - 5, at)
            if not (is_earlier or (is_withdrawn and self._has(lists.figures, at - 5, at + 3))):
                continue
            state, near = state or self._state_after(end), range(len(found))[-4:]
            own = [i for i in near if (found[i].position, found[i].value) == (position, span.value)]
            same = [
                index
                for index in near
                if (one := found[index]).position >= position - 1 and index not in own
                if state in ("", one.state) and (one.noun == noun or (end == at and not state))
                if not one.cues & Cue.ASIDE
            ]
            if len(same) == 1 and span.value / 3 < (new := found[same[0]]).value < span.value:
                found[same[0]] = replace(new, cues=new.cues | Cue.LOWERED, replaces=span.value)
                found[:] = [one for index, one in enumerate(found) if index not in own]

    def _has(self, phrases: frozenset[str], start: int, stop: int) -> bool:
        """Whether one of these words, or pairs of words, is in that range."""
        words = self.lower[max(start, 0) : stop]
        return not phrases.isdisjoint([*words, *map(" ".join, pairwise(words))])

    def _qualifier(self, at: int) -> tuple[int, Bound]:
        """Where the words such as "more than" start, and what they mean."""
        for first in range(max(at - 3, 0), at):
            bound = self.lists.bounds.get(" ".join(self.lower[first:at]))
            if bound and self.lower[first - 1] not in self.lists.lowered:  # "revised up to"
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

    def _noun(self, at: int, is_scaled: bool) -> tuple[int, str, str]:
        """Where the noun after the number is, the noun, and a state that is worded with it."""
        lists, state, name, end = self.lists, "", "", at
        skipped = is_scaled and self.lower[at + 1] in lists.of - {"of"}  # "un millón de"
        for index in range(at + 1 + skipped, at + 5):
            word, written = self.lower[index], self.words[index]
            if word in lists.states:
                state, end = lists.states[word], index
                if lists.is_plural(written):
                    break
            elif word in lists.people:
                return index, "", state
            elif word in lists.after_nouns:
                break
            elif lists.is_plural(written):
                if written[0].islower() or lists.capitalises_nouns:
                    return index, word, state
                end, name = index, written  # a nationality, unless a noun follows
                after = self.words[index + 1]
                is_noun = lists.is_plural(after) and after not in lists.states
                if after.islower() and after not in lists.people and not is_noun:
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
            is_passed |= word in lists.amount or (step == 1 and self.lower[index] == "and")
            if not is_passed or word in MARKS or word in lists.breaks:
                break
        return ""

    def _subject(self, first: int, reach: int) -> tuple[str, str]:
        """The state and the noun in "the number of children killed has risen to"."""
        lists = self.lists
        for index in range(first - 1, max(first - reach, -1), -1):
            word = self.lower[index]
            if state := lists.states.get(word):
                noun = self.lower[index - 1]
                is_noun = self.lower[index - 2] in lists.of and state != "cases"  # "of mumps cases"
                is_noun = is_noun and bool(lists.is_plural(noun))
                return state, noun if is_noun and noun not in lists.people else ""
            if word in lists.amount and self.lower[index + 1] in lists.of and reach > _REACH:
                end, noun, _ = self._noun(index + 1, is_scaled=False)
                return "", noun if first - end < 10 else ""
            if word == ";" or (word == NUMBER and index < first - _REACH):
                break
        return "", ""

    def _rate(self, end: int) -> str:
        """As in "barrels (or 420 gallons) of oil a day"."""
        for index in range(end + 1, min(end + 10, len(self.lower))):
            word = self.lower[index]
            for phrase in (word, " ".join(self.lower[index : index + 2])):
                if phrase in self.lists.rates:
                    return " " + _EACH.sub("a ", phrase.replace("daily", "a day"))
            if word in self.lists.breaks and word != NUMBER:
                break
        return ""

    def _clause(self, first: int, end: int) -> tuple[int, int]:
        start, stop, breaks = first, end + 1, self.lists.breaks
        while start > first - _REACH and self.lower[start - 1] not in breaks:
            start -= 1
        while stop < end + _REACH and self.lower[stop] not in breaks:
            stop += 1
        # The words between two counts belong to the first, up to a comma or a conjunction.
        if self.lower[start - 1] == NUMBER:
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
            ends = after in lists.after_names or after.endswith("ed") or lists.capitalises_nouns
            ends = ends or (stop - last == 2 and lower[stop - 1] in lists.reaching)  # "rose to"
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
            if (self.lists.total - self.lists.figures).isdisjoint(before):  # "since March 2011"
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
        verbs = list(filter(self._corrects, range(len(lower)))) if self.may_correct else []
        if not verbs or self._has(lists.not_lowered, verbs[0] - 7, verbs[0]):
            return -1, -1
        if self._has(lists.not_lowered - lists.former, verbs[0], len(lower)):
            return -1, -1
        leads = {at: self._qualifier(at)[0] - 1 for at in self.spans}
        leads = {at: lead for at, lead in leads.items() if -_REACH < at - verbs[0] < 2 * _REACH}
        formers = [at for at, lead in leads.items() if self._has(lists.former, lead - 2, lead + 1)]
        later = [at for at in leads if at > verbs[0] - 6 * lists.capitalises_nouns]  # a verb last
        new = next((at for at in later if lower[leads[at]] in lists.reaching), -1)
        if new < 0 and len(later) == 2 and formers == later[1:]:  # "40 died, not 60"
            new = later[0]
        old = next((at for at in formers if at != new and new >= 0), -1)
        return (new, old) if old < 0 or self.spans[old].value > self.spans[new].value else (-1, -1)

    def _corrects(self, index: int) -> bool:
        lists, word, before = self.lists, self.lower[index], self.lower[index - 1]
        if word not in lists.reduced:
            return word in lists.lowered or f"{before} {word}" in lists.lowered
        is_official = word == lists.lowers and before in lists.officials
        figures = lists.figures | lists.amount if is_official else lists.figures
        return self._has(figures, index - (10 if is_official else 4), index + 7)

    def _source(self, span: NumberSpan) -> str:
        """Who is said to give it: before it, or else at the end of its sentence."""
        lists, text = self.lists, self.text
        says = [] if lists.says.isdisjoint(self.lower) else list(lists.saying.finditer(text))
        earlier = [verb for verb in says if span.start - 90 < verb.start() < span.start]
        if not earlier and (lead := lists.citing.search(text)):
            between = text[min(span.end, lead.end()) : max(span.start, lead.start())]
            if any(word in lists.contrasts for word in between.split()):
                return ""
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
