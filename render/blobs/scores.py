"""Beside the board: a card for each seat's meals, and the target."""

import math

from render.blobs.creatures import Mood, blobite
from render.blobs.layout import GOAL, SCORES
from render.blobs.pieces import flower, flower_bed
from render.kit import HEADING, TITLE, Box, Canvas, spread
from render.kit.palette import HIGHLIGHT, PAPER
from rules.blobs.state import Phase, State
from rules.engine import Seat

_GAP = 8
_TALL_CARD = 400
"""From this height, a card has room for a large portrait."""


def draw_scores(canvas: Canvas, view: State) -> None:
    seats = len(view.eaten)
    step = (SCORES.height + _GAP) / seats
    for seat in range(seats):
        top = SCORES.top + seat * step
        _draw_card(canvas, view, seat, Box(SCORES.left, top, SCORES.right, top + step - _GAP))
    canvas.note("goal", GOAL.inset(8))
    x, y = GOAL.centre[0], GOAL.top + 90
    canvas.place(flower(64), (x + 38, y))
    canvas.text((x - 34, y), str(view.target), HEADING + 8)


def _draw_card(canvas: Canvas, view: State, seat: Seat, card: Box) -> None:
    """The card is gold for the seat to move, and at the end for the winners."""
    eaten, over = view.eaten[seat], view.phase is Phase.OVER
    gold = eaten == max(view.eaten) if over else seat == view.mover
    canvas.panel(card, HIGHLIGHT if gold else PAPER)
    canvas.note(f"score:{seat}", card.inset(8))

    x, mood = card.centre[0], Mood.FED if over and gold else Mood.HUNGRY
    if card.height >= _TALL_CARD:
        canvas.place(blobite(seat, 124, mood), (x, card.top + 78))
        canvas.text((x, card.top + 172), str(eaten), TITLE)
        head = 196
    else:
        canvas.place(blobite(seat, 72, mood), (x - 35, card.top + 44))
        canvas.text((x + 40, card.top + 44), str(eaten), HEADING + 4)
        head = 76
    _draw_meals(canvas, card._replace(top=card.top + head).inset(6), eaten, view.target)


def _draw_meals(canvas: Canvas, box: Box, eaten: int, target: int) -> None:
    """A place for each flower of the target, as large as they fit."""

    def size_with(columns: int) -> int:
        return int(min(box.width / columns, box.height / math.ceil(target / columns)))

    columns = max(range(1, target + 1), key=size_with)
    size, (middle_x, middle_y) = size_with(columns), box.centre
    rows = [range(target)[first : first + columns] for first in range(0, target, columns)]
    for row, y in zip(rows, spread(len(rows), middle_y, size), strict=True):
        for meal, x in zip(row, spread(len(row), middle_x, size), strict=True):
            canvas.place(flower(size) if meal < eaten else flower_bed(size), (x, y))
