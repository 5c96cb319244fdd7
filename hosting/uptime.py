"""The service clock: Unix time less all the time for which the bot was down.

Deadlines are kept on it, so an outage costs no player a second and rewrites no table.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from aiosqlite import Connection


@dataclass
class Uptime:
    clock: Callable[[], datetime]
    _downtime: int = 0
    _down_since: int | None = None

    def unix(self) -> int:
        return int(self.clock().timestamp())

    def now(self) -> int:
        return self._last_up() - self._downtime

    def downtime(self) -> int:
        return self.unix() - self.now()

    def went_down(self) -> None:
        self._down_since = self._last_up()

    def came_up(self) -> None:
        self._downtime, self._down_since = max(self.downtime(), self._downtime), None

    async def load(self, db: Connection) -> None:
        """Count the time since the last process was seen as downtime."""
        (row,) = await db.execute_fetchall("SELECT downtime, last_seen FROM service")
        self._downtime, self._down_since = row
        self.came_up()

    async def save(self, db: Connection) -> None:
        await db.execute(
            "UPDATE service SET downtime = ?, last_seen = ?", (self._downtime, self._last_up())
        )

    def _last_up(self) -> int:
        return self.unix() if self._down_since is None else self._down_since
