"""What stands in each territory. A drawing is about 100 wide, and stands on y = 30."""

from collections.abc import Callable

from render.kit import palette, turned
from render.kit.palette import GOLD, INK, RED, WHITE, Colour
from render.magic.brush import Brush
from rules.magic.realm import Place

WATER, FOAM = "#58aed6", "#c9ecf7"
_STONE, _ROCK, _PLASTER, _TIMBER = "#cfcac0", "#8f8a86", "#f7ecd2", "#8a5a34"
_VIOLET, _SLATE, _LEAF, _PINE, _SAND = "#6b49b8", "#3d6aa6", "#5fae4e", "#2e7548", "#e9b95e"
_LAMP, _ICE, _HEATHER = "#ffdf6b", "#bfe8f7", "#a660b8"


def pine(b: Brush) -> None:
    b.block(-3, 20, 3, 30, _TIMBER)
    b.shape("0,-32 13,-10 7,-10 18,7 11,7 22,23 -22,23 -11,7 -18,7 -7,-10 -13,-10", _PINE)


def oak(b: Brush) -> None:
    b.block(-4, 8, 4, 30, _TIMBER)
    b.blob("-14,-30 14,-32 20,-14 32,0 18,18 -18,18 -32,0 -20,-12", _LEAF)
    b.dot(-7, -12, 7, palette.lighter(_LEAF, 0.3))


def peak(b: Brush, rock: Colour = _ROCK) -> None:
    b.shape("-38,30 0,-36 38,30", rock)
    b.shape("0,-34 36,29 10,29 2,6 7,-8", palette.darker(rock, 0.2), None)
    b.shape("0,-36 14,-12 5,-16 0,-8 -6,-17 -14,-12", WHITE)


def palm(b: Brush) -> None:
    b.limb("0,30 -2,4 4,-20", _TIMBER, 4)
    for side in b.at(4, -20).both_sides():
        side.blob("0,0 12,-10 28,8 28,8 12,0", _LEAF)
        side.blob("0,0 6,-18 24,-16 24,-16 10,-6", _LEAF)


def reeds(b: Brush) -> None:
    for x, top in ((-10, -8), (0, -22), (11, -12)):
        b.line(f"{x / 3},30 {x},{top}", _PINE, 3)
        b.oval(x, top, 4, 9, _TIMBER, None)


def heather(b: Brush) -> None:
    for x, top in ((-16, 6), (0, -6), (16, 4)):
        b.line(f"{x / 3},30 {x},{top}", _PINE, 3)
        b.oval(x, top, 7, 12, _HEATHER, None)


def dune(b: Brush) -> None:
    b.blob("-46,30 -46,30 -16,8 2,-10 2,-10 24,14 46,30 46,30", _SAND, "#a97a2f")
    b.blob("2,-8 2,-8 24,15 43,29 43,29 4,29 4,29 14,14", "#d39c42", None)


def flowers(b: Brush) -> None:
    for x, y, colour in ((-18, 16, WHITE), (2, 2, "#f58aa8"), (20, 18, _LAMP)):
        b.line(f"{x},{y} {x},32", _PINE, 2.5)
        for petal in range(5):
            b.dot(*turned([(0, 6)], petal * 72, to=(x, y))[0], 4.2, colour)
        b.dot(x, y, 3.4, "#e08a1e")


def tuft(b: Brush) -> None:
    for x, top in ((-18, 8), (-6, -2), (7, 0), (19, 10)):
        b.line(f"{x / 3},26 {x},{top}", "#93b552", 5)


def boulder(b: Brush) -> None:
    b.shape("-22,30 -18,10 -2,2 16,10 24,30", _STONE)
    b.line("-2,2 2,18 12,29", _ROCK)


def ship(b: Brush) -> None:
    b.line("0,14 0,-42", INK, 3)
    b.blob("3,-38 3,-38 26,-18 26,8 26,8 3,8 3,8", WHITE)
    b.shape("-3,-28 -3,8 -24,8", _PLASTER)
    b.shape("0,-42 -14,-38 0,-34", RED)
    b.shape("-32,13 34,13 22,29 -22,29", _TIMBER)


def _turret(b: Brush, height: float, roof: Colour) -> None:
    top = 30 - height
    b.block(-10, top, 10, 30, _PLASTER)
    b.shape(f"-14,{top} 0,{top - 24} 14,{top}", roof)
    b.arch(0, top + 18, 7, 12, INK)


def _house(b: Brush, wall: Colour, roof: Colour) -> None:
    b.block(-20, 2, 20, 30, wall)
    b.shape("-26,3 -14,-18 14,-18 26,3", roof)
    b.arch(0, 29, 12, 19, INK)


def _academy(b: Brush) -> None:
    b.block(-40, -2, 40, 30, _PLASTER)
    b.shape("-40,-2 -30,-14 30,-14 40,-2", _VIOLET)
    for side in b.both_sides():
        _turret(side.at(42, 0), 44, _VIOLET)
        side.arch(24, 20, 7, 14, _SLATE)
    b.block(-16, -24, 16, 30, _PLASTER)
    b.blob("-16,-24 -16,-24 -26,-40 0,-52 0,-62 0,-62 0,-52 26,-40 16,-24 16,-24", GOLD)
    b.oval(0, -10, 7, 7, _SLATE)
    b.arch(0, 29, 16, 24, _VIOLET)


