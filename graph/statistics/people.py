"""Merge a story's ways of naming each person and organisation, and apply an editor's decisions."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from tlgraph.graph.arrays import Ints
from tlgraph.text.names import ArticleNames, Named, NameKind, with_full_name
from tlgraph.text.names.article import Name, initials
from tlgraph.text.names.model import shipped_model
from tlgraph.text.names.spelling import are_alike, name_parts, sound
from tlgraph.text.names.words import COMPANIES, WORDS

__all__ = ["Cast", "NameKind", "Named", "identify", "merged", "split_off", "with_full_name"]

_LEAST_CHANCE, _CHANCE_IF_ONCE = 40, 75
_MOST = 0.9
"""A short form means the one who has this share of its uses."""
_WELL_KNOWN = 5
"""So many articles must give a full name before it is printed for one that does not."""
_MOST_NAMESAKES = 20
_MANY_ARTICLES = 50
_REGIONS = ("nation", "place")
_NONE = frozenset[int]()
_FAMOUS = 0.1
"""The share of the articles that name one of a story's main people."""
_HEADS = frozenset().union(*(words.heads for words in WORDS.values()))

Uses = dict[str, list[tuple[int, Name]]]
"""For each form, the articles that have it as someone's fullest."""


class Cast(NamedTuple):
    named: Sequence[Named]
    """The most named first."""
    names: Ints
    """Rows of article, sentence position (-1 for the headline), index into `named`, and whether
    the sentence has a bare surname for which the full name can be printed."""
    quotes: Ints
    """Rows of article, sentence position and index into `named`."""


def identify(articles: Sequence[ArticleNames], renames: Mapping[str, str]) -> Cast:
    """Everyone whom the articles name. `renames` gives forms the names that an editor chose."""
    uses: Uses = defaultdict(list)
    doubts = Counter[str]()
    for index, article in enumerate(articles):
        doubts.update(article.others)
        for name in article.names:
            uses[name.form].append((index, name))
    companies = {
        form.rpartition(" ")[0] for form in uses if form.rpartition(" ")[2].lower() in COMPANIES
    }
    kinds = {
        form: NameKind.ORGANIZATION if form in companies and " " in form else kind
        for form in sorted(uses, key=lambda form: (-len(uses[form]), form))
        if (kind := _kind(form, uses[form], doubts[form], form in renames))
    }
    people = [
        form
        for form, kind in kinds.items()
        if kind is NameKind.PERSON and not _is_glued(form, uses)
    ]

    owners = _merge_people([form for form in people if len(name_parts(form)) > 1], renames)
    bearers, fame = _bearers(owners, uses), _FAMOUS * len(articles)
    for form in uses:
        if form in renames:
            owners[form] = renames[form]
        elif form not in owners and len(parts := name_parts(form)) == 1:
            known = bearers.get(parts[0])
            owner = _main(known) if known else None
            is_used = known and 2 * known.total() > len(uses[form]) + doubts[form] + 2
            if is_used:  # so no organisation, even if nobody has most of its uses
                kinds[form] = NameKind.PERSON
            is_shouted = form.isupper() and len(form) > 5
            # Many bear a short surname, so it takes one of the story's main people.
            is_telling = known and owner and (len(form) > 4 or known[owner] >= fame)
            if owner and is_telling and (kinds.get(form) is NameKind.PERSON or is_shouted):
                owners[form] = owner
            elif not known and kinds.get(form) is NameKind.PERSON and _is_mononym(uses[form]):
                owners[form] = form
    bodies = [form for form, kind in kinds.items() if kind is NameKind.ORGANIZATION]
    owners |= _merge_bodies([f for f in bodies if f not in owners or f in renames], uses, renames)
    groups: Uses = defaultdict(list)
    votes = Counter[str]()
    for form, owner in owners.items():
        groups[owner] += uses.get(form, ())
        votes[owner] += len(uses.get(form, ())) * (
            -1 if kinds.get(form) is NameKind.ORGANIZATION else 1
        )
    chosen, is_long = set(renames.values()), len(articles) >= _MANY_ARTICLES
    kept = {
        _named(owner, votes[owner] > 0, found): found
        for owner, found in groups.items()
        if len(found) > 1 or (found and (owner in chosen or not _is_noise(found[0][1], is_long)))
    }
    return _cast(kept, bearers, fame)


