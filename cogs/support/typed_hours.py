"""Quiet hours, as people type them."""

import re
from itertools import product

from cogs.messages.text import folded
from hosting.model.errors import Refusal
from hosting.model.players import LONGEST_QUIET_HOURS

_DAY = 24 * 60
_WORDS = {"midnight": "12am", "noon": "12pm", "midday": "12pm", "a.m.": "am", "p.m.": "pm"}
_TIME = r"(\d{1,2})(?:[:.h]?(\d\d))?h?\s*(am|pm)?"
_SPAN = re.compile(rf"(?:from\s+)?{_TIME}\s*(?:[-–—]|to|until|till)\s*{_TIME}")


def quiet_hours(typed: str) -> tuple[int, int]:
    """The start and the end, in minutes after midnight.

    Hours are read on the 24-hour clock. If that makes too long a span, as 11-7 would, an hour that
    could be on the 12-hour clock is moved by twelve.
    """
    typed = folded(typed).strip()
    if typed in ("off", "none", "no"):
        return 0, 0
    for word, spelling in _WORDS.items():
        typed = typed.replace(word, spelling)
    span = _SPAN.fullmatch(typed)
    ends, starts = (
        (_readings(*span.groups()[3:]), _readings(*span.groups()[:3])) if span else ([], [])
    )
    readings = [(start, end) for end, start in product(ends, starts)]
    if not readings:
        raise Refusal("Give quiet hours like `23:00-08:00` or `11pm to 8am`, or say `off`.")
    short = (each for each in readings if (each[1] - each[0]) % _DAY <= LONGEST_QUIET_HOURS * 60)
    return next(short, readings[0])


def _readings(hours: str, minutes: str | None, half: str | None) -> list[int]:
    hour, minute = int(hours), int(minutes or 0)
    on_a_dial = 1 <= hour <= 12
    if minute > 59 or hour * 60 + minute > _DAY or (half and not on_a_dial):
        return []
    if half:
        return [(hour % 12 + (12 if half == "pm" else 0)) * 60 + minute]
    shifts = (0, 12) if on_a_dial and not hours.startswith("0") else (0,)
    return [(hour + shift) % 24 * 60 + minute for shift in shifts]
