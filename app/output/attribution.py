"""Whom to name beside a headline, sentence or picture. Only a source's own words get its byline."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from tlgraph.graph.model.timeline import Citation, Entry, Image, Item, Note, Words
from tlgraph.output.labels import short_day, source_name
from tlgraph.output.safety import safe_url
from tlgraph.output.translation import say


@dataclass(frozen=True)
class Source:
    outlet: str
    url: str | None
    """Safe to link to."""
    detail: str = ""
    """What follows the outlet's name, with its punctuation."""

    @property
    def words(self) -> str:
        return self.outlet + self.detail


@dataclass(frozen=True)
class Attribution:
    sources: tuple[Source, ...] = ()
    lead: str = ""
    """The words before the sources. A byline has none."""

    def text(self, written: Callable[[Source], str] = lambda source: source.words) -> str:
        """One line, with each source as a format writes it. Empty if there is nobody to name."""
        names = ", ".join(map(written, self.sources))
        return f"{self.lead} {names}" if self.lead and names else names


def attribution(item: Item, entry: Entry, language: str = "en") -> Attribution:
    if isinstance(item, Note) and item.cites and not item.unsupported:
        outlet, day = source_name(item) or "", short_day(item.published, language)
        source = Source(outlet, safe_url(item.url), f", {day}" if outlet else day)
        return Attribution((source,), say("Source:", language))
    if item.edited and isinstance(item, Words):
        sources = _cited(vouching(item))
        return Attribution(sources, say("Source:" if len(sources) == 1 else "Sources:", language))
    outlet, url = source_name(item) or "", safe_url(item.url)
    if item.edited and isinstance(item, Image):
        return Attribution((Source(outlet, url),) if outlet else (), say("Picture from", language))
    is_its_day = (item.published, "day") == (entry.date, entry.precision)
    published = "" if is_its_day else short_day(item.published, language)
    source = Source(outlet, url, f", {published}" if outlet and published else published)
    return Attribution((source,) if source.words else ())


def vouching(words: Words) -> tuple[Citation, ...]:
    """The citations that readers may be shown. Articles that lack some of the words are not."""
    return tuple(one for one in words.cites if not (words.unsupported and one.id))


def credit(image: Image) -> str | None:
    """A picture's credit, unless it is only the outlet that is named beside it."""
    is_outlet = (image.credit or "").casefold() == (source_name(image) or "").casefold()
    return None if is_outlet else image.credit


def credited_caption(image: Image) -> str:
    return " — ".join(filter(None, (image.caption, credit(image))))


def _cited(cites: tuple[Citation, ...]) -> tuple[Source, ...]:
    """Each article once. An outlet's later ones are numbered, so that their links differ."""
    articles = dict.fromkeys((source_name(c) or c.title, safe_url(c.url)) for c in cites)
    seen: Counter[str] = Counter()
    sources = []
    for outlet, url in articles:
        if outlet:
            seen[outlet] += 1
            sources.append(Source(outlet, url, f" ({seen[outlet]})" if seen[outlet] > 1 else ""))
    return tuple(sources)
