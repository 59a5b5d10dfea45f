"""Recognise what a news API sends in place of articles."""

from collections.abc import Iterator, Mapping
from typing import Any

from tlgraph.loader.records.column_names import column_key

_ERROR_KEYS = frozenset({"error", "errors", "fault", "errorcode", "errormessage", "exception"})
_MESSAGE_KEYS = frozenset(
    {"message", "errormessage", "faultstring", "errordescription", "detail", "info", "msg"}
)
_STATUS_KEYS = frozenset({"status", "statuscode", "code", "stat"})
_FAILURES = frozenset({"error", "fail", "failed", "failure"})
_NESTING = 3


def error_message(reply: Mapping[str, Any]) -> str | None:
    """Return the server's reason, if the reply reports an error.

    >>> error_message({"fault": {"faultstring": "Rate limit reached"}})
    'Rate limit reached'
    """
    pairs = list(_pairs(reply, _NESTING))
    texts = [(key, value) for key, value in pairs if isinstance(value, str) and value.strip()]
    messages = [text for key, text in texts if key in _MESSAGE_KEYS]
    if not any(_reports_failure(*pair) for pair in pairs) and not (messages and len(pairs) <= 2):
        return None
    errors = [text for key, text in texts if key in _ERROR_KEYS]
    reasons = messages or errors or [text for key, text in texts if key not in _STATUS_KEYS]
    return " ".join(reasons[0].split())[:300] if reasons else "no reason given"


def _reports_failure(key: str, value: object) -> bool:
    if key in _STATUS_KEYS:
        status = str(value).lower()
        return status in _FAILURES or (len(status) == 3 and "400" <= status <= "599")
    return (key in _ERROR_KEYS and bool(value)) or (key in ("success", "ok") and value is False)


def _pairs(reply: Mapping[str, Any], depth: int) -> Iterator[tuple[str, object]]:
    for name, value in reply.items():
        first = value[0] if isinstance(value, list) and value else value
        yield column_key(name), first
        if isinstance(first, dict) and depth > 1:
            yield from _pairs(first, depth - 1)
