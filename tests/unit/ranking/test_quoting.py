"""Full names in a timeline's entries."""

from datetime import date

from tlgraph.graph.model.quoting import quoted_in_turn
from tlgraph.graph.model.saved_entry import Line, SavedEntry
from tlgraph.graph.model.stored_item import ItemKind, StoredItem


def entry(day, *texts):
    facts = {"kind": ItemKind.SENTENCE, "published": date(2024, 3, day), "article": "a"}
    items = (
        StoredItem(content=x, original=x, names={"Ada Lind": ["Lind"]}, **facts) for x in texts
    )
    return SavedEntry(date=date(2024, 3, day), lines=tuple(map(Line, items)))


def test_a_name_is_given_once_in_an_entry_until_readers_know_it():
    entries = [
        entry(9, "Lind left."),
        entry(5, "Lind spoke.", "Lind won."),
        entry(1, "Ada Lind ran."),
    ]
    assert [[line.shown for line in one.lines] for one in quoted_in_turn(entries, "en")] == [
        ["Lind left."],
        ["[Ada Lind] spoke.", "Lind won."],
        ["Ada Lind ran."],
    ]
