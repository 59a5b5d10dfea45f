"""Knight Lab's TimelineJS JSON (timeline.knightlab.com/docs/json-format.html). Its text is HTML."""

import html
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from tlgraph.graph.model.timeline import Entry, Image, Item, Timeline
from tlgraph.output import labels, pictures
from tlgraph.output.attribution import Source, attribution, credit
from tlgraph.output.safety import safe_json, safe_text
from tlgraph.output.translation import isolated, say
from tlgraph.text.dates.period import Period

_SITES_MATCHED_ANYWHERE = re.compile("y(?=outu)|w(?=ikipedia)")


def render(timeline: Timeline, folder: Path | None) -> str:
    language = timeline.language
    notes = [*labels.intro(timeline), labels.summary(timeline, language)]
    notes += [say(labels.SAMPLE_NOTE, language)] * timeline.sample
    title = _words(labels.title(timeline), map(_escaped, notes))
    events = [_slide(entry, folder, language) for entry in timeline.entries]
    return safe_json({"title": title, "events": events})


def _slide(entry: Entry, folder: Path | None, language: str) -> dict[str, Any]:
    first, last = entry.period, labels.last_period(entry)
    slide: dict[str, Any] = {"unique_id": f"day-{first}", "start_date": _date(first)}
    if last != first:
        slide["end_date"] = _date(last)
    slide |= _words(entry.headline.text if entry.headline else "", _paragraphs(entry, language))
    if entry.images:
        slide["media"] = _media(entry.images[0], entry, folder, language)  # A slide holds one.
    return slide


def _words(headline: str, paragraphs: Iterable[str]) -> dict[str, Any]:
    text = "".join(f"<p>{paragraph}</p>" for paragraph in paragraphs)
    # With autolink, TimelineJS would make links of addresses in the text.
    return {"text": {"headline": _escaped(headline), "text": text}, "autolink": False}


def _paragraphs(entry: Entry, language: str) -> Iterator[str]:
    for sentence in entry.body:
        sources = _sources(sentence, entry, language)
        yield _escaped(sentence.text) + (f" ({sources})" if sources else "")
    for note in entry.notes:
        sources = _sources(note, entry, language)
        label = f"<em>{say('Note:', language)}</em> "
        yield label + _escaped(note.text) + (f" ({sources})" if sources else "")
    if entry.headline:
        if sources := _sources(entry.headline, entry, language):
            lead = "Headline by the editors." if entry.headline.edited else "Headline:"
            yield f"<small>{say(lead, language)} {sources}</small>"
    elif not entry.sentences:  # A slide with no text at all would not show its date.
        yield "" if entry.images else say(labels.EMPTY_DAY_NOTE, language)


def _media(image: Image, entry: Entry, folder: Path | None, language: str) -> dict[str, str]:
    credits = (isolated(_escaped(credit(image) or ""), language), _sources(image, entry, language))
    alt = safe_text(labels.alt_text(image, entry, language))
    return {
        "url": _as_picture(pictures.linked(image, folder)),
        "caption": _escaped(image.caption or ""),
        "credit": " · ".join(filter(None, credits)),
        # These two are plain text. Left out, they are made from the caption, entities and all.
        "alt": alt,
        "title": safe_text(image.caption or alt),
    }


def _as_picture(link: str) -> str:
    """The same link, spelt so that TimelineJS cannot take it for a video site's or the like.

    >>> _as_picture("vimeo.com-images/a.jpg"), _as_picture("on-youtu.be-images/a.jpg")
    ('./vimeo.com-images/a.jpg', './on-%79outu.be-images/a.jpg')
    """
    return "./" + _SITES_MATCHED_ANYWHERE.sub(lambda letter: f"%{ord(letter[0]):X}", link)


def _date(period: Period) -> dict[str, int]:
    return {part: number for part, number in vars(period).items() if number}


def _sources(item: Item, entry: Entry, language: str) -> str:
    def link(source: Source) -> str:
        words = isolated(_escaped(source.outlet), language) + source.detail
        return f'<a href="{html.escape(source.url)}">{words}</a>' if source.url else words

    return attribution(item, entry, language).text(link)


def _escaped(text: str) -> str:
    return html.escape(safe_text(text), quote=False)
