"""Give the groups of one load the ids that they had before, and apply the editors' decisions."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from tlgraph.graph.discovery.grouping import Group
from tlgraph.graph.model.choices import short_id
from tlgraph.graph.model.story_state import Rulings

Members = Sequence[str]
"""Articles' short ids, the most central first."""

_HELD_WEIGHT = 2
"""When two groups run together, an editor's counts this many times its size."""
_FURTHER_SHARE = 0.3
"""An editor's group takes any further cluster that has this share of its articles from it."""
_LEAST_OVERLAP = 0.25
"""The Dice coefficient of a followed group with the cluster that it goes on in."""


class Settled(NamedTuple):
    id: str
    members: Members
    threads: Sequence["Settled"] = ()


def settle(
    found: Sequence[Group],
    articles: Members,
    earlier: Mapping[str, Collection[str]],
    rulings: Rulings,
) -> list[Settled]:
    """The stories, biggest first. `found` indexes `articles`, and `earlier` has members by id."""
    placed = rulings.placed

    def members(group: Group) -> list[str]:
        return [articles[place] for place in group.articles.tolist()]

    known = defaultdict[str, set[str]](set)
    for id_, own in earlier.items():
        known[id_].update(own)
    for article, id_ in (*placed.items(), *rulings.in_threads.items()):
        known[id_].add(article)
    known.pop("", None)
    ids = _lasting_ids([*map(members, found)], known, set(placed.values()), taken={*rulings.joined})

    stories, parts = defaultdict[str, dict[str, None]](dict), defaultdict[str, list[Group]](list)
    for id_, group in zip(ids, found, strict=True):
        stories[id_] |= dict.fromkeys(a for a in members(group) if placed.get(a, id_) == id_)
        parts[id_] += group.threads or [group]
    for article in filter(placed.get, articles):
        stories[placed[article]][article] = None

    settled, taken = [], {*stories, *placed.values(), *rulings.joined}
    for id_, inside in sorted(stories.items(), key=lambda story: -len(story[1])):
        within = ([a for a in members(part) if a in inside] for part in parts[id_])
        threads = sorted(filter(None, within), key=len, reverse=True)
        threads = threads if len(threads) > 1 else []
        own_ids = _lasting_ids(threads, known, (), taken)
        settled += [Settled(id_, [*inside], [*map(Settled, own_ids, threads)])] if inside else []
    return settled


def followed_articles(
    found: Sequence[Group],
    articles: Members,
    stories: Sequence[Settled],
    followed: Mapping[str, Collection[str]],
    moved: Mapping[str, str],
) -> dict[str, list[str]]:
    """Add to each followed group its present members, and the story or thread most like it.

    So what was made of a group loses nothing and goes on growing, though the group dissolves or
    runs into another. Only an editor's move takes an article away.
    """
    groups = [one for story in found for one in (story, *story.threads)]
    clusters = [{articles[place] for place in one.articles.tolist()} for one in groups]
    members = {one.id: one.members for story in stories for one in (story, *story.threads)}
    story_of = {article: story.id for story in stories for article in story.members}
    present, grown = {*articles}, {}
    for id_, earlier in followed.items():
        own = {*earlier, *members.get(id_, ())} & present
        overlaps = [2 * len(own & one) / (len(own) + len(one)) for one in clusters]
        homes = Counter(story_of[a] for a in members.get(id_) or sorted(own) if a in story_of)
        home = max(homes, key=homes.__getitem__, default=id_)
        if (most := max(overlaps, default=0)) >= _LEAST_OVERLAP:
            own |= clusters[overlaps.index(most)]
        grown[id_] = sorted(a for a in own if moved.get(a, home) == home)
    return grown


def _lasting_ids(
    clusters: Sequence[Members],
    known: Mapping[str, Collection[str]],
    held: Collection[str],
    taken: set[str],
) -> list[str]:
    """Each cluster gets the id of the known group that it shares most with, or else a new one.

    Only a `held` id, which is an editor's, can go to several. Each id is added to `taken`.
    """
    owners = defaultdict(list)
    for id_ in known.keys() - taken:
        for article in known[id_]:
            owners[article].append(id_)
    shared = Counter((n, id_) for n, own in enumerate(clusters) for a in own for id_ in owners[a])

    def strength(pair: tuple[int, str]) -> tuple[int, int, tuple[int, str]]:
        # A story and its one thread may share as many, and the closer fit is the smaller.
        return -shared[pair] * (_HELD_WEIGHT if pair[1] in held else 1), len(known[pair[1]]), pair

    ids: dict[int, str] = {}
    for number, id_ in sorted(shared, key=strength):
        count, size = shared[number, id_], len(clusters[number])
        if id_ in taken:
            fits = id_ in held and count >= _FURTHER_SHARE * size
        else:
            fits = 2 * count >= min(size, len(known[id_]))
        if fits and number not in ids:
            ids[number] = id_
            taken.add(id_)
    for number in sorted(set(range(len(clusters))) - ids.keys()):
        fresh = (short_id("g", clusters[number][0], n) for n in range(len(known) + len(taken) + 1))
        ids[number] = next(one for one in fresh if one not in taken and one not in known)
        taken.add(ids[number])
    return [ids[number] for number in range(len(clusters))]
