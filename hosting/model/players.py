"""A person's settings, quiet hours and time away. Times are Unix time unless marked."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta, tzinfo
from enum import StrEnum
from typing import NamedTuple
from zoneinfo import ZoneInfo

from hosting.model.errors import Refusal
from rules.engine import count

HOUR = 3600
DAY = 24 * HOUR
AWAY_DAYS_A_YEAR = 30
LONGEST_QUIET_HOURS = 12
MOST_AVOIDED = 25
_FASTEST_FIRST = "12h", "1d", "3d", "7d", "none"
MOST_CALLS_IGNORED = 5
FORMER_PLAYER = "Former player"
CORRECTION_TIME = HOUR
"""An absence that is changed this early in one of its days counts from the start of that day."""


class Away(StrEnum):
    CLOCK_STOPPED = "clock stopped"
    COVERED = "covered"
    """The computer plays meanwhile."""


class Person(NamedTuple):
    """Someone as a server knows them."""

    id: int
    name: str


@dataclass
class Player:
    id: int
    buzz_by_dm: bool = False
    confirms: bool = True
    text_only: bool = False
    usual_pace: str | None = None
    """What `/find` assumes."""
    time_zone: str | None = None
    quiet_from: int = 23 * 60
    """In minutes after local midnight. Quiet hours need a time zone, and equal ends mean none."""
    quiet_to: int = 8 * 60
    offered_time_zone: bool = False
    away_until: int = 0
    away_covered: bool = False
    away_year: int = 0
    away_days: int = 0
    """How much of that year's allowance is spent."""
    dm_channel_id: int | None = None
    dms_closed: bool = False
    told_about_dms: bool = False
    dms_retry_at: int = 0
    """When closed DMs are next worth a try. This and the next are on the service clock."""
    told_of_lobby_at: int | None = None
    calls_ignored: int = 0
    """The calls to join something that they have had since they last used the bot."""
    games_finished: list[str] = field(default_factory=list)
    """The ids of those that they have played to the end, and so need not be taught."""

    @property
    def heeds_calls(self) -> bool:
        return self.calls_ignored < MOST_CALLS_IGNORED

    def takes_dms(self, now: int) -> bool:
        return not self.dms_closed or now >= self.dms_retry_at

    def after_quiet(self, moment: int) -> int:
        """The moment itself or, if it falls in quiet hours, their end."""
        if self.time_zone is None:
            return moment
        local = datetime.fromtimestamp(moment, zone(self.time_zone)).replace(second=0)
        minute, day = local.hour * 60 + local.minute, 24 * 60
        if (minute - self.quiet_from) % day >= (self.quiet_to - self.quiet_from) % day:
            return moment
        end = local + timedelta(minutes=(self.quiet_to - minute) % day)
        # When the clocks go back the end may come twice, and when they go forward not at all.
        first, last = sorted(int(end.replace(fold=fold).timestamp()) for fold in (0, 1))
        return next(
            each
            for each in range(first, last + 1, 60)
            if each > moment and datetime.fromtimestamp(each, end.tzinfo) >= end
        )

    def keeps_up_with(self, pace: str) -> bool:
        return not is_quicker(pace, self.usual_pace or pace)

    def away(self, now: int) -> Away | None:
        if now >= self.away_until:
            return None
        return Away.COVERED if self.away_covered else Away.CLOCK_STOPPED

    def away_days_left(self, now: int) -> int:
        spent = self.away_days if self.away_year == _year(now) else 0
        return AWAY_DAYS_A_YEAR - spent

    def go_away(self, now: int, days: int, *, covered: bool) -> None:
        """Replace any absence, refunding its whole unused days. With 0 days, come back."""
        left, start = self.away_days_left(now), now
        if self.away(now) is Away.CLOCK_STOPPED:
            unused, of_today = divmod(self.away_until - now, DAY)
            if days and not covered and of_today > DAY - CORRECTION_TIME:
                unused, start = unused + 1, now + of_today - DAY
            left = min(left + unused, AWAY_DAYS_A_YEAR)
        cost = 0 if covered else days
        if cost > left:
            raise Refusal(
                f"You have {count(left, 'away day')} left this year. "
                "Ask for fewer, or add `computer:True` to let the computer play for you."
            )
        self.away_year, self.away_days = _year(now), AWAY_DAYS_A_YEAR - left + cost
        self.away_until, self.away_covered = start + days * DAY, covered


def is_quicker(pace: str, than: str) -> bool:
    return _FASTEST_FIRST.index(pace) < _FASTEST_FIRST.index(than)


def check_quiet_hours(start: int, end: int) -> None:
    if (end - start) % (24 * 60) > LONGEST_QUIET_HOURS * 60:
        raise Refusal(
            f"Quiet hours can last {LONGEST_QUIET_HOURS} hours at most. "
            "Give them on the 24-hour clock, like 23:00-08:00."
        )


def zone(name: str) -> tzinfo:
    """One of tzdata's, or a fixed offset such as 'UTC+05:30'."""
    if name.startswith(("UTC+", "UTC-")):
        return datetime.strptime(name, "UTC%z").tzinfo or UTC
    return ZoneInfo(name)


def _year(moment: int) -> int:
    return datetime.fromtimestamp(moment, UTC).year
