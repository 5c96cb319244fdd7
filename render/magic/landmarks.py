"""What stands in each territory. A drawing is about 100 wide, and stands on y = 30."""

from collections.abc import Callable

from render.kit import Box, Colour, Pen, palette, turned
from render.kit.palette import GOLD, INK, RED, WHITE
from rules.magic.components import Place

WATER, FOAM = "#58aed6", "#c9ecf7"
_STONE, _ROCK, _PLASTER, _TIMBER = "#cfcac0", "#8f8a86", "#f7ecd2", "#8a5a34"
_VIOLET, _SLATE, _LEAF, _PINE, _SAND = "#6b49b8", "#3d6aa6", "#5fae4e", "#2e7548", "#e9b95e"
_LAMP, _ICE, _HEATHER = "#ffdf6b", "#bfe8f7", "#a660b8"


def pine(pen: Pen) -> None:
    pen.block(Box(-3, 20, 3, 30), _TIMBER)
    pen.shape("0,-32 13,-10 7,-10 18,7 11,7 22,23 -22,23 -11,7 -18,7 -7,-10 -13,-10", _PINE)


def oak(pen: Pen) -> None:
    pen.block(Box(-4, 8, 4, 30), _TIMBER)
    pen.blob("-14,-30 14,-32 20,-14 32,0 18,18 -18,18 -32,0 -20,-12", _LEAF)
    pen.dot((-7, -12), 7, palette.lighter(_LEAF, 0.3))


def peak(pen: Pen, rock: Colour = _ROCK) -> None:
    pen.shape("-38,30 0,-36 38,30", rock)
    pen.shape("0,-34 36,29 10,29 2,6 7,-8", palette.darker(rock, 0.2), None)
    pen.shape("0,-36 14,-12 5,-16 0,-8 -6,-17 -14,-12", WHITE)


def palm(pen: Pen) -> None:
    pen.limb("0,30 -2,4 4,-20", _TIMBER, 4)
    for side in pen.at(4, -20).both_sides():
        side.blob("0,0 12,-10 28,8 28,8 12,0", _LEAF)
        side.blob("0,0 6,-18 24,-16 24,-16 10,-6", _LEAF)


def reeds(pen: Pen) -> None:
    for x, top in ((-10, -8), (0, -22), (11, -12)):
        pen.line(f"{x / 3},30 {x},{top}", _PINE, 3)
        pen.oval((x, top), 4, 9, _TIMBER, None)


def heather(pen: Pen) -> None:
    for x, top in ((-16, 6), (0, -6), (16, 4)):
        pen.line(f"{x / 3},30 {x},{top}", _PINE, 3)
        pen.oval((x, top), 7, 12, _HEATHER, None)


def dune(pen: Pen) -> None:
    pen.blob("-46,30 -46,30 -16,8 2,-10 2,-10 24,14 46,30 46,30", _SAND, "#a97a2f")
    pen.blob("2,-8 2,-8 24,15 43,29 43,29 4,29 4,29 14,14", "#d39c42", None)


def flowers(pen: Pen) -> None:
    for x, y, colour in ((-18, 16, WHITE), (2, 2, "#f58aa8"), (20, 18, _LAMP)):
        pen.line(f"{x},{y} {x},32", _PINE, 2.5)
        for petal in range(5):
            pen.dot(turned([(0, 6)], petal * 72, to=(x, y))[0], 4.2, colour)
        pen.dot((x, y), 3.4, "#e08a1e")


def tuft(pen: Pen) -> None:
    for x, top in ((-18, 8), (-6, -2), (7, 0), (19, 10)):
        pen.line(f"{x / 3},26 {x},{top}", "#93b552", 5)


def boulder(pen: Pen) -> None:
    pen.shape("-22,30 -18,10 -2,2 16,10 24,30", _STONE)
    pen.line("-2,2 2,18 12,29", _ROCK)


def ship(pen: Pen) -> None:
    pen.line("0,14 0,-42", INK, 3)
    pen.blob("3,-38 3,-38 26,-18 26,8 26,8 3,8 3,8", WHITE)
    pen.shape("-3,-28 -3,8 -24,8", _PLASTER)
    pen.shape("0,-42 -14,-38 0,-34", RED)
    pen.shape("-32,13 34,13 22,29 -22,29", _TIMBER)


