"""An event's bracket and its chart. Entrants appear by number."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from render.kit import BODY, SMALL, WIDTH, Box, Canvas, Sketch, bare_table, palette, spread, token
from render.kit.chart import Line, draw_chart

HEIGHT = 900
LINES_DRAWN = 8
TABLES_IN_A_COLUMN = 8


class Heat(NamedTuple):
    """One table of a knockout, or a bye."""

    entrants: Sequence[int]
    winner: int | None


def draw_progress(points: Mapping[int, Sequence[float]], games: int) -> Canvas:
    """`points` is each entrant's from each game so far, the leaders first."""
    lines = [
        Line(
            [sum(won[:played]) for played in range(len(won) + 1)],
            colour,
            token(str(number), 62, colour),
        )
        for (number, won), colour in zip(points.items(), palette.SEATS, strict=False)
    ]
    top = max(12, math.ceil(max(line.values[-1] for line in lines) / 12) * 12)
    ticks = {value: str(value) for value in range(0, top + 1, 12 * math.ceil(top / 72))}
    title = "Points" if len(points) <= LINES_DRAWN else f"Points of the leading {LINES_DRAWN}"
    steps = {game: str(game) for game in range(games + 1)}
    return draw_chart(lines, title, "Games played", steps, ticks, top)


def draw_bracket(rounds: Sequence[Sequence[Heat]], total: int) -> Canvas:
    """The last rounds that fit. While the field is too large for that, those who are left in it."""
    shown = [(n, heats) for n, heats in enumerate(rounds, 1) if len(heats) <= TABLES_IN_A_COLUMN]
    if not shown:
        return _draw_field(len(rounds), rounds[-1])
    widest = max(len(heat.entrants) for _, heats in shown for heat in heats)
    columns = min(total - shown[0][0] + 1, 4 if widest <= 2 else 3 if widest <= 4 else 2)
    shown, width = shown[-columns:], WIDTH / columns
    sketch, boxes = Sketch(WIDTH, HEIGHT), dict[tuple[int, int], Box]()
    for column, (_, heats) in enumerate(shown):
        for row, heat in enumerate(heats):
            centre = width * (column + 0.5), 90 + (HEIGHT - 110) * (row + 0.5) / len(heats)
            box = Box.around(centre, _pitch(width, widest) * len(heat.entrants) + 20, 84)
            for number in heat.entrants:
                boxes[column, number] = box
                if earlier := boxes.get((column - 1, number)):
                    (_, from_y), bend = earlier.centre, width * column
                    path = [earlier.centre, (bend, from_y), (bend, centre[1]), centre]
                    sketch.line(path, palette.PARCHMENT, 5)
    canvas = Canvas(bare_table(HEIGHT, palette.NAVY))
    canvas.place(sketch.sprite(), (WIDTH / 2, HEIGHT / 2))
    for column in range(columns):
        number = shown[0][0] + column
        heading = "Final" if number == total else f"Round {number}"
        canvas.text((width * (column + 0.5), 50), heading, BODY, palette.PAPER)
    for column, (_, heats) in enumerate(shown):
        for heat in filter(lambda each: each.entrants, heats):
            _draw_heat(canvas, boxes[column, heat.entrants[0]], heat, _pitch(width, widest))
    return canvas


def _pitch(width: float, widest: int) -> float:
    return min(76, (width - 50) / widest)


def _draw_heat(canvas: Canvas, box: Box, heat: Heat, pitch: float) -> None:
    canvas.panel(box)
    x, y = box.centre
    for number, across in zip(heat.entrants, spread(len(heat.entrants), x, pitch), strict=True):
        if number == heat.winner:
            canvas.place(token(str(number), round(pitch) - 4), (across, y))
        else:
            ink = palette.INK if heat.winner is None else palette.FADED_INK
            canvas.text((across, y), str(number), SMALL if number > 99 else BODY, ink)


def _draw_field(round_number: int, heats: Sequence[Heat]) -> Canvas:
    left = sorted(n for heat in heats for n in heat.entrants if heat.winner in (None, n))
    canvas = Canvas(bare_table(WIDTH, palette.NAVY))
    canvas.text((WIDTH / 2, 44), f"Round {round_number}: {len(left)} still in", BODY, palette.PAPER)
    canvas.panel(Box(14, 84, WIDTH - 14, WIDTH - 14))
    across = math.ceil(math.sqrt(len(left)))
    for index, number in enumerate(left):
        row, column = divmod(index, across)
        at = 22 + (WIDTH - 44) * (column + 0.5) / across, 90 + (WIDTH - 110) * (row + 0.5) / across
        canvas.text(at, str(number), SMALL if across > 8 else BODY)
    return canvas
