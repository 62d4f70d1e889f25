"""Shares out the memory for bodies that have yet to be answered, and replies that have yet to be taken."""

from collections import Counter

from service.hosting.exchange import SMALL_BYTES, Request


class Room:
    def __init__(self, most_bytes: int) -> None:
        self.most_bytes = self._free_bytes = most_bytes
        self._held: dict[Request, int] = {}

    def hold(self, request: Request, size: int) -> bool:
        """Whether the request may hold so many bytes, in place of what it held.

        While they do not fit, the client that holds most loses its largest holding, and of equals the newest.
        """
        self.release(request)
        if size <= SMALL_BYTES:
            return True
        self._held[request] = size
        self._free_bytes -= size
        while self._free_bytes < 0:
            loser = self._greediest()
            self.release(loser)
            if loser is request:
                return False
            loser.sender.give_way(loser)
        return True

    def release(self, request: Request) -> None:
        self._free_bytes += self._held.pop(request, 0)

    def _greediest(self) -> Request:
        totals = Counter[str]()
        for request, size in self._held.items():
            totals[request.client] += size
        return max(reversed(self._held), key=lambda request: (totals[request.client], self._held[request]))
