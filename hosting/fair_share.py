"""A limited capacity that owners take in turn, so that nobody's backlog delays anyone else."""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager


class FairShare:
    def __init__(self, capacity: int, *, each: int | None = None) -> None:
        """`each` is the most that one owner may have at once."""
        self._capacity, self._each = capacity, each or capacity
        self._in_use = Counter[Hashable]()
        self._waiting: dict[tuple[bool, Hashable], deque[asyncio.Future[None]]] = {}

    @asynccontextmanager
    async def turn(self, owner: Hashable, *, urgent: bool = False) -> AsyncIterator[None]:
        """Urgent work goes ahead of all that is not."""
        queue = urgent, owner
        granted = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(queue, deque()).append(granted)
        self._grant()
        try:
            await granted
            yield
        finally:
            if not granted.cancelled():
                self._in_use -= {queue: 1}
                self._send_to_the_back(queue)
                self._grant()

    def _grant(self) -> None:
        while self._in_use.total() < self._capacity:
            ready = [each for each in self._waiting if self._in_use[each] < self._each]
            if not ready:
                return
            queue = max(ready, key=lambda each: each[0])
            if not (granted := self._waiting[queue].popleft()).cancelled():
                self._in_use[queue] += 1
                granted.set_result(None)
            self._send_to_the_back(queue)

    def _send_to_the_back(self, queue: tuple[bool, Hashable]) -> None:
        if waiters := self._waiting.pop(queue, None):
            self._waiting[queue] = waiters
