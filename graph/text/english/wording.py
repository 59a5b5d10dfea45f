"""Describe how a sentence is built, as cues for the model of readers' grades.

Function words are kept, and the rest become shapes such as NAME, PAST and DAY. No cue holds a name,
so they carry over from one story to another.
"""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from functools import lru_cache
from itertools import pairwise

from tlgraph.graph.text.english.relative_dates import DAYS_AHEAD, MONTH, PAST_VERB
from tlgraph.graph.text.terms import STOP_WORDS, terms

_ORDINAL = r"\d\d?(?:st|nd|rd|th)?"
_TOKEN = re.compile(
    rf"({MONTH} {_ORDINAL}\b(?:,? \d{{4}})?|{_ORDINAL} {MONTH}(?: \d{{4}})?"
    r"|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day\b|[Yy]esterday|[Tt]o(?:day|night|morrow)"
    r"|[Ll]ast night|[Tt]his (?:morning|afternoon|evening))"
    r"|((?:[A-Z]\.)+|['’]s\b|\w[\w-]*(?:[.,]\d+)*|[^\w\s.])"
)
_MONTH_NAME = re.compile(
    "January|February|March|April|May|June|July|August|September|October|November|December"
)
_TELLING = """last next first earlier later following despite year years month week days expected
    new former added reported announced"""
_KEPT = STOP_WORDS.union(_TELLING.split())
_AUXILIARY_WORDS = "was were has have had is are did will would could may might should can"
_AUXILIARIES = frozenset(_AUXILIARY_WORDS.split())
_VERBS = _AUXILIARIES.union(["said", "says", "say", "told", "added", "announced", "reported"])
_DETERMINERS = frozenset(["the", "a", "an", "'s", "of", "his", "her", "its", "their"])
_SUBORDINATING = """who which that whose when after since before following as while because if until
    where but although despite"""
_SUBORDINATORS = frozenset(_SUBORDINATING.split())
_BOUNDS = ("since", "until")
_NAME = re.compile(r"[A-Z]\w*")
_SIDE_CLAUSE = re.compile(
    rf"\b(?:{'|'.join(sorted(_SUBORDINATORS - {'that'}))}"
    r"|amid|over|in response to|ahead of)\b|, \w+ing\b"
)
_MOST_TOKENS = 120


def wording_cues(text: str, published: int, day: int) -> set[str]:
    """The cues of a sentence that would be shown under `day`.

    >>> cues = wording_cues("Ada Lind, who won yesterday, has resigned.", published=6, day=5)
    >>> sorted(cue for cue in cues if cue.startswith(("day after", "opens:")))
    ['day after: who', 'opens: NAMES', 'opens: NAMES ,', 'opens: NAMES , who']
    """
    shapes, words = _shapes(text, published, day)
    verbs = [
        place
        for place, shape in enumerate(shapes)
        if shape in _VERBS or (shape == "PAST" and shapes[place - 1] not in _DETERMINERS)
    ]
    return {
        *(f"word: {term}" for term in terms(_NAME.sub("", text))),
        *(f"opens: {' '.join(shapes[:length])}" for length in (1, 2, 3)),
        f"ends: {' '.join(shapes[-2:])}",
        *(f"has: {shape}" for shape in shapes),
        *(_verb_cues(shapes, words, verbs[0]) if verbs else ["no verb"]),
        f"loose verbs: {_loose_verbs(shapes, verbs)}",
        *(_day_cues(shapes, verbs) if "DAY" in shapes else ["no day"]),
    }


def main_clause(text: str) -> tuple[str, str]:
    """Roughly, the sentence's subject, and all of it up to the first side clause after its verb.

    >>> main_clause("The mayor resigned after auditors found the warnings.")
    ('The mayor ', 'The mayor resigned ')
    """
    verb = PAST_VERB.search(text)
    side = _SIDE_CLAUSE.search(text, verb.end() if verb else 0)
    return text[: verb.start() if verb else 0], text[: side.start() if side else None]


def only_bounds_a_period(text: str, published: int, day: int) -> bool:
    """Whether the sentence names the day just as the start or the end of a stretch of time.

    >>> only_bounds_a_period("The police have made 70 arrests since January 5.", 60, 5)
    True
    >>> only_bounds_a_period("It fell on January 5, for the first time since Monday.", 6, 5)
    False
    """
    if not any(word in text.lower() for word in _BOUNDS):
        return False
    shapes, _ = _shapes(text, published, day)
    before = [word for word, shape in pairwise(["", *shapes]) if shape == "DAY"]
    return bool(before) and all(word in _BOUNDS for word in before)


