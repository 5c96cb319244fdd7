"""The service clock: Unix time less all the time in which players could not play.

Deadlines are kept on it, so an outage costs no player a second and rewrites no table. It never
jumps: whatever the machine's clock does while nobody is watching counts as downtime.
"""

from collections.abc import Callable
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple

from hosting.model.players import Player

LATENESS_ALLOWED = 120


class Outage(Enum):
    DISCONNECTED = auto()
    CANNOT_WRITE = auto()


class Reading(NamedTuple):
    """The clock at one instant."""

    now: int = 0
    downtime: int = 0

    def unix(self, moment: int) -> int:
        return moment + self.downtime

    def after_quiet(self, player: Player, moment: int) -> int:
        return player.after_quiet(self.unix(moment)) - self.downtime

    def is_quiet_for(self, player: Player) -> bool:
        return self.after_quiet(player, self.now) > self.now


class ServiceClock:
    def __init__(self, wall_clock: Callable[[], datetime]) -> None:
        self.outages: set[Outage] = set()
        self._wall_clock = wall_clock
        self._unix = self._now = int(wall_clock().timestamp())
        self._alarm_at: int | None = None

    def now(self) -> int:
        self._catch_up()
        return self._now

    def unix(self) -> int:
        self._catch_up()
        return self._unix

    def read(self) -> Reading:
        self._catch_up()
        return Reading(self._now, self._unix - self._now)

    def resume_from(self, moment: int) -> None:
        self._catch_up()
        self._now = moment

    def expect_a_look_at(self, moment: int | None) -> None:
        """If the next look comes long after that, the machine was asleep or its clock jumped."""
        self._alarm_at = moment

    def stop(self, outage: Outage) -> None:
        self._catch_up()
        self.outages.add(outage)

    def restart(self, outage: Outage) -> None:
        self._catch_up()
        self.outages.discard(outage)

    def _catch_up(self) -> None:
        unix = int(self._wall_clock().timestamp())
        passed, self._unix = unix - self._unix, unix
        overslept = (
            self._alarm_at is not None
            and self._now + passed > max(self._alarm_at, self._now) + LATENESS_ALLOWED
        )
        if passed > 0 and not self.outages and not overslept:
            self._now += passed
