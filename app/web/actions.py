"""The changes that a timeline's desk can ask for. Each takes its own fields of the request."""

from inspect import signature
from typing import Any, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import asdict

from tlgraph.api import InputError, RankOptions, Timeline, Verbs
from tlgraph.output.changes import summary
from tlgraph.output.labels import counted
from tlgraph.web.messages import worded
from tlgraph.web.rendering import address
from tlgraph.web.workspace import Session, entry_named

Answer: TypeAlias = dict[str, Any]

# The page never names a file on this machine, so it has no say in `image`.
_EDITS = signature(Verbs.entry).parameters.keys() - {
    "self",
    "story",
    "day",
    "name",
    "seen",
    "image",
}


class EntryChange(Struct):
    entry: str
    """Its id, or the day of a new one."""
    edit: dict[str, Any] = {}
    """The keywords of `TLGraph.entry`."""
    seen: str | None = None
    batch: str | None = None
    """The upload that holds its new photo."""
    append: str = ""
    """Words to go after its sentences."""


def change_entry(session: Session, asked: EntryChange) -> Answer:
    """Edit an entry. The answer has its new `versions`, and the one that it `was`."""
    if unknown := asked.edit.keys() - _EDITS:
        raise InputError(f"An entry has no '{min(unknown)}'.")
    before, edit, seen = session.desk(), dict(asked.edit), asked.seen
    state, uploads = before.states.get(asked.entry), session.workspace.uploads
    if asked.batch:
        edit["image"] = next(uploads.batch(asked.batch).folder.glob("*"), None)
    if asked.append:
        shown = [sentence.text for sentence in entry_named(before, asked.entry).sentences]
        edit["text"] = " ".join([*shown, asked.append])
        seen = before.states[asked.entry].versions["text"]
    session.graph.entry(session.story, asked.entry, name=session.name, seen=seen, **edit)
    if asked.batch:
        uploads.discard(asked.batch)
    after = session.desk()
    entry = next((e for e in after.timeline.entries if asked.entry in (e.id, str(e.period))), None)
    if entry is None:
        return {"desk": after}
    return {
        "desk": after,
        "day": str(entry.period),
        "was": state and state.versions["entry"],
        "versions": after.states[entry.id].versions,
    }


class HeadingChange(Struct):
    field: Literal["title", "intro"]
    text: str
    seen: str | None = None


def change_heading(session: Session, asked: HeadingChange) -> Answer:
    words = {asked.field: asked.text}
    after = session.graph.describe(session.story, session.name, seen=asked.seen, **words)
    return {"versions": {asked.field: getattr(after, asked.field) or ""}}


class Extras(Struct):
    hidden: list[str]
    additions: list[str]
    charted: str | None = None


def choose_extras(session: Session, asked: Extras) -> Answer:
    session.graph.describe(session.story, session.name, **asdict(asked))
    return {}


class Naming(Struct):
    people: list[str] = []
    name: str = ""
    alias: str | None = None
    """The first person's alias that means somebody else."""


def name_people(session: Session, asked: Naming) -> Answer:
    if asked.alias and asked.people:
        session.graph.split_person(session.story, asked.people[0], asked.alias, asked.name)
        return {"note": f"“{asked.alias}” now means {asked.name or 'somebody else'}"}
    session.graph.rename_people(session.story, asked.people, asked.name)
    return {"note": f"Now called {asked.name}" if asked.name else "Took your changes back"}


class Undo(Struct):
    redo: bool = False
    step: int | None = None
    """Another author's step, once the user has agreed."""
    action: str | None = None
    """Take back only the typing of this name."""


def undo(session: Session, asked: Undo) -> Answer:
    history = session.desk().history
    step = history.redo if asked.redo else history.undo
    if asked.action and not (step and step.action == asked.action):
        return {}
    if step and step.author != session.tab and asked.step is None:
        return {"others_step": {"label": step.label, "number": step.number}}
    label = session.graph.undo(session.story, session.name, redo=asked.redo, step=asked.step)
    return {} if asked.action else {"note": f"{'Redid' if asked.redo else 'Undid'}: {label}"}


class Ranking(Struct):
    """An empty field goes back to its default. Without `outlets`, their choice stays."""

    dates: int
    start: str = ""
    end: str = ""
    focus: str = ""
    outlets: list[str] | None = None
    only: bool = False


def rank(session: Session, asked: Ranking) -> Answer:
    before = session.desk().timeline
    chosen: dict[str, Any] = {"dates": asked.dates}
    chosen |= {name: getattr(asked, name).strip() or None for name in ("start", "end", "focus")}
    chosen |= {"sources": None, "without_sources": None}
    if asked.only and not asked.outlets:
        raise InputError("Tick at least one outlet to use.")
    if asked.outlets is not None:
        chosen["sources" if asked.only else "without_sources"] = asked.outlets
    options = RankOptions(**before.options | chosen)
    after = session.graph.rank(session.story, options, name=session.name)
    return {"note": _difference(before, after)}


class Nothing(Struct):
    pass


def update(session: Session, asked: Nothing) -> Answer:
    report, *others = session.graph.update(session.story)
    session.warnings.extend(f"{one.story}: {worded(p)}" for one in others for p in one.problems)
    answer: Answer = {}
    if report.problems:
        session.warnings.extend(map(worded, report.problems))
        answer["sources"] = address("/sources", story=session.story)
    if found := next((one for one in report.timelines if one.name == session.name), None):
        articles = report.loaded.added + len(report.loaded.replaced)
        news = f"{counted(articles, 'new article')}: " if articles else "Updated: "
        return answer | {"note": news + summary(found), "has_changes": bool(found.waiting)}
    if report.problems:
        return answer
    if session.desk().timeline.stale:
        return {"note": "This update was undone. “Redo” or “Rank again” takes the articles in."}
    return {"note": "Nothing is new" if report.sources_read else "No source can be read from here"}


class Review(Struct):
    accept: list[str] = []
    dismiss: list[str] = []
    replace: bool = False


def review(session: Session, asked: Review) -> Answer:
    verdicts: Answer = {"accept": asked.accept, "dismiss": asked.dismiss, "replace": asked.replace}
    session.graph.changes(session.story, session.name, **verdicts)
    return {}


class Verdict(Struct):
    article: str
    on_topic: bool


def judge(session: Session, asked: Verdict) -> Answer:
    graph = session.graph
    (graph.take_back if asked.on_topic else graph.set_aside)(session.story, asked.article)
    done = "Took the article back" if asked.on_topic else "Set the article aside"
    return {"note": f"{done}. “Rank again” drafts the timeline anew."}


def _difference(before: Timeline, after: Timeline) -> str:
    old, new = ({entry.period for entry in timeline.entries} for timeline in (before, after))
    parts = [
        f"{counted(len(days), 'day')} {what}"
        for days, what in ((new - old, "added"), (old - new, "taken out"))
        if days
    ]
    return f"Ranked again: {', '.join(parts) or 'the same days'}"
