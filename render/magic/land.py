"""The island: where each territory lies, its scenery, and the roads."""

import math
from collections.abc import Callable
from functools import cache
from random import Random
from typing import NamedTuple

from render.kit import (
    WIDTH,
    Box,
    Pen,
    Point,
    Sketch,
    Sprite,
    between,
    cached,
    palette,
    smooth,
    turned,
)
from render.kit.palette import Colour
from render.magic import landmarks
from render.magic.landmarks import FOAM, LANDMARKS, WATER
from render.magic.pens import inked
from rules.magic.realm import ROADS, Place

HEIGHT = 862
NAME_BELOW = 46


class Terrain(NamedTuple):
    ground: Colour
    growth: Callable[[Pen], None]


_GRASS = Terrain("#b4d77f", landmarks.oak)
_FIELDS = Terrain("#cfe08a", landmarks.tuft)
_WOODS = Terrain("#86bb6c", landmarks.pine)
_MOORLAND = Terrain("#bcc294", landmarks.heather)
_DESERT = Terrain("#f3dc9a", landmarks.dune)
_MARSH = Terrain("#93bd8f", landmarks.reeds)
_HILLS = Terrain("#c4bca2", landmarks.peak)
_SNOW = Terrain("#e6f0f2", landmarks.peak)

_TERRITORIES: dict[Place, tuple[Point, Terrain]] = {
    Place.TOWER: ((112, 138), _WOODS),
    Place.MOOR: ((318, 118), _MOORLAND),
    Place.RUINS: ((540, 114), _MOORLAND),
    Place.CLIFFS: ((760, 124), _GRASS),
    Place.HARBOUR: ((962, 146), _GRASS),
    Place.DUNES: ((986, 306), _DESERT),
    Place.OASIS: ((978, 462), _DESERT),
    Place.DELTA: ((984, 618), _MARSH),
    Place.TEMPLE: ((960, 776), _FIELDS),
    Place.HEATH: ((758, 786), _MOORLAND),
    Place.CAVE: ((538, 782), _HILLS),
    Place.GLACIER: ((322, 786), _SNOW),
    Place.MINE: ((116, 776), _HILLS),
    Place.QUARRY: ((94, 616), _HILLS),
    Place.CASTLE: ((102, 460), _GRASS),
    Place.LAKE: ((96, 296), _WOODS),
    Place.FOREST: ((306, 278), _WOODS),
    Place.MEADOW: ((528, 284), _FIELDS),
    Place.BRIDGE: ((772, 284), _GRASS),
    Place.MARKETPLACE: ((760, 456), _FIELDS),
    Place.SWAMP: ((770, 616), _MARSH),
    Place.FARM: ((548, 620), _FIELDS),
    Place.PASS: ((304, 616), _HILLS),
    Place.MILL: ((324, 452), _FIELDS),
    Place.ACADEMY: ((526, 454), _GRASS),
}
SPOTS = {place: spot for place, (spot, _) in _TERRITORIES.items()}

_COAST = [
    *((26, 90), (130, 50), (230, 76), (330, 52), (440, 66), (550, 44), (660, 80), (770, 56)),
    *((860, 104), (950, 78), (1010, 110), (1004, 190), (1070, 240), (1058, 380), (1074, 480)),
    *((1046, 560), (1070, 640), (1034, 700), (1066, 790), (1010, 860), (870, 836), (760, 862)),
    *((650, 840), (540, 864), (430, 840), (320, 862), (220, 838), (90, 862), (14, 800)),
    *((30, 700), (2, 610), (26, 530), (6, 440), (24, 370), (2, 280), (34, 200)),
]
_RIVER = [
    (660, 70),
    (640, 170),
    (690, 220),
    (772, 296),
    (880, 330),
    (868, 440),
    (884, 540),
    (984, 636),
]
_BEACH, _SEA, _ROAD, _VERGE = "#f5e7b8", "#3f8fc0", "#fff6dc", "#6b4423"
_SWERVE = 46


