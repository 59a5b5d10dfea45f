"""The store's constraint, indexes and format version."""

from tlgraph.graph.model.errors import DatabaseError
from tlgraph.graph.store.connection import Connection

FORMAT_VERSION = 1
_ALREADY_EXISTS = "Neo.ClientError.Schema.EquivalentSchemaRuleAlreadyExists"


def stored_format(connection: Connection) -> int | None:
    """The store's format version, or None before its first load. A newer one is refused."""
    version: int | None = connection.read("schema/format")[0]["version"]
    if version is not None and version > FORMAT_VERSION:
        raise DatabaseError(
            f"This store has format {version}, and this tlgraph reads up to format "
            f"{FORMAT_VERSION}. Upgrade tlgraph; nothing was changed."
        )
    return version


def create_schema(connection: Connection) -> None:
    """The version goes last, so that an interrupted set-up is run again."""

    def run(name: str) -> None:
        try:
            connection.writing(lambda tx: tx.run(f"schema/{name}", version=FORMAT_VERSION))
        except DatabaseError as error:
            # IF NOT EXISTS misses what another first command is creating at the same moment.
            if getattr(error.__cause__, "code", None) != _ALREADY_EXISTS:
                raise

    for name in ("key_constraint", "pending_index", "subgraph_index", "await", "set_format"):
        run(name)