def _meadow(b: Brush) -> None:
    b.blob("-20,18 -20,18 -22,-10 0,-32 22,-10 20,18 20,18", GOLD)
    for y, half in ((-14, 13), (-4, 18), (6, 19)):
        b.line(f"{-half},{y} {half},{y}", _TIMBER)
    b.arch(0, 17, 9, 9, INK)
    for side in b.both_sides():
        flowers(side.at(32, 4, 0.8))


def _forest(b: Brush) -> None:
    pine(b.at(0, -14, 1.1))
    for side in b.both_sides():
        pine(side.at(50, -10, 0.9))
        pine(side.at(26, 0))


def _marketplace(b: Brush) -> None:
    for x, y, colour in ((0, -20, _SLATE), (-28, 0, RED), (28, 0, _PINE)):
        stall = b.at(x, y)
        stall.block(-20, -2, 20, 30, "#5b3a26")
        stall.block(-22, 17, 22, 30, "#c8975a")
        for index, goods in enumerate((GOLD, "#e8604c", _ICE)):
            stall.dot(index * 12 - 12, 12, 5, goods)
        stall.shape("-26,2 -17,-18 17,-18 26,2", colour)
        for side in stall.both_sides():
            side.shape("4,-17 10,-17 15,1 6,1", WHITE, None)


def _bridge(b: Brush) -> None:
    b.blob("-56,30 -56,30 -56,4 -56,4 0,-24 56,4 56,4 56,30 56,30", _STONE)
    b.arch(0, 30, 36, 30, WATER)
    for side in b.both_sides():
        side.arch(36, 30, 18, 17, WATER)
        side.block(50, -6, 60, 30, _STONE)


def _farm(b: Brush) -> None:
    b.shape("0,30 14,2 56,2 56,30", GOLD)
    for x in (14, 26, 38):
        b.line(f"{x},28 {x + 10},4", _TIMBER)
    b.shape("-44,30 -44,-8 -34,-26 -18,-34 -2,-26 8,-8 8,30", RED)
    b.block(-30, 4, -6, 30, _PLASTER)
    b.line("-30,4 -6,30 -6,4 -30,30")
    b.oval(-18, -14, 6, 6, _PLASTER)


def _swamp(b: Brush) -> None:
    b.blob("-62,14 -26,0 30,4 64,16 34,36 -36,34", "#4d7f68")
    b.limb("4,18 6,-10 -2,-36", "#5d4a3a", 6)
    b.limb("5,-8 20,-16 24,-30", "#5d4a3a", 3)
    for side in b.both_sides():
        reeds(side.at(46, -4, 0.9))
        side.oval(20, 22, 8, 4, _LEAF, None)


def _mill(b: Brush) -> None:
    b.shape("-20,30 -12,-16 12,-16 20,30", _PLASTER)
    b.blob("-15,-14 -15,-14 0,-38 15,-14 15,-14", RED)
    b.arch(0, 29, 11, 17, INK)
    for angle in range(30, 390, 90):
        sail = turned([(0, 0), (0, -40), (13, -40), (11, -10), (0, -10)], angle, to=(0, -16))
        b.shape(" ".join(f"{x},{y}" for x, y in sail), WHITE)
    b.dot(0, -16, 4)


def _pass(b: Brush) -> None:
    for x in (-36, 36):
        peak(b.at(x, -3, 1.1))


def _tower(b: Brush) -> None:
    b.shape("-17,30 -11,-20 11,-20 17,30", _STONE)
    b.block(-17, -32, 17, -16, _PLASTER)
    b.shape("-23,-32 -6,-46 5,-62 8,-46 23,-32", _SLATE)
    for y in (-19, 4):
        b.arch(0, y, 8, 11, "#e8a21e")
    b.arch(0, 29, 12, 17, INK)
    boulder(b.at(-28, 12, 0.6))


def _moor(b: Brush) -> None:
    for side in b.both_sides():
        side.shape("10,28 11,-16 25,-16 27,28", _STONE)
        side.shape("36,30 38,2 47,-2 51,30", _ROCK)
    b.shape("-31,-16 -29,-30 30,-28 31,-16", _STONE)


def _ruins(b: Brush) -> None:
    for x, top in ((-48, -26), (-22, -26), (22, 4), (48, -16)):
        b.shape(f"{x - 7},24 {x - 7},{top} {x},{top + 5} {x + 7},{top - 3} {x + 7},24", _PLASTER)
        b.line(f"{x},{top + 10} {x},20", _STONE)
    b.shape("-59,-22 -59,-33 -16,-33 -9,-22", _STONE)
    b.block(-60, 22, 60, 30, _STONE)


