"""The ways across the map."""

from collections import deque
from collections.abc import Mapping
from functools import lru_cache

from rules.magic.components import Components, Path, Place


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
