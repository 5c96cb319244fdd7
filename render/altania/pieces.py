"""Mechas, aliens, Home Bases and the mothership."""

from collections.abc import Sequence

from PIL import Image

from render.altania.layout import (
    ALIEN_GLOW,
    ALIEN_GREY,
    FIRE,
    METAL,
    MIST,
    NIGHT,
    RIVET,
    WEAPON_COLOURS,
    side_colour,
    square_pen,
)
from render.kit import (
    Box,
    Colour,
    Pen,
    Sprite,
    cached,
    faded,
    seat_marker,
    shadowed,
    symmetric,
    turned,
)
from render.kit.palette import HIGHLIGHT, darker, lighter
from rules.altania.components import Mecha
from rules.altania.units import ALIENS, Side

_VISOR = "#9ff3ff"
_LIGHT_HEALTH, _MEDIUM_HEALTH = 3, 5
_LARGEST_KEPT, _LARGE = 100, 150


def figure(mechas: Sequence[Mecha], colour: Colour, size: int) -> Sprite:
    """One robot for the whole stack: the healthier the bulkier, with each kind of its weapons."""
    weapons = "".join(sorted({letter for mecha in mechas for letter in mecha.weapons}))
    if mechas[0].is_alien:
        return _alien(weapons, size)
    health = sum(mecha.health for mecha in mechas)
    return robot((health > _LIGHT_HEALTH) + (health > _MEDIUM_HEALTH), weapons, colour, size)


def badge(side: Side, size: int) -> Sprite:
    return saucer(round(size * 1.2)) if side == ALIENS else seat_marker(side, size)


def robot(bulk: int, weapons: str, colour: Colour, size: int) -> Sprite:
    """Large ones are made each time from one set of parts, since there are too many to keep."""
    if size <= _LARGEST_KEPT:
        return _kept_robot(bulk, weapons, colour, size)
    whole = _assembled(bulk, weapons, colour, _LARGE)
    if size >= _LARGE:
        return whole
    side = whole.width * size // _LARGE
    return whole.resize((side, side), Image.Resampling.BICUBIC)


def _assembled(bulk: int, weapons: str, colour: Colour, size: int) -> Sprite:
    return Image.alpha_composite(_arms(bulk, weapons, size), _body(bulk, colour, size))


_kept_robot = cached(_assembled)


@cached
def _arms(bulk: int, weapons: str, size: int) -> Sprite:
    pen = square_pen(size)
    reach = (25, 30, 36)[bulk]
    if "M" in weapons:
        _draw_missiles(pen, reach - 8, (-24, -31, -35)[bulk])
    guns = weapons.replace("M", "") or " "
    for hand, gun in ((-1, guns[0]), (1, guns[-1])):
        _draw_arm(pen, hand * reach, gun)
    return shadowed(pen.sketch.sprite(), 2)


@cached
def _body(bulk: int, colour: Colour, size: int) -> Sprite:
    pen = square_pen(size)
    (_draw_scout, _draw_trooper, _draw_giant)[bulk](pen, colour)
    return shadowed(pen.sketch.sprite(), 2)


def _draw_scout(pen: Pen, colour: Colour) -> None:
    leg = [(8, 4), (19, 20), (11, 38)]
    for side in pen.both_sides():
        side.strut(leg, METAL, 5)
        side.disc(leg[1], 5, colour)
    pen.pair([(7, 36), (16, 36), (23, 44), (3, 44)], colour)
    pen.line([(-7, -22), (-11, -38)], MIST)
    pen.shape(symmetric([(11, -24), (22, -12), (19, 3), (8, 11)]), colour)
    pen.shape(symmetric([(9, -21), (13, -17)]), lighter(colour), None)
    pen.shape(symmetric([(14, -12), (10, -2)]), _VISOR)


def _draw_trooper(pen: Pen, colour: Colour) -> None:
    pen.pair([(3, 8), (14, 8), (17, 26), (7, 26)], METAL)
    pen.pair([(6, 23), (19, 23), (20, 38), (26, 46), (5, 46)], colour)
    pen.shape(symmetric([(13, 2), (14, 12), (4, 17)]), darker(colour, 0.25))
    pen.shape(symmetric([(19, -24), (21, -10), (11, 5)]), colour)
    pen.pair([(18, -26), (33, -23), (37, -9), (21, -9)], lighter(colour, 0.25))
    pen.shape(symmetric([(7, -42), (11, -35), (9, -22)]), MIST)
    pen.block(Box(-7, -34, 7, -28), _VISOR)
    pen.shape(symmetric([(8, -16), (0, -4)]), HIGHLIGHT)


