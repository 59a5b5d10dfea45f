"""Keeps the passwords and keys in addresses out of messages, the graph and exports."""

import re
from urllib.parse import quote, unquote

from tlgraph.loader.records.column_names import column_key

MASK = "REDACTED"

_USER = re.compile(r"(?<=//)[^/?#]*@")
# A password with a bare slash or hash in it breaks the address, which an error then quotes.
_BROKEN_USER = re.compile(r"(?<=//)[^/?#:@\[]*:(?!\d*(?:[/?#]|$)).*@")
_PARAMETER = re.compile(r"(?<=[?&;#])([^?&;#=]+)=([^&;#]+)")
_SECRET_NAME = re.compile(
    r".*(token|key|secret|passw(or)?d|passphrase|signature|credentials?|auth|authorization"
    r"|session(id)?|accesskeyid)|pass|pwd?|sig|jwt|hmac|bearer|appid|(access|auth)code"
)
_UNMISTAKABLE_LENGTH = 8


def redact(address: str) -> str:
    """The address without its user and password, and with secret-looking values masked.

    >>> redact("https://ana:hunter2@quay.example/search?q=ferry&api-key=1f3a")
    'https://quay.example/search?q=ferry&api-key=REDACTED'
    """
    return _PARAMETER.sub(
        lambda pair: f"{pair[1]}={MASK}" if _is_secret(pair) else pair[0],
        _USER.sub("", _BROKEN_USER.sub("", address, count=1) if _is_broken(address) else address),
    )


class Secrets:
    """The secrets in the user's addresses, which a server may repeat in its links and errors."""

    def __init__(self) -> None:
        self._values: set[str] = set()

    def learn(self, address: str) -> None:
        values = [pair[2] for pair in _PARAMETER.finditer(address) if _is_secret(pair)]
        values += [user[:-1].split(":", 1)[-1] for user in _USER.findall(address)]
        for value in filter(None, values):
            self._values |= {value, unquote(value), quote(unquote(value), safe="")}

    def hide(self, text: str) -> str:
        for value in sorted((one for one in self._values if one in text), key=len, reverse=True):
            if len(value) >= _UNMISTAKABLE_LENGTH:
                text = text.replace(value, MASK)
            else:
                text = re.sub(rf"(?<==){re.escape(value)}(?![\w-])", MASK, text)
        return text


def _is_broken(address: str) -> bool:
    return _BROKEN_USER.match(address, address.find("//") + 2) is not None


def _is_secret(pair: re.Match[str]) -> bool:
    name = column_key(unquote(pair[1]))
    # Some sites number their articles with ?key=123.
    is_number = name == "key" and pair[2].isdecimal() and len(pair[2]) < _UNMISTAKABLE_LENGTH
    return not is_number and _SECRET_NAME.fullmatch(name) is not None
