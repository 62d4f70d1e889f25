"""gunicorn's ASGI worker, with deadlines on connections.

On its own it waits for ever for a first request, for the rest of a half-sent one, and for a reply to be taken.
"""

import asyncio
from time import monotonic

from gunicorn.asgi.protocol import ASGIProtocol
from gunicorn.workers import gasgi

from service.gateway import Gateway, Message, Receive, Send

_MOST_HEAD_BYTES = 65_536
_PARTING_SECONDS = 0.5


class Connection(ASGIProtocol):  # type: ignore[misc]
    """A client has until `deadline` to send a request's headers, then its body, and then to take the reply."""

    def __init__(self, worker: "Worker") -> None:
        super().__init__(worker)
        self._gateway: Gateway = worker.asgi
        self.app = self._serve
        self.gone, self.requests, self._head_bytes = False, 0, 0
        self.allow_time()

    def allow_time(self) -> None:
        self.deadline = monotonic() + self.worker.app.settings.timeout_seconds

    async def _serve(self, scope: Message, receive: Receive, send: Send) -> None:
        self.requests += 1
        try:
            await self._gateway(self, scope, receive, send)
        finally:
            self.requests, self._head_bytes = self.requests - 1, 0

    def connection_made(self, transport: asyncio.Transport) -> None:
        super().connection_made(transport)
        connections = self.worker.connections
        connections.add(self)
        if len(connections) > self.worker.app.settings.connections:
            min(connections, key=lambda connection: connection.deadline).drop()

    def data_received(self, data: bytes) -> None:
        if not self.requests and self._current_request is None and self._head_bytes > _MOST_HEAD_BYTES:
            self.drop()
            return
        self._head_bytes += len(data)
        super().data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self.gone = True
        self.worker.connections.discard(self)
        super().connection_lost(exc)

    def drop(self) -> None:
        self.worker.connections.discard(self)
        self.transport.abort()


class Worker(gasgi.ASGIWorker):  # type: ignore[misc]
    def init_process(self) -> None:
        self.connections: set[Connection] = set()
        gasgi.ASGIProtocol = Connection  # the worker has no other way to choose its protocol
        super().init_process()

    def notify(self) -> None:
        """gunicorn calls this every second."""
        super().notify()
        now = monotonic()
        for connection in [connection for connection in self.connections if connection.deadline < now]:
            connection.drop()

    def _close_idle(self) -> None:
        for connection in list(self.connections):
            if not connection.requests:
                connection.transport.close()
        self.loop.call_later(_PARTING_SECONDS, self._close_idle)

    def handle_exit_signal(self) -> None:
        """On SIGTERM, finish what is in flight, but do not wait for connections that are only being kept alive."""
        super().handle_exit_signal()
        self.loop.call_later(_PARTING_SECONDS, self._close_idle)
