"""Whose words a sentence gives, and the role that it gives a person."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from tlgraph.text.names.runs import Reader
from tlgraph.text.names.words import WORDS

_QUOTES = re.compile(r'["“”„«»]')
_WORD = re.compile(r"[\w'’.-]+")
_OWNED = re.compile(r"(?:\b(?:[Tt]he|[EeIi]l|[Ll][ae])|['’]s)(?: \S+){1,3}$")
_LONGEST = 1500
_HONOURS = frozenset(["dr", "dr.", "mr", "mr.", "sir", "dame", "lord", "sheikh", "ayatollah"])
_APPOSITION = re.compile(
    r", (?:(?:the|an?|another|el|la|le|il|der|die) )?([^,.;:()\"“”]{4,70})[,.]"
)
_CLAUSE = re.compile(
    r" (?:who|which|that|que|qui|che|said|told|and(?! [A-Z])|since|from|until|when)\b.*"
)
_SPOKESMAN = r"spokes\w+|officials?|statement|portavoz|porte-parole|portavoce"


class Mentioned(NamedTuple):
    """One who is named at this place of a sentence."""

    start: int
    end: int
    who: int
    """Their index in the article, or -1 for an ambiguous surname."""
    is_person: bool


class _Patterns(NamedTuple):
    verb: re.Pattern[str]
    after: re.Pattern[str]
    before: re.Pattern[str]
    closes: re.Pattern[str]
    pronoun: re.Pattern[str]
    governed: re.Pattern[str]


def is_quoted(text: str, at: int) -> bool:
    """Whether this place is in a quotation, which an earlier sentence may have opened."""
    marks = list(_QUOTES.finditer(text))
    if not marks:
        return False
    first = marks[0].start()
    began_inside = first > 0 and text[first - 1] not in " (:[—–-" and len(marks) % 2 == 1
    return (sum(mark.start() < at for mark in marks) + began_inside) % 2 == 1


def speakers(
    sentences: Sequence[str], named: Mapping[int, Sequence[Mentioned]], code: str
) -> Iterator[tuple[int, int]]:
    """The position of each sentence whose speaker is plain, and who that is."""
    patterns = _patterns(code)
    subject: Mentioned | None = None  # whom a "he" would mean
    speaker: Mentioned | None = None
    is_open, pronouns = False, dict[int, str]()
    for position, text in enumerate(sentences):
        here = named.get(position, ())
        if not (here or subject or speaker) or len(text) > _LONGEST:
            subject = speaker = None
            continue
        last, speaker = speaker, None
        verb = patterns.verb.search(f" {text}")
        marks = len(_QUOTES.findall(text))
        if last and _is_all_quoted(text, marks, is_open, sentences[position - 1]):
            speaker, is_open = last, not _QUOTES.search(text[-3:])
        elif verb:
            speaker = next((one for one in here if _speaks(text, one, patterns)), None)
            pronoun = None if speaker or not subject else patterns.pronoun.search(text)
            if subject and pronoun and not is_quoted(text, pronoun.end() - 1):
                word = (pronoun[pronoun.lastindex or 0] or "").lower()
                rivals = (one for one in _people(text, here) if one.start < pronoun.start())
                if not any(rivals) and (
                    code != "en" or pronouns.setdefault(subject.who, word) == word
                ):
                    speaker = subject
            is_open = marks % 2 == 1 and is_quoted(text, len(text))
        if speaker and speaker.who >= 0:
            yield position, speaker.who
        people = _people(text, here) if here else []
        first = speaker or (
            people[0] if people and not verb and _leads(text, people[0], patterns) else None
        )
        is_alone = first and first.is_person and all(one.who == first.who for one in people)
        subject = first if is_alone else None


def role_of(text: str, start: int, end: int, reader: Reader) -> str | None:
    """The description just before a name, or else between the commas after it."""
    before = text[max(start - 80, 0) : start].removesuffix(", ").split()
    words = reader.words
    if before and _WORD.fullmatch(before[-1]):
        first = len(before) - reader.is_title(before[-1])
        if (
            reader.code in ("es", "fr", "it")
            and before[-1].islower()
            and len(before[-1]) > 4
            and any(map(reader.is_title, before[-2:-1]))
        ):
            first = len(before) - 2  # an adjective follows the title
        while first and _WORD.fullmatch(word := before[first - 1]):
            is_link = word in ("of", "de", "del", "des", "di") and first > 1 and first < len(before)
            is_name = word[0].isupper() and not reader.is_filler(word, True)
            is_rank = word in words.ranks or reader.is_title(word)
            if not (is_name or is_rank or (is_link and reader.is_title(before[first - 2]))):
                break
            first -= 1
        role = [word for word in before[first:] if word.lower() not in _HONOURS]
        is_listed = text[start - 2] == "," and not (
            text[end : end + 1] in ",." and _OWNED.search(" ".join(before))
        )
        is_listed |= any(
            reader.model.classes.get(word.lower()) == "given"
            for word in role[-1:]
            if not reader.is_title(word)
        )
        if not is_listed and _has_office(role, reader):
            return " ".join(role)
    if found := _APPOSITION.match(text, end):
        role = _CLAUSE.sub("", found[1]).split()
        opening = role[0] if role else ""
        is_phrase = opening not in words.prepositions | words.says | {"who", "and", "said"}
        is_list = any(reader.model.classes.get(word.lower()) == "given" for word in role)
        is_phrase &= reader.code != "en" or not {"a", "an", "the"}.intersection(role[:3])
        if is_phrase and not is_list and len(role) < 10 and _has_office(role[:4], reader):
            return " ".join(role)
    return None


def _has_office(role: Iterable[str], reader: Reader) -> bool:
    plain = reader.words.courtesies | _HONOURS
    return any(reader.is_title(word) and word.lower().rstrip(".") not in plain for word in role)


def _people(text: str, here: Sequence[Mentioned]) -> list[Mentioned]:
    return [one for one in here if one.is_person and not is_quoted(text, one.start)]


def _leads(text: str, one: Mentioned, patterns: _Patterns) -> bool:
    """Whether the sentence opens with this name as its subject."""
    opening = text[: one.start].split()
    is_owner = text.startswith(("'", "’"), one.end)
    return not is_owner and len(opening) < 5 and all(word[0].isupper() for word in opening)


def _is_all_quoted(text: str, marks: int, is_open: bool, before: str) -> bool:
    ends = bool(_QUOTES.search(text[-3:]))
    if _QUOTES.match(text):
        return marks == 1 + ends and bool(is_open or _QUOTES.search(before))
    return is_open and marks == ends


def _speaks(text: str, one: Mentioned, patterns: _Patterns) -> bool:
    before = text[max(one.start - 90, 0) : one.start]
    if found := patterns.after.match(text, one.end):
        is_plain = not patterns.governed.search(before) and not (one.is_person and found["agent"])
        is_plain &= one.is_person or not found["aside"] or found["aside"].startswith(", wh")
    else:
        found = patterns.before.search(before) if patterns.closes.match(text, one.end) else None
        is_plain = found is not None and (one.is_person or not found["role"])
    return is_plain and not is_quoted(text, one.start)


@cache
def _patterns(code: str) -> _Patterns:
    words = WORDS[code]
    says, helps, governs, pronoun = (
        f"(?:{'|'.join(sorted(group))})"
        for group in (words.says, words.auxiliaries, words.prepositions, words.pronouns)
    )
    verb = rf"(?:{helps} ){{0,2}}{says}\b(?! (?:by|par|por|da)\b)"
    aside = r"(?P<aside>, (?:\d\d?, )?[^,\"“”]{2,90},| \([^()]{1,30}\))?"
    role = rf"(?P<role>(?:(?!{governs} |que |che |that )[\w'’.-]+ ){{1,6}}?)??"
    article = r"(?:(?:the|el|la|le|il|der|die) |l['’])?"
    inverted = rf"[,\"”»“] (?!told|tells|warn|denied){verb}"  # those take an object
    # Spanish and Italian leave the pronoun out, and French and German put it after the verb.
    unnamed = rf"|[,\"”»] {verb}(?:()\.$|(?:-t-|[- ])({pronoun})\b)" if code != "en" else ""
    return _Patterns(
        verb=re.compile(rf" (?:{says}\b|{words.according})"),
        after=re.compile(rf"{aside}(?P<agent> (?:{_SPOKESMAN}))? {verb}"),
        before=re.compile(rf"(?:{inverted}|\b(?:{words.according})) {article}{role}$"),
        closes=re.compile(rf"[,.;:]|$| \(| (?!and|[ye] |et |und ){governs} | who "),
        pronoun=re.compile(rf"(?:^(?:But )?|[,\"”»] )((?i:{pronoun})) {verb}{unnamed}"),
        governed=re.compile(rf"\b{governs} ?(?:the )?(?:(?<= )[A-Z][\w.-]* ){{0,4}}(?<!\w)$"),
    )