def merged(renames: Mapping[str, str], people: Sequence[Named], name: str) -> dict[str, str]:
    """The decisions after which all these are one, called `name`.

    >>> merged({}, [Named("Anna Berg", NameKind.PERSON, ("Berg",))], "Anna Lund")
    {'Anna Berg': 'Anna Lund', 'Anna Lund': 'Anna Lund'}
    """
    old = {person.name for person in people}
    kept = {form: name if owner in old else owner for form, owner in renames.items()}
    forms = [form for person in people for form in _own_forms(person)]
    return kept | dict.fromkeys([*forms, name], name)


def split_off(renames: Mapping[str, str], person: Named, alias: str, name: str) -> dict[str, str]:
    """The decisions after which this alias is someone of their own, called `name`."""
    return {**renames, **dict.fromkeys(_own_forms(person), person.name), name: name, alias: name}


def _own_forms(person: Named) -> list[str]:
    """A surname is left out, since a later article may bring another who bears it."""
    is_person = person.kind == NameKind.PERSON
    return [person.name, *(f for f in person.aliases if not is_person or len(name_parts(f)) > 1)]


def _kind(
    form: str, found: list[tuple[int, Name]], doubts: int, is_chosen: bool
) -> NameKind | None:
    """What the articles take it for on average."""
    person = organization = 0
    for _, name in found:
        person += name.person
        organization += name.organization

    is_likely = max(person, organization) >= _LEAST_CHANCE * (len(found) + 0.7 * doubts)
    if not is_chosen and (not is_likely or form.lower() in _HEADS):
        return None
    if person <= organization:
        return NameKind.ORGANIZATION
    if len(found) >= _WELL_KNOWN and not is_chosen:
        # Firms and districts are named after people, but have no role and are gone to.
        placed, roles = (
            sum(name.is_placed for _, name in found),
            sum(bool(name.role) for _, name in found),
        )
        if placed > max(0.15 * len(found), 2 * roles, 1):
            return NameKind.ORGANIZATION if any(name.quoted for _, name in found) else None
    return NameKind.PERSON


def _is_glued(form: str, uses: Uses) -> bool:
    """Whether it is a well-known name that lost the space before the next word."""
    if len(uses[form]) > 2:
        return False
    cuts = (end for end in range(form.find(" ") + 4, len(form)) if form[end].islower())
    return any(len(uses.get(form[:end], ())) > 2 * _WELL_KNOWN for end in cuts)


def _is_mononym(found: list[tuple[int, Name]]) -> bool:
    """Whether a word that is never part of a full name is someone's all the same."""
    return len(found) > 2 and 5 * sum(bool(name.role or name.quoted) for _, name in found) >= len(
        found
    )


def _merge_people(forms: Sequence[str], renames: Mapping[str, str]) -> dict[str, str]:
    """Each full name's owner: the commonest form that it agrees with, or the editor's choice."""
    owners: dict[str, str] = {}
    index: dict[tuple[str, str], list[str]] = defaultdict(list)
    for form in dict.fromkeys([*sorted(renames), *forms]):
        parts = name_parts(form)
        if len(parts) < 2:
            continue
        pairs = [(parts[0], parts[-1]), (parts[0], parts[1]), (parts[-2], parts[-1])]
        keys = dict.fromkeys((sound(first)[:1], sound(last)) for first, last in pairs)
        rivals = (other for key in keys for other in index[key][:_MOST_NAMESAKES])
        same = next((other for other in rivals if _is_same(parts, name_parts(other))), None)
        owners[form] = renames.get(form) or (owners[same] if same else form)
        if not same or form in renames or len(name_parts(same)) == len(parts):
            for key in keys:
                index[key].append(form)
    return owners