def _loose_verbs(shapes: Sequence[str], verbs: Sequence[int]) -> int:
    """Count the verbs with a subject but no link to the verb before, as in glued lines."""
    loose = 0
    for earlier, later in pairwise(verbs):
        between = {*shapes[earlier + 1 : later]}
        linked = between & _SUBORDINATORS or between & {",", "and", '"', ":", "-"}
        spoken = shapes[earlier] in ("said", "says", "say", "told")
        loose += bool(between & {"NAME", "NAMES"}) and not (linked or spoken)
    return min(loose, 2)


def _verb_cues(shapes: Sequence[str], words: Sequence[str], verb: int) -> Iterator[str]:
    yield from (f"verb at: {min(verb, 12) // 2}", f"verb: {shapes[verb]}")
    yield f"verb: {' '.join(shapes[verb : verb + 2])}"
    yield from (f"subject has: {shape}" for shape in shapes[:verb])
    for shape in shapes[verb:]:
        if shape == "," or shape in _SUBORDINATORS:
            break
        yield f"main clause has: {shape}"
    for shape, word in zip(shapes[verb : verb + 4], words[verb:], strict=False):
        if shape not in _AUXILIARIES and shape not in ("been", "LY"):
            yield f"verb stem: {''.join(terms(word)[:1]) or word}"
            break


def _day_cues(shapes: Sequence[str], verbs: Sequence[int]) -> Iterator[str]:
    """Where the day stands: in the main clause, or far down in a side one."""
    day = shapes.index("DAY")
    before = shapes[:day]
    subordinators = [shape for shape in before if shape in _SUBORDINATORS]
    clauses = sum(verb < day and verb - 1 not in verbs for verb in verbs)
    yield from (f"day after: {shape}" for shape in subordinators)
    yield from (f"day follows: {' '.join(before[-length:])}" for length in (1, 2))
    yield f"day precedes: {''.join(shapes[day + 1 : day + 2])}"
    yield f"day at: {min(day, 24) // 4}"
    yield f"verbs before day: {min(clauses, 3)}"
    yield f"subordinators before day: {min(len(subordinators), 2)}"
    yield f"commas before day: {min(before.count(','), 3)}"
    if verbs:
        yield f"day from verb: {max(-2, min((day - verbs[0] + 2) // 3, 4))}"
    if "OTHER_DAY" in shapes:
        yield "other day first" if "OTHER_DAY" in before else "other day later"


def _shapes(text: str, published: int, day: int) -> tuple[list[str], list[str]]:
    """Each token's shape and its word. A run of names, or of plain words, is one token."""
    shapes: list[str] = []
    words: list[str] = []
    for when, word in _TOKEN.findall(text)[:_MOST_TOKENS]:
        last = shapes[-1] if shapes else '"'
        if when:
            shape = "DAY" if _is_the_day(when, published, day) else "OTHER_DAY"
        else:
            shape = _shape(word, last in '":')
        if shape == "NAME" and last in ("NAME", "NAMES"):
            shapes[-1] = "NAMES"
        elif shape != last or shape not in ("WORD", "DAY"):
            shapes.append(shape)
            words.append(word.lower())
    return shapes, words


@lru_cache(maxsize=50_000)
def _shape(word: str, opening: bool) -> str:
    lower = word.lower().replace("’", "'")
    if not word[0].isalnum():
        marks = '"' if word in "\"“”‘’'" else "-" if word in "-–—" else lower
        return marks if marks in ("'s", *'"-,:;()?') else "SIGN"
    if word in ("Mr", "Mrs", "Ms"):
        return "MR"
    if lower in _KEPT and (word == lower or opening or word in ("The", "I")):
        return lower
    if word[0].isdigit():
        return "YEAR" if re.fullmatch(r"(?:19|20)\d\d", word) else "NUMBER"
    if word[0].isupper():
        return "MONTH" if _MONTH_NAME.fullmatch(word) else "NAME"
    if PAST_VERB.fullmatch(word):
        return "PAST"
    return next((end.upper() for end in ("ing", "ly", "s") if word.endswith(end)), "WORD")


def _is_the_day(when: str, published: int, day: int) -> bool:
    weekday, month, number = date.fromordinal(day).ctime().split()[:3]
    if digits := re.search(r"\d+", when):
        return month in when and int(digits[0]) == int(number)
    if when[:3] in "MonTueWedThuFriSatSun":
        return when[:3] == weekday
    return published + DAYS_AHEAD.get(when.lower(), 0) == day
