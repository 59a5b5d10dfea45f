"""The names in typed words that the cited articles lack."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from itertools import groupby, pairwise

from tlgraph.graph.checking.support.typed import Missing, Typed, runs_of
from tlgraph.text.checking_words import SAME_PLACES, WORDS
from tlgraph.text.plain_words import Word, is_listed_name, is_ordinary, may_be_name, spaced

_OPENING = re.compile(r"[.!?:\n\"“„«‘`(\[—–•|]|\s['-]")
_OF_A_PERSON = re.compile(r"['’]s|, \d\d,|,? (?:said|says|told|who)\b")
_PEOPLE_ENDINGS = ("i", "n", "an", "ian", "ese", "ish", "ern")
_PLACE_ENDINGS = ("", "a", "e", "o", "y", "ia", "on", "ey", "en")


def missing_names(typed: Typed) -> Iterator[Missing]:
    # How a name is spelt in a language without rules, or in another script, is not known.
    if typed.is_translated and not {one.language.code for one in typed.articles} <= {*WORDS}:
        return
    for run in runs_of(typed.text, list(_name_words(typed))):
        lacking = [word for word in run if not _has_name(typed, word)]
        if (lacking and not _is_abbreviated(typed, run)) or _is_mixed_up(typed, run):
            yield Missing("name", typed.text[run[0].start : run[-1].end])


def _name_words(typed: Typed) -> Iterator[Word]:
    code, titles = typed.language.code, typed.lists.titles.split()
    in_title_case, is_all_capitals = _in_title_case(typed.text, typed.words), typed.text.isupper()
    for place, word in enumerate(typed.words):
        written = word.written
        if word.start in typed.in_dates or word.plain in titles or len(word.plain) < 2:
            continue
        if not written[0].isupper():
            is_name = written.islower() and _is_uncased_name(typed, place)
        elif code == "de" or word.start in in_title_case or _opens(typed, place):
            is_acronym = written.isupper() and not is_all_capitals and len(word.plain) < 5
            is_name = is_acronym or not is_ordinary(written, code) or _is_a_person(typed, place)
        else:
            is_name = not (typed.is_translated and is_ordinary(written, code))
        if is_name:
            yield word


def _opens(typed: Typed, place: int) -> bool:
    if not place:
        return True
    before, word = typed.words[place - 1], typed.words[place]
    is_short = before.plain in typed.lists.titles.split() and len(before.plain) < 5
    return not is_short and bool(_OPENING.search(typed.text, before.end, word.start))


def _is_uncased_name(typed: Typed, place: int) -> bool:
    """Whether a word in lower case is a name all the same."""
    word, code = typed.words[place], typed.language.code
    if code != "en" or word.plain in typed.held or typed.is_translated:
        return False
    is_listed, is_word = is_listed_name(word.written, code), is_ordinary(word.written, code)
    if is_listed != is_word or word.plain in typed.language.stop_words:
        return is_listed and not is_word
    # "smith" or "okafor" needs the rest of a name beside it, which has no capital either.
    for side in (-1, 1):
        other = typed.plain_at(place + side)
        if not other.isalpha() or other in typed.language.stop_words:
            continue
        if place + side and not typed.words[place + side].written.islower():
            continue
        if not is_word and (may_be_name(other, code) or other in typed.lists.titles.split()):
            return not word.plain.endswith(("ed", "ing", "ly"))
        pattern = rf" {other} (\w+)" if side < 0 else rf" (\w+) {other} "
        if not is_ordinary(other, code) and _has_name_at(typed, pattern):
            return True
    return False


def _has_name_at(typed: Typed, pattern: str) -> bool:
    """Whether the articles have a name there that the typed words lack."""
    found = set(re.findall(pattern, typed.plain)) - {word.plain for word in typed.words}
    return any(one.isalpha() and not is_ordinary(one, typed.language.code) for one in found)


def _is_a_person(typed: Typed, place: int) -> bool:
    """Whether a word like "Mark" or "Bush" is a name here, where its capital does not tell."""
    word, code = typed.words[place], typed.language.code
    if code == "de" or word.plain in typed.language.stop_words:
        return False
    before, after, then = (typed.plain_at(place + step) for step in (-1, 1, 2))
    if before in ("mr", "mrs", "ms", "dr"):
        return True
    is_listed = is_listed_name(word.written, code)
    for first, last in typed.full_names:
        if is_listed and last == after:
            return True
        # A first name that the articles never give alone is followed by a surname.
        if first == before and (is_listed or not re.search(f" {first} (?!{last} )", typed.plain)):
            return True
    if word.plain in typed.held or word.plain.endswith("s") or word.plain == "police":
        return False
    if is_listed and _OF_A_PERSON.match(typed.text, word.end):
        return True
    # It does what the articles say that someone of another name did.
    deed = after if is_listed else f"{after} {then}"
    is_subject = not place and after.endswith(("ed", "said", "told"))
    return is_subject and _has_name_at(typed, rf" (\w+) {re.escape(deed)} ")


def _has_name(typed: Typed, word: Word) -> bool:
    if any(f" {form} " in typed.plain for form in _other_forms(word.plain) if " " in form):
        return True
    if not typed.held.isdisjoint(_other_forms(word.plain)):
        return True
    if word.written.isupper() and (typed.is_translated or word.plain in typed.initials):
        return True
    # Names have case endings in many of the languages that have no rules here.
    is_loose = typed.is_translated or typed.language.code not in WORDS
    return is_loose and _may_be_translated(typed, word)


def _may_be_translated(typed: Typed, word: Word) -> bool:
    """Places have other names abroad, and people other spellings."""
    if word.plain in _countries(typed.language.code):
        return True
    return bool(get_close_matches(word.plain, typed.held, 1, 0.7))


def _is_abbreviated(typed: Typed, run: list[Word]) -> bool:
    """Whether the articles have "UN" for its "United Nations"."""
    whole = " ".join(word.plain for word in run)
    if len(run) < 2:
        return False
    initials = "".join(word.plain[0] for word in run).upper()
    is_there = re.compile(r"\b" + r"\.?".join(map(re.escape, initials)) + r"\b").search
    has_form = not typed.held.isdisjoint(_other_forms(whole))
    return has_form or any(is_there(one.text) for one in typed.articles)


def _is_mixed_up(typed: Typed, run: list[Word]) -> bool:
    """Whether it joins one person's first name to another's surname."""
    for first, last in pairwise(word.plain for word in run):
        if f" {first} {last} " in typed.plain:
            continue
        if any(first in one and last in one for one in typed.runs):
            continue
        firsts, lasts = ({pair[side] for pair in typed.full_names} for side in (0, 1))
        if first in firsts - lasts and last in lasts - firsts:
            return True
    return False


def _in_title_case(text: str, words: list[Word]) -> set[int]:
    """The starts of the words in lines whose capitals mean nothing."""
    found, lines, line = set[int](), list[int](), 0
    for before, word in zip([None, *words], words, strict=False):
        line += bool(before and "\n" in text[before.end : word.start])
        lines.append(line)
    for _, group in groupby(zip(lines, words, strict=True), lambda pair: pair[0]):
        own = [word for _, word in group]
        lower = sum(word.written.islower() and len(word.plain) > 3 for word in own)
        if lower <= sum(word.written[0].isupper() for word in own) // 6:
            found.update(word.start for word in own)
    return found


def _other_forms(name: str) -> set[str]:
    """The name with its plural, and with the words for its people or their place.

    >>> "israel" in _other_forms("israelis"), "australia" in _other_forms("austria")
    (True, False)
    """
    forms = {name, name.removesuffix("s")}
    for own, others in ((_PEOPLE_ENDINGS, _PLACE_ENDINGS), (_PLACE_ENDINGS, _PEOPLE_ENDINGS)):
        single = name.removesuffix("s")
        stems = {single.removesuffix(ending) for ending in own if single.endswith(ending)}
        forms |= {stem + ending for stem in stems if len(stem) > 3 for ending in others}
    for place in SAME_PLACES.split():
        if not {name, single}.isdisjoint(same := place.replace("_", " ").split("|")):
            forms.update(same)
    return forms | {f"{form}s" for form in forms}


@cache
def _countries(code: str) -> set[str]:
    from babel import Locale

    if code not in WORDS:
        return set()
    words = spaced(" ".join(Locale.parse(code).territories.values())).split()
    return {form for word in words for form in _other_forms(word)}
