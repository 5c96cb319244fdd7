"""Each seat's chance of winning, turn by turn."""

import math
from collections.abc import Sequence

from render.kit import Canvas, palette, seat_marker, token
from render.kit.chart import Line, draw_chart


def draw_chances(chances: Sequence[Sequence[float]], swings: Sequence[int]) -> Canvas:
    lines = [
        Line([100 * each for each in own], palette.SEATS[seat], seat_marker(seat, 60))
        for seat, own in enumerate(zip(*chances, strict=True))
    ]
    every = 1 if len(chances) <= 10 else 5 * math.ceil(len(chances) / 40)
    steps = {turn: str(turn) for turn in range(0, len(chances), every)}
    ticks = {percent: f"{percent}%" for percent in range(0, 101, 25)}
    flags = [(turn, token(str(number), 48)) for number, turn in enumerate(swings, 1)]
    return draw_chart(lines, "Estimated chance of winning", "Turns", steps, ticks, 100, flags)
