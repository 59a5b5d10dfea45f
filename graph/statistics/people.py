"""Merge a story's ways of naming each person and organisation, and apply an editor's decisions."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from tlgraph.graph.arrays import Ints
from tlgraph.text.names import ArticleNames, Named, NameKind
from tlgraph.text.names.article import Name, initials
from tlgraph.text.names.model import shipped_model
from tlgraph.text.names.spelling import are_alike, name_parts, sound
from tlgraph.text.names.words import COMPANIES, WORDS

_LEAST_CHANCE = 40
_MOST = 0.9
"""A short form means the one who has this share of its uses."""
_WELL_KNOWN = 5
"""So many articles must give a full name before it is printed for one that does not."""
_MOST_NAMESAKES = 20
"""A name is compared with no more than this, so that the work stays linear."""
_REGIONS = ("nation", "place")
_NONE = frozenset[int]()
_FAMOUS = 0.1
"""The share of the articles that name one of a story's main people."""
_HEADS = frozenset().union(*(words.heads for words in WORDS.values()))

Found = list[tuple[int, Name]]
Uses = dict[str, Found]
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
    kinds = _kinds(uses, doubts, renames)
    people = [form for form, kind in kinds.items() if kind is NameKind.PERSON]
    owners = _merge_people([form for form in people if not _is_glued(form, uses)], renames)
    bearers, fame = _bearers(owners, uses), _FAMOUS * len(articles)
    for form, found in uses.items():
        if form in renames:
            owners[form] = renames[form]
        elif len(parts := name_parts(form)) == 1:
            known = bearers.get(parts[0])
            if known and 2 * known.total() > len(found) + doubts[form] + 2:
                kinds[form] = NameKind.PERSON  # the story mostly has it in people's names
            if kinds.get(form) is NameKind.PERSON and (one := _bearer(form, found, known, fame)):
                owners[form] = one
    bodies = [form for form, kind in kinds.items() if kind is NameKind.ORGANIZATION]
    owners |= _merge_bodies(bodies, uses, renames)
    groups: Uses = defaultdict(list)
    as_body = Counter[str]()
    for form in filter(uses.__contains__, owners):
        groups[owners[form]] += uses[form]
        as_body[owners[form]] += len(uses[form]) * (kinds.get(form) is NameKind.ORGANIZATION)
    chosen = set(renames.values())
    kept = {
        _named(owner, 2 * as_body[owner] < len(found), found): found
        for owner, found in groups.items()
        if owner in chosen or not _is_noise(owner, found)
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


def _kinds(uses: Uses, doubts: Counter[str], renames: Mapping[str, str]) -> dict[str, NameKind]:
    """What the articles take each form for on average, the commonest form first."""
    cut = (form.rpartition(" ") for form in uses)
    firms = {rest for rest, _, last in cut if " " in rest and last.lower() in COMPANIES}
    kinds = {}
    for form in sorted(uses, key=lambda form: (-len(uses[form]), form)):
        person = body = placed = roles = 0
        for _, name in (found := uses[form]):
            person, body = person + name.person, body + name.organization
            placed, roles = placed + name.is_placed, roles + bool(name.role)
        is_likely = max(person, body) >= _LEAST_CHANCE * (len(found) + 0.7 * doubts.get(form, 0))
        # Districts are named after people too, but have no role, and things happen in them.
        is_place = person > body and placed > max(0.15 * len(found), 2 * roles, 1)
        if form in renames or (is_likely and not is_place and form.lower() not in _HEADS):
            is_person = person > body and form not in firms
            kinds[form] = NameKind.PERSON if is_person else NameKind.ORGANIZATION
        elif is_likely and is_place and (form in firms or any(name.quoted for _, name in found)):
            kinds[form] = NameKind.ORGANIZATION
    return kinds


def _is_glued(form: str, uses: Uses) -> bool:
    """Whether it is a well-known name that lost the space before the next word."""
    if len(uses[form]) > 2:
        return False
    cuts = (end for end in range(form.find(" ") + 4, len(form)) if form[end].islower())
    return any(len(uses.get(form[:end], ())) > 2 * _WELL_KNOWN for end in cuts)


def _bearer(word: str, found: Found, known: Counter[str] | None, fame: float) -> str | None:
    """Whom a word means in the articles that give no fuller name."""
    if not known:
        acts = sum(bool(name.role or name.quoted) for _, name in found)
        return word if 2 < len(found) <= 5 * acts else None
    owner = _main(known)
    # Many bear a short surname, so it takes one of the story's main people.
    return owner if owner and (len(word) > 4 or known[owner] >= fame) else None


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
        alike = list(map(are_alike, short, long))
        return (
            (alike[0] or is_clipped) and alike[-1] and alike[1:-1].count(False) <= (len(long) > 3)
        )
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
    owners, chosen = {}, set(renames.values())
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
    acronyms = {}
    for form in forms:
        known = (
            spelt.get(form.replace(".", "").upper()) if len(form) > 3 or form.isupper() else None
        )
        main = _main(known, 0.75) if known and owners[form] not in chosen else None
        if known and main and known[main] >= max(3, len(uses[form]) / 10):
            acronyms[owners[form]] = main
    owners = {form: acronyms.get(owner, owner) for form, owner in owners.items()}
    moved = _merge_prefixed(forms, owners, uses)
    for name in chosen:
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
        is_prefix &= shipped_model().classes.get(rest.partition(" of ")[2].lower()) != "place"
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


def _cast(groups: Mapping[Named, Found], bearers: Mapping[str, Counter[str]], fame: float) -> Cast:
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


def _is_noise(owner: str, found: Found) -> bool:
    """Whether many articles have it, and none shows it to be anyone."""
    first, shown = found[0][1], (name.quoted or name.role or name.short_forms for _, name in found)
    if len(found) < 2 * _WELL_KNOWN or any(shown):
        return False
    is_thing = owner.isupper() and shipped_model().classes.get(owner.lower()) != "organization"
    return is_thing or first.person > first.organization


def _standing(name: Name, owner: str, bearers: Mapping[str, Counter[str]]) -> tuple[int, int]:
    """How many articles name this bearer of the surname in use, and the best known other."""
    in_use = [name_parts(form)[-1] for form in name.short_forms or [name.form]]
    last = name_parts(name.form)[-1]
    known: Mapping[str, int] = bearers.get(last if last in in_use else in_use[-1], {})
    return known.get(owner, 0), next((count for other, count in known.items() if other != owner), 0)


def _is_safe(name: Name, own: int, rival: int) -> bool:
    """Whether the story has nobody else whom this article's bare surname is likely to mean."""
    if len(name_parts(name.form)) == 1:
        return own >= max(_WELL_KNOWN, 30 * rival)
    return rival < max(3, own / 7)


def _named(owner: str, is_person: bool, uses: Found) -> Named:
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
