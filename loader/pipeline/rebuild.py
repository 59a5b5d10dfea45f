"""Derive a story afresh from its stored articles and pictures, keeping the editors' work."""

import logging

from tlgraph.graph.batches import batches
from tlgraph.graph.store.contents import read_originals, read_picture, read_versions
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.state import read_state, state_of
from tlgraph.loader import analysis
from tlgraph.loader.pipeline.intake import store_pictures
from tlgraph.loader.pipeline.job import WantedStory, load_job
from tlgraph.loader.pipeline.workers import Workers
from tlgraph.loader.progress import Progress
from tlgraph.loader.records.identity import with_identity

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
    versions, epoch = read_versions(story), state.epoch + 1
    originals = list(read_originals(story, versions, state.sample))
    change = WantedStory(
        kept=(),
        added=[
            with_identity(given, given.version.identity, story.name, epoch) for given in originals
        ],
        replaced=versions,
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
