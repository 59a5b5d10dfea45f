"""Read a story's people and organisations, and what they did and said."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import date

from tlgraph.graph.model.choices import item_id
from tlgraph.graph.model.people import Passage, Person, folded
from tlgraph.graph.model.redaction import public
from tlgraph.graph.model.stored_item import ItemKind
from tlgraph.graph.model.timeline import Entry, NamedPerson, Sentence, Timeline
from tlgraph.graph.store.stored_story import StoredStory
from tlgraph.graph.store.values import plain_value


def read_people(story: StoredStory) -> list[Person]:
    """The most named first."""
    [row] = story.read("read/people")
    return [
        Person(
            name=name,
            kind="person" if is_person else "organization",
            role=role,
            aliases=tuple(aliases),
            mentions=mentions,
            quotes=quotes,
            first=date.fromisoformat(first),
            last=date.fromisoformat(last),
        )
        for name, is_person, role, aliases, mentions, quotes, first, last in row["people"]
    ]


def with_passages(story: StoredStory, person: Person, most: int) -> Person:
    """With up to `most` things that they did on each day, and as many that they said."""
    label, passages = {"label": person.kind.capitalize()}, []
    for row in plain_value(story.read("read/passages", blanks=label, name=person.name, most=most)):
        kind = ItemKind.HEADLINE if row.pop("is_headline") else ItemKind.SENTENCE
        id_ = item_id(kind, row["date"].toordinal(), row["text"])
        passages.append(Passage(id=id_, kind=kind.noun, **public(row)))
    return replace(person, passages=tuple(passages))


def read_aliases(story: StoredStory) -> dict[str, list[str]]:
    """For each folded name or alias, the names of those who go by it."""
    names = dict[str, list[str]]()
    for one in read_people(story):
        for form in {*map(folded, (one.name, *one.aliases))}:
            names.setdefault(form, []).append(one.name)
    return names


def read_naming(
    story: StoredStory, phrases: Iterable[str], aliases: Mapping[str, list[str]]
) -> dict[str, list[int]]:
    """For each phrase that is someone's name or alias, the keys of the items that mean them."""
    return {
        phrase: story.read("read/naming", names=names)[0]["keys"]
        for phrase in phrases
        if (names := aliases.get(folded(phrase)))
    }


def read_named_in(story: StoredStory, timeline: Timeline) -> tuple[NamedPerson, ...]:
    """The people whom the entries print by name, in the order of their surnames."""
    sources = {entry.period: dict(_sources(entry)) for entry in timeline.entries}
    articles = list({article for own in sources.values() for article in own.values()})
    texts, found = [text for own in sources.values() for text in own], []
    for row in story.read("read/named_in", articles=articles, texts=texts):
        days = tuple(
            str(entry.period)
            for entry in timeline.entries
            # An alias alone may mean somebody else, unless the entry's own source says who it is.
            if _prints(entry, row["name"])
            or (sources[entry.period].keys() & row["texts"] and _prints(entry, *row["aliases"]))
        )
        found += [NamedPerson(row["name"], row["role"], days)] if days else []
    return public(tuple(sorted(found, key=lambda one: folded(one.name).split()[::-1])))


def _sources(entry: Entry) -> Iterator[tuple[str, str]]:
    """The words and the article of each item that it quotes or cites."""
    for item in filter(None, (entry.headline, *entry.sentences)):
        yield item.original if isinstance(item, Sentence) else item.text, item.article
        yield from ((one.text, one.article) for one in item.cites if one.text and one.article)


def _prints(entry: Entry, *names: str) -> bool:
    words = folded(" ".join(item.text for item in (entry.headline, *entry.sentences) if item))
    return any(f" {folded(name)} " in f" {words} " for name in names)
