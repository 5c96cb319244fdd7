"""A tournament's bracket and its chart."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from render.kit import BODY, SMALL, WIDTH, Box, Canvas, Sketch, bare_table, palette, token
from render.kit.chart import LABEL_WIDTH, Line, draw_chart
from render.kit.lettering import shortened

LINES_DRAWN = 8
NAMES_IN_A_COLUMN = 16
COLUMNS = 3
MOST_NAMES = NAMES_IN_A_COLUMN * COLUMNS
_ROW, _GAP, _TOP = 46, 16, 90

Names = Mapping[int, str]
"""By entrant's number."""


class Heat(NamedTuple):
    """One table of a knockout, or a bye."""

    entrants: Sequence[int]
    through: Sequence[int] | None
    """None while it is being played."""
    is_bye: bool = False


class Round(NamedTuple):
    heading: str
    heats: Sequence[Heat]

    @property
    def entrants(self) -> list[int]:
        return [number for heat in self.heats for number in heat.entrants]


def draw_progress(points: Mapping[int, Sequence[float]], names: Names, games: int) -> Canvas:
    """`points` is each entrant's from each game so far, the leaders first."""
    lines = [
        Line(
            [sum(won[:played]) for played in range(len(won) + 1)],
            colour,
            token(str(place), 52, colour),
            shortened(names[number], LABEL_WIDTH, BODY),
        )
        for place, (colour, (number, won)) in enumerate(
            zip(palette.SEATS, points.items(), strict=False), 1
        )
    ]
    top = max(12, math.ceil(max(line.values[-1] for line in lines) / 12) * 12)
    ticks = {value: str(value) for value in range(0, top + 1, 12 * math.ceil(top / 72))}
    title = "Points" if len(points) <= LINES_DRAWN else f"Points of the leading {LINES_DRAWN}"
    steps = {game: str(game) for game in range(games + 1)}
    return draw_chart(lines, title, "Games and byes", steps, ticks, top)


def columns_of(rounds: Sequence[Round]) -> list[Round]:
    """The last rounds that fit, or else the last alone over several columns, or none."""
    if fitting := [each for each in rounds if len(each.entrants) <= NAMES_IN_A_COLUMN]:
        return fitting[-COLUMNS:]
    heading, heats = rounds[-1]
    if len(rounds[-1].entrants) > MOST_NAMES:
        return []
    each = math.ceil(len(heats) / COLUMNS)
    return [
        Round("" if at else heading, heats[at : at + each]) for at in range(0, len(heats), each)
    ]


def draw_bracket(columns: Sequence[Round], names: Names) -> Canvas:
    tallest = max(len(each.entrants) * _ROW + len(each.heats) * _GAP for each in columns)
    height, width = min(max(720, _TOP + tallest + 10), WIDTH), WIDTH / max(len(columns), 2)
    left, row = (WIDTH - width * len(columns)) / 2, _ROW * min(1, (height - _TOP) / tallest)
    sketch, plates = Sketch(WIDTH, height), list[tuple[Heat, Box]]()
    last_seen: dict[int, tuple[float, float]] = {}
    for at, column in enumerate(columns):
        x, y = left + width * (at + 0.5), float(_TOP)
        gap = (height - _TOP - row * len(column.entrants)) / len(column.heats)
        for heat in column.heats:
            top, y = y + gap / 2, y + gap + row * len(heat.entrants)
            box = Box(x - width / 2 + 22, top - 4, x + width / 2 - 22, y - gap / 2 + 4)
            in_order = sorted(heat.entrants, key=lambda each: last_seen.get(each, (0, 0)))
            plates.append((heat._replace(entrants=in_order), box))
            for line, number in enumerate(in_order):
                here = x, top + row * (line + 0.5)
                if came := last_seen.get(number):
                    edge = x - width / 2
                    path = [came, (edge - 24, came[1]), (edge + 24, here[1]), here]
                    sketch.line(path, palette.GOLD, 4)
                last_seen[number] = here
    canvas = Canvas(bare_table(height, palette.NAVY))
    canvas.place(sketch.sprite(), (WIDTH / 2, height / 2))
    for at, column in enumerate(columns):
        if column.heading:
            canvas.text((left + width * (at + 0.5), 50), column.heading, BODY, palette.PAPER)
    for heat, box in plates:
        _draw_heat(canvas, box, heat, names)
    return canvas


def _draw_heat(canvas: Canvas, box: Box, heat: Heat, names: Names) -> None:
    canvas.panel(box)
    left, top, right, _ = box
    row = (box.height - 8) / len(heat.entrants)
    for line, number in enumerate(heat.entrants):
        y, through = top + 4 + row * (line + 0.5), number in (heat.through or ())
        beaten = heat.through is not None and not through
        mark = "bye" if heat.is_bye else "✓" if through else ""
        name = shortened(names[number], box.width - 28 - 22 * len(mark), BODY)
        ink = palette.FADED_INK if beaten else palette.INK
        canvas.text((left + 14, y), name, BODY, ink, align="left", bold=not beaten)
        if mark:
            canvas.text((right - 12, y), mark, SMALL, palette.INK, align="right")
