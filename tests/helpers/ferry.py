"""A model-written story whose people speak, and whose toll grows and is then revised."""

from ranking_helpers import load

SINKING, RESIGNATION = "2022-05-02", "2022-05-09"


def _report(day, source, title, *sentences):
    text = " ".join(sentences)
    return {"id": f"{source[0]}{day}", "date": f"2022-05-{day:02}"} | {
        "source": source,
        "title": title,
        "text": text,
    }


EARLY = [
    _report(
        2,
        "Quay Post",
        "Night ferry sinks off Skerry Point",
        "A night ferry sank off Skerry Point on Monday, killing 140 people, officials said.",
        "Transport Minister Helen Marsh visited the ferry survivors at the harbour.",
        '"We will find out why the ferry sank," Marsh said.',
    ),
    _report(
        3,
        "Island Wire",
        "Divers reach the sunken ferry",
        "Divers reached the wreck of the night ferry on Tuesday, the coastguard said.",
        "Officials said 140 people were killed when the ferry sank.",
        "The ferry's captain, Thomas Marsh, told reporters that the bow door had failed.",
    ),
    _report(
        5,
        "Quay Post",
        "Police arrest ferry managers",
        "Police arrested three managers of the ferry company on Thursday.",
        "The ferry sinking killed 140 people.",
        "Prosecutor Daniel Okafor said the managers had ignored warnings about the ferry.",
    ),
    _report(
        9,
        "Island Wire",
        "Minister resigns over ferry disaster",
        "Marsh resigned on Monday over the sinking of the night ferry.",
        "Transport Minister Helen Marsh had approved the ferry's licence in January.",
        "Prosecutor Dan Okafor said she was not a suspect.",
    ),
]
LATER = [
    _report(
        12,
        "Island Wire",
        "Ferry toll is lowered",
        "Officials on Thursday revised the number of people killed on the ferry down to 120, "
        "from 140.",
        "Some ferry passengers had been counted twice, prosecutor Daniel Okafor said.",
    ),
    _report(
        16,
        "Quay Post",
        "Ferry inquiry opens",
        "A public inquiry into the ferry disaster opened on Monday in the town hall.",
        "In all, 120 people were killed.",
    ),
]


def load_ferry(graph, folder, story, records=(*EARLY, *LATER)):
    load(graph, folder, story, list(records))
    return story


def passage(graph, story, words):
    """The id of the sentence that has these very words."""
    return graph.search(story, f'"{words}"', kind="sentence")[0].id
