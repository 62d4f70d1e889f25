"""Turns a connection's bytes into whole requests, with llhttp (by way of httptools) as the parser."""

from collections import deque
from functools import lru_cache
from ipaddress import ip_address
from time import perf_counter
from typing import Any
from urllib.parse import unquote

from httptools import HttpParserCallbackError, HttpParserError, HttpParserUpgrade, HttpRequestParser
from werkzeug.exceptions import BadRequest, HTTPException, RequestHeaderFieldsTooLarge

from service.hosting.exchange import Request, Sender
from service.hosting.gateway import Gateway

MOST_HEAD_BYTES, _MOST_HEADERS = 32_768, 100
_HEAD_TOO_LARGE = f"The address and headers are past the limit of {MOST_HEAD_BYTES:,} bytes or {_MOST_HEADERS} headers."


@lru_cache(maxsize=256)
def _environ_key(header: bytes) -> str:
    """A name with an underscore is set apart, so that it cannot pose as the one with a hyphen."""
    key = "IGNORED" if b"_" in header else header.decode("latin-1").upper().replace("-", "_")
    return key if key in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{key}"


@lru_cache(maxsize=256)
def client_behind(peer: str, forwarded_for: str) -> str:
    """Whose share a request counts against: the nearest public address on its way here, or else the first.

    Only a proxy on a private network is believed, so a client on the internet cannot pose as many.
    """
    client = peer
    for earlier in reversed(forwarded_for.split(",")[-8:]):
        try:
            if ip_address(client).is_global:
                break
            client = str(ip_address(earlier.strip()))
        except ValueError:
            break
    return client


class _StopParsingError(Exception):
    """Nothing more is to be read from this connection."""


class Reader:
    """`whole` holds the requests that await an answer. A refused one is the last, since its end is not known."""

    def __init__(self, sender: Sender, peer: str, gateway: Gateway) -> None:
        self._sender, self._gateway, self._parser = sender, gateway, HttpRequestParser(self)
        self.peer = self.client = peer
        self.whole = deque[Request]()
        self.arriving: Request | None = None
        """The request whose headers are in, and whose body is not."""
        self.begun = self.ended = False
        self.bytes_due = 0
        """What is still to come of a body whose length was given."""
        self._target, self._head_bytes, self._header_count, self._allowed_bytes = b"", 0, 0, 0
        self._headers: dict[str, Any] = {}

    def feed(self, data: memoryview | bytes) -> None:
        self._head_bytes += len(data)
        try:
            self._parser.feed_data(data)
        except HttpParserUpgrade as upgrade:
            self._decline_upgrade(bytes(data[upgrade.args[0] :]))
        except HttpParserError as error:
            if isinstance(error, HttpParserCallbackError) and not self.ended:
                raise
            advice = " Percent-encode every character of an address that is not ASCII." * ("url" in str(error))
            self.refuse(BadRequest(f"This is not valid HTTP: {str(error).rstrip('.')}.{advice}"))
        if self._head_bytes > MOST_HEAD_BYTES and self.begun:
            self.refuse(RequestHeaderFieldsTooLarge(_HEAD_TOO_LARGE))

    def refuse(self, refusal: HTTPException) -> None:
        """Ends the reading, with an answer to the request that had begun."""
        if not self.ended:
            request = self.arriving or self._request()
            request.refuse(refusal)
            request.keep_alive = False
            self._gateway.forget(request)
            self.whole.append(request)
            self.arriving, self.begun, self.ended = None, False, True

    def close(self) -> None:
        """Lets the connection's memory go at once, without waiting for a collection of cycles."""
        del self._parser, self._sender

    def _decline_upgrade(self, rest: bytes) -> None:
        """The parser stops at an offer of another protocol. Another reads on, told only how the body is framed."""
        assert self.arriving
        environ = self.arriving.environ
        framing = "Transfer-Encoding: chunked" if "HTTP_TRANSFER_ENCODING" in environ else "Content-Length: {}"
        self._parser = HttpRequestParser(self)
        self.feed(f"POST / HTTP/1.1\r\n{framing.format(self.bytes_due)}\r\n\r\n".encode() + rest)

    def _request(self) -> Request:
        environ, parser = self._headers, self._parser
        path, _, query = self._target.decode("latin-1").partition("?")
        if path.startswith(("http://", "https://")):
            path = "/" + path.partition("//")[2].partition("/")[2]
        environ["PATH_INFO"], environ["QUERY_STRING"] = unquote(path, "latin-1"), query
        environ["REQUEST_METHOD"] = parser.get_method().decode() if self._target else "GET"
        forwarded_for = environ.get("HTTP_X_FORWARDED_FOR")
        self.client = client_behind(self.peer, forwarded_for[-400:]) if forwarded_for else self.peer
        keep_alive = parser.should_keep_alive() and parser.get_http_version() == "1.1"
        return Request(self._sender, self.client, environ, perf_counter(), keep_alive)

    def _allow(self, request: Request, size: int) -> None:
        self._allowed_bytes = size
        if refusal := self._gateway.check_body(request, size):
            self.refuse(refusal)
            raise _StopParsingError

    # The parser's callbacks

    def on_message_begin(self) -> None:
        self.begun, self._target, self._headers, self._header_count = True, b"", {}, 0

    def on_url(self, piece: bytes) -> None:
        self._target += piece

    def on_header(self, name: bytes, value: bytes) -> None:
        key, text, headers = _environ_key(name), value.decode("latin-1").rstrip(), self._headers
        if self.arriving:
            return  # a trailer
        headers[key] = f"{headers[key]},{text}" if key in headers else text
        self._header_count += 1
        if self._header_count > _MOST_HEADERS:
            self.refuse(RequestHeaderFieldsTooLarge(_HEAD_TOO_LARGE))
            raise _StopParsingError

    def on_headers_complete(self) -> None:
        self._head_bytes = 0
        if not self.arriving:
            self.arriving = self._request()
            self.bytes_due = int(self._headers.get("CONTENT_LENGTH", "").lstrip("0") or 0)
            self._allow(self.arriving, self.bytes_due)

    def on_body(self, piece: bytes) -> None:
        assert self.arriving
        self.arriving.body += piece
        self._head_bytes, self.bytes_due = 0, max(0, self.bytes_due - len(piece))
        if len(self.arriving.body) > self._allowed_bytes:
            self._allow(self.arriving, len(self.arriving.body))

    def on_message_complete(self) -> None:
        assert self.arriving
        if not self._parser.should_upgrade():
            self.whole.append(self.arriving)
            self.ended = not self.arriving.keep_alive
            self.arriving, self.begun = None, False
            if self.ended:
                raise _StopParsingError
