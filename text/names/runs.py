"""Cut the runs of capitalised words in a text into the forms that may be names."""

import re
from collections.abc import Container, Iterator
from functools import cache, lru_cache
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from tlgraph.text.language import Language
from tlgraph.text.names.model import Model, form_features, shipped_model
from tlgraph.text.names.words import ABBREVIATIONS, PARTICLES, WORDS

_UPPER = f"[{''.join(filter(str.isupper, map(chr, range(0x250))))}]"
_STOPPED = "|".join(rf"(?<=\b{word})" for word in sorted(ABBREVIATIONS))
_OWNERS = "|".join(f"(?<={word})" for word in ("People", "Women", "Children", "Workers"))
_REST = (
    rf"(?:(?:\.{_UPPER}){{1,5}}\b\.?|\.(?= {_UPPER})|\w{{0,30}}+(?:(?=\. )(?:{_STOPPED})\."
    rf"|(?=['’]s? {_UPPER})(?:{_OWNERS})['’]s?"
    r"|(?:(?:[-&]|(?<=\b[ON])['’]|['’](?=[a-z]{2})(?!s|ll\b|[vr]e\b))\w{1,30}+){0,4}))"
)
_ADJECTIVE = re.compile(
    r"-(?:\w{2,}ed|\w{4,}ing|led|run|born|held|made|built|style|era|owned|wide)$"
)
_OPENS = frozenset('^.!?:"“„«‘—–-(')
_ALSO_NAMES = ("King", "Prince", "Pope", "Bishop", "Sheikh", "Lord", "Judge", "Pastor", "Head")
_ROYAL, _KNOWN_BODY, _PLAIN_SURNAME = 3 - 3j, 2j, 1.2
"""Log odds by hand. The annotators leave out "Queen" and take a seat of power for a place, and
their articles have few surnames such as "Field"."""
_HONOURS = ("QC", "KC", "MP", "OBE", "CBE", "MBE")
_SITES = ("street", "road", "square", "bridge", "island", "county", "city", "beach", "bay")
_ARTICLES = ("al-", "el-")
_NO_PERSON = ("common", "opener", "place", "nation", "organization", "other")
_MARKS = str.maketrans("“”„«»’", '"""""\'')

Mention = tuple[int, int, "Piece", str, str]
"""Start, end, the piece, and the word or mark before and after it."""


class Piece(NamedTuple):
    """Part of a run."""

    start: int
    end: int
    form: str
    title: str
    """The one just before it, in lower case."""
    odds: complex
    """By the form alone."""


