"""Results as JSON values."""

import json
from dataclasses import asdict
from typing import Any


def plain(value: Any) -> Any:
    """A dataclass as dicts and lists, with days in ISO form."""
    return json.loads(json.dumps(asdict(value), default=lambda day: day.isoformat()))