def _cliffs(b: Brush) -> None:
    b.shape("-48,30 -40,4 30,-8 40,-6 34,10 42,30", _PLASTER)
    b.shape("-42,10 -40,2 30,-10 41,-7 38,0", _LEAF)
    for x in (-20, 2, 22):
        b.line(f"{x},{8 - x / 6} {x - 3},18 {x + 1},28", _ROCK)
    b.shape("4,-6 8,-40 20,-40 24,-8", WHITE)
    b.shape("6,-18 7,-29 21,-29 22,-18", RED)
    b.block(9, -48, 19, -40, _LAMP)
    b.shape("6,-48 14,-56 22,-48", RED)


def _harbour(b: Brush) -> None:
    b.blob("-8,20 30,10 66,20 40,38 0,36", WATER, None)
    ship(b.at(24, -2, 0.95))
    _house(b.at(-32, 2, 0.9), _PLASTER, _SLATE)


def _dunes(b: Brush) -> None:
    b.shape("-16,14 16,-38 50,14", _LAMP)
    b.shape("16,-38 50,14 24,14", _SAND)
    dune(b.at(-18, -2))
    dune(b.at(24, 9, 0.7))


def _oasis(b: Brush) -> None:
    b.oval(0, 18, 44, 14, WATER)
    b.curve("-12,19 0,15 12,19", FOAM)
    palm(b.at(-26, -12))
    palm(b.at(26, -8, 0.85))


def _delta(b: Brush) -> None:
    for x in (-14, 14):
        b.line(f"{x},8 {x},30", _TIMBER, 4)
    b.block(-18, -14, 18, 10, "#d9b074")
    b.shape("-28,-12 0,-40 28,-12", GOLD)
    b.arch(0, 9, 11, 17, INK)
    for side in b.both_sides():
        reeds(side.at(38, 4, 0.85))


def _temple(b: Brush) -> None:
    b.block(-34, -14, 34, 22, "#76685c")
    for x in (-30, -10, 10, 30):
        b.block(x - 5, -14, x + 5, 22, WHITE)
    b.shape("-44,-14 0,-42 44,-14", WHITE)
    b.oval(0, -24, 6, 6, GOLD)
    b.block(-44, 21, 44, 30, _PLASTER)


def _heath(b: Brush) -> None:
    b.block(6, -30, 14, -12, _ROCK)
    _house(b.at(0, -2), _STONE, _SAND)
    for side in b.both_sides():
        heather(side.at(40, 6, 0.8))


def _cave(b: Brush) -> None:
    b.shape("-64,30 -52,-6 -28,-32 8,-40 40,-24 56,0 64,30", _ROCK)
    b.line("-28,-32 -34,-4 -46,12", INK, 1.5)
    b.line("40,-24 36,2 46,16", INK, 1.5)
    b.arch(0, 30, 48, 48, INK)


def _glacier(b: Brush) -> None:
    for x, y, scale in ((4, -6, 1.1), (-32, 9, 0.7), (34, 12, 0.6)):
        crag = b.at(x, y, scale)
        crag.shape("-30,30 -20,-14 -2,-38 16,-20 30,30", _ICE)
        crag.shape("-2,-36 -18,-13 -28,29 -6,29 2,-4", WHITE, None)


def _mine(b: Brush) -> None:
    peak(b.at(-8, -7, 1.22), "#a08a76")
    b.block(-24, 0, 8, 30, _TIMBER)
    b.block(-18, 6, 2, 30, INK)
    for x in (26, 35, 44):
        b.oval(x, 8, 6, 6, GOLD)
    b.shape("18,9 52,9 47,25 23,25", _SLATE)
    for x in (27, 43):
        b.dot(x, 27, 5)


def _quarry(b: Brush) -> None:
    b.shape("-48,30 -48,-26 -26,-26 -26,-8 -6,-8 -6,10 12,10 12,30", _STONE)
    b.line("-48,-8 -26,-8 -26,10 -48,10 -6,10 -6,30", _ROCK)
    b.line("46,30 46,-30 14,-38", _TIMBER, 5)
    b.line("18,-37 18,-16")
    b.block(9, -16, 27, -2, _PLASTER)
    b.block(20, 16, 38, 30, _PLASTER)


def _castle(b: Brush) -> None:
    b.line("0,-30 0,-54")
    b.shape("0,-54 18,-49 0,-44", RED)
    b.shape(
        "-17,0 -17,-36 -10,-36 -10,-30 -4,-30 -4,-36 4,-36 4,-30 10,-30 10,-36 17,-36 17,0", _STONE
    )
    b.arch(0, -12, 7, 12, INK)
    b.block(-34, -4, 34, 30, _STONE)
    b.arch(0, 29, 20, 25, _TIMBER)
    for side in b.both_sides():
        _turret(side.at(36, 0), 46, RED)


def _lake(b: Brush) -> None:
    b.blob("-62,4 -30,-24 22,-20 62,0 44,34 -40,34", WATER)
    b.curve("-36,10 -28,6 -20,10", FOAM)
    b.blob("-10,-2 -10,-2 4,6 18,4 22,18 -4,20", WHITE)
    b.limb("16,10 22,0 12,-16 22,-18", WHITE, 4)
    b.shape("24,-21 32,-16 23,-15", GOLD, None)


LANDMARKS: dict[Place, Callable[[Brush], None]] = {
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
