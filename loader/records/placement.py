"""Take an article's date and source from its file's name and folders."""

from pathlib import Path

from tlgraph.loader.records.record import Document, Record
from tlgraph.loader.records.typed_dates import day_in_name
from tlgraph.loader.sources.layout import dated_folder, named_folder


def fill_from_place(record: Record, document: Document, story: str) -> None:
    """Supply the date, id and source that the file's content lacks."""
    if document.folder is None or document.root is None:
        return
    if dated := dated_folder(document.folder, document.root):
        day, above = dated
        record.date = record.date or _leading_day(document.name) or day
        record.source = record.source or _collection(above, document.root, story)
    else:
        record.date = record.date or day_in_name(document.name)
    if record.source:  # a file name alone collides: every outlet's folder has its 1.txt
        record.id = record.id or document.name.removesuffix(".gz")


def _leading_day(name: str) -> str | None:
    # Crawled files are named by numbers and addresses, which may only look like dates.
    return day_in_name(name[:11]) if name[4:5] == "-" else None


def _collection(above_day: Path, root: Path, story: str) -> str | None:
    folder = named_folder(above_day)
    # A Timeline17 collection is the source even when it is loaded by itself.
    is_collection = above_day.name == "InputDocs" or len(folder.parts) > len(root.parts)
    return folder.name if is_collection and folder.name != story else None
