"""The gunicorn worker: an event loop that accepts connections, and keeps their number and their deadlines."""

import asyncio
import os
import resource
import socket
from collections import Counter
from contextlib import suppress
from math import ceil
from time import monotonic

import uvloop
from gunicorn.workers import base

from service.hosting.connection import Connection
from service.hosting.gateway import Gateway
from service.hosting.runners import Nursery
from service.hosting.settings import Settings

_OTHER_FILES = 64
"""Descriptors kept back from connections, besides one for each paused runner."""
_BATCH = 1 / 16
"""The share of the most connections that a busy worker accepts at once. As many again may be closing."""
_PARTING_SECONDS = 0.25


def _most_connections(settings: Settings) -> int:
    """The setting, or as many as the limit on open files allows once it has been raised."""
    kept_back, files_each = _OTHER_FILES + settings.queue, 1 + 2 * _BATCH
    needed = ceil(settings.connections * files_each) + kept_back
    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= allowed < needed:
        allowed = needed if ceiling == resource.RLIM_INFINITY else min(needed, ceiling)
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, ceiling))
        return max(1, int((allowed - kept_back) / files_each))
    return settings.connections


class Worker(base.Worker):  # type: ignore[misc]
    def run(self) -> None:
        self._settings: Settings = self.app.settings
        self._most_connections = _most_connections(self._settings)
        self._connections: set[Connection] = set()
        self._listeners: list[socket.socket] = [listener.sock for listener in self.sockets]
        self._nursery = Nursery(self.wsgi.app, self._listeners)
        self._loop = uvloop.new_event_loop()
        self._loop.run_until_complete(self._serve())

    async def _serve(self) -> None:
        self._gateway = Gateway(self.wsgi, self._nursery, self._settings)
        for listener in self._listeners:
            listener.setblocking(False)
            self._loop.add_reader(listener.fileno(), self._accept, listener)
        while self.alive and self.ppid == os.getppid() and self._nursery.is_alive():
            self._gateway.scheduler.tidy()
            await self._keep_watch(1)
        await self._part()

    async def _keep_watch(self, seconds: float) -> None:
        self.notify()
        now = monotonic()
        for connection in [connection for connection in self._connections if connection.deadline < now]:
            connection.time_out()
        await asyncio.sleep(seconds)

    def _accept(self, listener: socket.socket) -> None:
        """One at a time spreads connections over the workers. A busy loop comes round seldom, so it takes more."""
        with suppress(BlockingIOError, ConnectionError):
            for _ in range(ceil(_BATCH * self._most_connections) if self._gateway.rota.busy else 1):
                accepted, (peer, *_) = listener.accept()
                if len(self._connections) >= self._most_connections:
                    self._stalest().drop()
                self._loop.create_task(self._connect(accepted, peer))

    async def _connect(self, accepted: socket.socket, peer: str) -> None:
        connection = Connection(peer, self._gateway, self._settings.timeout_seconds, self._connections)
        with suppress(OSError):
            await self._loop.connect_accepted_socket(lambda: connection, accepted)

    def _stalest(self) -> Connection:
        """Of the client with most connections, the one that has been waited for longest."""
        [(client, _)] = Counter(connection.client for connection in self._connections).most_common(1)
        return min((each for each in self._connections if each.client == client), key=lambda each: each.deadline)

    async def _part(self) -> None:
        """Finishes what is in flight, but does not wait for connections that are only being kept alive."""
        for listener in self._listeners:
            self._loop.remove_reader(listener.fileno())
            listener.close()
        end = monotonic() + self.cfg.graceful_timeout
        await asyncio.sleep(0)  # for the last connections accepted
        while self._connections and monotonic() < end:
            await self._keep_watch(_PARTING_SECONDS)
            for connection in list(self._connections):
                connection.part()
        self._gateway.journal.close()
