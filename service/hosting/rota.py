"""Takes turns on the event loop."""

import asyncio
from collections import deque
from collections.abc import Callable
from time import perf_counter
from typing import TypeVar

_ROUND_SECONDS = 0.003
"""After this long the loop sees to its sockets, so that it hears of newcomers."""

T = TypeVar("T")
Chore = Callable[[], None]


class Rota:
    """Short chores, one of each kind in turn, and within a kind one of each client's in turn.

    So a client with a thousand chores delays another client, or another kind, by one.
    """

    def __init__(self) -> None:
        self._kinds: dict[str, dict[str, deque[Chore]]] = {}
        self._seconds_out_of_turn = 0.0
        self.busy = False

    def add(self, kind: str, client: str, chore: Chore) -> None:
        self._kinds.setdefault(kind, {}).setdefault(client, deque()).append(chore)
        if not self.busy:
            self.busy = True
            asyncio.get_running_loop().call_soon(self._round)

    def out_of_turn(self, chore: Callable[[T], None], argument: T) -> bool:
        """Does the chore at once, unless a round's worth has been done that way since the last round."""
        if self._seconds_out_of_turn > _ROUND_SECONDS:
            return False
        began = perf_counter()
        chore(argument)
        self._seconds_out_of_turn += perf_counter() - began
        return True

    def _take(self) -> Chore:
        kind = next(iter(self._kinds))
        clients = self._kinds.pop(kind)
        client = next(iter(clients))
        chores = clients.pop(client)
        chore = chores.popleft()
        if chores:
            clients[client] = chores
        if clients:
            self._kinds[kind] = clients
        return chore

    def _round(self) -> None:
        end, self._seconds_out_of_turn = perf_counter() + _ROUND_SECONDS, 0
        try:
            while self._kinds and perf_counter() < end:
                self._take()()
        finally:
            self.busy = bool(self._kinds)
            if self.busy:
                asyncio.get_running_loop().call_soon(self._round)
