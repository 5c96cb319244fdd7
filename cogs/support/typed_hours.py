"""Quiet hours, as people type them."""

import re

from cogs.messages.text import folded
from hosting.model.errors import Refusal
from hosting.model.players import LONGEST_QUIET_HOURS

_DAY = 24 * 60
_WORDS = {"midnight": "12am", "noon": "12pm", "midday": "12pm", "a.m.": "am", "p.m.": "pm"}
_TIME = r"(\d{1,2})(?:[:.h]?(\d\d))?h?\s*(am|pm)?"
_SPAN = re.compile(rf"(?:from\s+)?{_TIME}\s*(?:[-–—]|to|until|till)\s*{_TIME}")


def quiet_hours(typed: str) -> tuple[int, int]:
    """The start and the end, in minutes after midnight.

    Hours are read on the 24-hour clock. If that makes too long a span, as 11-7 would, a start that
    could be on the 12-hour clock is moved by twelve. An end that would have to be is asked about.
    """
    typed = folded(typed).strip()
    if typed in ("off", "none", "no"):
        return 0, 0
    for word, spelling in _WORDS.items():
        typed = typed.replace(word, spelling)
    span = _SPAN.fullmatch(typed)
    starts, ends = (
        (_readings(*span.groups()[:3]), _readings(*span.groups()[3:])) if span else ([], [])
    )
    if not (starts and ends):
        raise Refusal("Give quiet hours like `23:00-08:00` or `11pm to 8am`, or say `off`.")
    if starts[0] != ends[0]:
        for start in starts:
            if (ends[0] - start) % _DAY <= LONGEST_QUIET_HOURS * 60:
                return start, ends[0]
        if len(ends) == 1:
            return starts[0], ends[0]
    raise Refusal(
        "Those hours could be meant in more than one way. Give both ends with am or pm, or on the "
        f"24-hour clock, like `23:00-08:00`, and {LONGEST_QUIET_HOURS} hours apart at most."
    )


def _readings(hours: str, minutes: str | None, half: str | None) -> list[int]:
    hour, minute = int(hours), int(minutes or 0)
    on_a_dial = 1 <= hour <= 12
    if minute > 59 or hour * 60 + minute > _DAY or (half and not on_a_dial):
        return []
    if half:
        return [(hour % 12 + (12 if half == "pm" else 0)) * 60 + minute]
    shifts = (0, 12) if on_a_dial and not hours.startswith("0") else (0,)
    return [(hour + shift) % 24 * 60 + minute for shift in shifts]