def _arch(pen: Pen, x: float, bottom: float, width: float, height: float, fill: Colour) -> None:
    """A door or a window."""
    (middle, top), (_, foot) = pen.point(x, bottom - height), pen.point(x, bottom)
    radius = width / 2 * pen.scale
    pen.sketch.circle((middle, top + radius), radius, fill)
    pen.sketch.rectangle(Box(middle - radius, top + radius, middle + radius, foot), fill)


def _turret(pen: Pen, height: float, roof: Colour) -> None:
    top = 30 - height
    pen.block(Box(-10, top, 10, 30), _PLASTER)
    pen.shape(f"-14,{top} 0,{top - 24} 14,{top}", roof)
    _arch(pen, 0, top + 18, 7, 12, INK)


def _house(pen: Pen, wall: Colour, roof: Colour) -> None:
    pen.block(Box(-20, 2, 20, 30), wall)
    pen.shape("-26,3 -14,-18 14,-18 26,3", roof)
    _arch(pen, 0, 29, 12, 19, INK)


def _academy(pen: Pen) -> None:
    pen.block(Box(-40, -2, 40, 30), _PLASTER)
    pen.shape("-40,-2 -30,-14 30,-14 40,-2", _VIOLET)
    for side in pen.both_sides():
        _turret(side.at(42, 0), 44, _VIOLET)
        _arch(side, 24, 20, 7, 14, _SLATE)
    pen.block(Box(-16, -24, 16, 30), _PLASTER)
    pen.blob("-16,-24 -16,-24 -26,-40 0,-52 0,-62 0,-62 0,-52 26,-40 16,-24 16,-24", GOLD)
    pen.disc((0, -10), 7, _SLATE)
    _arch(pen, 0, 29, 16, 24, _VIOLET)


def _meadow(pen: Pen) -> None:
    pen.blob("-20,18 -20,18 -22,-10 0,-32 22,-10 20,18 20,18", GOLD)
    for y, half in ((-14, 13), (-4, 18), (6, 19)):
        pen.line(f"{-half},{y} {half},{y}", _TIMBER)
    _arch(pen, 0, 17, 9, 9, INK)
    for side in pen.both_sides():
        flowers(side.at(32, 4, 0.8))


def _forest(pen: Pen) -> None:
    pine(pen.at(0, -14, 1.1))
    for side in pen.both_sides():
        pine(side.at(50, -10, 0.9))
        pine(side.at(26, 0))


def _marketplace(pen: Pen) -> None:
    for x, y, colour in ((0, -20, _SLATE), (-28, 0, RED), (28, 0, _PINE)):
        stall = pen.at(x, y)
        stall.block(Box(-20, -2, 20, 30), "#5b3a26")
        stall.block(Box(-22, 17, 22, 30), "#c8975a")
        for index, goods in enumerate((GOLD, "#e8604c", _ICE)):
            stall.dot((index * 12 - 12, 12), 5, goods)
        stall.shape("-26,2 -17,-18 17,-18 26,2", colour)
        for side in stall.both_sides():
            side.shape("4,-17 10,-17 15,1 6,1", WHITE, None)


def _bridge(pen: Pen) -> None:
    pen.blob("-56,30 -56,30 -56,4 -56,4 0,-24 56,4 56,4 56,30 56,30", _STONE)
    _arch(pen, 0, 30, 36, 30, WATER)
    for side in pen.both_sides():
        _arch(side, 36, 30, 18, 17, WATER)
        side.block(Box(50, -6, 60, 30), _STONE)


def _farm(pen: Pen) -> None:
    pen.shape("0,30 14,2 56,2 56,30", GOLD)
    for x in (14, 26, 38):
        pen.line(f"{x},28 {x + 10},4", _TIMBER)
    pen.shape("-44,30 -44,-8 -34,-26 -18,-34 -2,-26 8,-8 8,30", RED)
    pen.block(Box(-30, 4, -6, 30), _PLASTER)
    pen.line("-30,4 -6,30 -6,4 -30,30")
    pen.disc((-18, -14), 6, _PLASTER)


def _swamp(pen: Pen) -> None:
    pen.blob("-62,14 -26,0 30,4 64,16 34,36 -36,34", "#4d7f68")
    pen.limb("4,18 6,-10 -2,-36", "#5d4a3a", 6)
    pen.limb("5,-8 20,-16 24,-30", "#5d4a3a", 3)
    for side in pen.both_sides():
        reeds(side.at(46, -4, 0.9))
        side.oval((20, 22), 8, 4, _LEAF, None)


