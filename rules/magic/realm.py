"""The map, and the ways across it."""

from collections import deque
from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache
from itertools import pairwise


class Place(StrEnum):
    ACADEMY = "Academy"
    MEADOW = "Meadow"
    FOREST = "Forest"
    MARKETPLACE = "Marketplace"
    BRIDGE = "Bridge"
    FARM = "Farm"
    SWAMP = "Swamp"
    MILL = "Mill"
    PASS = "Pass"
    TOWER = "Tower"
    MOOR = "Moor"
    RUINS = "Ruins"
    CLIFFS = "Cliffs"
    HARBOUR = "Harbour"
    DUNES = "Dunes"
    OASIS = "Oasis"
    DELTA = "Delta"
    TEMPLE = "Temple"
    HEATH = "Heath"
    CAVE = "Cave"
    GLACIER = "Glacier"
    MINE = "Mine"
    QUARRY = "Quarry"
    CASTLE = "Castle"
    LAKE = "Lake"


Path = tuple[Place, ...]
"""Neighbouring places, from the first to the last."""


def _places(names: str) -> Path:
    return tuple(map(Place, names.split()))


RING = _places(
    "Tower Moor Ruins Cliffs Harbour Dunes Oasis Delta "
    "Temple Heath Cave Glacier Mine Quarry Castle Lake Tower"
)
SPOKES = (
    _places("Academy Meadow Forest Tower"),
    _places("Academy Marketplace Bridge Harbour"),
    _places("Academy Farm Swamp Temple"),
    _places("Academy Mill Pass Mine"),
)
ENCOUNTERS = _places("Forest Bridge Swamp Pass Ruins Cave")

ROADS = tuple(road for path in (RING, *SPOKES) for road in pairwise(path))
NEIGHBOURS = {
    place: tuple(other for road in ROADS if place in road for other in road if other != place)
    for place in Place
}


@lru_cache(maxsize=4096)
def routes(
    start: Place, retreat: Place | None, lairs: frozenset[Place], flying: bool
) -> Mapping[tuple[Place, Place], Path]:
    """The shortest way to each place, nearest first, by that place and the one before it.

    A place with a monster appears once for each side, as the way in becomes the only way out.
    """
    exits = (retreat,) if retreat and not flying else NEIGHBOURS[start]
    paths: deque[Path] = deque((start, first) for first in exits)
    found: dict[tuple[Place, Place], Path] = {}
    reached = {start}
    while paths:
        path = paths.popleft()
        via, end = path[-2:]
        if end == start or (end, via) in found or (end in reached and end not in lairs):
            continue
        reached.add(end)
        found[end, via] = path
        if flying or end not in lairs:
            paths.extend((*path, onward) for onward in NEIGHBOURS[end] if onward != via)
    return found
