"""The picture of a hand."""

from render.kit import (
    BODY,
    HEADING,
    SMALL,
    WIDTH,
    Box,
    Canvas,
    bare_table,
    palette,
    seat_marker,
    spread,
)
from render.kit.palette import GOLD, GREEN, NAVY, PAPER
from render.kites.cards import WIND_SYMBOL, card_face
from render.kites.pieces import TABLE, wind_rose
from rules.kites.state import View


def draw_hand(view: View) -> Canvas:
    assert view.seat is not None
    canvas = Canvas(bare_table(720, TABLE))
    canvas.place(seat_marker(view.seat, 68), (80, 62))
    canvas.text((134, 62), "Your cards" if view.hand else "No cards", HEADING, PAPER, align="left")
    for face, x in zip(view.hand, spread(len(view.hand), WIDTH / 2, 148), strict=True):
        canvas.place(card_face(face, 140), (x, 230))
    canvas.panel(Box(24, 372, 1056, 696), PAPER, GOLD)
    canvas.place(wind_rose(view.wind), (190, 534))
    space = view.components.track[view.handlers[view.seat]]
    notes = [
        (f"Wind: {view.wind}s fly one hex farther", GREEN, BODY),
        (f"{view.wind.opposite}s are barred", palette.RED, BODY),
        (f"Handler: +{space.bonus} after a {space.direction}", NAVY, BODY),
        (f"{WIND_SYMBOL}, a windy card, rolls a new wind", palette.FADED_INK, SMALL),
        ("D, a Dragon, flies any way but fights as 0", palette.FADED_INK, SMALL),
    ]
    for (note, colour, size), y in zip(notes, spread(len(notes), 534, 56), strict=True):
        canvas.text((356, y), note, size, colour, align="left")
    return canvas
