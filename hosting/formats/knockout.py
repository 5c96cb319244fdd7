"""Knockouts: each table's winner goes on."""

from collections.abc import Collection, Sequence
from enum import IntEnum
from itertools import accumulate, pairwise
from random import Random
from typing import NamedTuple

from hosting.formats.fixtures import Fixture, Number, Shape, bye, owed_a_bye, table_sizes
from hosting.formats.mixing import seated


class Fate(IntEnum):
    OUT = 0
    RESERVE = 1
    """Beaten, but the next round may have too few without them."""
    PLAYING = 2
    THROUGH = 3


class Run(NamedTuple):
    """How far an entrant has got."""

    stage: int
    fate: Fate
    place: int = 0
    """At their last table. A forfeit is behind all others."""

    @property
    def merit(self) -> tuple[int, bool, bool, int]:
        return self.stage, self.fate is Fate.THROUGH, self.fate is Fate.PLAYING, -self.place


NO_RUN = Run(-1, Fate.OUT)
_FORFEITED = 99


def finishing_order(fixture: Fixture) -> list[Number]:
    """Without forfeits. A tied place goes to whoever used less time there, and then by the draw."""
    places, times = fixture.places or [], fixture.times or [0] * len(fixture.entrants)
    ranked = sorted(zip(places, times, fixture.entrants, strict=False))
    return [number for *_, number in ranked if number not in fixture.forfeits]


def survivors(fixtures: Sequence[Fixture], shape: Shape, out: Collection[Number]) -> list[Number]:
    """Who goes on from the last round. If winners are too few for a table, runners-up join them."""
    orders = [finishing_order(each) for each in fixtures if each.stage == fixtures[-1].stage]
    winners = [order[0] for order in orders if order and order[0] not in out]
    if len(winners) <= 1:
        return winners
    ranked = sorted((place, n) for order in orders for place, n in enumerate(order) if place)
    reserves = [number for _, number in ranked if number not in out]
    return winners + reserves[: max(0, shape.fewest - len(winners))]


def runs(fixtures: Sequence[Fixture], shape: Shape, out: Collection[Number]) -> dict[Number, Run]:
    last = [each for each in fixtures if each.stage == fixtures[-1].stage]
    winners = {number for each in last for number in finishing_order(each)[:1]}
    is_final, open_tables = len(last) == 1, sum(each.places is None for each in last)
    through = winners if is_final else winners - set(out)
    needs_reserves = len(through) < shape.fewest > 2 and len(through) + open_tables > 1
    found = {}
    for fixture in fixtures:
        order, is_last = finishing_order(fixture), fixture.stage == fixtures[-1].stage
        for number in fixture.entrants:
            place = order.index(number) if number in order else _FORFEITED
            if fixture.places is None:
                found[number] = Run(fixture.stage, Fate.PLAYING)
            elif is_last and number in through:
                found[number] = Run(fixture.stage, Fate.THROUGH)
            elif is_last and needs_reserves and number in order and number not in out:
                found[number] = Run(fixture.stage, Fate.RESERVE, place)
            else:
                found[number] = Run(fixture.stage, Fate.OUT, place)
    return found


def round_of(
    stage: int, field: Sequence[Number], shape: Shape, played: Sequence[Fixture], rng: Random
) -> list[Fixture]:
    """Neighbours in the bracket meet. A last table that is too small is filled with computers."""
    sizes = table_sizes(len(field), shape) or [len(field)]
    resting = owed_a_bye(field, played, len(field) - sum(sizes))
    playing = [each for each in field if each not in resting]
    tables = [playing[a:b] for a, b in pairwise(accumulate(sizes, initial=0))]
    fixtures = [Fixture(stage, shape.game_id, seated(each, played, rng)) for each in tables]
    fixtures += [bye(stage, shape.game_id, each) for each in resting]
    return sorted(fixtures, key=lambda each: min(map(field.index, each.entrants)))


def most_rounds(entrants: int, shape: Shape) -> int:
    rounds = 1
    while entrants > shape.size:
        sizes = table_sizes(entrants, shape)
        entrants, rounds = max(len(sizes) + entrants - sum(sizes), shape.fewest), rounds + 1
    return rounds
