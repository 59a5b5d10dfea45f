"""Check what a caller asks of an entry, and turn it into an `Edit`."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Any, get_args

from tlgraph.arguments import as_day, as_period
from tlgraph.graph.model.choices import is_item_id
from tlgraph.graph.model.edit import Edit, Upload
from tlgraph.graph.model.errors import InputError
from tlgraph.graph.model.option_values import as_list, as_path, as_words, refusal
from tlgraph.graph.model.problems import option
from tlgraph.graph.model.saved_entry import OwnWords
from tlgraph.graph.model.timeline import Addition, Extra
from tlgraph.output.safety import safe_url

LONGEST = {
    "text": 5000,
    "intro": 10_000,
    "headline": 500,
    "title": 500,
    "caption": 2000,
    "credit": 500,
    "alt": 2000,
    "note": 500,
    "charted": 500,
    "desk_notes": 10_000,
    "reason": 500,
}
_EXTRAS = {"hidden": get_args(Extra), "additions": get_args(Addition)}
_BETWEEN_PARAGRAPHS = {"intro": "\n\n", "desk_notes": "\n"}
_MOST_SOURCES = 100
_LONGEST_ADDRESS = 2000


def as_edit(given: Mapping[str, Any]) -> Edit:
    """Check what a caller passed, and make an Edit of it.

    `given` holds `TLGraph.entry`'s keywords.
    """
    checked: dict[str, Any] = {}
    for name, value in given.items():
        if value is None:
            continue
        if name in LONGEST:
            checked[name] = as_text(name, value)
        elif name in ("cite", "add", "cut"):
            checked[name] = _sources(name, value)
        elif name == "sentence" and value == "text":
            checked[name] = value
        elif name in ("tell", "picture", "sentence"):
            checked[name] = _source(name, value, addresses=False)
        elif name == "until":
            checked[name] = "" if value == "" else as_day(value, last=True)
        elif name == "move":
            checked[name] = as_period(value)
        elif name == "image":
            checked[name] = _read(as_path(name, value))
        elif name in ("approve", "remove", "reset", "replace") and isinstance(value, bool):
            checked[name] = value
        else:
            raise refusal(name, value, "True or False")
    return Edit(**checked)


def as_heading(**given: object) -> dict[str, Any]:
    """Those of a timeline's own fields that were given. An empty text is taken away."""
    return {
        name: _extras(name, value) if name in _EXTRAS else as_text(name, value) or None
        for name, value in given.items()
        if value is not None
    }


def _extras(name: str, given: object) -> tuple[str, ...]:
    named, known = as_words(name, given), _EXTRAS[name]
    if not {*named} <= {*known}:
        raise refusal(name, given, f"a list of any of: {', '.join(known)}")
    return tuple(extra for extra in known if extra in named)


def as_text(name: str, value: object) -> str:
    r"""One line of plain text. Only an introduction and desk notes keep their paragraphs.

    >>> as_text("text", " Rain\n\n fell "), as_text("intro", " Rain\r\n\r\n\r\n fell ")
    ('Rain fell', 'Rain\n\nfell')
    """
    if not isinstance(value, str):
        raise refusal(name, value, "text")
    if len(value) > LONGEST[name]:
        raise InputError(f"{option(name)} is over {LONGEST[name]:,} characters. Shorten it.")
    # Neo4j cannot store half of a surrogate pair, which is how Python holds an undecodable byte.
    whole = unicodedata.normalize("NFC", re.sub("[\0\ud800-\udfff]", "\ufffd", value))
    paragraphs = (" ".join(line.split()) for line in whole.splitlines())
    return _BETWEEN_PARAGRAPHS.get(name, " ").join(filter(None, paragraphs))


def _as_upload(name: str, data: bytes) -> Upload:
    """A photo that `load` would accept."""
    from tlgraph.graph.model.articles import Picture
    from tlgraph.loader.analysis.pictures.features import extract_features
    from tlgraph.loader.sources import limits

    name = as_text("credit", name[-200:])
    try:
        if len(data) > limits.PICTURE_BYTES:
            raise InputError(f"larger than {limits.megabytes(limits.PICTURE_BYTES)}")
        return Upload(name, Picture(name, data).digest, data, extract_features(data))
    except InputError as error:
        raise InputError(f"Cannot use the picture {name}: {str(error).rstrip('.')}.") from error


def _read(path: str) -> Upload:
    from tlgraph.loader.sources import limits

    try:
        with Path(path).open("rb") as file:
            return _as_upload(Path(path).name, file.read(limits.PICTURE_BYTES + 1))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def _sources(name: str, given: object) -> tuple[str, ...]:
    sources = as_list(given)
    if len(sources) > _MOST_SOURCES:
        raise InputError(f"{option(name)} takes at most {_MOST_SOURCES} items.")
    return tuple(dict.fromkeys(_source(name, source, addresses=True) for source in sources))


def _source(name: str, given: object, addresses: bool) -> str:
    if name == "cut" and given in get_args(OwnWords):
        return str(given)
    if isinstance(given, str) and is_item_id(given.strip().lower()):
        return given.strip().lower()
    if not addresses:
        raise refusal(name, given, "an id that a timeline or a search shows")
    if isinstance(given, str) and len(given) <= _LONGEST_ADDRESS and (address := safe_url(given)):
        return address
    raise refusal(name, given, "an id, or an address that starts with http:// or https://")
