"""Write a timeline, its check sheet or a whole story, as one file to download."""

import re
import shutil
from dataclasses import replace
from pathlib import Path

from tlgraph.api import Timeline
from tlgraph.output.formats import format_for, write
from tlgraph.web.workspace import Session

_ENDINGS = {
    "html": ".html",
    "markdown": ".md",
    "csv": ".csv",
    "json": ".json",
    "timelinejs": ".timelinejs.json",
    "timeline17": ".txt",
    "table": ".txt",
    "docx": ".docx",
}
_SHEET_ENDINGS = {"sheet-docx": "-fact-check.docx", "sheet-xlsx": "-fact-check.xlsx"}
_LONGEST_STEM = 60


def file_stem(story: str, name: str) -> str:
    """
    >>> file_stem("Hong Kong/2019", "main"), file_stem("..", "trial")
    ('Hong-Kong-2019', 'trial')
    """
    words = re.findall(r"\w+", story if name == "main" else f"{story} {name}")
    return "-".join(words)[:_LONGEST_STEM] or "timeline"


def write_download(session: Session, format: str, scratch: Path) -> Path:
    """The format "story" is what `export` writes. Several files come as a zip."""
    if format in _SHEET_ENDINGS:
        file = scratch / (file_stem(session.story, session.name) + _SHEET_ENDINGS[format])
        write(session.graph.check_sheet(session.story, session.name), file)
        return file
    folder = scratch / "files"
    if format == "story":
        stem = f"{file_stem(session.story, 'main')}-story"
        session.graph.export(session.story, folder)
    else:
        stem, format = file_stem(session.story, session.name), format_for(None, format)
        folder.mkdir()
        timeline = session.graph.show(session.story, session.name)
        if format in ("csv", "json"):
            timeline = _without_folders(timeline)
        write(timeline, folder / f"{stem}{_ENDINGS[format]}", format)
        stem = f"{stem}-{format}"
    first, *others = folder.iterdir()
    return Path(shutil.make_archive(str(scratch / stem), "zip", folder)) if others else first


def _without_folders(timeline: Timeline) -> Timeline:
    """Cut pictures' paths to their names, since this machine's folders mean nothing elsewhere."""
    entries = (
        replace(entry, images=tuple(replace(i, path=Path(i.path).name) for i in entry.images))
        for entry in timeline.entries
    )
    return replace(timeline, entries=tuple(entries))