def _mill(pen: Pen) -> None:
    pen.shape("-20,30 -12,-16 12,-16 20,30", _PLASTER)
    pen.blob("-15,-14 -15,-14 0,-38 15,-14 15,-14", RED)
    _arch(pen, 0, 29, 11, 17, INK)
    for angle in range(30, 390, 90):
        sail = turned([(0, 0), (0, -40), (13, -40), (11, -10), (0, -10)], angle, to=(0, -16))
        pen.shape(sail, WHITE)
    pen.dot((0, -16), 4)


def _pass(pen: Pen) -> None:
    for x in (-36, 36):
        peak(pen.at(x, -3, 1.1))


def _tower(pen: Pen) -> None:
    pen.shape("-17,30 -11,-20 11,-20 17,30", _STONE)
    pen.block(Box(-17, -32, 17, -16), _PLASTER)
    pen.shape("-23,-32 -6,-46 5,-62 8,-46 23,-32", _SLATE)
    for y in (-19, 4):
        _arch(pen, 0, y, 8, 11, "#e8a21e")
    _arch(pen, 0, 29, 12, 17, INK)
    boulder(pen.at(-28, 12, 0.6))


def _moor(pen: Pen) -> None:
    for side in pen.both_sides():
        side.shape("10,28 11,-16 25,-16 27,28", _STONE)
        side.shape("36,30 38,2 47,-2 51,30", _ROCK)
    pen.shape("-31,-16 -29,-30 30,-28 31,-16", _STONE)


def _ruins(pen: Pen) -> None:
    for x, top in ((-48, -26), (-22, -26), (22, 4), (48, -16)):
        pen.shape(f"{x - 7},24 {x - 7},{top} {x},{top + 5} {x + 7},{top - 3} {x + 7},24", _PLASTER)
        pen.line(f"{x},{top + 10} {x},20", _STONE)
    pen.shape("-59,-22 -59,-33 -16,-33 -9,-22", _STONE)
    pen.block(Box(-60, 22, 60, 30), _STONE)


def _cliffs(pen: Pen) -> None:
    pen.shape("-48,30 -40,4 30,-8 40,-6 34,10 42,30", _PLASTER)
    pen.shape("-42,10 -40,2 30,-10 41,-7 38,0", _LEAF)
    for x in (-20, 2, 22):
        pen.line(f"{x},{8 - x / 6} {x - 3},18 {x + 1},28", _ROCK)
    pen.shape("4,-6 8,-40 20,-40 24,-8", WHITE)
    pen.shape("6,-18 7,-29 21,-29 22,-18", RED)
    pen.block(Box(9, -48, 19, -40), _LAMP)
    pen.shape("6,-48 14,-56 22,-48", RED)


def _harbour(pen: Pen) -> None:
    pen.blob("-8,20 30,10 66,20 40,38 0,36", WATER, None)
    ship(pen.at(24, -2, 0.95))
    _house(pen.at(-32, 2, 0.9), _PLASTER, _SLATE)


def _dunes(pen: Pen) -> None:
    pen.shape("-16,14 16,-38 50,14", _LAMP)
    pen.shape("16,-38 50,14 24,14", _SAND)
    dune(pen.at(-18, -2))
    dune(pen.at(24, 9, 0.7))


def _oasis(pen: Pen) -> None:
    pen.oval((0, 18), 44, 14, WATER)
    pen.curve("-12,19 0,15 12,19", FOAM)
    palm(pen.at(-26, -12))
    palm(pen.at(26, -8, 0.85))


def _delta(pen: Pen) -> None:
    for x in (-14, 14):
        pen.line(f"{x},8 {x},30", _TIMBER, 4)
    pen.block(Box(-18, -14, 18, 10), "#d9b074")
    pen.shape("-28,-12 0,-40 28,-12", GOLD)
    _arch(pen, 0, 9, 11, 17, INK)
    for side in pen.both_sides():
        reeds(side.at(38, 4, 0.85))


def _temple(pen: Pen) -> None:
    pen.block(Box(-34, -14, 34, 22), "#76685c")
    for x in (-30, -10, 10, 30):
        pen.block(Box(x - 5, -14, x + 5, 22), WHITE)
    pen.shape("-44,-14 0,-42 44,-14", WHITE)
    pen.disc((0, -24), 6, GOLD)
    pen.block(Box(-44, 21, 44, 30), _PLASTER)


