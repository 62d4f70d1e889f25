"""Processes that call the app, one request at a time. Unlike a thread, one can be measured, paused and ended."""

import asyncio
import os
import pickle
import signal
import socket
import struct
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from wsgiref.types import WSGIApplication

import psutil

from service.hosting.exchange import Reply, Request, call_app

MIB = 1024 * 1024
_SIZES = struct.Struct("II")
"""A message on a runner's socket is these two sizes, then a pickle, then a body."""
_COPIED_MIB = 12
"""Allows for the inherited pages that a runner writes to, which do not show as growth."""


def _message(head: object, body: bytes | bytearray) -> bytes:
    """All but the body, which is sent as it is to save a copy."""
    pickled = pickle.dumps(head)
    return _SIZES.pack(len(pickled), len(body)) + pickled


def _fork(work: Callable[[], None]) -> int:
    """Does the work in a child process, which never returns to the caller's code."""
    if pid := os.fork():
        return pid
    try:
        work()
    except ConnectionError:
        pass  # the worker has gone
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(0)


def _answer_requests(app: WSGIApplication, line: socket.socket) -> None:
    incoming = line.makefile("rb")
    while sizes := incoming.read(_SIZES.size):
        head_size, body_size = _SIZES.unpack(sizes)
        reply = call_app(app, pickle.loads(incoming.read(head_size)), incoming.read(body_size))
        line.sendall(_message(replace(reply, body=b""), reply.body))
        line.sendall(reply.body)
        del reply


class Nursery:
    """Forks runners from a copy of the worker made at its start, so that they inherit no client's socket or bytes.

    However the worker ends, the nursery sees its socket close, and ends every runner.
    """

    def __init__(self, app: WSGIApplication, listeners: list[socket.socket]) -> None:
        self._orders, theirs = socket.socketpair()
        with theirs:
            self._pid = _fork(lambda: self._serve(app, theirs, listeners))

    def _serve(self, app: WSGIApplication, orders: socket.socket, listeners: list[socket.socket]) -> None:
        for inherited in (self._orders, *listeners):
            inherited.close()
        os.setpgid(0, 0)
        for ignored in (signal.SIGTERM, signal.SIGCHLD):  # the worker decides when runners end, and none needs reaping
            signal.signal(ignored, signal.SIG_IGN)

        def run(line: socket.socket) -> None:
            orders.close()
            _answer_requests(app, line)

        try:
            while descriptors := socket.recv_fds(orders, 1, 1)[1]:
                with socket.socket(fileno=descriptors[0]) as line:
                    orders.sendall(_fork(lambda: run(line)).to_bytes(4))
        finally:
            os.killpg(0, signal.SIGKILL)

    def new_runner(self) -> "Runner":
        ours, theirs = socket.socketpair()
        with theirs:
            socket.send_fds(self._orders, [b"+"], [theirs.fileno()])
        return Runner(int.from_bytes(self._orders.recv(4)), ours)

    def is_alive(self) -> bool:
        return not os.waitpid(self._pid, os.WNOHANG)[0]


class Runner:
    """`seconds` of processor time and `mib` of memory are its own since the fork, as last measured."""

    def __init__(self, pid: int, line: socket.socket) -> None:
        self._process, self._line, self._paused = psutil.Process(pid), line, False
        self._inherited_bytes = self._process.memory_info().rss
        self.seconds, self.mib = 0.0, float(_COPIED_MIB)
        line.setblocking(False)

    def measure(self) -> None:
        with suppress(psutil.NoSuchProcess):
            self.seconds = sum(self._process.cpu_times()[:2])
            self.mib = _COPIED_MIB + max(0, self._process.memory_info().rss - self._inherited_bytes) / MIB

    def set_paused(self, paused: bool) -> None:
        if paused != self._paused:
            self._paused = paused
            with suppress(psutil.NoSuchProcess):
                self._process.send_signal(signal.SIGSTOP if paused else signal.SIGCONT)

    def is_alive(self) -> bool:
        """For an idle runner, whose socket has nothing to read unless it has closed."""
        with suppress(BlockingIOError):
            return bool(self._line.recv(1))
        return True

    def kill(self) -> None:
        with suppress(psutil.NoSuchProcess):
            self._process.kill()

    def close(self) -> None:
        self.kill()
        self._line.close()

    async def _receive(self, size: int) -> bytearray:
        data = bytearray(size)
        unfilled = memoryview(data)
        while unfilled:
            if not (count := await asyncio.get_running_loop().sock_recv_into(self._line, unfilled)):
                raise ConnectionError
            unfilled = unfilled[count:]
        return data

    async def answer(self, request: Request, on_worked_out: Callable[[], None]) -> Reply:
        """Raises ConnectionError if the process dies. `on_worked_out` is called before the reply is copied over."""
        loop = asyncio.get_running_loop()
        await loop.sock_sendall(self._line, _message(request.environ, request.body))
        await loop.sock_sendall(self._line, request.body)
        head_size, body_size = _SIZES.unpack(await self._receive(_SIZES.size))
        on_worked_out()
        reply: Reply = pickle.loads(await self._receive(head_size))
        reply.body = await self._receive(body_size)
        return reply
