"""Merge, rename and split a story's people and organisations, on an editor's word."""

from collections.abc import Sequence

from tlgraph.graph.model.errors import InputError, NotFoundError
from tlgraph.graph.model.people import Person, best_matches, folded
from tlgraph.graph.model.problems import Remedy
from tlgraph.graph.statistics.people import merged, split_off
from tlgraph.graph.store.lock import LockedStory
from tlgraph.graph.store.people import read_people
from tlgraph.loader.pipeline.commit import overrule, read_stored
from tlgraph.loader.report import Progress
from tlgraph.text.names import Named, NameKind

_LISTED = 5


def rename_people(story: LockedStory, typed: Sequence[str], name: str, progress: Progress) -> None:
    """Make these one, under that name. With "", take back what editors decided about them."""
    if not typed:
        raise InputError("Choose at least one person or organisation.")
    people, stored = read_people(story), read_stored(story)
    chosen, renames = (
        [_one(story, best_matches(people, one), one) for one in typed],
        stored.rulings.people,
    )
    if name:
        renames = merged(renames, [*map(_named, chosen)], _checked(name))
    else:
        renames = {k: v for k, v in renames.items() if v not in {one.name for one in chosen}}
    overrule(stored, progress, people=renames)


def split_person(
    story: LockedStory, typed: str, alias: str, name: str | None, progress: Progress
) -> None:
    """Make one of someone's aliases mean somebody else: by default, whoever has it as a name."""
    person, stored = _one(story, best_matches(read_people(story), typed), typed), read_stored(story)
    own = next((one for one in person.aliases if folded(one) == folded(alias)), None)
    if own is None:
        aliases = ", ".join(person.aliases) or "none"
        raise NotFoundError(f"'{alias}' is no alias of {person.name}. The aliases are: {aliases}.")
    renames = split_off(stored.rulings.people, _named(person), own, _checked(name or own))
    overrule(stored, progress, people=renames)


def _one(story: LockedStory, found: Sequence[Person], typed: str) -> Person:
    if not found:
        raise NotFoundError(
            f"'{story.name}' names nobody called '{typed}'.", Remedy("{} lists all.", verb="people")
        )
    if len({one.name for one in found}) > 1:
        some = ", ".join(one.name for one in found[:_LISTED])
        raise InputError(f"'{typed}' could be several: {some}. Give the full name.")
    return found[0]


def _named(person: Person) -> Named:
    return Named(person.name, NameKind(person.kind.capitalize()), (*person.aliases,), person.role)


def _checked(name: str) -> str:
    if not (name.isprintable() and folded(name)):
        raise InputError("A name needs letters, and no control characters.")
    return name
