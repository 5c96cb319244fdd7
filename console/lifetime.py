"""Running until the operator says stop."""

import asyncio
import signal
from collections.abc import Coroutine
from contextlib import suppress


def run_until_stopped(work: Coroutine[object, object, None]) -> None:
    """SIGTERM and Ctrl-C both cancel the work, so that its clean-up runs."""

    async def stoppable() -> None:
        loop, task = asyncio.get_running_loop(), asyncio.current_task()
        assert task is not None
        before = signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(task.cancel))
        try:
            await work
        finally:
            signal.signal(signal.SIGTERM, before)

    with suppress(asyncio.CancelledError, KeyboardInterrupt):
        asyncio.run(stoppable())
