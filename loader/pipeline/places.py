"""Find the paths and addresses that one load names, and which stored source each of them is."""

import logging
import os
import platform
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from tlgraph.graph.model.problems import option
from tlgraph.graph.model.sources import SourceKind, StoredSource, new_source_id
from tlgraph.graph.model.story import GivenArticle
from tlgraph.loader.formats.characters import scrub
from tlgraph.loader.kept_files import KeptFiles, every_article
from tlgraph.loader.local_sources import LocalSource, changed_options
from tlgraph.loader.merging.merge import Base, continues
from tlgraph.loader.merging.offers import Offer
from tlgraph.loader.options import ReadOptions
from tlgraph.loader.records.record import place_of
from tlgraph.loader.sources import layout
from tlgraph.loader.sources.seen import FileStates, file_states
from tlgraph.loader.sources.stories import StorySource

log = logging.getLogger("tlgraph")


@dataclass(frozen=True)
class Place:
    location: Path | str
    """What is read: as it was typed, or its kept copy."""
    source: StoredSource
    """As it is if the story does not know it yet."""
    own: LocalSource
    files: FileStates | None


def find_places(
    story: StorySource, options: ReadOptions, home: Path, keep: bool
) -> Iterator[Place]:
    names = {layout.place_name(location) for location in story.locations}
    may_hold_pictures = cache(_may_hold_pictures)
    spellings = {one if isinstance(one, str) else one.absolute(): one for one in story.locations}
    for whole, location in spellings.items():
        # Another path's answers are no part of this one's.
        others = names - {layout.place_name(location)} if options.files else set()
        files = {name: one for name, one in options.files.items() if not place_of(name, others)}
        own = LocalSource(os.fsencode(whole), changed_options(replace(options, files=files)))
        source = StoredSource(
            id=new_source_id(),
            kind=_kind(location),
            location=own.shown,
            options=own.options,
            machine=platform.node(),
            is_portable=own.shown == whole,
        )
        if keep and isinstance(location, Path):
            alone = replace(story, locations=(location,))
            companions = _companions(alone, options, home, may_hold_pictures)
            copy, path = KeptFiles(home, story.name).add(location, companions)
            source = replace(source, kind="kept", location=scrub(path.name), copy=copy)
            yield Place(path, source, replace(own, location=os.fsencode(path)), None)
        else:
            yield Place(location, source, own, file_states(whole))


def by_place(places: Sequence[Place], articles: Sequence[GivenArticle]) -> list[list[GivenArticle]]:
    """Share out the articles of places that were read together."""
    if len(places) == 1:
        return [list(articles)]
    found: dict[str, list[GivenArticle]] = {scrub(str(place.location)): [] for place in places}
    fetched: list[GivenArticle] = []
    for given in articles:
        name = place_of(given.article.origin, found)
        (found[name] if name else fetched).append(given)
    # They came from a list of addresses, which has no articles of its own.
    min(found.values(), key=len).extend(fetched)
    return list(found.values())


class KnownSources:
    """Finds the stored source that a place is, if there is one."""

    def __init__(self, base: Base, sources: Sequence[StoredSource], own: Mapping[str, LocalSource]):
        self._base = base
        self._kept = [one for one in base.held.sources.values() if one.kind == "kept"]
        self._places: dict[tuple[str, object], StoredSource] = {}
        for one in sources:
            is_ours = one.id in own or one.is_portable or one.machine == platform.node()
            if is_ours and one.kind not in ("kept", "unnamed"):
                where = own[one.id].identity if one.id in own else one.location
                self._places.setdefault((where, one.options.get("match")), one)

    def take(self, place: Place, articles: Sequence[GivenArticle]) -> StoredSource | None:
        """Each `match` of a place is a source of its own. A kept file is known by what it holds."""
        new, match = place.source, place.source.options.get("match")
        if new.kind != "kept":
            names = [(where, match) for where in (place.own.identity, new.location)]
            known = next((self._places.pop(name) for name in names if name in self._places), None)
            if known and known.is_followed:
                _warn_of_lost_options(known, new)
            return known
        # Another match would take out the articles that the last one let in. No match cannot.
        namesakes = [
            one
            for one in reversed(self._kept)
            if one.location == new.location and match in (None, one.options.get("match"))
        ]
        offer = Offer(new, articles)
        known = next((one for one in namesakes if is_identical(one, new)), None) or next(
            (one for one in namesakes if continues(self._base, one.id, offer)), None
        )
        if known:
            self._kept.remove(known)
        return known


def is_identical(kept: StoredSource, other: StoredSource) -> bool:
    return bool(kept.copy and other.copy and kept.copy.digest == other.copy.digest)


def _kind(location: Path | str) -> SourceKind:
    return "address" if isinstance(location, str) else "folder" if location.is_dir() else "file"


def _may_hold_pictures(folder: Path) -> bool:
    entries = folder.iterdir()
    return any(one.suffix.lower() in layout.PICTURE_SUFFIXES or one.is_dir() for one in entries)


def _companions(
    story: StorySource, options: ReadOptions, home: Path, may_hold_pictures: Callable[[Path], bool]
) -> list[Path]:
    """The files beside a lone file that it needs: its pictures, and the rest of its export."""
    path = layout.absolute(Path(story.locations[0]))
    folder, names = path.parent, set[str]()
    if path.is_dir():
        return []
    if path.name == layout.ARTICLES_FILE and layout.is_export(folder):
        names |= {layout.TIMELINES_FILE, layout.KEYWORDS_FILE}
    if may_hold_pictures(folder):
        for article in every_article(story, options, home):
            names.update(picture.path.replace("\\", "/") for picture in article.pictures)
    files = (layout.absolute(folder / name) for name in sorted(names))
    inside = (file for file in files if file.is_relative_to(folder))
    # A picture's path may be an address, or too long for a file's name.
    return [file for file in inside if os.path.isfile(file)]  # noqa: PTH113


def _warn_of_lost_options(before: StoredSource, now: StoredSource) -> None:
    lost = [option(name, was) for name, was in before.options.items() if name not in now.options]
    if lost:
        log.warning(
            f"{now.location} was last loaded with {' '.join(lost)}, and is now read without. "
            "If that is a mistake, load it again as before."
        )