def _heath(pen: Pen) -> None:
    pen.block(Box(6, -30, 14, -12), _ROCK)
    _house(pen.at(0, -2), _STONE, _SAND)
    for side in pen.both_sides():
        heather(side.at(40, 6, 0.8))


def _cave(pen: Pen) -> None:
    pen.shape("-64,30 -52,-6 -28,-32 8,-40 40,-24 56,0 64,30", _ROCK)
    pen.line("-28,-32 -34,-4 -46,12", INK, 1.5)
    pen.line("40,-24 36,2 46,16", INK, 1.5)
    _arch(pen, 0, 30, 48, 48, INK)


def _glacier(pen: Pen) -> None:
    for x, y, scale in ((4, -6, 1.1), (-32, 9, 0.7), (34, 12, 0.6)):
        crag = pen.at(x, y, scale)
        crag.shape("-30,30 -20,-14 -2,-38 16,-20 30,30", _ICE)
        crag.shape("-2,-36 -18,-13 -28,29 -6,29 2,-4", WHITE, None)


def _mine(pen: Pen) -> None:
    peak(pen.at(-8, -7, 1.22), "#a08a76")
    pen.block(Box(-24, 0, 8, 30), _TIMBER)
    pen.block(Box(-18, 6, 2, 30), INK)
    for x in (26, 35, 44):
        pen.disc((x, 8), 6, GOLD)
    pen.shape("18,9 52,9 47,25 23,25", _SLATE)
    for x in (27, 43):
        pen.dot((x, 27), 5)


def _quarry(pen: Pen) -> None:
    pen.shape("-48,30 -48,-26 -26,-26 -26,-8 -6,-8 -6,10 12,10 12,30", _STONE)
    pen.line("-48,-8 -26,-8 -26,10 -48,10 -6,10 -6,30", _ROCK)
    pen.line("46,30 46,-30 14,-38", _TIMBER, 5)
    pen.line("18,-37 18,-16")
    pen.block(Box(9, -16, 27, -2), _PLASTER)
    pen.block(Box(20, 16, 38, 30), _PLASTER)


def _castle(pen: Pen) -> None:
    pen.line("0,-30 0,-54")
    pen.shape("0,-54 18,-49 0,-44", RED)
    pen.shape(
        "-17,0 -17,-36 -10,-36 -10,-30 -4,-30 -4,-36 4,-36 4,-30 10,-30 10,-36 17,-36 17,0", _STONE
    )
    _arch(pen, 0, -12, 7, 12, INK)
    pen.block(Box(-34, -4, 34, 30), _STONE)
    _arch(pen, 0, 29, 20, 25, _TIMBER)
    for side in pen.both_sides():
        _turret(side.at(36, 0), 46, RED)


def _lake(pen: Pen) -> None:
    pen.blob("-62,4 -30,-24 22,-20 62,0 44,34 -40,34", WATER)
    pen.curve("-36,10 -28,6 -20,10", FOAM)
    pen.blob("-10,-2 -10,-2 4,6 18,4 22,18 -4,20", WHITE)
    pen.limb("16,10 22,0 12,-16 22,-18", WHITE, 4)
    pen.shape("24,-21 32,-16 23,-15", GOLD, None)


LANDMARKS: dict[Place, Callable[[Pen], None]] = {
    Place.ACADEMY: _academy,
    Place.MEADOW: _meadow,
    Place.FOREST: _forest,
    Place.MARKETPLACE: _marketplace,
    Place.BRIDGE: _bridge,
    Place.FARM: _farm,
    Place.SWAMP: _swamp,
    Place.MILL: _mill,
    Place.PASS: _pass,
    Place.TOWER: _tower,
    Place.MOOR: _moor,
    Place.RUINS: _ruins,
    Place.CLIFFS: _cliffs,
    Place.HARBOUR: _harbour,
    Place.DUNES: _dunes,
    Place.OASIS: _oasis,
    Place.DELTA: _delta,
    Place.TEMPLE: _temple,
    Place.HEATH: _heath,
    Place.CAVE: _cave,
    Place.GLACIER: _glacier,
    Place.MINE: _mine,
    Place.QUARRY: _quarry,
    Place.CASTLE: _castle,
    Place.LAKE: _lake,
}