@cache
def course(start: Place, end: Place) -> list[Point]:
    """A road's line. One that runs north to south swings wide, to clear the name on its way."""
    if (start, end) not in ROADS:
        return course(end, start)[::-1]
    one, other = (_foot(place) for place in (start, end))
    x, y = between(one, other)
    if abs(one[0] - other[0]) < abs(one[1] - other[1]):
        bends = [(x + (_SWERVE if start > end else -_SWERVE), y)]
    else:
        (x1, y1), (x2, y2) = between(one, other, 0.35), between(one, other, 0.65)
        bends = [(x1, y1 - 12), (x2, y2 + 12)]
    return smooth([one, *bends, other], closed=False)


def extent(start: Place, end: Place) -> Box:
    xs, ys = zip(*course(start, end), strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys)).inset(-24)


@cached
def trail(start: Place, end: Place, colour: Colour) -> Sprite:
    """A road in a wizard's colour, with an arrowhead. It fills the road's `extent`."""
    points, box = course(start, end), extent(start, end)
    sketch = Sketch(box.width, box.height)
    line = [(x - box.left, y - box.top) for x, y in points if _in_the_open((x, y), 54, 34)]
    sketch.line(line, colour, 13)
    (x1, y1), (x2, y2) = line[len(line) // 2 - 1 : len(line) // 2 + 1]
    heading = math.degrees(math.atan2(y2 - y1, x2 - x1))
    head = turned([(16, 0), (-12, 17), (-12, -17)], heading, to=(x2, y2))
    sketch.polygon(head, colour, palette.INK)
    return sketch.sprite()


def island() -> Sprite:
    sketch = Sketch(WIDTH, HEIGHT, _SEA)
    coast = smooth(_COAST)
    sketch.polygon(coast, None, WATER, 40)
    sketch.polygon(coast, None, FOAM, 18)
    sketch.polygon(coast, _BEACH, _BEACH, 12)
    with sketch.clipped(coast) as ground:
        ground.rectangle(ground.box, _GRASS.ground)
        for spot, terrain in _TERRITORIES.values():
            ground.polygon(_region(spot), terrain.ground)
    for stream in (_RIVER, *([_RIVER[-1], (1030, y), (1072, y + 8)] for y in (590, 630, 664))):
        sketch.line(smooth(stream, closed=False), WATER, 15 if stream is _RIVER else 9)
    for colour, width in ((_VERGE, 21), (_ROAD, 13)):
        for road in ROADS:
            sketch.line(course(*road), colour, width)
    _plant(sketch)
    for place, spot in SPOTS.items():
        sketch.ellipse(Box.around(_foot(place), 112, 46), _ROAD, _VERGE)
        LANDMARKS[place](inked(sketch, spot))
    landmarks.ship(inked(sketch, (1048, 96), 0.6))
    return sketch.sprite()


def _foot(place: Place) -> Point:
    x, y = SPOTS[place]
    return x, y + 18


def _in_the_open(point: Point, across: float, down: float) -> bool:
    x, y = point
    return all(abs(x - a) > across or abs(y - b) > down for a, b in SPOTS.values())


def _region(spot: Point) -> list[Point]:
    """A ragged patch of ground, large enough to meet its neighbours."""
    rng = Random(str(spot))
    edge = [turned([(rng.uniform(112, 146), 0)], angle)[0] for angle in range(0, 360, 24)]
    return smooth([(spot[0] + x * 1.08, spot[1] + y * 0.82) for x, y in edge])


def _plant(sketch: Sketch) -> None:
    """Scenery, wherever it hides no road, river or landmark."""
    rng = Random(3)
    lines = [*(course(*road) for road in ROADS), smooth(_RIVER, closed=False)]
    taken = [point for line in lines for point in line]
    planted: list[Point] = []
    for _ in range(900):
        x, y = rng.uniform(44, WIDTH - 50), rng.uniform(96, HEIGHT - 40)
        room = all(math.dist((x, y), other) > 44 for other in planted)
        if room and _in_the_open((x, y), 74, 70) and all(math.dist((x, y), p) > 28 for p in taken):
            planted.append((x, y))
    for spot in sorted(planted, key=lambda spot: spot[1]):
        _, terrain = min(_TERRITORIES.values(), key=lambda each: math.dist(each[0], spot))
        terrain.growth(inked(sketch, spot, rng.uniform(0.42, 0.56)))