class Reader:
    """Finds one language's forms. News repeats its runs, so each is cut and scored once."""

    def __init__(self, language: Language, model: Model) -> None:
        self.words, self.model, self.code = WORDS[language.code], model, language.code
        self._stop_words = language.stop_words
        self._dates = language.calendar_names
        self._titles = self.words.titles | self.words.courtesies | self.words.regnal
        self._endings = tuple(t + end for t in self.words.titles for end in ("", "in", "en", "s"))
        small = "|".join(sorted(self.words.links | PARTICLES))
        more = rf"(?: (?:(?:{small}) ){{0,2}}(?:[ae]l-)?{_UPPER}{_REST}){{0,11}}"
        if endings := self.words.endings:
            after_head = "|".join(f"(?<={head.title()})" for head in sorted(self.words.heads))
            more += rf"(?:(?:{after_head})(?: [a-zé]{{0,12}}(?:{endings})\b){{1,2}})?"
        self._runs = re.compile(rf"({_UPPER}(?<![\w@#/].){_REST}{more})(?= ?(\w{{1,20}}|.|))")
        self.neighbours = [
            [_weights_of(f"{size} {side}=", model) for side in ("before", "after")]
            for size in ("one", "several")
        ]
        """The weights of the words before and after a form of one word, and of several."""
        self._pieces = lru_cache(maxsize=100_000)(self._cut)
        self._neighbour = lru_cache(maxsize=100_000)(self._gloss)
        self._odds = lru_cache(maxsize=100_000)(self._score)
        self.is_title = lru_cache(maxsize=100_000)(self._is_title)

    def mentions(self, text: str) -> list[Mention]:
        found: list[Mention] = []
        for match in self._runs.finditer(text):
            (run, after), at = match.groups(), match.start()
            before = "^"
            if at:
                if text.endswith(_ARTICLES, 0, at) and not text[at - 4 : at - 3].isalpha():
                    at -= 3
                    run = text[at : match.end()]
                before = self._neighbour(
                    text[at - 20 if at > 20 else 0 : at].rstrip().rpartition(" ")[2]
                )
            for piece in self._pieces(run, before in _OPENS):
                start, end = piece[:2]
                left = "TITLE" if piece.title else "RUN" if start else before
                right = "RUN" if end < len(run) else self._neighbour(after)
                if start and not piece.title:
                    word = run[:start].split()[-1].lower()
                    left = self._neighbour(word) if word in self._stop_words else left
                found.append((at + start, at + end, piece, left, right))
        return found

    def _is_title(self, word: str) -> bool:
        word = word.lower().rstrip(".")
        is_listed = word in self._titles or word.rpartition("-")[2] in self.words.titles
        return (
            is_listed
            or word.endswith("-elect")
            or (self.code == "de" and word.endswith(self._endings))
        )

    def has_stray_word(self, form: str, others: Container[str]) -> bool:
        """Whether a person's name has run into a word that is no part of it."""
        parts = form.split()
        return len(parts) > 2 and any(
            self._class(word) in _NO_PERSON
            and (" ".join(rest) in others or self._class(word) == "opener")
            for word, rest in ((parts[0], parts[1:]), (parts[-1], parts[:-1]))
        )

    def may_be(self, form: str, mentions: list[Mention]) -> tuple[bool, bool]:
        """Whether more than capitals speak for a person, and for an organisation.

        Outside English the model lacks the common words, and takes each for a rare name.
        """
        parts = form.lower().split()
        befores = {mention[3] for mention in mentions}
        speaks = "said" in befores or any(mention[4] == "said" for mention in mentions)
        is_known = self._class(parts[-1]) == "family" or self._class(parts[0]) == "given"
        is_known &= len(parts) > 1 or self.code != "de"
        is_person = "TITLE" in befores or ("the" not in befores and (is_known or speaks))
        is_headed = len(parts) > 1 and not self.words.heads.isdisjoint(parts)
        is_body = is_headed or self._class(form) == "organization"
        is_body |= len(parts) == 1 if form.isupper() else self.code != "de" and "the" in befores
        return is_person, is_body

    def _gloss(self, word: str) -> str:
        word = word.lower().translate(_MARKS)
        if word in self.words.glosses:
            return self.words.glosses[word]
        if not word[-1:].isalnum():
            return word[-1:] or "^"
        return "TITLE" if self.is_title(word) else "0" if word[0].isdigit() else word.lstrip('"(')

    def _class(self, word: str) -> str | None:
        return self.model.classes.get(word.lower())

    def _score(self, form: str) -> complex:
        features = form_features(form, self.words, self.model)
        odds = sum(filter(None, map(self.model.weights.get, features)), 0j)
        first, _, rest = form.lower().partition(" ")
        is_body = first in self.words.heads or self._class(form) == "organization"
        is_noun = rest in self.words.heads or rest in _SITES
        if self._class(first) == "given" and self._class(rest) == "common" and not is_noun:
            odds += _PLAIN_SURNAME * (1 + (first in self.model.usual_given))
        return odds + _KNOWN_BODY * (is_body and rest != "")

    def _cut(self, run: str, opens: bool) -> tuple[Piece, ...]:
        parts = run.split(" ")
        starts = [0, *accumulate(len(part) + 1 for part in parts)]
        pieces = []
        for first, last in self._names(parts, opens):
            title = parts[first - 1].lower().rstrip(".") if first else ""
            is_royal = title in self.words.regnal and all(map(str.isupper, parts[first + 1 : last]))
            first -= is_royal and parts[first - 1][0].isupper()
            form = _ADJECTIVE.sub("", " ".join(parts[first:last]))
            if len(form.rstrip(".")) > 1:
                odds = _ROYAL if is_royal else self._odds(form)
                title = title if self.is_title(title) else ""
                pieces.append(Piece(starts[first], starts[first] + len(form), form, title, odds))
        return tuple(pieces)

    def _names(self, parts: list[str], opens: bool) -> Iterator[tuple[int, int]]:
        """Ranges of the parts, without titles, dates and the words that open a sentence."""
        adjective = next(
            (at for at, part in enumerate(parts[:-1], 1) if _ADJECTIVE.search(part)), 0
        )
        phrases = [
            piece
            for first, last in self._phrases(parts)
            for piece in pairwise([first, *[adjective] * (first < adjective < last), last])
        ]
        for first, last in phrases:
            while first < last and self.is_filler(parts[first], opens and not first):
                first += 1
            last -= last - first > 2 and parts[last - 1] in _HONOURS
            while first < last and self.is_filler(parts[last - 1], False):
                last -= 1
            if first < last:
                yield from self._around_titles(parts, first, last)

    def is_filler(self, word: str, opens: bool) -> bool:
        lower, kind = word.lower(), self._class(word)
        if lower in self._dates or word in self.words.links or word in PARTICLES:
            return kind != "given" and len(word) != 3 if word[0].isupper() else True
        if self.code == "en" and opens:
            is_adverb = kind == "common" and word.endswith("ly") and len(word) > 5
            return (
                kind == "opener"
                or is_adverb
                or (lower in self._stop_words and not word[1:].isupper())
            )
        is_name = kind in ("given", "family", "organization") or lower in self.words.heads
        is_small = opens or lower in self.words.glosses or lower == "the"
        return is_small and lower in self._stop_words and not (is_name and len(word) > 3)

    def _phrases(self, parts: list[str]) -> Iterator[tuple[int, int]]:
        """Cut at each small word, unless it joins an organisation's name or a person's."""
        small = [part in self.words.links or part in PARTICLES for part in parts]
        if not any(small):
            yield 0, len(parts)
            return
        groups = [
            list(g) for is_small, g in groupby(range(len(parts)), small.__getitem__) if not is_small
        ]
        first, last = groups[0][0], groups[0][-1] + 1
        for group in groups[1:]:
            start, end = group[0], group[-1] + 1
            if not self._joins(parts[first:last], parts[last:start], parts[start:end]):
                yield first, last
                first = start
            last = end
        yield first, last

    def _joins(self, left: list[str], link: list[str], right: list[str]) -> bool:
        heads = self.words.heads
        if self.words.links.isdisjoint(link) or link == ["&"]:
            kind, is_alone = self._class(left[-1]), len(left) == 1 and self.code != "de"
            return kind == "given" or (kind is None and is_alone) or link[0] not in self._stop_words
        has_title = any(map(self.is_title, right[:-1])) and right[-1].lower() not in heads
        if has_title or right[0].lower() in self._dates:
            return False
        has_head = not heads.isdisjoint(map(str.lower, left))
        if link[0] in ("and", "y", "et", "e"):
            are_common = self._class(left[-1]) == self._class(right[0]) == "common"
            is_open = left[-1].lower() not in heads and has_head == heads.isdisjoint(
                map(str.lower, right)
            )
            return len(link) == 1 and are_common and is_open
        if has_head:
            return link[0] != "the" and not self.is_title(left[-1])
        is_given = link[0] in PARTICLES and self._class(left[-1]) == "given"
        return is_given or " ".join(left + link + right).lower() in self.model.classes

    def _around_titles(self, parts: list[str], first: int, last: int) -> Iterator[tuple[int, int]]:
        """Part "Acme Chief Executive Ann Lee" into the body and the person."""
        for at in range(last - 1, first - 1, -1):
            rest = parts[at + 1 : last]
            if not self.is_title(parts[at]) or (rest and not self._may_be_person(rest, parts[at])):
                continue
            if at > first and not rest and parts[at - 1] in self.words.links:
                break  # as in "Court of Justice"
            if at > first and parts[at] in _ALSO_NAMES and self._class(parts[at - 1]) == "given":
                continue
            known = (
                n
                for n in range(at, first, -1)
                if self._class(" ".join(parts[first:n])) == "organization"
            )
            if end := next(known, None):
                yield first, end
            if rest:
                yield self._person_start(parts, at + 1, last) or at + 1, last
            return
        start = self._person_start(parts, first, last)
        if start:
            yield first, start
        yield start or first, last

    def _may_be_person(self, rest: list[str], title: str) -> bool:
        if title.lower().rstrip(".") in self.words.courtesies:
            return True
        is_plain = all(self._class(word) in ("common", "opener") for word in rest)
        return (
            not is_plain
            and self.words.heads.isdisjoint(map(str.lower, rest))
            and rest[0] not in self.words.links
        )

    def _person_start(self, parts: list[str], first: int, last: int) -> int | None:
        """Where a person's name starts, after other words: "State Ann Lee", "Briton Ann Lee"."""
        has_head = not self.words.heads.isdisjoint(map(str.lower, parts[last - 2 : last]))
        if (
            last - first < 3
            or has_head
            or not (self.words.links - PARTICLES).isdisjoint(parts[first:last])
        ):
            return None
        if self.code not in ("en", "de") and parts[first].lower() in self.words.heads:
            return None
        for at in range(first + 1, last - 1):
            is_acronym = parts[at - 1].isalpha() and parts[at - 1].isupper() > parts[at].isupper()
            is_other = (is_acronym and len(parts[at - 1]) > 1) or parts[
                at - 1
            ].lower() in self.words.ranks
            kind = "other" if is_other else self._class(parts[at - 1])
            if kind in ("given", "family"):
                break
            is_new = kind in _NO_PERSON and self._class(parts[at]) not in _NO_PERSON
            is_noun = self.code == "de" and self._class(parts[at]) == "given"
            if is_noun or (is_new and parts[at][0].isupper()):
                return at if self._class(parts[last - 1]) not in ("opener", "place") else None
        return None


def _weights_of(prefix: str, model: Model) -> dict[str, complex]:
    weights = model.weights.items()
    return {name.removeprefix(prefix): odds for name, odds in weights if name.startswith(prefix)}


@cache
def reader_of(language: Language) -> Reader | None:
    return Reader(language, shipped_model()) if language.code in WORDS else None
