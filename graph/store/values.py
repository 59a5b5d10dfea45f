"""The driver's values as plain Python ones."""

from typing import Any

from neo4j.graph import Entity, Path
from neo4j.time import Date, DateTime, Duration, Time


def plain_value(value: Any) -> Any:
    """Nodes and relationships become their properties, and a path a list of those."""
    match value:
        case Date() | DateTime() | Time():
            return value.to_native()
        case Duration():
            return value.iso_format()
        case Path():
            steps = zip(value.relationships, value.nodes[1:], strict=True)
            return plain_value([value.start_node, *(part for step in steps for part in step)])
        case dict() | Entity():
            return {name: plain_value(item) for name, item in value.items()}
        case list() | tuple():
            return [plain_value(item) for item in value]
    return value
