"""Manoeuvre cards."""

from render.kit import (
    BODY,
    Box,
    Sketch,
    Sprite,
    cached,
    card,
    regular_polygon,
    shadowed,
    turned,
)
from render.kit.palette import GOLD, GREEN, INK, NAVY, WHITE
from render.kites.pieces import ANGLES, LACQUER, draw_dragon_face
from rules.kites.components import DRAGON, Card, Direction

WIND_SYMBOL = "≈"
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
    return "D" if face == DRAGON else f"{face.value}{WIND_SYMBOL * face.windy}"
