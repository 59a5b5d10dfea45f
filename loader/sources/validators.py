"""What a server says of an address's version, so that it need not send the same one twice."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class Validators:
    etag: str | None = None
    last_modified: str | None = None

    @classmethod
    def of_reply(cls, headers: Mapping[str, str]) -> Self:
        return cls(_sendable(headers.get("ETag")), _sendable(headers.get("Last-Modified")))

    @property
    def conditions(self) -> dict[str, str]:
        """The headers that ask for the address only if it has changed."""
        headers = {"If-None-Match": self.etag, "If-Modified-Since": self.last_modified}
        return {name: value for name, value in headers.items() if value}


def _sendable(value: str | None) -> str | None:
    return value if value and value.isascii() and value.isprintable() else None
