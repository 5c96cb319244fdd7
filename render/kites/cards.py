"""Manoeuvre cards, and the picture of a hand."""

from render.kit import (
    BODY,
    HEADING,
    SMALL,
    WIDTH,
    Box,
    Canvas,
    Sketch,
    Sprite,
    bare_table,
    card,
    palette,
    regular_polygon,
    seat_marker,
    shadowed,
    spread,
    turned,
)
from render.kit.caching import cached
from render.kit.palette import GOLD, GREEN, INK, NAVY, PAPER, WHITE
from render.kites.pieces import ANGLES, LACQUER, TABLE, draw_dragon_face, wind_rose
from rules.kites.components import DRAGON, TRACK, WIND_SYMBOL, Card, Direction
from rules.kites.state import View

_CLIMBING, _DIVING = "#c4e4f8", "#fbe0b4"


@cached
def card_face(face: Card, width: int) -> Sprite:
    sketch = _dragon(width) if face == DRAGON else _numbered(face, width)
    return shadowed(sketch.sprite())


def _numbered(face: Card, width: int) -> Sketch:
    direction = Direction(face.value)
    sketch = card(width, width * 4 // 3, _CLIMBING if direction >= Direction.UP_RIGHT else _DIVING)
    x, top, middle = width / 2, width * 0.3, (width / 2, width * 0.89)
    sketch.polygon(regular_polygon(middle, width * 0.37, 6, 30), WHITE, "#5b8fbd", 2)
    tail, tip = turned([(0, 0.25), (0, -0.29)], ANGLES[direction], scale=width, to=middle)
    sketch.arrow(tail, tip, LACQUER, width / 8)
    sketch.text((x - width * 0.18 * face.windy, top), str(direction), round(width * 0.42), NAVY)
    if face.windy:
        badge = x + width * 0.19, top
        sketch.circle(badge, width * 0.19, GREEN)
        sketch.text(badge, WIND_SYMBOL, round(width * 0.34), WHITE)
    return sketch


def _dragon(width: int) -> Sketch:
    sketch = card(width, width * 4 // 3, LACQUER)
    sketch.text((width / 2, width * 0.3), initial(DRAGON), round(width * 0.42), GOLD)
    draw_dragon_face(sketch, (width / 2, width * 0.88), width * 0.7, GOLD)
    return sketch


@cached
def face_down() -> Sprite:
    """The card laid for a fight. It leans, so that it is never read as a digit of the score."""
    sketch = Sketch(92, 108)
    centre = sketch.box.centre
    for box, fill, edge in (
        (Box(-33, -45, 33, 45), WHITE, INK),
        (Box(-28, -40, 28, 40), NAVY, None),
    ):
        sketch.polygon(turned(box.corners, -10, to=centre), fill, edge, 2)
    sketch.polygon(turned([(0, -36), (25, 0), (0, 36), (-25, 0)], -10, to=centre), GOLD)
    sketch.text(centre, "?", BODY, NAVY)
    return shadowed(sketch.sprite())


def initial(face: Card) -> str:
    """What is printed at the top of the card."""
    return "D" if face == DRAGON else str(face)


def draw_hand(view: View) -> Canvas:
    assert view.seat is not None
    canvas = Canvas(bare_table(720, TABLE))
    canvas.place(seat_marker(view.seat, 68), (80, 62))
    canvas.text((134, 62), "Your cards" if view.hand else "No cards", HEADING, PAPER, align="left")
    for face, x in zip(view.hand, spread(len(view.hand), WIDTH / 2, 148), strict=True):
        canvas.place(card_face(face, 140), (x, 230))
    canvas.panel(Box(24, 372, 1056, 696), PAPER, GOLD)
    canvas.place(wind_rose(view.wind), (190, 534))
    space = TRACK[view.handlers[view.seat]]
    notes = [
        (f"Wind: {view.wind}s fly one hex farther", GREEN, BODY),
        (f"{view.wind.opposite}s are barred", palette.RED, BODY),
        (f"Handler: +{space.bonus} after a {space.direction}", NAVY, BODY),
        (f"{WIND_SYMBOL} rolls the wind after your move", palette.FADED_INK, SMALL),
        ("D, a Dragon, flies any way but fights as 0", palette.FADED_INK, SMALL),
    ]
    for (note, colour, size), y in zip(notes, spread(len(notes), 534, 56), strict=True):
        canvas.text((356, y), note, size, colour, align="left")
    return canvas
