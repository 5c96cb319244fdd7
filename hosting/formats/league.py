"""Leagues, whose whole schedule is drawn at the start."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from random import Random

from hosting.formats import mixing
from hosting.formats.fixtures import Fixture, Number, Shape

GAMES_AT_ONCE = 3
_TRIES = 5


def games_each(size: int) -> int:
    """Every seat once or, at a small table, twice."""
    return size * 2 if size <= 3 else size


def schedule(entrants: int, shape: Shape, rng: Random) -> list[Fixture]:
    """The entrants stand in a ring, and a pattern of seats is turned to each place on it.

    That gives everyone each seat equally often. The patterns are chosen to spread meetings.
    """
    games = games_each(shape.size)
    if entrants <= shape.size:
        patterns, turns = [list(range(entrants))], games
    else:
        patterns, turns = _patterns(entrants, shape.size, games // shape.size, rng), entrants
    tables = [
        [(offset + turn) % entrants + 1 for offset in pattern]
        for pattern in patterns
        for turn in range(turns)
    ]
    return in_waves([Fixture(0, shape.game_id, each) for each in tables])


def decathlon(entrants: int, shapes: Sequence[Shape], rng: Random) -> list[Fixture]:
    """Each game once for everyone, with a bye where the numbers leave no other way."""
    fixtures: list[Fixture] = []
    for stage, shape in enumerate(shapes):
        order = rng.sample(range(1, entrants + 1), entrants)
        fixtures += mixing.round_of(stage, order, shape, fixtures, rng)
    for each in fixtures:
        each.stage //= GAMES_AT_ONCE
    return fixtures


def in_waves(fixtures: list[Fixture]) -> list[Fixture]:
    """Put each in the first wave in which none of its players is full."""
    load = Counter[tuple[int, Number]]()
    for fixture in fixtures:
        while any(load[fixture.stage, each] >= GAMES_AT_ONCE for each in fixture.entrants):
            fixture.stage += 1
        load.update((fixture.stage, each) for each in fixture.entrants)
    return sorted(fixtures, key=lambda each: each.stage)


def ready(fixtures: Sequence[Fixture]) -> list[int]:
    """The indexes of those that may start: among the next few of each of their players."""
    ahead, found = Counter[Number](), []
    for index, fixture in enumerate(fixtures):
        if fixture.places is None:
            if fixture.table_id is None and all(ahead[e] < GAMES_AT_ONCE for e in fixture.entrants):
                found.append(index)
            ahead.update(fixture.entrants)
    return found


def _patterns(entrants: int, size: int, number: int, rng: Random) -> list[list[int]]:
    def unevenness(patterns: list[list[int]]) -> tuple[int, int]:
        gaps = Counter((a - b) % entrants for each in patterns for a, b in permutations(each, 2))
        return max(gaps.values()), sum(count * count for count in gaps.values())

    def improved(patterns: list[list[int]]) -> list[list[int]]:
        for _ in range(30 * size):
            trial, changed = [list(each) for each in patterns], rng.randrange(number)
            if (offset := rng.randrange(entrants)) not in trial[changed]:
                trial[changed][rng.randrange(size)] = offset
                patterns = min(trial, patterns, key=unevenness)
        return patterns

    starts = ([rng.sample(range(entrants), size) for _ in range(number)] for _ in range(_TRIES))
    return min(map(improved, starts), key=unevenness)
