"""A seat's winds and its mission."""

from render.kit import BODY, HEADING, WIDTH, Box, Canvas, bare_table, seat_marker, spread
from render.kit.palette import PAPER
from render.leaves.cards import draw_mission, wind_card
from rules.leaves.state import View


def draw_hand(view: View) -> Canvas:
    canvas = Canvas(bare_table(720))
    if view.seat is not None:
        canvas.place(seat_marker(view.seat, 68), (80, 62))
    canvas.text((134, 62), "Your winds", HEADING, PAPER, align="left")
    if not view.hand:
        canvas.paragraph(
            Box(200, 200, 880, 520), "Cards are dealt once every child is placed.", HEADING, PAPER
        )
    for wind, x in zip(view.hand, spread(len(view.hand), WIDTH / 2, 204), strict=True):
        canvas.place(wind_card(wind, 186), (x, 256))
    draw_mission(canvas, Box.around((330 if view.queued else 540, 555), 580, 250), view, HEADING)
    if view.queued:
        canvas.paragraph(Box(650, 430, 850, 680), "Played face down", BODY, PAPER, bold=True)
        canvas.place(wind_card(view.queued, 170), (948, 555))
    return canvas
