"""Decide which of an article's forms are names, and which of them mean the same one."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from enum import StrEnum

import msgspec

from tlgraph.text.language import Language
from tlgraph.text.names.model import DAMPING, chances
from tlgraph.text.names.runs import Mention, Piece, Reader, reader_of
from tlgraph.text.names.speech import Mentioned, role_of, speakers
from tlgraph.text.names.words import COMPANIES, KIN, PARTICLES, WIVES, WORDS

HEADLINE = -1
LIKELY = 0.4
_PLACING = ("in", "at", "near")
_NOT_ALONE = PARTICLES.union(["ii", "iii"], *(words.regnal for words in WORDS.values()))
_WORD = re.compile(r"[\w-]+")


class NameKind(StrEnum):
    PERSON = "Person"
    ORGANIZATION = "Organization"


class Name(msgspec.Struct, array_like=True, gc=False):
    """One person or organisation, as one article has them."""

    form: str
    """The fullest."""
    person: int
    organization: int
    """These two are chances, in per cent."""
    positions: list[int] = []
    """Of the sentences that name them."""
    short_forms: list[str] = []
    surnamed: list[int] = []
    """Those sentences that give only a surname, which here can mean nobody else."""
    quoted: list[int] = []
    role: str | None = None
    is_placed: bool = False
    """Whether the form follows "in" or "at", as a person's seldom does."""


class ArticleNames(msgspec.Struct, array_like=True, gc=False):
    names: list[Name] = []
    others: list[str] = []
    """Forms that seem to be places or things, and so outvote another article's mistake."""


Places = dict[str, list[tuple[int, Mention]]]
"""Each form's mentions, with their sentences' positions."""


def read_names(headline: str | None, sentences: Sequence[str], language: Language) -> ArticleNames:
    """Who an article names and quotes. A language without word lists names nobody."""
    reader = reader_of(language)
    if reader is None:
        return ArticleNames()
    places = forms_in(sentences, reader)
    is_title_case = not any(word.islower() and len(word) > 4 for word in (headline or "").split())
    for mention in reader.mentions(headline) if headline and not is_title_case else ():
        places[mention[2].form].append((HEADLINE, mention))
    names, others, named = _resolve(places, sentences, reader)
    if headline and is_title_case:
        _find_in_title_case(headline, names)
    for position, who in speakers(sentences, named, language.code):
        names[who].quoted.append(position)
    return ArticleNames(names, others)


def forms_in(sentences: Sequence[str], reader: Reader) -> Places:
    places: Places = defaultdict(list)
    for position, sentence in enumerate(sentences):
        for mention in reader.mentions(sentence):
            places[mention[2].form].append((position, mention))
    return places


def short_forms(name: str) -> list[str]:
    """The ways in which a person's name may be shortened.

    >>> short_forms("Rima bin Adel al-Amin")
    ['Rima', 'Adel', 'al-Amin', 'Amin', 'Al-Amin', 'Rima bin Adel', 'Adel al-Amin']
    """
    parts = name.split()
    if parts[-1].rstrip(".") in ("Jr", "Sr"):  # without it, the name is a relative's
        return [" ".join(parts[-2:])] * (len(parts) > 2)
    forms = [
        part
        for part in parts
        if len(part) > 1 and part[-1] != "." and part.lower() not in _NOT_ALONE
    ]
    if parts[-1][:3].lower() in ("al-", "el-"):
        forms += [parts[-1][3:], parts[-1][0].swapcase() + parts[-1][1:]]
    if len(parts) > 2:
        forms += [" ".join(parts[:-1]), " ".join(parts[-2:])]
        forms += [f"{parts[0]} {parts[-1]}"] * (len(parts) == 3)
        forms += [f"{parts[-2].title()} {parts[-1]}"] * (parts[-2] in PARTICLES)
    return list(dict.fromkeys(forms))


def initials(name: str) -> set[str]:
    """An organisation's likely acronyms: with and without its small words."""
    parts = name.replace("-", " ").split()
    every = "".join(part[0] for part in parts)
    is_spelt_out = len(parts) > 1 + (parts[-1].lower() in COMPANIES) and not any(
        map(str.isupper, parts)
    )
    return {every.upper(), "".join(filter(str.isupper, every))} if is_spelt_out else set()


def surnames_in(places: Places, reader: Reader) -> Counter[str]:
    """The last words of the forms that open with a given name."""
    names = (form.split() for form in places if " " in form)
    classes = reader.model.classes
    return Counter(parts[-1] for parts in names if classes.get(parts[0].lower()) == "given")


def echoes(form: str, places: Places, surnames: Counter[str], reader: Reader) -> Iterator[str]:
    """The features of a form of several words that come from the article's other forms."""
    first, *_, last = form.split()
    classes = reader.model.classes
    if last in places:
        yield f"last alone, {classes.get(last.lower())}"
        yield f"last alone, first {classes.get(first.lower())}"
        if any(
            one[3] == "TITLE" or one[4] in ("said", "says", "'") for _, one in places[last][:20]
        ):
            yield "last acts"
    if first in places:
        yield f"first alone, {classes.get(first.lower())}"
    if surnames[last] > (classes.get(first.lower()) == "given"):
        yield "another's surname"