def _is_same(one: Sequence[str], other: Sequence[str]) -> bool:
    """Whether they differ only by spelling, a shortened given name, or names left out."""
    short, long = sorted((one, other), key=len)
    if len(short) == len(long):
        clipped, whole = sorted((short[0], long[0]), key=len)
        is_clipped = 2 < len(clipped) < len(whole) - 2 and whole.startswith(clipped)
        return all(map(are_alike, short[is_clipped:], long[is_clipped:]))
    if long[-1] in ("jr", "sr"):
        return False
    size = len(short)
    ways = (long[:size], long[-size:], [*long[: size - 1], long[-1]])
    return any(all(map(are_alike, short, way)) for way in ways)


def _bearers(owners: Mapping[str, str], uses: Uses) -> dict[str, Counter[str]]:
    """For each surname, how many articles name each of its bearers, the most named first."""
    bearers: dict[str, Counter[str]] = defaultdict(Counter)
    for form, owner in owners.items():
        last = name_parts(form)[-1]
        for _, name in uses.get(form, ()):
            bearers[last][owner] += 1
            for short in name.short_forms if name.surnamed else ():
                if (other := name_parts(short)[-1]) != last:
                    bearers[other][owner] += 1
    for surname, known in bearers.items():
        if len(known) > 1:
            bearers[surname] = Counter(dict(known.most_common()))
    return bearers


def _main(counts: Counter[str], share: float = _MOST) -> str | None:
    owner, count = max(counts.items(), key=lambda item: item[1])
    return owner if count >= share * counts.total() else None


def _merge_bodies(forms: Sequence[str], uses: Uses, renames: Mapping[str, str]) -> dict[str, str]:
    """Each organisation's owner, by spelling and then by acronym."""
    by_key: dict[str, str] = {}
    owners = {}
    for form in dict.fromkeys([*sorted(renames), *forms]):
        owner = by_key.setdefault(_body_key(form), renames.get(form, form))
        owners[form] = renames.get(form, owner)
    spelt: dict[str, Counter[str]] = defaultdict(Counter)
    for form in forms:
        for acronym in sorted(initials(form)):
            is_known = (
                len(acronym) > 2 or shipped_model().classes.get(acronym.lower()) == "organization"
            )
            spelt[acronym][owners[form]] += len(uses[form]) * is_known
        # An article that uses both is better evidence than initials that happen to fit.
        for short in chain.from_iterable(name.short_forms for _, name in uses[form]):
            spelt[short.upper()][owners[form]] += 4
    for form in forms:
        known = (
            spelt.get(form.replace(".", "").upper()) if len(form) > 3 or form.isupper() else None
        )
        main = _main(known, 0.75) if known and form not in renames else None
        if known and main and known[main] >= max(3, len(uses[form]) / 10):
            owners[form] = main
    moved = _merge_prefixed(forms, owners, uses)
    for name in renames.values():
        moved.pop(name, None)
    return {form: moved.get(owners[form], owners[form]) for form in forms}


def _merge_prefixed(forms: Sequence[str], owners: Mapping[str, str], uses: Uses) -> dict[str, str]:
    """Join "Dutch Defence Ministry" to "Defence Ministry" if the story has hardly any other."""
    plain = {_body_key(form): form for form in reversed(forms)}
    prefixes: dict[str, Counter[str]] = defaultdict(Counter)
    prefixed = []
    for form in forms:
        first, _, rest = form.replace(".", "").partition(" ")
        is_prefix = first.isupper() or shipped_model().classes.get(first.lower()) in _REGIONS
        if is_prefix and " " in rest and (bare := plain.get(_body_key(rest))):
            prefixes[bare][first] += len(uses[form])
            prefixed.append((form, first, bare))
    moved: dict[str, str] = {}
    for form, first, bare in prefixed:
        if _main(prefixes[bare]) == first and prefixes[bare][first] > 1:
            main = moved.setdefault(
                owners[bare], owners[max(bare, form, key=lambda one: len(uses[one]))]
            )
            moved[owners[form]] = main
    return moved


