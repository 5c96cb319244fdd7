"""Below the board: what is in the hat, and this turn's draw."""

from render.blobs.layout import DRAW, HAT
from render.blobs.pieces import decoy, flower
from render.kit import BODY, HEADING, SMALL, TITLE, Canvas, die, palette, spread
from render.kit.palette import FADED_INK
from rules.blobs.components import BOARD_SIZE, Token, hat
from rules.blobs.state import State


def draw_hat(canvas: Canvas, view: State) -> None:
    canvas.note("hat", HAT.inset(8))
    canvas.note("draw", DRAW.inset(8))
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
