"""Small timelines for the output tests. The text is model-written."""

import datetime as dt
import hashlib
from dataclasses import replace

from PIL import Image as Pillow

from tlgraph.graph.model.timeline import (
    Coverage,
    Entry,
    Headline,
    Image,
    Reference,
    Sentence,
    Timeline,
)

DAY = dt.date(2020, 3, 2)
URL = "https://news.example/flood?a=1&b=2"
ITEM = {"score": 0.5, "published": DAY, "article": "a7c01", "source": "Sample Wire"}


def later(days):
    return DAY + dt.timedelta(days)


def headline(text="River floods the old town", **fields):
    return Headline(**ITEM | {"id": "h1", "text": text} | fields)


def sentence(text="The river broke its banks.", **fields):
    return Sentence(**ITEM | {"id": "s1", "text": text, "original": text} | fields)


def image(folder, picture=None, name="flood.png", **fields):
    path = folder / name
    picture = picture or Pillow.new("RGB", (640, 400), "teal")
    picture.save(path, exif=picture.getexif())
    digest = hashlib.sha256(path.read_bytes()).hexdigest()
    return Image(**ITEM | {"id": "i1", "path": str(path), "digest": digest} | fields)


def entry(day=DAY, rank=1, **fields):
    return Entry(date=day, score=1 / rank, rank=rank, **fields)


def timeline(*entries, **fields):
    defaults = {"story": "flood", "method": "learned", "created": dt.datetime(2020, 4, 1, 12)}
    return Timeline(entries=entries, **defaults | fields)


def flood(folder):
    """A full day, a day with only a headline, and a day with nothing."""
    second = sentence(
        "The café quarter was evacuated.",
        id="s2",
        original="The café quarter was evacuated yesterday.",
        before="Sirens sounded at dawn.",
        after="Nobody was hurt.",
        title="Town counts the cost",
        published=later(1),
        source="Sample Daily",
        pinned=True,
    )
    first_day = entry(
        headline=headline(url=URL),
        sentences=(sentence(url=URL), second),
        images=(image(folder, caption="Water in the market", credit="Sample Pictures"),),
    )
    reopening = headline("Bridge reopens", id="h2", published=later(3))
    return timeline(
        first_day,
        entry(later(3), 3, headline=reopening, pinned=True),
        entry(later(7), 2),
        coverage=(Coverage(DAY, 8), Coverage(later(1), 4), Coverage(later(3), 1)),
        references=(Reference(later(3), DAY, 2),),
    )


def long_flood(folder):
    """Eight days, ranked 1, 3, 2, 8, 7, 6, 5, 4 in date order."""
    more = tuple(
        entry(later(20 - rank), rank, headline=headline(f"Repairs reach stage {rank}"))
        for rank in range(8, 3, -1)
    )
    short = flood(folder)
    references = (*short.references, Reference(later(16), later(12), 1))
    return replace(short, entries=short.entries + more, references=references)


HOSTILE = [
    "<script>alert(1)</script>",
    '"><img src=x onerror=alert(1)></title></style>',
    "javascript:alert(1)",
    "[click](javascript:alert(1)) ![x](x.png) `code` *a* _b_ &amp; \\",
    "=SUM(A1)",
    "[bold]loud[/bold] [/] :smile: {{ 7 * 7 }}",
    "\x1b[31mred\x1b]0;title\x07\x9b2J\u202eesrever\x00\ud800",
    "one\n2011-02-11\r\n--------------------------------\u2028# two",
    "1. first",
]


def hostile(folder, text):
    """A timeline with `text` in every field that an article or a user can fill."""
    origin = {"source": text, "url": text}
    day = entry(
        headline=headline(text, **origin),
        sentences=(sentence(text, before=text, after=text, title=text, **origin),),
        images=(image(folder, caption=text, credit=text, **origin),),
    )
    return timeline(day, story=text, name=text)