def _body_key(form: str) -> str:
    parts = name_parts(form.replace(".", "").replace("-", " "))
    if len(parts) > 1 and parts[-1] in (*COMPANIES, "news"):
        parts = parts[:-1]
    if len(parts) == 3 and parts[1] == "of" and parts[0] in ("department", "ministry"):
        parts = (parts[2], parts[0])
    plain = "".join(parts).replace("z", "s").replace("ence", "ense").replace("tre", "ter")
    return sound(plain) if len(parts) == 1 and len(plain) > 6 else plain.replace("q", "k")


def _cast(
    groups: Mapping[Named, list[tuple[int, Name]]], bearers: Mapping[str, Counter[str]], fame: float
) -> Cast:
    named = sorted(
        groups, key=lambda one: (-sum(len(name.positions) for _, name in groups[one]), one.name)
    )
    names: dict[tuple[int, int, int], bool] = {}
    quotes = []
    for index, one in enumerate(named):
        for article, name in groups[one]:
            positions, quoted, sure = name.positions, name.quoted, _NONE
            if name.surnamed and one.kind is NameKind.PERSON:
                bare, (own, rival) = frozenset(name.surnamed), _standing(name, one.name, bearers)
                if rival > max(5 * own, fame):  # the surname alone is likelier the famous one's
                    positions, quoted = (
                        [at for at in ats if at not in bare] for ats in (positions, quoted)
                    )
                elif _is_safe(name, own, rival):
                    sure = bare
            for position in positions:
                names[article, position, index] = position in sure
            for position in quoted:
                quotes.append((article, position, index))
    rows = np.fromiter(chain.from_iterable(names), np.int64).reshape(-1, 3)
    rows = np.column_stack([rows, np.fromiter(names.values(), np.int64)])
    spoken = np.array(quotes, np.int64).reshape(-1, 3)
    return Cast(named, rows[np.lexsort(rows.T[::-1])], spoken[np.lexsort(spoken.T[::-1])])


def _is_noise(name: Name, is_long: bool) -> bool:
    """Whether one article's word for it is too little."""
    is_doubtful = max(name.person, name.organization) < _CHANCE_IF_ONCE
    return (
        (is_doubtful or (is_long and not name.role)) and not name.quoted and len(name.positions) < 3
    )


def _standing(name: Name, owner: str, bearers: Mapping[str, Counter[str]]) -> tuple[int, int]:
    """How many articles name this bearer of the surname in use, and the best known other."""
    known = bearers.get(name_parts((name.short_forms or [name.form])[-1])[-1]) or Counter()
    return known.get(owner, 0), next((count for other, count in known.items() if other != owner), 0)


def _is_safe(name: Name, own: int, rival: int) -> bool:
    """Whether the story has nobody else whom this article's bare surname is likely to mean."""
    if len(name_parts(name.form)) == 1:
        return own >= max(_WELL_KNOWN, 30 * rival)
    return rival < max(3, own / 7)


def _named(owner: str, is_person: bool, uses: list[tuple[int, Name]]) -> Named:
    found = [name for _, name in uses]
    forms = Counter([form for name in found for form in (name.form, *name.short_forms)])

    kind = NameKind.PERSON if is_person else NameKind.ORGANIZATION
    spellings = {owner.lower(): owner}
    for form, _ in forms.most_common():
        spellings.setdefault(form.lower(), form)
    aliases = tuple(spellings.values())[1:]
    return Named(owner, kind, aliases, _role([name.role for name in found]) if is_person else None)


def _role(given: Sequence[str | None]) -> str | None:
    """The commonest, but "Dutch Prime Minister" also counts a share of each "Prime Minister"."""
    if not any(given):
        return None
    roles = Counter(filter(None, given))
    counts = Counter[str]()
    for role, count in roles.items():
        counts[role.lower()] += count

    def support(role: str) -> int:
        words = role.lower().split()
        own = counts[" ".join(words)]
        return own + min(5 * own, sum(counts[" ".join(words[n:])] for n in range(1, len(words))))

    best = max(roles, key=lambda role: (support(role), roles[role]))
    # One description among many bare mentions is more likely a misreading.
    return best if 15 * support(best) >= min(len(given), 45) else None
