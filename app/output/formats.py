"""Choosing a format, rendering a timeline or its check sheet in it, and writing the file."""

from collections.abc import Callable, Collection
from importlib import import_module
from pathlib import Path
from typing import Any

from tlgraph.graph.model.errors import InputError
from tlgraph.graph.model.findings import CheckSheet
from tlgraph.graph.model.option_values import as_path
from tlgraph.graph.model.problems import Remedy
from tlgraph.graph.model.redaction import public
from tlgraph.graph.model.timeline import Timeline
from tlgraph.graph.server.home import OPENED_HOMES, default_home
from tlgraph.output.files import replace_file
from tlgraph.output.reader_view import reader_view

# Each module has a `render`, and is imported on use so that commands start fast.
_MODULES = {
    "table": "terminal",
    "json": "json_document",
    "html": "page",
    "markdown": "markdown",
    "csv": "spreadsheet",
    "timeline17": "timeline17",
    "timelinejs": "timelinejs",
}
FORMATS = tuple(_MODULES)
"""A timeline's formats that are text."""
BINARY_FORMATS = ("docx", "xlsx")
TIMELINE_FORMATS = (*FORMATS, "docx")
ROW_FORMATS = ("table", "json", "csv")
"""For rows, such as a query's, rather than a timeline."""
SHEET_FORMATS = (*ROW_FORMATS, *BINARY_FORMATS)
_FOR_READERS = ("html", "markdown", "timelinejs")
_LINKED_PICTURES = {"markdown": slice(None), "timelinejs": slice(1)}
"""Which of a day's pictures a format links to."""
_EXTENSIONS = {
    ".html": "html",
    ".htm": "html",
    ".md": "markdown",
    ".csv": "csv",
    ".txt": "timeline17",
    ".timelinejs.json": "timelinejs",
    ".json": "json",
    ".docx": "docx",
    ".xlsx": "xlsx",
}


def format_for(
    output: Path | None, format: str | None, known: Collection[str] = TIMELINE_FORMATS
) -> str:
    """The format that was asked for, else the one that the file's extension implies."""
    if format is not None:
        if str(format).lower() not in known:
            raise InputError(f"There is no format {format!r}. Use one of: {', '.join(known)}.")
        return format.lower()
    if output is None:
        return "table"
    extensions = {ending: implied for ending, implied in _EXTENSIONS.items() if implied in known}
    for extension, implied in extensions.items():
        if output.name.lower().endswith(extension):
            return implied
    raise InputError(
        f"Cannot tell the format of {str(output)!r}, "
        f"which ends with none of: {', '.join(extensions)}.",
        Remedy("Give {}, or change the name.", "format"),
    )


def render(timeline: Timeline | CheckSheet, format: str, folder: str | Path | None = None) -> str:
    """The timeline as text, without the password or token of any address.

    Markdown and TimelineJS put their pictures in `folder` and link to them as a file beside
    that folder would. Without one, they give only the names that the copies would have.
    """
    folder = None if folder is None else Path(as_path("folder", folder))
    if (format := format_for(None, format, _formats_of(timeline))) in BINARY_FORMATS:
        raise InputError(f"A {format} file is not text. Use `write` to make one.")
    return _render(timeline, format, folder)


def render_binary(shown: Timeline | CheckSheet, format: str) -> bytes:
    """The bytes of a file in one of the `BINARY_FORMATS`."""
    if isinstance(shown, Timeline):
        return bytes(_renderer("word")(reader_view(shown)))
    module = "sheet_word" if format == "docx" else "sheet_workbook"
    return bytes(_renderer(module)(public(shown, keep=["path"])))


def write(timeline: Timeline | CheckSheet, output: str | Path, format: str | None = None) -> None:
    """Write the whole file, or leave what was there. A replaced file keeps its permissions."""
    output = Path(as_path("output", output))
    format = format_for(output, format, _formats_of(timeline))
    # Excel reads a CSV file as UTF-8 only if it starts with a byte order mark.
    encoding = "utf-8-sig" if format == "csv" else "utf-8"
    try:
        check_destination(output)
        folder = output.with_name(f"{output.stem}-images")
        if format in BINARY_FORMATS:
            replace_file(output, render_binary(timeline, format))
        else:
            replace_file(output, _render(timeline, format, folder, output).encode(encoding))
        if format in _LINKED_PICTURES and isinstance(timeline, Timeline):
            from tlgraph.output.pictures import remove_unused

            remove_unused(timeline, folder)
    except OSError as error:
        raise InputError(
            f"Cannot write {error.filename or output}: {error.strerror}.",
            Remedy("Choose another {}.", "output"),
        ) from error


def check_destination(output: Path) -> None:
    """Refuse a hopeless path, or a story's source; cheap enough to call before ranking."""
    if output.is_dir():
        raise InputError(f"{output} is a folder.", Remedy("Give {} a file name.", "output"))
    if not output.parent.is_dir():
        raise InputError(
            f"There is no folder {output.parent}.", Remedy("Make it, or change {}.", "output")
        )
    if output.is_file():
        from tlgraph.loader.listing import is_a_source

        if is_a_source(output, {default_home(), *OPENED_HOMES}):
            raise InputError(
                f"{output} is a source of a story's articles, and would be lost.",
                Remedy("Choose another {}.", "output"),
            )


def _renderer(module: str) -> Any:
    return import_module(f"tlgraph.output.{module}").render


def _formats_of(shown: Timeline | CheckSheet) -> Collection[str]:
    return SHEET_FORMATS if isinstance(shown, CheckSheet) else TIMELINE_FORMATS


def _render(
    timeline: Timeline | CheckSheet, format: str, folder: Path | None, output: Path | None = None
) -> str:
    if isinstance(timeline, CheckSheet):
        return str(_renderer("sheet_text")(public(timeline), format))
    rendered: Callable[..., str] = _renderer(_MODULES[format])
    shown = reader_view(timeline) if format in _FOR_READERS else public(timeline)
    if format not in _LINKED_PICTURES:
        return rendered(shown)
    if folder:
        from tlgraph.output.pictures import copy_to

        for entry in shown.entries:
            for image in entry.images[_LINKED_PICTURES[format]]:
                copy_to(folder, image, like=output)
    return rendered(shown, folder)
