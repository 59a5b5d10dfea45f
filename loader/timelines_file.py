"""Write and read the file of an export that holds its timelines, deletions and corrections."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path

import msgspec

from tlgraph.graph.model.articles import Picture
from tlgraph.graph.model.choices import day_of, is_item_id
from tlgraph.graph.model.edit import Upload
from tlgraph.graph.model.errors import InputError
from tlgraph.graph.model.option_values import language_code
from tlgraph.graph.model.options import RankOptions
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.model.story_state import Deletion, Rulings
from tlgraph.graph.store.anchoring import restore_timeline
from tlgraph.graph.store.connection import Transaction
from tlgraph.graph.store.holdings import read_superseded
from tlgraph.graph.store.items import read_file
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.migrations.to_format_3_timelines import from_format_2
from tlgraph.graph.store.saved_timeline import read_all_saved, read_saved
from tlgraph.graph.store.state import state_of
from tlgraph.graph.store.store import check_name
from tlgraph.graph.store.stored_story import StoredStory
from tlgraph.graph.store.timelines import write_uploads
from tlgraph.loader.report import LoadReport
from tlgraph.loader.sources import limits
from tlgraph.loader.sources.layout import TIMELINES_FILE

_FORMAT = 3


@dataclass(frozen=True)
class _Version:
    format: int


@dataclass(frozen=True)
class TimelinesFile(_Version):
    revision: str
    articles: int
    timelines: list[SavedTimeline]
    pictures: dict[str, bytes] = field(default_factory=dict)
    """By digest, those that entries show and no exported article holds."""
    deleted: list[Deletion] = field(default_factory=list)
    superseded: dict[str, str] = field(default_factory=dict)
    """As in `Holdings`, so that a stale file undoes no correction."""
    identities: dict[str, str] = field(default_factory=dict)
    """By `export_mark`, those that reading the articles afresh might not give them."""
    rulings: Rulings = field(default_factory=Rulings)


def write_timelines(
    story: StoredStory, folder: Path, exported: Collection[str], identities: Mapping[str, str]
) -> None:
    """Write the file into an export's folder, which it marks as one.

    `exported` holds the digests of the articles' pictures.
    """
    timelines = read_all_saved(story)
    items = (line.item for timeline in timelines for line in timeline.every_line())
    pictures = {
        digest: data
        for digest in sorted({item.content for item in items if item.is_picture} - {*exported})
        if (data := read_file(story, digest))
    }
    state = state_of(story)
    file = TimelinesFile(
        _FORMAT,
        state.revision,
        state.articles,
        timelines,
        pictures,
        list(state.deleted),
        read_superseded(story),
        dict(identities),
        state.rulings,
    )
    (folder / TIMELINES_FILE).write_bytes(msgspec.json.format(msgspec.json.encode(file), indent=1))


def read_timelines(exports: Iterable[Path]) -> list[TimelinesFile]:
    return [_parse(file) for folder in exports if (file := folder / TIMELINES_FILE).is_file()]


def restore_timelines(story: LockedStory, file: TimelinesFile, report: LoadReport) -> None:
    """Add an export's timelines to the story.

    A timeline that the story already has is never overwritten.
    """
    state, new = state_of(story), []
    for timeline in file.timelines:
        if (own := read_saved(story, timeline.name)) is None:
            fresh = (timeline.revision, file.articles) == (file.revision, state.articles)
            new.append(replace(timeline, revision=state.revision if fresh else ""))
        elif _outline(own) != _outline(timeline):
            report.warn(
                f"The export's timeline '{timeline.name}' was not restored, as the story has "
                "another of that name. Delete that one, or load the export as a new story."
            )
    if not new:
        return
    uploads = [_upload(data) for data in file.pictures.values()]

    def write(transaction: Transaction) -> None:
        write_uploads(transaction, story.name, uploads)
        for timeline in new:
            restore_timeline(transaction, story.name, timeline)

    story.change(write)
    report.timelines += [timeline.name for timeline in new]


def _parse(path: Path) -> TimelinesFile:
    try:
        with path.open("rb") as opened:
            data = opened.read(limits.TIMELINES_BYTES + 1)
        if len(data) > limits.TIMELINES_BYTES:
            raise InputError(f"it is larger than {limits.megabytes(limits.TIMELINES_BYTES)}")
        if msgspec.json.decode(data, type=_Version).format > _FORMAT:
            raise InputError("a newer tlgraph wrote it")
        file = msgspec.json.decode(data, type=TimelinesFile)
        for timeline in file.timelines:
            _check(timeline)
        _check_hashes(file)
        named = file.rulings.outlets, file.rulings.people, file.rulings.story_names
        if not all(name.strip() and name.isprintable() for one in named for name in one.values()):
            raise InputError("the name of an outlet, a person or a story is damaged")
        if file.format == 2:
            file = replace(file, timelines=[*map(from_format_2, file.timelines)])
    except (InputError, OSError, TypeError, ValueError) as error:
        raise InputError(
            f"Cannot read the export's {path.name}: {str(error).rstrip('.')}. "
            "Move that file away to load the articles alone."
        ) from error
    return file


def _check_hashes(file: TimelinesFile) -> None:
    """They are stored between spaces, and an identity is printed."""
    hashes = [*file.identities.values(), *file.superseded.values()]
    hashes += [part for one in file.deleted for part in one[:3]]
    is_dated = all(0 < one.published <= date.max.toordinal() for one in file.deleted)
    if not (is_dated and all(map(str.isalnum, hashes))):
        raise InputError("its list of deleted and corrected articles is damaged")


def _check(timeline: SavedTimeline) -> None:
    check_name(timeline.name, "timeline")
    RankOptions.from_json(timeline.options)
    if language_code(timeline.language) != timeline.language:
        raise InputError("its language is not a two-letter code")
    choices, days = timeline.choices, [entry.period for entry in timeline.entries]
    if days != sorted({*days}):
        raise InputError("its entries are not one a day, in order")
    for choice in (*choices.pinned, *choices.dropped, *choices.removed):
        if not (is_item_id(choice) or (choice[:1].isdigit() and day_of(choice))):
            raise InputError(f"{choice[:40]!r} is neither a day nor an id")
    items = (line.item for line in timeline.every_line())
    # A digest names the folder of a picture's local copy.
    if not all(item.content.isalnum() for item in items if item.is_picture):
        raise InputError("a picture's digest is damaged")


def _upload(data: bytes) -> Upload:
    from tlgraph.loader.analysis.pictures.features import extract_features

    return Upload("", Picture("", data).digest, data, extract_features(data))


def _outline(timeline: SavedTimeline) -> list[object]:
    return [timeline.heading, *((e.as_read, e.approved, e.desk_notes) for e in timeline.entries)]
