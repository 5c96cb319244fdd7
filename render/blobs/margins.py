"""Around the board: a card for each seat's meals, the hat, this turn's draw and the target."""

import math

from render.blobs.creatures import Mood, blobite
from render.blobs.layout import DRAW, GOAL, HAT, SCORES
from render.blobs.pieces import decoy, flower, flower_bed
from render.kit import BODY, HEADING, SMALL, TITLE, Box, Canvas, die, palette, spread
from render.kit.palette import FADED_INK, HIGHLIGHT, PAPER
from rules.blobs.components import BOARD_SIZE, Token, hat
from rules.blobs.state import Phase, View
from rules.engine import Seat

_GAP = 8
_TALL_CARD = 400
"""From this height, a card has room for a large portrait."""


def draw_scores(canvas: Canvas, view: View) -> None:
    seats = len(view.eaten)
    step = (SCORES.height + _GAP) / seats
    for seat in range(seats):
        top = SCORES.top + seat * step
        _draw_card(canvas, view, seat, Box(SCORES.left, top, SCORES.right, top + step - _GAP))
    x, y = GOAL.centre[0], GOAL.top + 90
    canvas.place(flower(64), (x + 38, y))
    canvas.text((x - 34, y), str(view.target), HEADING + 8)


def draw_hat(canvas: Canvas, view: View) -> None:
    y = HAT.top + 90
    tokens = hat(view.flowers)
    flowers = tokens.count(Token.FLOWER)
    odds = f"Chance to grow: {flowers} in {len(tokens)}" if flowers else "Only decoys are left"
    canvas.text((HAT.centre[0] + 70, HAT.top + 28), odds, SMALL, FADED_INK, bold=False)
    for token, x in zip(tokens, spread(len(tokens), HAT.centre[0] + 70, 69), strict=True):
        canvas.place(flower(68) if token is Token.FLOWER else decoy(68), (x, y))

    x = DRAW.centre[0]
    heading = "Just drawn" if view.drawn else "Round"
    canvas.text((x, DRAW.top + 28), heading, SMALL, FADED_INK, bold=False)
    match view.drawn:
        case Token.FLOWER:
            square = view.flowers[-1]
            canvas.place(flower(68), (x - 108, y))
            canvas.place(die(square.x + 1, 66, palette.NAVY, sides=BOARD_SIZE), (x - 36, y))
            canvas.place(die(square.y + 1, 66, sides=BOARD_SIZE), (x + 28, y))
            canvas.text((x + 102, y), str(square), HEADING)
        case Token.DECOY:
            canvas.place(decoy(68), (x - 78, y))
            canvas.text((x + 36, y), "a decoy", BODY)
        case None:
            canvas.text((x, y), str(view.round), TITLE)


def _draw_card(canvas: Canvas, view: View, seat: Seat, card: Box) -> None:
    """The card is gold for the seat to move, and at the end for the winners."""
    eaten, over = view.eaten[seat], view.phase is Phase.OVER
    gold = eaten == max(view.eaten) if over else seat == view.mover
    canvas.panel(card, HIGHLIGHT if gold else PAPER)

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
