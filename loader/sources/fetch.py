"""Polite downloads: robots.txt, pauses, time-outs, retries and a size limit."""

import time
from dataclasses import dataclass
from importlib.metadata import version
from typing import Self

import httpx
from protego import Protego

from tlgraph.loader.formats.characters import decode
from tlgraph.loader.records.record import Document, UnreadableError
from tlgraph.loader.sources import limits
from tlgraph.loader.sources.archives import Allowance, decompress
from tlgraph.loader.sources.guard import public_addresses

AGENT = "tlgraph"
PAUSE_SECONDS = 0.5
LONGEST_PAUSE_SECONDS = 30
TIMEOUT_SECONDS = 15
ATTEMPTS = 3
REDIRECTS = 5
_WORTH_RETRYING = frozenset({408, 429, 500, 502, 503, 504})

Site = tuple[str, str, int]


@dataclass(frozen=True)
class _Reply:
    response: httpx.Response
    data: bytes


class Fetcher:
    def __init__(self, allow_private: bool) -> None:
        self._allow_private = allow_private
        self._rules: dict[Site, Protego | UnreadableError] = {}
        self._last_request: dict[Site, float] = {}
        # The bare transport keeps no cookies and uses no proxy, which would resolve hosts again.
        # Connections are pooled by IP address, so one must not be kept for another host's use.
        self._transport = httpx.HTTPTransport(limits=httpx.Limits(max_keepalive_connections=0))
        self._headers = {"User-Agent": f"{AGENT}/{version('tlgraph')}", "Accept-Encoding": "gzip"}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._transport.close()

    def get(self, address: str, typed: bool = False) -> Document:
        """Download an address. One that the user typed may be on a private network."""
        try:
            url = httpx.URL(address)
            url, reply = self._follow(url, _site(url) if typed else None, obey_robots=True)
        except (httpx.InvalidURL, UnicodeError) as error:
            raise _failure("not a valid address. Check it") from error
        if not reply.response.is_success:
            raise _failure(f"the server answered {reply.response.status_code}. Check the address")
        return Document(
            url.path.rpartition("/")[2],
            address,
            reply.data,
            address=str(url.copy_with(userinfo=b"")),
            encoding=reply.response.charset_encoding,
            named=typed,
        )

    def _follow(
        self, url: httpx.URL, trusted: Site | None, obey_robots: bool
    ) -> tuple[httpx.URL, _Reply]:
        for _ in range(REDIRECTS + 1):
            site = _site(url)
            hosts = self._hosts(url, site == trusted)
            pause = self._check_robots(url, trusted) if obey_robots else PAUSE_SECONDS
            reply = self._with_retries(url, hosts, pause)
            if not reply.response.has_redirect_location:
                return url, reply
            url = url.join(reply.response.headers["Location"])
        raise _failure(f"more than {REDIRECTS} redirects. Check the address")

    def _hosts(self, url: httpx.URL, trusted: bool) -> list[str]:
        _, host, port = _site(url)
        try:
            return [host] if trusted or self._allow_private else public_addresses(host, port)
        except OSError as error:
            raise _failure(f"cannot find {host}. Check the address and the network") from error

    def _check_robots(self, url: httpx.URL, trusted: Site | None) -> float:
        """Refuse what the site forbids, and return the pause that it asks for."""
        site = _site(url)
        if site not in self._rules:
            try:
                self._rules[site] = self._read_robots(url, trusted)
            except UnreadableError as error:
                self._rules[site] = error
        if isinstance(rules := self._rules[site], UnreadableError):
            raise UnreadableError(str(rules), rules.reason)
        if not rules.can_fetch(str(url), AGENT):
            raise UnreadableError(
                "the site's robots.txt forbids it. Save it from a browser and load the file",
                "forbidden by robots.txt",
            )
        return max(PAUSE_SECONDS, rules.crawl_delay(AGENT) or 0)

    def _read_robots(self, url: httpx.URL, trusted: Site | None) -> Protego:
        _, reply = self._follow(url.join("/robots.txt"), trusted, obey_robots=False)
        # RFC 9309: a missing file allows everything, and a failing server nothing.
        if reply.response.is_server_error:
            raise _failure(f"the server answered {reply.response.status_code}. Try again later")
        return Protego.parse(decode(reply.data).text if reply.response.is_success else "")

    def _with_retries(self, url: httpx.URL, hosts: list[str], pause: float) -> _Reply:
        for attempt in range(1, ATTEMPTS + 1):
            self._wait(_site(url), pause)
            pause *= 2
            try:
                # Alternating ends reaches IPv4 where IPv6 is listed but has no route.
                reply = self._request(url, hosts[0 if attempt % 2 else -1])
            except httpx.TransportError as error:
                failure = f"no answer ({error or type(error).__name__}). Try again later"
                continue
            if reply.response.status_code not in _WORTH_RETRYING or attempt == ATTEMPTS:
                return reply
            if (asked := reply.response.headers.get("Retry-After", "")).isdecimal():
                if float(asked) > LONGEST_PAUSE_SECONDS:
                    return reply
                pause = max(pause, float(asked))
        raise _failure(failure)

    def _wait(self, site: Site, pause: float) -> None:
        if site in self._last_request:
            elapsed = time.monotonic() - self._last_request[site]
            time.sleep(max(0, min(pause, LONGEST_PAUSE_SECONDS) - elapsed))
        self._last_request[site] = time.monotonic()

    def _request(self, url: httpx.URL, host: str) -> _Reply:
        request = httpx.Request(
            "GET",
            url.copy_with(host=host),
            headers={**self._headers, "Host": url.netloc.decode()},
            extensions={
                "sni_hostname": url.raw_host.decode(),
                "timeout": httpx.Timeout(TIMEOUT_SECONDS).as_dict(),
            },
        )
        response = self._transport.handle_request(request)
        try:
            return _Reply(response, _body(response) if response.is_success else b"")
        finally:
            response.close()


def _site(url: httpx.URL) -> Site:
    if url.scheme not in ("http", "https") or not url.host or (url.port or 0) > 65535:
        raise _failure("not a valid http or https address. Check it")
    return url.scheme, url.raw_host.decode(), url.port or (443 if url.scheme == "https" else 80)


def _body(response: httpx.Response) -> bytes:
    deadline = time.monotonic() + limits.DOWNLOAD_SECONDS
    declared = response.headers.get("Content-Length", "")
    _check_size(int(declared) if declared.isdecimal() else 0)
    body = bytearray()
    for block in response.iter_raw():
        body += block
        _check_size(len(body))
        if time.monotonic() > deadline:
            raise _failure(f"took more than {limits.DOWNLOAD_SECONDS} seconds. Try again later")
    if "gzip" not in response.headers.get("Content-Encoding", ""):
        return bytes(body)
    data = decompress(bytes(body), Allowance(0))
    _check_size(len(data))
    return data


def _check_size(size: int) -> None:
    if size > limits.DOWNLOAD_BYTES:
        limit = limits.megabytes(limits.DOWNLOAD_BYTES)
        raise _failure(f"larger than {limit}, the limit for a download. Save it and load the file")


def _failure(message: str) -> UnreadableError:
    return UnreadableError(message, "could not be fetched")
