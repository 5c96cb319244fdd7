"""The one timer. The database says what is due, so a restart loses nothing.

It starts every job that is due. Each then waits for its own kind of capacity.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from hosting.model.errors import trace
from hosting.model.jobs import Job
from hosting.model.service_clock import ServiceClock
from hosting.storage import schedule
from hosting.storage.database import Database

log = logging.getLogger(__name__)

REST_AFTER_FAULT = 300
GRACE_AT_CLOSE = 5
BACKLOG = 100
LOOK_EVERY = 0.2
"""With a backlog, reading it again after every commit would be most of the work."""


class Timer:
    def __init__(
        self, database: Database, clock: ServiceClock, work: Callable[[Job], Awaitable[None]]
    ) -> None:
        self._database = database
        self._clock = clock
        self._work = work
        self._running: dict[Job, asyncio.Task[None]] = {}
        self._resting: dict[Job, asyncio.TimerHandle] = {}
        self._looking: asyncio.Task[None] | None = None
        self._look_again = False
        self._alarm: asyncio.TimerHandle | None = None
        self.closed = False

    def wake(self) -> None:
        """Look at what is due, because it may have changed."""
        self._look_again = True
        if not self.closed and (self._looking is None or self._looking.done()):
            self._looking = asyncio.create_task(self._look())

    def run(self, job: Job) -> asyncio.Task[None]:
        """Start the job, unless it is already running."""
        if job not in self._running:
            self._running[job] = asyncio.create_task(self._attempt(job))
        return self._running[job]

    def run_later(self, job: Job) -> None:
        if job not in self._resting and not self.closed:
            loop = asyncio.get_running_loop()
            self._resting[job] = loop.call_later(REST_AFTER_FAULT, self._end_rest, job)

    async def close(self) -> bool:
        """Let running jobs finish, briefly. Returns whether this call closed the timer."""
        if self.closed:
            return False
        self.closed = True
        tasks = [t for t in (self._looking, *self._running.values()) if t and not t.done()]
        if tasks:
            _, unfinished = await asyncio.wait(tasks, timeout=GRACE_AT_CLOSE)
            for task in unfinished:
                task.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)
        for handle in (self._alarm, *self._resting.values()):
            if handle:
                handle.cancel()
        return True

    async def _look(self) -> None:
        while self._look_again and not self.closed:
            self._look_again = False
            try:
                await self._start_due_jobs()
            except Exception:
                log.exception("The timer could not read the database")
                self._set_alarm(self._clock.now() + REST_AFTER_FAULT)
            if len(self._running) > BACKLOG:
                await asyncio.sleep(LOOK_EVERY)

    async def _start_due_jobs(self) -> None:
        async with self._database.reading() as db:
            jobs, next_due = await schedule.due(db, self._clock.now())
        if self.closed:
            return
        for job in jobs:
            if job not in self._resting:
                self.run(job)
        self._set_alarm(next_due or self._clock.now() + REST_AFTER_FAULT)

    def _set_alarm(self, moment: int) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = asyncio.get_running_loop().call_later(moment - self._clock.now(), self.wake)
        self._clock.expect_a_look_at(moment)

    async def _attempt(self, job: Job) -> None:
        try:
            await self._work(job)
        except Exception as error:
            log.error("%s failed, and will be tried again\n%s", job, trace(error))
            self.run_later(job)
        finally:
            del self._running[job]
        self.wake()

    def _end_rest(self, job: Job) -> None:
        if (handle := self._resting.pop(job, None)) is not None:
            handle.cancel()
        self.run(job)
