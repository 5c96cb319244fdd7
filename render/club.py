"""A server's weeks, for its moderators."""

import math
from collections.abc import Sequence

from render.kit import Canvas, palette, token
from render.kit.chart import Line, draw_chart

_TICKS = 5
_WEEKS_A_LABEL = 4


def draw_weeks(active: Sequence[int], finished: Sequence[int], dates: Sequence[str]) -> Canvas:
    lines = [
        Line(figures, colour, token(str(figures[-1]), 52, colour), label)
        for figures, colour, label in (
            (active, palette.SEATS[0], "Members"),
            (finished, palette.SEATS[1], "Games"),
        )
    ]
    step = max(1, math.ceil(max(*active, *finished) / _TICKS))
    ticks = {step * each: str(step * each) for each in range(_TICKS + 1)}
    weeks = {at: dates[at] for at in reversed(range(len(dates) - 1, -1, -_WEEKS_A_LABEL))}
    return draw_chart(
        lines, "Members who moved, and games finished", "The week from", weeks, ticks, step * _TICKS
    )
