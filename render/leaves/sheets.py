"""Every child's leaves, and the winds already discarded."""

import math

from render.kit import BODY, SMALL, WIDTH, Box, Canvas, bare_table, palette, seat_marker
from render.leaves.pieces import leaf_token
from rules.leaves.components import Direction
from rules.leaves.state import View

_DISCARDS = Box(14, 836, 1066, 1066)
_ROW_WIDTH = 930
_WINDS_WIDTH = 768


def draw_sheet(view: View, title: str) -> Canvas:
    canvas = Canvas(bare_table(WIDTH))
    height = (_DISCARDS.top - 14) / view.seats
    for seat, held in enumerate(view.collections):
        box = Box(14, 14 + seat * height, 1066, 4 + (seat + 1) * height)
        canvas.panel(box)
        canvas.place(seat_marker(seat, 68), (66, box.centre[1]))
        if not held:
            canvas.text(
                (130, box.centre[1]), "no leaves yet", BODY, palette.FADED_INK, align="left"
            )
        rows = max(1, min(math.ceil(len(held) / 10), int(box.height // 90)))
        across = max(10, math.ceil(len(held) / rows))
        for index, leaf in enumerate(sorted(held)):
            row, column = divmod(index, across)
            x = 166 + column * (_ROW_WIDTH - 90) / (across - 1)
            canvas.place(leaf_token(leaf, 86), (x, box.centre[1] + (row - (rows - 1) / 2) * 90))
    _draw_discards(canvas, view)
    return canvas


def _draw_discards(canvas: Canvas, view: View) -> None:
    """Every copy of each card, filled in once discarded."""
    canvas.panel(_DISCARDS)
    canvas.text((40, _DISCARDS.top + 30), "Winds discarded", BODY, align="left")
    for row, direction in enumerate(Direction):
        y = _DISCARDS.top + 76 + row * 42
        canvas.text((40, y), direction, SMALL, palette.NAVY, align="left")
        winds = sorted(wind for wind in view.components.winds if wind.direction is direction)
        for column, wind in enumerate(winds):
            gone = view.discards.count(wind) > column - winds.index(wind)
            step = _WINDS_WIDTH // max(len(winds), 12)
            at = 210 + column * step + wind.strength * 14, y
            canvas.panel(Box.around(at, step - 6, 38), palette.NAVY if gone else palette.PARCHMENT)
            canvas.text(at, str(wind.strength), SMALL, palette.WHITE if gone else palette.FADED_INK)
