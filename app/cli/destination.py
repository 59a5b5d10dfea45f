"""Where a timeline or its check sheet is sent: to a file, or to standard output."""

import sys
from collections.abc import Collection
from pathlib import Path
from typing import Annotated

from typer import Option

from tlgraph.cli.console import open_in_browser, tell
from tlgraph.graph.model.errors import InputError
from tlgraph.graph.model.findings import CheckSheet
from tlgraph.graph.model.timeline import Timeline
from tlgraph.output import formats

Output = Annotated[
    Path | None, Option(metavar="FILE", help="Write here; the extension picks the format.")
]


class Destination:
    """It is checked when it is made, so that a mistyped path costs no ranking."""

    def __init__(
        self, format: str | None, output: Path | None, known: Collection[str], open_it: bool = False
    ) -> None:
        if open_it and not output and (format or "html").lower() != "html":
            raise InputError("--open needs a file to open. Add --output FILE.")
        self._output = output or (Path("timeline.html") if open_it else None)
        self.format, self._open_it = formats.format_for(self._output, format, known), open_it
        if self._output:
            formats.check_destination(self._output)
        elif self.format in formats.BINARY_FORMATS and sys.stdout.isatty():
            raise InputError(f"A terminal cannot show {self.format}. Add --output FILE.")

    def send(self, shown: Timeline | CheckSheet) -> None:
        if self._output:
            formats.write(shown, self._output, self.format)
            tell(f"Wrote {self._output}")
            if self._open_it:
                open_in_browser(self._output.resolve().as_uri())
        elif self.format == "table":
            return _print_table(shown)  # a timeline's has its own note if it is stale
        elif self.format in formats.BINARY_FORMATS:
            sys.stdout.buffer.write(formats.render_binary(shown, self.format))
        else:
            sys.stdout.write(formats.render(shown, self.format))
        if isinstance(shown, Timeline) and shown.stale:
            tell("warning: this timeline is older than the story's articles; rank it again")
        return None


def _print_table(shown: Timeline | CheckSheet) -> None:
    from tlgraph.output.terminal import print_lines, print_timeline

    if isinstance(shown, Timeline):
        print_timeline(shown)
    else:
        from tlgraph.output.reports import sheet_lines

        print_lines(sheet_lines(shown))
