"""Put a timeline into a story whose articles may differ from those it was made of."""

from dataclasses import replace

from tlgraph.graph.model.saved import SOURCE_GONE, SavedEntry, SavedTimeline
from tlgraph.graph.store.changes import mark_articles_seen
from tlgraph.graph.store.connection import Transaction
from tlgraph.graph.store.timelines import find_targets, write_timeline


def restore_timeline(transaction: Transaction, story: str, timeline: SavedTimeline) -> None:
    """Write a timeline, pointing it at the story's present articles.

    An editor's entry whose article is gone gets a doubt. Any other such entry is left out.
    """
    cited = {line.item.article for entry in timeline.entries for line in entry.lines} - {""}
    rows = transaction.run("read/article_ids", story=story, articles=list(cited))
    gone = cited - {row["article"] for row in rows}
    orphans = [e for e in timeline.entries if gone & {line.item.article for line in e.lines}]
    if orphans:
        doubted = [_doubted(entry) for entry in orphans if entry.is_kept]
        timeline = timeline.with_entries(doubted, without=[entry.date for entry in orphans])
    write_timeline(transaction, story, timeline, find_targets(transaction, story, timeline.entries))
    mark_articles_seen(transaction, story, timeline.name)


def _doubted(entry: SavedEntry) -> SavedEntry:
    return replace(entry, doubts=tuple(dict.fromkeys([*entry.doubts, SOURCE_GONE])))
