"""Small corpora for the tests of reading. All sample text is model-written."""

import json

from tlgraph.loader.options import ReadOptions
from tlgraph.loader.pipeline.read import read_articles
from tlgraph.loader.report import LoadReport
from tlgraph.loader.sources.stories import find_stories

PARAGRAPHS = [
    "Ferry crews walked out on Tuesday morning after the harbour board refused to reopen talks on "
    "winter pay, leaving three islands without a regular crossing for the first time in years.",
    "The board said that it would hire a cargo boat to carry food and medicine, and asked "
    "passengers to put off any journey that could wait until the dispute had been settled.",
]


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def read(*paths, story="ferry", **options):
    [source] = find_stories(paths, story)
    report = LoadReport(source.name)
    return list(read_articles(source, ReadOptions(**options), report)), report


def days(articles):
    return [article.published.isoformat() for article in articles]


def page(head="", figure="", published="2011-02-11T23:30:00-08:00"):
    stamp = f'<meta property="article:published_time" content="{published}">' if published else ""
    body = "".join(f"<p>{paragraph}</p>" for paragraph in PARAGRAPHS)
    return (
        f"<!doctype html><html><head><title>Ferry crews walk out</title>{stamp}{head}</head><body>"
        f'<nav><a href="/">Home</a></nav><article><h1>Ferry crews walk out</h1>{figure}{body}'
        "</article><footer>Copyright 2019</footer></body></html>"
    )


def feed(*items):
    entries = "".join(f"<item>{item}</item>" for item in items)
    return (
        '<?xml version="1.0"?><rss version="2.0" xmlns:media="http://search.yahoo.com/mrss/">'
        f"<channel><title>Quay Sample</title>{entries}</channel></rss>"
    )
