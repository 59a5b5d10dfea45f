"""Everything that is derived from a story's articles, as one list of stages.

A stage is the function `derive` in the module of its name. It is given a `Derivation`, through
which it writes, and the result of each stage that it reads. Every load, update, deletion and
rebuild runs the whole list, and each stage writes only what the story lacks.
"""

from collections.abc import Collection
from typing import NamedTuple


class Stage(NamedTuple):
    name: str
    version: int
    """Raise it when the same articles would give another result. The next command that writes a
    story then makes this stage's nodes and edges again, and those of the stages that read it."""
    reads: tuple[str, ...] = ()
    nodes: tuple[str, ...] = ()
    """The labels of the nodes that it writes."""
    edges: tuple[str, ...] = ()

    @property
    def tag(self) -> str:
        """What a story notes of a stage that it has been through."""
        return f"{self.name} {self.version}"


STAGES = [
    Stage(
        "text",
        version=9,
        nodes=("Article", "Sentence", "Headline", "Image"),
        edges=("PUBLISHED_ON", "CONTAINS", "MENTIONS"),
    ),
    Stage("relevance", version=1, reads=("text",)),
    Stage("gallery", version=1, reads=("text",), nodes=("ImageFile",)),
    Stage("days", version=1, reads=("text", "gallery"), nodes=("Date",)),
    Stage("sentence_links", version=1, reads=("text", "days"), edges=("SIMILAR_TO", "NEIGHBOR_OF")),
    Stage("headline_links", version=1, reads=("text",), edges=("DUPLICATES",)),
    Stage(
        "picture_links",
        version=1,
        reads=("text", "gallery", "days", "sentence_links"),
        edges=("SIMILAR_TO", "NEIGHBOR_OF", "DEPICTS"),
    ),
    Stage(
        "events",
        version=1,
        reads=("text", "relevance", "gallery", "sentence_links", "picture_links"),
        nodes=("Event",),
        edges=("HAPPENED_ON", "REPORTS"),
    ),
    Stage("recalls", version=1, reads=("text", "events"), edges=("RECALLS",)),
    Stage("periods", version=1, reads=("text", "relevance"), nodes=("Event",), edges=("REPORTS",)),
    Stage(
        "references",
        version=1,
        reads=("text", "relevance", "days", "headline_links"),
        edges=("REFERS_TO",),
    ),
    Stage(
        "people",
        version=2,
        reads=("text",),
        nodes=("Person", "Organization"),
        edges=("NAMES", "QUOTES"),
    ),
    Stage(
        "figures",
        version=2,
        reads=("text",),
        nodes=("Quantity", "Figure"),
        edges=("STATES", "OF", "REVISES", "CONFLICTS_WITH"),
    ),
    Stage(
        "groups",
        version=2,
        reads=("text", "people"),
        nodes=("Group",),
        edges=("BELONGS_TO", "THREAD_OF", "RELATED_TO"),
    ),
]


def outdated(tags: Collection[str]) -> set[str]:
    """Name the stages to run again on a story that has been through those with these tags.

    >>> sorted(outdated([stage.tag for stage in STAGES if stage.name != "picture_links"]))
    ['events', 'picture_links', 'recalls']
    """
    names: set[str] = set()
    for stage in STAGES:
        if stage.tag not in tags or names.intersection(stage.reads):
            names.add(stage.name)
    return names
