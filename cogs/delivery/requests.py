"""Making requests of Discord: below its rate limit, and without ever cancelling one."""

import asyncio
import time
from collections.abc import Coroutine
from itertools import cycle
from typing import TypeVar

T = TypeVar("T")

REQUESTS_A_SECOND = 45
"""Discord allows 50. The rest are left for what commands do, such as making threads."""

_under_way: set[asyncio.Task[object]] = set()


class Pacer:
    """discord.py only reacts to the global limit, and too many refusals get a bot banned."""

    def __init__(self) -> None:
        self._slots = cycle(range(REQUESTS_A_SECOND))
        self._free_at = [0.0] * REQUESTS_A_SECOND

    async def wait(self) -> None:
        """Each slot rests for a second after use. There are more slots than sends at once."""
        slot = next(self._slots)
        if (wait := self._free_at[slot] - time.perf_counter()) > 0:
            await asyncio.sleep(wait)
        self._free_at[slot] = time.perf_counter() + 1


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
