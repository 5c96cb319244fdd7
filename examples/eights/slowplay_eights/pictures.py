"""The pictures. They are 1080 px wide, and must read at 400."""

from render.kit import (
    HEADING,
    WIDTH,
    Box,
    Canvas,
    Sprite,
    bare_table,
    cached,
    card,
    card_back,
    disc,
    palette,
    seat_marker,
    shadowed,
    spread,
    token,
)
from rules.engine import Offer

from . import Card, View

TABLE = "#1d5c42"
RANKS = dict(enumerate([*"A23456789", "10", *"JQK"], start=1))
PIPS = {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠"}


def ink(suit: str) -> str:
    return palette.RED if suit in ("diamonds", "hearts") else palette.INK


@cached
def face(shown: Card, width: int) -> Sprite:
    sketch = card(width, width * 7 // 5)
    sketch.text((width / 2, width * 0.38), RANKS[shown.rank], width // 2, ink(shown.suit))
    sketch.text((width / 2, width * 0.95), PIPS[shown.suit], width * 3 // 4, ink(shown.suit))
    return shadowed(sketch.sprite())


def draw_board(view: View, offer: Offer | None) -> Canvas:
    canvas = Canvas(bare_table(720, TABLE))
    seats = len(view.hand_sizes)
    playing = all(view.hand_sizes) and view.passes < seats
    for seat, x in enumerate(spread(seats, WIDTH / 2, 208)):
        size = view.hand_sizes[seat]
        if playing and seat == view.turn:
            canvas.panel(Box.around((x, 135), 200, 230), None, palette.HIGHLIGHT)
        canvas.place(seat_marker(seat, 84), (x, 78))
        for along in spread(min(size, 7), x, 18):
            canvas.place(card_back(70, 98), (along, 185))
        canvas.place(token(str(size), 72, palette.PAPER), (x, 185))
    if view.stock_size:
        canvas.place(card_back(220, 308), (220, 450))
    canvas.text((220, 655), f"{view.stock_size} to draw", HEADING, palette.PAPER)
    canvas.place(face(view.pile[-1], 220), (WIDTH / 2, 450))
    canvas.text((WIDTH / 2, 655), "Top card", HEADING, palette.PAPER)
    if view.suit:
        canvas.place(disc(200, palette.PAPER), (860, 450))
        canvas.text((860, 450), PIPS[view.suit], 160, ink(view.suit))
        canvas.text((860, 655), f"Play {view.suit}", HEADING, palette.PAPER)
    return canvas


def draw_hand(view: View) -> Canvas:
    canvas = Canvas(bare_table(720, TABLE))
    columns = 4 if len(view.hand) <= 8 else 7 if len(view.hand) <= 21 else 11
    step = 1040 // columns
    rows = [view.hand[first : first + columns] for first in range(0, len(view.hand), columns)]
    for row, y in zip(rows, spread(len(rows), 360, step * 1.3), strict=True):
        for held, x in zip(row, spread(len(row), WIDTH / 2, step), strict=True):
            canvas.place(face(held, step * 5 // 6), (x, y))
    return canvas
