"""The island, with its roads and landmarks: all that never moves."""

import math
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from render.kit import WIDTH, Box, Colour, Pen, Point, Sketch, Sprite, smooth, turned
from render.magic import landmarks
from render.magic.landmarks import FOAM, LANDMARKS, WATER
from render.magic.layout import foot, in_the_open, spots_in
from render.magic.pens import inked
from render.magic.roads import course
from rules.magic.components import EDITIONS, Place

HEIGHT = 862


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

_TERRAINS = {
    Place.TOWER: _WOODS,
    Place.MOOR: _MOORLAND,
    Place.RUINS: _MOORLAND,
    Place.CLIFFS: _GRASS,
    Place.HARBOUR: _GRASS,
    Place.DUNES: _DESERT,
    Place.OASIS: _DESERT,
    Place.DELTA: _MARSH,
    Place.TEMPLE: _FIELDS,
    Place.HEATH: _MOORLAND,
    Place.CAVE: _HILLS,
    Place.GLACIER: _SNOW,
    Place.MINE: _HILLS,
    Place.QUARRY: _HILLS,
    Place.CASTLE: _GRASS,
    Place.LAKE: _WOODS,
    Place.FOREST: _WOODS,
    Place.MEADOW: _FIELDS,
    Place.BRIDGE: _GRASS,
    Place.MARKETPLACE: _FIELDS,
    Place.SWAMP: _MARSH,
    Place.FARM: _FIELDS,
    Place.PASS: _HILLS,
    Place.MILL: _FIELDS,
    Place.ACADEMY: _GRASS,
}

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


def island(edition: int) -> Sprite:
    spots = spots_in(edition)
    sketch = Sketch(WIDTH, HEIGHT, _SEA)
    coast = smooth(_COAST)
    sketch.polygon(coast, None, WATER, 40)
    sketch.polygon(coast, None, FOAM, 18)
    sketch.polygon(coast, _BEACH, _BEACH, 12)
    with sketch.clipped(coast) as ground:
        ground.rectangle(ground.box, _GRASS.ground)
        for place, spot in spots.items():
            ground.polygon(_region(spot), _TERRAINS[place].ground)
    for stream in (_RIVER, *([_RIVER[-1], (1030, y), (1072, y + 8)] for y in (590, 630, 664))):
        sketch.line(smooth(stream, closed=False), WATER, 15 if stream is _RIVER else 9)
    for colour, width in ((_VERGE, 21), (_ROAD, 13)):
        for road in EDITIONS[edition].roads:
            sketch.line(course(edition, *road), colour, width)
    _plant(sketch, edition)
    for place, spot in spots.items():
        sketch.ellipse(Box.around(foot(place), 112, 46), _ROAD, _VERGE)
        LANDMARKS[place](inked(sketch, spot))
    landmarks.ship(inked(sketch, (1048, 96), 0.6))
    return sketch.sprite()


def _region(spot: Point) -> list[Point]:
    """A ragged patch of ground, large enough to meet its neighbours."""
    rng = Random(str(spot))
    edge = [turned([(rng.uniform(112, 146), 0)], angle)[0] for angle in range(0, 360, 24)]
    return smooth([(spot[0] + x * 1.08, spot[1] + y * 0.82) for x, y in edge])


def _plant(sketch: Sketch, edition: int) -> None:
    """Scenery, wherever it hides no road, river or landmark."""
    rng, spots = Random(3), spots_in(edition)
    lines = [
        *(course(edition, *road) for road in EDITIONS[edition].roads),
        smooth(_RIVER, closed=False),
    ]
    taken = [point for line in lines for point in line]
    planted: list[Point] = []
    for _ in range(900):
        x, y = rng.uniform(44, WIDTH - 50), rng.uniform(96, HEIGHT - 40)
        room = all(math.dist((x, y), other) > 44 for other in planted)
        if (
            room
            and in_the_open(edition, (x, y), 74, 70)
            and all(math.dist((x, y), p) > 28 for p in taken)
        ):
            planted.append((x, y))
    for spot in sorted(planted, key=lambda spot: spot[1]):
        nearest = min(spots, key=lambda place: math.dist(spots[place], spot))
        _TERRAINS[nearest].growth(inked(sketch, spot, rng.uniform(0.42, 0.56)))
