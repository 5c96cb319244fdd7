"""Development cards, and a hand of them."""

import math

from render.altania import icons
from render.altania.layout import (
    DAMAGE,
    KRATOSIUM,
    METAL,
    MIST,
    NIGHT,
    STEEL,
    WEAPON_COLOURS,
    square_pen,
)
from render.altania.pieces import blast, fortress, robot
from render.altania.scenery import plating
from render.kit import (
    BODY,
    HEADING,
    TITLE,
    WIDTH,
    Box,
    Canvas,
    Sprite,
    cached,
    symmetric,
    turned,
)
from render.kit.palette import FADED_INK, GOLD, HIGHLIGHT, PAPER, WHITE
from rules.altania.components import EFFECTS, PERMANENT, Card
from rules.altania.state import View
from rules.engine import sentence_case

_ONE_USE = "#3d9be8"
_MOST_IN_ONE_COLUMN = 3


def draw_hand(view: View) -> Canvas:
    cards = list(dict.fromkeys(view.hand))
    columns = 1 if len(cards) <= _MOST_IN_ONE_COLUMN else 2
    rows = max(math.ceil(len(cards) / columns), 1)
    height = max(720, rows * 210 + 20)
    canvas = Canvas(plating(height))
    across, down = (WIDTH - 20) / columns, (height - 20) / rows
    for index, card in enumerate(cards):
        left, top = 10 + index % columns * across, 10 + index // columns * down
        box = Box(left, top, left + across, top + down).inset(8)
        _draw_card(canvas, card, box, large=columns == 1)
        if view.hand.count(card) > 1:
            canvas.place(icons.label("×2", HIGHLIGHT), (box.left + 44, box.top + 30))
    return canvas


def _draw_card(canvas: Canvas, card: Card, box: Box, *, large: bool) -> None:
    canvas.panel(box, PAPER, GOLD if card in PERMANENT else _ONE_USE)
    if large and box.height > box.width / 2:
        canvas.place(emblem(card, 400), (box.centre[0], box.top + 230))
        y, left = box.bottom - 130, box.left + 12
    else:
        size = round(min(box.height - 30, box.width * (0.28 if large else 0.17)))
        y, left = box.centre[1], box.left + size + 22
        canvas.place(emblem(card, size), (box.left + 14 + size / 2, y))
    words = Box(left, y - 30, box.right - 12, y + 40)
    x, gap = words.centre[0], 72 if large else 66
    canvas.text((x, y - gap), card, TITLE if large else BODY)
    canvas.paragraph(words, sentence_case(EFFECTS[card]), HEADING - 2 if large else BODY)
    kind = "permanent" if card in PERMANENT else "one use"
    canvas.text((x, y + gap + 4), kind, BODY, FADED_INK)


@cached
def emblem(card: Card, size: int) -> Sprite:
    pen = square_pen(size)
    middle = pen.sketch.box.centre
    pen.dot((0, 0), 49, GOLD if card in PERMANENT else _ONE_USE)
    pen.dot((0, 0), 45, STEEL)
    match card:
        case Card.SUPER_DUPER:
            pen.sketch.place(robot(2, "LMS", GOLD, round(size * 0.7)), middle)
        case Card.BOUNTY:
            pen.dot((0, 0), 28, DAMAGE)
            pen.dot((0, 0), 21, STEEL)
            for angle in range(0, 360, 90):
                pen.line(turned([(0, 17), (0, 37)], angle), DAMAGE, 6)
            pen.dot((0, 0), 9, KRATOSIUM)
        case Card.REFINERY:
            pen.shape(symmetric([(9, -32), (9, -10), (29, 28)]), MIST)
            pen.shape(symmetric([(14, 4), (25, 25)]), KRATOSIUM, None)
        case Card.FIELD_CREW:
            pen.strut([(-22, 22), (12, -12)], MIST, 11)
            pen.disc((14, -14), 18, MIST)
            pen.line([(15, -15), (26, -26)], STEEL, 13)
        case Card.BASTION:
            pen.sketch.place(fortress(0, round(size * 0.64)), middle)
        case Card.AMBUSH:
            pen.pair([(5, 9), (13, -5), (37, -14), (28, 8)], HIGHLIGHT)
            pen.pair([(18, -6), (22, -8), (22, 7), (18, 7)], NIGHT, None)
        case Card.OVERDRIVE:
            for x in (-22, 0, 22):
                chevron = [(-12, -22), (0, -22), (14, 0), (0, 22), (-12, 22), (2, 0)]
                pen.shape(turned(chevron, to=(x, 0)), KRATOSIUM)
        case Card.OVERCHARGE:
            bolt = [(10, -37), (-21, 6), (-3, 6), (-10, 37), (21, -8), (3, -8)]
            pen.shape(bolt, WEAPON_COLOURS[0], WHITE)
        case Card.PATCH:
            plate = Box(-26, -24, 26, 24)
            pen.shape(turned(plate.corners, 12), METAL)
            for rivet in turned(plate.inset(7).corners, 12):
                pen.dot(rivet, 3, NIGHT)
            for angle in (12, 102):
                pen.line(turned([(0, -11), (0, 11)], angle), WHITE, 7)
        case Card.DEFLECTOR:
            shield = symmetric([(0, -34), (26, -26), (26, -26), (27, 18), (0, 36), (0, 36)])
            pen.blob(shield, _ONE_USE, WHITE)
            pen.sketch.place(blast(round(size * 0.36)), (size * 0.68, size * 0.36))
    return pen.sketch.sprite()
