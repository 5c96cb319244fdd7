"""The ways across the map."""

from collections import deque
from collections.abc import Mapping
from functools import cache, lru_cache

from rules.magic.components import Components, Path, Place

FIGHT = 3
"""A monster in the way counts as this many steps. Quests go by it, so it is part of the rules."""

Distances = Mapping[Place, Mapping[Place, int]]
"""In steps, by the goal and then the place to start from."""


@lru_cache(maxsize=4096)
def routes(
    components: Components,
    start: Place,
    retreat: Place | None,
    lairs: frozenset[Place],
    flying: bool,
) -> Mapping[tuple[Place, Place], Path]:
    """The shortest way to each place, nearest first, by that place and the one before it.

    A place with a monster appears once for each side, as the way in becomes the only way out.
    """
    neighbours = components.neighbours
    exits = (retreat,) if retreat and not flying else neighbours[start]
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
            paths.extend((*path, onward) for onward in neighbours[end] if onward != via)
    return found


@cache
def distances_in(components: Components, fight: int = FIGHT) -> Distances:
    return {goal: _distances_to(goal, components, fight) for goal in components.places}


def _distances_to(goal: Place, components: Components, fight: int) -> dict[Place, int]:
    """Monsters come back every round, so each Encounter on the way is taken to hold one."""
    distances = {goal: 0}
    frontier = [goal]
    for place in frontier:
        for neighbour in components.neighbours[place]:
            distance = distances[place] + 1
            if neighbour in components.encounters:
                distance += fight
            if distance < distances.get(neighbour, distance + 1):
                distances[neighbour] = distance
                frontier.append(neighbour)
    return distances
