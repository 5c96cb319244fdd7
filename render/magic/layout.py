"""Where each territory lies in the picture."""

from render.kit import Point
from rules.magic.components import EDITIONS, Place

NAME_BELOW = 46
SPOTS: dict[Place, Point] = {
    Place.TOWER: (112, 138),
    Place.MOOR: (318, 118),
    Place.RUINS: (540, 114),
    Place.CLIFFS: (760, 124),
    Place.HARBOUR: (962, 146),
    Place.DUNES: (986, 306),
    Place.OASIS: (978, 462),
    Place.DELTA: (984, 618),
    Place.TEMPLE: (960, 776),
    Place.HEATH: (758, 786),
    Place.CAVE: (538, 782),
    Place.GLACIER: (322, 786),
    Place.MINE: (116, 776),
    Place.QUARRY: (94, 616),
    Place.CASTLE: (102, 460),
    Place.LAKE: (96, 296),
    Place.FOREST: (306, 278),
    Place.MEADOW: (528, 284),
    Place.BRIDGE: (772, 284),
    Place.MARKETPLACE: (760, 456),
    Place.SWAMP: (770, 616),
    Place.FARM: (548, 620),
    Place.PASS: (304, 616),
    Place.MILL: (324, 452),
    Place.ACADEMY: (526, 454),
}


def spots_in(edition: int) -> dict[Place, Point]:
    """Those of the places on that edition's map."""
    return {place: spot for place, spot in SPOTS.items() if place in EDITIONS[edition].places}


def foot(place: Place) -> Point:
    x, y = SPOTS[place]
    return x, y + 18


def in_the_open(edition: int, point: Point, across: float, down: float) -> bool:
    """Whether the point is at least this far from every landmark."""
    x, y = point
    spots = (SPOTS[place] for place in EDITIONS[edition].places)
    return all(abs(x - a) > across or abs(y - b) > down for a, b in spots)
