"""The picture. It is 1080 px wide, and must read at 400."""

from render.kit import TITLE, WIDTH, Canvas, bare_table, palette, seat_marker, spread, token
from rules.engine import Offer

from . import State


def draw_board(view: State, offer: Offer | None) -> Canvas:
    canvas = Canvas(bare_table(720))
    canvas.text((WIDTH / 2, 60), "The pot", TITLE, palette.PAPER)
    canvas.place(token(str(view.pot), 240), (WIDTH / 2, 240))
    for seat, x in enumerate(spread(len(view.scores), WIDTH / 2, 240)):
        canvas.place(seat_marker(seat, 140 if seat == view.turn else 100), (x, 500))
        canvas.text((x, 630), str(view.scores[seat]), TITLE, palette.PAPER)
    return canvas
