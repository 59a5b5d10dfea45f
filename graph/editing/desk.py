"""Read what an editor works from: a timeline's state, and the articles behind its items."""

from collections.abc import Iterator

from tlgraph.graph.batches import batches
from tlgraph.graph.model.choices import is_item_id
from tlgraph.graph.model.desk import Desk, EntryState, SourceArticle
from tlgraph.graph.model.edit import versions_of
from tlgraph.graph.model.errors import NotFoundError
from tlgraph.graph.model.inbox import waiting
from tlgraph.graph.model.printing import printed_entry, printed_timeline
from tlgraph.graph.model.redaction import public
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.model.stored_item import SearchResult, StoredItem
from tlgraph.graph.store.finding import find_items, read_article
from tlgraph.graph.store.history import read_history
from tlgraph.graph.store.items import as_result, read_items
from tlgraph.graph.store.state import state_of
from tlgraph.graph.store.stored_story import StoredStory
from tlgraph.text.languages import language_of

_USUAL_PARAGRAPH, _LONGEST_PARAGRAPH = 400, 1200


def desk_of(story: StoredStory, saved: SavedTimeline, author: str) -> Desk:
    state, accepted = state_of(story), {d.period for d in saved.decisions if d.verdict == "kept"}
    unsettled = waiting(saved)
    return Desk(
        timeline=printed_timeline(saved, story.name, state.sample, state.revision),
        states={
            entry.id: EntryState(
                versions=versions_of(entry),
                moved_from=entry.source_period if entry.moved_from else None,
                has_own_text=bool(entry.text),
                is_accepted=entry.period in accepted and not entry.is_kept,
                can_reset=(entry.edited or entry.period in accepted) and not entry.is_written,
                desk_notes=entry.desk_notes,
            )
            for entry in saved.entries
        },
        history=read_history(story, saved.name, author),
        waiting=sum(not change.proposal for change in unsettled),
        proposed=sum(bool(change.proposal) for change in unsettled),
        taken_out=[printed_entry(entry) for entry in saved.taken_out if not entry.is_empty],
        off_topic=len(state.off_topic),
    )


def item_named(story: StoredStory, saved: SavedTimeline | None, id_: str) -> StoredItem:
    """Find an item by its id, first in the timeline, where its entry may have been moved."""
    own = (entry.line_named(id_) for entry in (saved.citing if saved else ()))
    if line := next(filter(None, own), None):
        return line.item
    if item := is_item_id(id_) and find_items(story, [id_]).get(id_):
        return item
    raise NotFoundError(f"That passage or picture is not, or no longer, in '{story.name}'.")


def article_of(story: StoredStory, saved: SavedTimeline | None, id_: str) -> SourceArticle:
    item = item_named(story, saved, id_)
    found, state = read_article(story, item.article), state_of(story)
    language = saved.language if saved else state.languages[0]
    article = SourceArticle(
        **{name: found[name] for name in ("title", "source", "url", "published")},
        paragraphs=[*_paragraphs(found["text"] or "", language)],
        quoted=item.caption or "" if item.is_picture else item.original,
        id=item.article,
        is_set_aside=found["key"] in state.off_topic,
    )
    return public(article)


def passages_of(story: StoredStory, saved: SavedTimeline | None, id_: str) -> list[SearchResult]:
    """The headline, sentences and captions of an item's article, or of the one with that id."""
    article = item_named(story, saved, id_).article if is_item_id(id_) else id_
    keys = [row["key"] for row in story.read("read/article_items", article=article)]
    if not keys:
        read_article(story, article)  # which refuses an unknown one
    items = read_items(story, keys)
    return [found for key in keys if key in items and (found := as_result(items[key])).text]


def _paragraphs(text: str, language: str) -> Iterator[str]:
    """Split a text at its line breaks, and a very long line every few sentences."""
    for line in filter(None, (" ".join(line.split()) for line in text.splitlines())):
        if len(line) <= _LONGEST_PARAGRAPH:
            yield line
        else:
            sentences = language_of(language).sentences(line)
            yield from map(" ".join, batches(sentences, _USUAL_PARAGRAPH, len))
