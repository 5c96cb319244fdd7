"""Knockouts: each table's winner goes on."""

from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise
from random import Random

from hosting.formats.fixtures import Fixture, Number, Shape, bye, owed_a_bye, table_sizes
from hosting.formats.mixing import seated


def finishing_order(fixture: Fixture) -> list[Number]:
    """A tied place goes to whoever used less time at that table, and then by the draw."""
    places, times = fixture.places or [], fixture.times or [0] * len(fixture.entrants)
    return [number for *_, number in sorted(zip(places, times, fixture.entrants, strict=True))]


def survivors(fixtures: Sequence[Fixture], shape: Shape, out: Collection[Number]) -> list[Number]:
    """Who goes on from the last round. If winners are too few for a table, runners-up join them."""
    last = [each for each in fixtures if each.stage == fixtures[-1].stage]
    orders = [[n for n in finishing_order(each) if n not in out] for each in last]
    winners = [order[0] for order in orders if order]
    if len(winners) <= 1:
        return winners
    ranked = sorted(
        (place, number) for order in orders for place, number in enumerate(order) if place
    )
    return winners + [number for _, number in ranked[: max(0, shape.fewest - len(winners))]]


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
