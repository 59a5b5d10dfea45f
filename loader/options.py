"""The options for reading files."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class ReadOptions:
    columns: Mapping[str, str] = field(default_factory=dict)
    """The column that holds a field, where its name is not a usual one."""
    day_first: bool | None = None
    """How to read 01/02/2011. None lets the other dates in the column decide."""
    strict: bool = False
    """Stop at an undated or malformed record, instead of skipping it."""
    match: str | None = None
    """Keep the articles that hold every word of one of these comma-separated terms."""
    fetch_images: bool = False
    allow_private: bool = False
    """Let addresses found in files and feeds reach private networks."""
