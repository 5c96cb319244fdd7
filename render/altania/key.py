"""The key: each mark, drawn as the other pictures draw it, beside its meaning."""

from render.altania import icons
from render.altania.blocks import block
from render.altania.hand import emblem
from render.altania.layout import ALIEN_GREY, DAMAGE, MIST, MOVER_TINT, STEEL, side_colour
from render.altania.pieces import blast, figure, fortress, robot
from render.altania.scenery import plating
from render.kit import BODY, HEADING, WIDTH, Box, Canvas, Sprite, seat_marker, spread, wrap
from render.kit.palette import HIGHLIGHT, WHITE
from rules.altania.components import WEAPONS, Card, Tile
from rules.altania.marks import Mark
from rules.altania.state import View

_ROWS, _SAMPLE = 10, 140


def draw_key(view: View) -> Canvas:
    canvas = Canvas(plating(WIDTH))
    across, down = (WIDTH - 8) / 2, (WIDTH - 8) / _ROWS
    for index, mark in enumerate(Mark):
        column, row = divmod(index, _ROWS)
        left, top = 4 + column * across, 4 + row * down
        box = Box(left, top, left + across, top + down).inset(3)
        canvas.panel(box, STEEL)
        _draw_sample(canvas, view, mark, box._replace(right=box.left + _SAMPLE))
        lines = wrap(mark.value.words, box.width - _SAMPLE - 8, BODY, bold=False)
        for line, y in zip(lines, spread(len(lines), box.centre[1], 40), strict=True):
            canvas.text((box.left + _SAMPLE, y), line, BODY, WHITE, align="left", bold=False)
    return canvas


def _draw_sample(canvas: Canvas, view: View, mark: Mark, box: Box) -> None:
    x, y = box.centre
    square = Box.around(box.centre, 84, 84)
    match mark:
        case Mark.TRAIL:
            canvas.arrow((x - 40, y), (x + 40, y), side_colour(0), 11, WHITE)
        case Mark.FRAME:
            canvas.panel(square, None, HIGHLIGHT)
        case Mark.MOVER:
            canvas.panel(square, MIST)
            canvas.panel(square, MOVER_TINT)
        case _:
            sprites = _samples(view)[mark]
            for sprite, at in zip(sprites, spread(len(sprites), x, 43), strict=True):
                canvas.place(sprite, (at, y))


def _samples(view: View) -> dict[Mark, list[Sprite]]:
    kinds, components = range(len(WEAPONS)), view.components
    return {
        Mark.PAY: [block(Tile.LAB, 0, components.yields[Tile.LAB], 92, occupied=False)],
        Mark.UNIT: [robot(1, "L", side_colour(0), 84), seat_marker(0, 51)],
        Mark.ALIEN: [figure(components.alien_deck[:1], ALIEN_GREY, 92)],
        Mark.BASE: [fortress(0, 92)],
        Mark.STACK: [icons.chip(3, HEADING)],
        Mark.APART: [icons.chip(size) for size in (2, 1, 1)],
        Mark.DAMAGE: [icons.damage(1, HEADING)],
        Mark.BASE_DAMAGE: [icons.base_damage(2, HEADING)],
        Mark.BLAST: [blast(92)],
        Mark.CHOICE: [icons.label("c3", HIGHLIGHT, HEADING)],
        Mark.ATTACK: [icons.label("c3", DAMAGE, HEADING)],
        Mark.HEALTH: [icons.health(4, 72)],
        Mark.MOVE: [icons.move(3, 72)],
        Mark.PRICE: [icons.kr(9, 72)],
        Mark.UPGRADE: [emblem(Card.REFINERY, 84)],
        Mark.WEAPON: [icons.weapon(kind) for kind in kinds],
        Mark.DEFENCE: [icons.defence(kind) for kind in kinds],
    }
