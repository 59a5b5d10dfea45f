"""Join and rename an archive's stories, and move articles among them, on an editor's word.

A story that an editor has worked on keeps the articles that it has then. So the decision holds,
however later loads would group them.
"""

from collections.abc import Mapping, Sequence

from tlgraph.graph.model.errors import InputError
from tlgraph.graph.store.contents import find_article
from tlgraph.graph.store.groups import StoredGroup, read_group
from tlgraph.graph.store.lock import LockedStory
from tlgraph.loader.pipeline.commit import Stored, overrule, read_stored
from tlgraph.loader.report import Progress


def hold(story: LockedStory, id_: str, progress: Progress) -> StoredGroup:
    """Keep the group's present articles in it."""
    stored, group = read_stored(story), read_group(story, id_)
    overrule(stored, progress, **_holding(stored, [group]))
    return group


def rename(story: LockedStory, id_: str, name: str, progress: Progress) -> None:
    """With "", it is named automatically again."""
    if not name.isprintable():
        raise InputError("A story's name is one line, with no control characters.")
    stored, group = read_stored(story), read_group(story, id_)
    names = {k: v for k, v in {**stored.rulings.story_names, group.id: name}.items() if v}
    overrule(stored, progress, **_holding(stored, [group]), story_names=names)


def join(story: LockedStory, ids: Sequence[str], progress: Progress) -> None:
    """The joined story has the first one's id."""
    stored, groups = read_stored(story), [_whole_story(story, id_) for id_ in ids]
    if len({group.id for group in groups}) < 2:
        raise InputError("Choose at least two stories to join.")
    gone = {group.id: groups[0].id for group in groups if group.id != groups[0].id}

    def redirected(ids: Mapping[str, str]) -> dict[str, str]:
        return {key: gone.get(id_, id_) for key, id_ in ids.items()}

    placed, moved = _holding(stored, groups)["placed"], stored.rulings.moved
    joined = redirected(stored.rulings.joined) | gone
    overrule(stored, progress, placed=redirected(placed), moved=redirected(moved), joined=joined)


def move(story: LockedStory, names: Sequence[str], to: str | None, progress: Progress) -> None:
    """Put the articles, named by short id, id or URL, into that story, or else into none."""
    if not names:
        raise InputError("Choose at least one article.")
    wanted, stored = {find_article(story, name) for name in names}, read_stored(story)
    groups = [_whole_story(story, to)] if to else []
    ids = (one.version.short_id for one in stored.outlines if one.version.key in wanted)
    moved = {**stored.rulings.moved, **dict.fromkeys(ids, groups[0].id if groups else "")}
    overrule(stored, progress, placed=_holding(stored, groups)["placed"] | moved, moved=moved)


def _holding(stored: Stored, groups: Sequence[StoredGroup]) -> dict[str, dict[str, str]]:
    """A thread's articles are only noted, so that it is known again. They stay in their story."""
    held = {"placed": {**stored.rulings.placed}, "in_threads": {**stored.rulings.in_threads}}
    for group in groups:
        held["in_threads" if group.parent else "placed"] |= dict.fromkeys(group.short_ids, group.id)
    return held


def _whole_story(story: LockedStory, id_: str) -> StoredGroup:
    if (group := read_group(story, id_)).parent:
        raise InputError(f"“{group.name}” is a thread. Only a whole story can be changed so.")
    return group
