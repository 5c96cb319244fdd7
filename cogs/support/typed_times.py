"""Time zones and hours, as people type them."""

import re
from functools import cache
from zoneinfo import available_timezones

from hosting.model.errors import Refusal
from rules.engine import listed

_TIME = r"(\d{1,2})(?:[:.h]?(\d\d))?h?\s*(am|pm)?"
_SPAN = re.compile(rf"{_TIME}\s*(?:[-–—]|to|until)\s*{_TIME}")
_REGIONS = (
    "Africa",
    "America",
    "Antarctica",
    "Asia",
    "Atlantic",
    "Australia",
    "Europe",
    "Indian",
    "Pacific",
)


def matching_zones(typed: str) -> list[str]:
    wanted = _plain(typed)
    found = [zone for zone in _zones() if wanted in _plain(zone)]
    exact = [zone for zone in found if wanted in (_plain(zone), _plain(zone.split("/")[-1]))]
    return exact or found


def time_zone(typed: str) -> str:
    match matching_zones(typed):
        case [zone]:
            return zone
        case []:
            raise Refusal(
                "I know no such time zone. Type the nearest big city, and pick from the list."
            )
        case zones:
            raise Refusal(f"That could be {listed(zones[:4], 'or')}. Pick one from the list.")


def quiet_hours(typed: str) -> tuple[int, int]:
    """The start and the end, in minutes after midnight."""
    typed = typed.strip().lower()
    if typed in ("off", "none", "no"):
        return 0, 0
    if span := _SPAN.fullmatch(typed):
        start, end = _minutes(*span.groups()[:3]), _minutes(*span.groups()[3:])
        if start is not None and end is not None:
            return start, end
    raise Refusal("Give quiet hours like `23:00-08:00` or `11pm to 8am`, or say `off`.")


def _minutes(hours: str, minutes: str | None, half: str | None) -> int | None:
    hour, minute = int(hours), int(minutes or 0)
    if minute > 59 or hour * 60 + minute > 24 * 60 or (half and not 1 <= hour <= 12):
        return None
    return (hour % 12 + 12 * (half == "pm") if half else hour % 24) * 60 + minute


@cache
def _zones() -> list[str]:
    """Only zones named for places: 'Etc/GMT+1' means the opposite of what people expect."""
    return [*sorted(zone for zone in available_timezones() if zone.startswith(_REGIONS)), "UTC"]


def _plain(words: str) -> str:
    return re.sub(r"[\s_/-]", "", words.casefold())