def _draw_giant(pen: Pen, colour: Colour) -> None:
    pen.pair([(4, 8), (20, 8), (23, 26), (7, 26)], METAL)
    pen.pair([(6, 22), (25, 22), (27, 37), (33, 47), (4, 47)], colour)
    pen.pair([(7, 39), (26, 39), (29, 44), (7, 44)], darker(colour, 0.3), None)
    pen.shape(symmetric([(19, 2), (21, 14), (6, 20)]), darker(colour, 0.25))
    pen.shape(symmetric([(24, -28), (27, -8), (16, 7)]), colour)
    pen.pair([(22, -32), (41, -30), (47, -18), (46, -7), (24, -10)], lighter(colour, 0.25))
    pen.pair([(6, -38), (15, -48), (12, -33)], HIGHLIGHT)
    pen.shape(symmetric([(8, -40), (13, -32), (9, -19)]), MIST)
    pen.shape(symmetric([(9, -32), (6, -26)]), _VISOR)
    pen.disc((0, -7), 8, HIGHLIGHT)


def _draw_arm(pen: Pen, x: float, gun: str) -> None:
    pen.strut([(x * 0.7, -12), (x, -8), (x, 4)], METAL, 5)
    if gun == "L":
        pen.strut([(x, 2), (x * 1.16, 24)], WEAPON_COLOURS[0], 4)
        pen.disc((x * 1.16, 25), 4, "#ffd9d4")
    elif gun == "S":
        pen.block(Box(x - 6, -2, x + 6, 20), WEAPON_COLOURS[1])
        pen.block(Box(x - 8, 18, x + 8, 25), RIVET)
    else:
        pen.disc((x, 9), 6, MIST)


def _draw_missiles(pen: Pen, x: float, y: float) -> None:
    for across in (x, x + 10):
        rocket = [(-4, 14), (-4, -5), (0, -13), (4, -5), (4, 14)]
        pen.pair(turned(rocket, 8, to=(across, y)), WEAPON_COLOURS[2])


@cached
def _alien(weapons: str, size: int) -> Sprite:
    pen = square_pen(size)
    for spread, foot in ((1.0, 36), (0.48, 45)):
        leg = [(8 * spread, 0), (42 * spread, -2), (44 * spread, 24), (34 * spread, foot)]
        for side in pen.both_sides():
            side.limb(leg, darker(ALIEN_GREY, 0.2), 6)
    pen.pair([(18, -26), (42, -44), (30, -12)], darker(ALIEN_GREY, 0.3))
    pen.blob(symmetric([(20, -46), (38, -20), (16, 8), (5, 22)]), ALIEN_GREY)
    pen.oval((-4, -37), 10, 4, lighter(ALIEN_GREY, 0.6), None)
    pen.pair([(4, -10), (10, -21), (25, -25), (19, -11)], ALIEN_GLOW)
    for index, letter in enumerate(weapons):
        x = (index - (len(weapons) - 1) / 2) * 9
        pen.disc((x, 2), 4.5, WEAPON_COLOURS["LSM".index(letter)])
    return shadowed(pen.sketch.sprite(), 2)


@cached
def fortress(side: Side, size: int) -> Sprite:
    pen, colour = square_pen(size), side_colour(side)
    pen.line([(0, -22), (0, -46)], MIST)
    pen.shape([(1, -46), (20, -40), (1, -33)], colour)
    pen.oval((0, -2), 24, 24, colour)
    pen.oval((-8.5, -17), 6.5, 4, lighter(colour, 0.5), None)
    pen.shape(symmetric([(34, -2), (38, 40)]), METAL)
    pen.block(Box(-34, 4, 34, 10), colour, None)
    for hand in (-1, 1):
        pen.strut([(hand * 35, -20), (hand * 44, -32)], MIST, 4)
    pen.pair([(26, -14), (43, -14), (46, 43), (25, 43)], MIST)
    pen.pair([(24, -22), (45, -22), (45, -11), (24, -11)], colour)
    pen.pair([(32, 0), (38, 0), (38, 12), (32, 12)], NIGHT, None)
    pen.shape(symmetric([(9, 17), (14, 23), (14, 40)]), NIGHT)
    return shadowed(pen.sketch.sprite(), 2)


@cached
def held_fortress(side: Side, size: int) -> Sprite:
    """Washed out, behind its garrison."""
    return faded(fortress(side, size), 0.4)


@cached
def saucer(size: int) -> Sprite:
    pen = square_pen(size)
    pen.shape(symmetric([(12, 8), (28, 42)]), darker(ALIEN_GLOW, 0.35), None)
    pen.oval((0, -15), 21, 19, ALIEN_GLOW)
    pen.oval((0, 0), 48, 16, ALIEN_GREY)
    for x, y in ((-32, 0), (-12, 5), (12, 5), (32, 0)):
        pen.dot((x, y), 4, NIGHT)
    return pen.sketch.sprite()


@cached
def blast(size: int) -> Sprite:
    pen = square_pen(size)
    points = [turned([(0, (47, 24, 38, 22)[tip % 4])], tip * 18)[0] for tip in range(20)]
    pen.shape(points, FIRE)
    pen.shape(turned(points, 18, scale=0.55), HIGHLIGHT, None)
    return pen.sketch.sprite()
