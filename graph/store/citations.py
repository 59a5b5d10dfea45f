"""Keep saved timelines and choices whole when the articles that they cite are replaced."""

from collections.abc import Collection, Mapping, Sequence

from tlgraph.graph.checking.notes import with_notes
from tlgraph.graph.model import keys
from tlgraph.graph.model.choices import Succession
from tlgraph.graph.model.saved import SavedTimeline
from tlgraph.graph.model.saved_entry import NAME_CHANGED, SOURCE_CHANGED
from tlgraph.graph.model.withdrawal import Withdrawal
from tlgraph.graph.store.anchoring import against_articles, write_changed
from tlgraph.graph.store.choices import choices_in, write_choices
from tlgraph.graph.store.connection import Transaction
from tlgraph.graph.store.history import rewrite_steps
from tlgraph.graph.store.items import differences, read_items
from tlgraph.graph.store.saved_timeline import read_all_saved
from tlgraph.graph.store.stored_story import StoryInTransaction
from tlgraph.graph.store.timelines import write_excerpts


def follow_successions(
    transaction: Transaction,
    story: str,
    live: Collection[int],
    successions: Mapping[int, Succession],
    withdrawn: Withdrawal,
) -> set[int]:
    """Point the editors' work at the story's new nodes, before the old ones are retired.

    An entry goes on printing the same words. An item with no successor becomes an Excerpt, unless
    it is `withdrawn`. Return the keys of the files that those need.
    """
    if withdrawn.articles:
        _withdraw(transaction, story, withdrawn)
    cited = transaction.run("read/cited", story=story)
    leaving = [row["key"] for row in cited if row["article"] not in live]
    if leaving:
        _move_citations(transaction, story, leaving, successions)
    if successions:
        for timeline, choices in choices_in(transaction.run("read/choices", story=story)).items():
            write_choices(transaction, story, timeline, choices.following(successions.values()))
    pictures = transaction.run("read/excerpt_pictures", story=story)
    return {keys.file_key(story, row["digest"]) for row in pictures}


def reattach_timelines(transaction: Transaction, story: str) -> None:
    """Check the entries against what the story holds, once it has switched to its new nodes."""
    stored = StoryInTransaction(transaction, story)
    for saved in read_all_saved(stored):
        entries = against_articles(transaction, story, saved.entries, saved.language)
        checked = saved.with_entries(entries)
        checked = with_notes(stored, checked, checked, everywhere=True)
        if checked != saved:
            write_changed(transaction, story, saved, checked)
    transaction.run("write/tells", story=story, name=None)


def _withdraw(transaction: Transaction, story: str, withdrawn: Withdrawal) -> None:
    timelines = read_all_saved(StoryInTransaction(transaction, story))
    worked_on = {saved.name: saved.worked_on for saved in timelines}

    def without(saved: SavedTimeline) -> SavedTimeline:
        return withdrawn.applied_to(saved, worked_on.get(saved.name, ()))

    for saved in timelines:
        write_changed(transaction, story, saved, without(saved))
    rewrite_steps(transaction, story, withdrawn.articles, without)


def _move_citations(
    transaction: Transaction,
    story: str,
    leaving: Sequence[int],
    successions: Mapping[int, Succession],
) -> None:
    heirs = {key: successions[key].heirs[0].key for key in leaving if key in successions}
    items = read_items(StoryInTransaction(transaction, story), [*leaving, *heirs.values()])
    moves, excerpts = [], {}
    for key in leaving:
        if key in heirs:
            kept = differences(items[key], items[heirs[key]])
            moves.append({"old": key, "new": heirs[key], "kept": kept})
        else:
            excerpt = keys.key(story, "excerpt", key, items[key].lasting)
            excerpts[excerpt] = items[key]
            moves.append({"old": key, "new": excerpt, "kept": {}})
    write_excerpts(transaction, story, excerpts)
    corrected = [key for key in heirs if successions[key].is_corrected]
    transaction.run("write/doubt", story=story, items=corrected, doubt=SOURCE_CHANGED)
    if misnamed := [key for key in heirs if items[key].loses_a_name_in(items[heirs[key]])]:
        transaction.run("write/doubt", story=story, items=misnamed, doubt=NAME_CHANGED)
    renamed = {str(old): new for old, new in heirs.items()}
    transaction.run("write/citations", moves=moves, heirs=renamed, notes=keys.key(story, "notes"))
