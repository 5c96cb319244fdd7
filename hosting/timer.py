"""The one timer. The database says what is due, so a restart loses nothing."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from hosting.database import Database
from hosting.errors import trace
from hosting.players import HOUR
from hosting.uptime import Uptime

log = logging.getLogger(__name__)

JOBS_AT_ONCE = 32
REST_AFTER_FAULT = 300
GRACE_AT_CLOSE = 5

# While any deadline is running, the bot notes hourly that it is up. After a crash, the time
# since that note counts as downtime.
_UPCOMING = f"""
    SELECT due_at, id, NULL FROM tables WHERE due_at IS NOT NULL
    UNION ALL
    SELECT due_at, table_id, destination FROM outbox WHERE due_at IS NOT NULL
    UNION ALL
    SELECT chores_at - :downtime, 0, 0 FROM service
    UNION ALL
    SELECT last_seen - downtime + {HOUR}, 0, 1 FROM service
        WHERE EXISTS (SELECT 1 FROM seats WHERE deadline IS NOT NULL)
    ORDER BY due_at LIMIT :limit
"""


class Job(NamedTuple):
    table_id: int
    destination: int | None = None
    """Where a message is owed, or None for the table's own deadlines and computer moves."""


CHORES, HEARTBEAT = Job(0, 0), Job(0, 1)


class Timer:
    def __init__(
        self, database: Database, uptime: Uptime, work: Callable[[Job], Awaitable[None]]
    ) -> None:
        self._database = database
        self._uptime = uptime
        self._work = work
        self._running: dict[Job, asyncio.Task[None]] = {}
        self._resting: dict[Job, asyncio.TimerHandle] = {}
        self._looking: asyncio.Task[None] | None = None
        self._look_again = False
        self._alarm: asyncio.TimerHandle | None = None
        self._closed = False

    def wake(self) -> None:
        """Look at what is due, because it may have changed."""
        self._look_again = True
        if not self._closed and (self._looking is None or self._looking.done()):
            self._looking = asyncio.create_task(self._look())

    def run(self, job: Job) -> asyncio.Task[None]:
        """Start the job, unless it is already running."""
        if job not in self._running:
            self._running[job] = asyncio.create_task(self._attempt(job))
        return self._running[job]

    async def close(self) -> bool:
        """Let running jobs finish, briefly. Returns whether this call closed the timer."""
        if self._closed:
            return False
        self._closed = True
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
        while self._look_again and not self._closed:
            self._look_again = False
            try:
                await self._start_due_jobs()
            except Exception:
                log.exception("The timer could not read the database")
                self._set_alarm(REST_AFTER_FAULT)

    async def _start_due_jobs(self) -> None:
        if len(self._running) >= JOBS_AT_ONCE:
            return
        limit = JOBS_AT_ONCE + len(self._resting) + 1
        async with self._database.reading() as db:
            rows = await db.execute_fetchall(
                _UPCOMING, {"downtime": self._uptime.downtime(), "limit": limit}
            )
        for due_at, table_id, destination in rows:
            if self._closed or len(self._running) >= JOBS_AT_ONCE:
                return
            if due_at > self._uptime.now():
                self._set_alarm(due_at - self._uptime.now())
                return
            if (job := Job(table_id, destination)) not in self._resting:
                self.run(job)

    def _set_alarm(self, delay: float) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = asyncio.get_running_loop().call_later(delay, self.wake)

    async def _attempt(self, job: Job) -> None:
        try:
            await self._work(job)
        except Exception as error:
            log.error("%s failed, and will be tried again\n%s", job, trace(error))
            loop = asyncio.get_running_loop()
            self._resting[job] = loop.call_later(REST_AFTER_FAULT, self._end_rest, job)
        finally:
            del self._running[job]
        self.wake()

    def _end_rest(self, job: Job) -> None:
        self._resting.pop(job, None)
        self.wake()
