"""Derive a story afresh from its stored articles and pictures, keeping the editors' work."""

import logging
from dataclasses import replace

from tlgraph.graph.batches import batches
from tlgraph.graph.model import keys
from tlgraph.graph.model.story import GivenArticle
from tlgraph.graph.store.contents import read_originals, read_picture
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.state import read_state, state_of
from tlgraph.loader import analysis
from tlgraph.loader.pipeline.intake import store_pictures
from tlgraph.loader.pipeline.job import Change, load_job
from tlgraph.loader.pipeline.workers import Workers
from tlgraph.loader.progress import Progress

_PICTURES_A_ROUND = 256

log = logging.getLogger("tlgraph")


def rebuild_if_outdated(story: LockedStory, workers: Workers, progress: Progress) -> None:
    state = read_state(story)
    if state and state.analysis < analysis.VERSION:
        log.warning(f"Rebuilding '{story.name}' once, since an older tlgraph analysed it")
        rebuild(story, workers, progress)


def rebuild(story: LockedStory, workers: Workers, progress: Progress) -> None:
    """Like a load, it writes the new nodes beside the old ones, and switches in one step."""
    from tlgraph.loader.pipeline.derive import derive_and_publish

    state = state_of(story)
    originals, epoch = list(read_originals(story, state.sample)), state.epoch + 1
    change = Change(
        kept=(),
        added=[_rekeyed(given, story.name, epoch) for given in originals],
        replaced=[given.version for given in originals],
        keywords=state.keywords,
        sample=state.sample,
        epoch=epoch,
        deleted=state.deleted,
        revision=state.revision,
    )
    pictures = {picture.digest: picture for given in originals for picture in given.pictures}
    with load_job(story, workers, progress) as job:
        for round_ in batches(pictures.values(), _PICTURES_A_ROUND):
            store_pictures(job, [read_picture(story, picture) for picture in round_])
        derive_and_publish(job, change)


def _rekeyed(given: GivenArticle, story: str, epoch: int) -> GivenArticle:
    key = keys.article_key(story, epoch, given.version.identity, given.version.content)
    return replace(given, version=replace(given.version, key=key))
