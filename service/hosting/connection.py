"""One client's connection: its requests are answered in order, and it has a deadline whenever it is waited for."""

import asyncio
import re
from email.utils import formatdate
from functools import lru_cache, partial
from math import inf
from random import getrandbits
from time import monotonic, time
from typing import Any

from werkzeug.exceptions import RequestTimeout

from service.hosting.exchange import Reply, Request, busy
from service.hosting.gateway import Gateway
from service.hosting.reader import Reader

_BUFFER = memoryview(bytearray(262_144))
"""Shared, since each read is parsed or copied before the next is made."""
_SIP = _BUFFER[:2_048]
"""Headers and chunks cost far more to parse than a plain body, so this much is read at a turn."""
_REQUEST_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")


@lru_cache(maxsize=1)
def _date_header(second: int) -> str:
    return f"Date: {formatdate(second, usegmt=True)}\r\n"


class Connection(asyncio.BufferedProtocol):
    _transport: asyncio.Transport

    def __init__(self, peer: str, gateway: Gateway, timeout_seconds: int, everyone: set["Connection"]) -> None:
        self._gateway, self._timeout_seconds, self._everyone = gateway, timeout_seconds, everyone
        self._reader = Reader(self, peer, gateway)
        self._serving: Request | None = None
        """The request being answered, until its reply has been taken."""
        self._reply_unsent = self._awaiting_turn = self._reading_paused = self._hung_up = self._parting = False
        self._allow_time()

    @property
    def client(self) -> str:
        return self._reader.client

    def _allow_time(self) -> None:
        """To begin a request, to finish its headers, to send its body or to take the reply."""
        self.deadline = monotonic() + self._timeout_seconds

    # Reading

    def connection_made(self, transport: Any) -> None:
        self._transport = transport
        self._transport.set_write_buffer_limits(0)
        self._everyone.add(self)

    def get_buffer(self, sizehint: int) -> memoryview:
        reader = self._reader
        return _BUFFER if reader.ended else _BUFFER[: reader.bytes_due] if reader.bytes_due > len(_SIP) else _SIP

    def buffer_updated(self, nbytes: int) -> None:
        """What comes after the last request is thrown away, but by turns, since reading it is work too."""
        rota, ended = self._gateway.rota, self._reader.ended
        if ended or not rota.out_of_turn(self._parse, _BUFFER[:nbytes]):
            kind = "short read" if nbytes < len(_SIP) else "long read"
            rota.add(kind, self.client, partial(self._parse, b"" if ended else bytes(_BUFFER[:nbytes])))
            self._awaiting_turn = True
            self._go_on()

    def _parse(self, data: memoryview | bytes) -> None:
        reader, self._awaiting_turn = self._reader, False
        if not reader.ended:
            before = reader.begun, reader.arriving
            reader.feed(data)
            if not self._serving and reader.begun and before != (reader.begun, reader.arriving):
                self._allow_time()
        self._go_on()

    def eof_received(self) -> bool:
        """The client will send no more, but may still be listening."""
        self._hung_up = True
        if self._reader.begun:
            self._reader.refuse(RequestTimeout("The request was cut short."))
        self._go_on()
        return True

    def _go_on(self) -> None:
        """Starts on the next request if there is one, and reads only while none is kept waiting."""
        reader, transport = self._reader, self._transport
        if transport.is_closing():
            return
        if not self._serving:
            if reader.whole:
                self._serving, self.deadline = reader.whole.popleft(), inf
                self._gateway.answer(self._serving)
            elif self._hung_up:
                transport.close()
                return
            elif reader.arriving and reader.arriving.environ.pop("HTTP_EXPECT", "").lower() == "100-continue":
                transport.write(b"HTTP/1.1 100 Continue\r\n\r\n")
        pause = self._awaiting_turn or bool(self._serving and (reader.whole or reader.begun))
        if pause != self._reading_paused and not self._hung_up:
            self._reading_paused = pause
            (transport.pause_reading if pause else transport.resume_reading)()

    # Writing

    def reply(self, request: Request, reply: Reply) -> None:
        if self._transport.is_closing():
            return
        if refusal := self._gateway.hold(request, len(reply.body)):
            self._gateway.refuse(request, refusal)
            return
        request.body = bytearray()
        request.keep_alive &= not self._parting
        sent_id = request.environ.get("HTTP_X_REQUEST_ID")
        request_id = sent_id if sent_id and _REQUEST_ID.fullmatch(sent_id) else f"{getrandbits(64):016x}"
        self._gateway.journal.record(request_id, request, reply)
        date = "" if "\nDate: " in reply.head else _date_header(int(time()))
        closing = "" if request.keep_alive else "Connection: close\r\n"
        head = f"{reply.head}{date}{closing}X-Request-Id: {request_id}\r\n\r\n".encode("latin-1")
        self._allow_time()
        self._transport.writelines((head, reply.body))
        if not self._reply_unsent:
            self._reply_taken()

    def pause_writing(self) -> None:
        self._reply_unsent = True

    def resume_writing(self) -> None:
        self._reply_unsent = False
        if self._serving and self.deadline < inf:
            self._allow_time()
            self._reply_taken()

    def _reply_taken(self) -> None:
        assert self._serving
        request, self._serving = self._serving, None
        self._gateway.forget(request)
        if not request.keep_alive and not self._transport.is_closing():
            # Closing with bytes unread would reset the connection and lose the reply, so the client closes first.
            self._stop_reading()
            self._transport.write_eof()
        self._go_on()

    # Ending

    def _stop_reading(self) -> None:
        reader = self._reader
        for request in filter(None, (self._serving, reader.arriving, *reader.whole)):
            self._gateway.forget(request)
        reader.whole.clear()
        reader.arriving, reader.begun, reader.ended = None, False, True

    def give_way(self, request: Request) -> None:
        """Another needs the room that this request holds."""
        if request is self._reader.arriving:
            self._reader.refuse(busy())
            self._go_on()
        elif request is self._serving and self._reply_unsent:
            self.drop()
        elif self._gateway.scheduler.cancel(request):
            self._gateway.refuse(request, busy())
        else:
            request.refuse(busy())

    def time_out(self) -> None:
        if self._reader.begun and not self._serving:
            self._reader.refuse(RequestTimeout("The request did not arrive in time."))
            self._go_on()
        else:
            self.drop()

    def part(self) -> None:
        """Closes now if nothing is in flight, and otherwise after the next reply."""
        self._parting = True
        if not (self._serving or self._reader.begun or self._awaiting_turn):
            self._transport.close()

    def drop(self) -> None:
        self._everyone.discard(self)
        self._transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._everyone.discard(self)
        self._stop_reading()
        self._serving = None
        self._reader.close()
