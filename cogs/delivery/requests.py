"""Making requests of Discord: below its rate limit, and without ever cancelling one."""

import asyncio
import time
from collections.abc import Coroutine
from typing import TypeVar, cast

from pyrate_limiter import Duration, InMemoryBucket, Rate, RateItem

T = TypeVar("T")

REQUESTS_A_SECOND = 45
"""Discord allows 50. The rest are left for asking after members."""

_under_way: set[asyncio.Task[object]] = set()


class Pacer:
    """discord.py only reacts to the global limit, and too many refusals get a bot banned."""

    def __init__(self) -> None:
        self._window = InMemoryBucket([Rate(REQUESTS_A_SECOND, Duration.SECOND)])

    async def wait(self, *, urgent: bool) -> None:
        """What is not urgent looks again a little later, so it gets only the room left over."""
        while not self._window.put(request := RateItem("", time.perf_counter_ns() // 10**6)):
            milliseconds = cast(int, self._window.waiting(request)) + (1 if urgent else 25)
            await asyncio.sleep(milliseconds / 1000)
        self._window.leak(request.timestamp)


def begin(request: Coroutine[object, object, T]) -> asyncio.Task[T]:
    task = asyncio.create_task(request)
    _under_way.add(task)
    task.add_done_callback(_forget)
    return task


async def answer_to(request: asyncio.Task[T], seconds: float) -> T:
    """Raises TimeoutError, but lets the request go on.

    Cancelled while it waits out a global limit, it would leave discord.py waiting for ever.
    """
    async with asyncio.timeout(seconds):
        return await asyncio.shield(request)


def _forget(task: asyncio.Task[object]) -> None:
    _under_way.discard(task)
    if not task.cancelled():
        task.exception()  # nobody may be waiting for it any more