def _chances(
    form: str, places: Places, surnames: Counter[str], reader: Reader
) -> tuple[float, float]:
    found = places[form]
    before, after = reader.neighbours[" " in form]
    odds = 0j
    for _, mention in found:
        odds += before.get(mention[3], 0j) + after.get(mention[4], 0j)
    odds = found[0][1][2].odds + odds / len(found) ** DAMPING
    if " " in form:
        odds += sum(
            reader.model.weights.get(echo, 0j) for echo in echoes(form, places, surnames, reader)
        )
    person, organization = chances(odds)
    if reader.code == "en":
        return person, organization
    is_person, is_body = reader.may_be(form, [mention for _, mention in found])
    return person * is_person, organization * is_body


def _resolve(
    places: Places, sentences: Sequence[str], reader: Reader
) -> tuple[list[Name], list[str], dict[int, list[Mentioned]]]:
    """The names, the other forms, and who is named where in each sentence."""
    names, others = list[Name](), list[str]()
    named: dict[int, list[Mentioned]] = defaultdict(list)
    bearers: dict[str, list[int]] = {}
    surnames = surnames_in(places, reader)
    # The longest come first, so that a short form finds every name that it could stand for.
    for form in sorted(places, key=lambda form: (-form.count(" "), -len(form))):
        found = places[form]
        person, organization = _chances(form, places, surnames, reader)
        if person > organization and reader.has_stray_word(form, places):
            continue
        owners = bearers.get(form, ())
        if len(owners) > 1:  # a bare word is sooner a surname than a given name
            owners = [who for who in owners if names[who].form.endswith(form)] or owners
        if owners and names[owners[0]].person > names[owners[0]].organization:
            is_place = person < LIKELY and (
                any(mention[3] == "in" for _, mention in found)
                or reader.model.classes.get(form.lower()) in ("place", "nation", "organization")
            )
            links = list(_link_surname(form, found, owners, names, places, reader, is_place))
        elif len(owners) == 1:
            links = [(position, mention, owners[0]) for position, mention in found]
        elif max(person, organization) < LIKELY:
            others += [form] * (reader.model.classes.get(form.lower()) != "opener")
            continue
        else:
            links = [(position, mention, None) for position, mention in found]
        own = None
        for position, (start, end, piece, before, after), who in links:
            if who is None:
                if own is None:
                    own = len(names)
                    names.append(Name(form, round(100 * person), round(100 * organization)))
                    if " " in form:
                        names[own].is_placed = any(
                            one[3] in _PLACING and one[4] != "'" for _, one in found
                        )
                        for short in short_forms(form) if person > organization else initials(form):
                            bearers.setdefault(short, []).append(own)
                who = own
                if " " not in form and person > 0.8 and _is_bare(before, after, piece):
                    names[who].surnamed.append(position)
            name = names[who]
            is_person = who < 0 or name.person > name.organization
            named[position].append(Mentioned(start, end, who, is_person))
            if who < 0:
                continue
            name.positions.append(position)
            if form != name.form and form not in name.short_forms:
                name.short_forms.append(form)
            if is_person and not name.role and position >= 0 and (" " in form or before == "TITLE"):
                name.role = role_of(sentences[position], start, end, reader)
    for here in named.values():
        here.sort()
    return names, others, named


def _is_bare(before: str, after: str, piece: Piece) -> bool:
    return (
        before not in ("the", "RUN", "-")
        and after not in ("RUN", "family")
        and piece.title not in WIVES
    )


def _link_surname(
    form: str,
    found: list[tuple[int, Mention]],
    owners: Sequence[int],
    names: list[Name],
    places: Places,
    reader: Reader,
    is_place: bool,
) -> Iterator[tuple[int, Mention, int | None]]:
    """Who each use of part of a person's name means: -1 if ambiguous, and None if someone else."""
    if is_place:
        return
    name = names[owners[0]]
    titles = {mention[2].title for _, mention in found}
    is_couple = not WIVES.isdisjoint(titles) and not titles.isdisjoint(
        reader.words.courtesies - WIVES - {"ms"}
    )
    is_couple |= name.form.endswith(form) and any(mention[3] in KIN for _, mention in found)
    introduced = min((position for position, _ in places[name.form] if position >= 0), default=0)
    is_given = name.form.startswith(form) and (
        " " in form or reader.model.classes.get(form.lower()) == "given"
    )
    is_sure = not is_given and WIVES.isdisjoint(titles) and name.person >= 70
    for position, mention in found:
        if len(owners) > 1 or is_couple:
            yield position, mention, -1
        elif 0 <= position < introduced - 2 and " " not in form:
            # A report gives the full name first, so this may be a better-known namesake.
            yield position, mention, None
        else:
            if is_sure and _is_bare(mention[3], mention[4], mention[2]):
                name.surnamed.append(position)
            yield position, mention, owners[0]


def _find_in_title_case(headline: str, names: list[Name]) -> None:
    """Capitals tell nothing in such a headline, so only the text's own names are sought."""
    words = f" {' '.join(_WORD.findall(headline[:300]))} "
    for name in names:
        if any(f" {form} " in words for form in (name.form, *name.short_forms)):
            name.positions.append(HEADLINE)
