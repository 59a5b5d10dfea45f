"""Set articles aside as off topic, or take them back, on an editor's word."""

from collections.abc import Sequence

from tlgraph.graph.model.errors import InputError
from tlgraph.graph.store.contents import find_article
from tlgraph.graph.store.lock import LockedStory
from tlgraph.loader.pipeline.commit import overrule, read_stored
from tlgraph.loader.report import Progress


def judge(story: LockedStory, names: Sequence[str], is_on_topic: bool, progress: Progress) -> None:
    """Store the verdict on these articles, named by short id, id or URL."""
    if not names:
        raise InputError("Choose at least one article.")
    wanted, stored = {find_article(story, name) for name in names}, read_stored(story)
    ids = {given.version.key: given.version.short_id for given in stored.outlines}
    if not is_on_topic and stored.state and ids.keys() <= wanted.union(stored.state.off_topic):
        raise InputError(f"That would leave no article of '{story.name}' to draft from.")
    verdicts = {ids[key]: is_on_topic for key in wanted}
    overrule(stored, progress, on_topic={**stored.rulings.on_topic, **verdicts})
