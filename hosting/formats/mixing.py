"""One round for a field of entrants: like scores together, without repeats where possible."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate, combinations, pairwise
from random import Random

from hosting.formats.fixtures import Fixture, Number, Shape, bye, owed_a_bye, table_sizes

Cost = Callable[[Sequence[Number]], int]

_REPEAT = 1_000_000
"""What a repeat meeting costs, which no difference of scores can outweigh."""
_NEIGHBOURS = 24
"""How far down the standings an opponent is looked for: far more than anyone has met."""
_SWAPS_EACH = 150


def round_of(
    stage: int,
    ranked: Sequence[Number],
    shape: Shape,
    played: Sequence[Fixture],
    rng: Random,
    scores: Mapping[Number, float] | None = None,
) -> list[Fixture]:
    sizes = table_sizes(len(ranked), shape)
    resting = owed_a_bye(ranked, played, len(ranked) - sum(sizes))
    playing = [each for each in ranked if each not in resting]
    met = Counter(
        pair
        for each in played
        if not each.is_bye
        for pair in combinations(sorted(each.entrants), 2)
    )
    score = scores or dict.fromkeys(ranked, 0.0)

    def cost(table: Sequence[Number]) -> int:
        pairs = combinations(sorted(table), 2)
        return sum(_REPEAT * met[a, b] ** 2 + round((score[a] - score[b]) ** 2) for a, b in pairs)

    if shape.size == 2:
        tables = _matched(playing, cost)
    else:
        tables = [playing[a:b] for a, b in pairwise(accumulate(sizes, initial=0))]
        _swap_to_improve(tables, cost, rng)
    games = [Fixture(stage, shape.game_id, seated(each, played, rng)) for each in tables]
    return games + [bye(stage, shape.game_id, each) for each in resting]


def seated(table: Sequence[Number], played: Sequence[Fixture], rng: Random) -> list[Number]:
    """Each seat in turn goes to whoever has had it least."""
    had = Counter(place for each in played if not each.is_bye for place in enumerate(each.entrants))
    left, order = rng.sample(table, len(table)), list[Number]()
    while left:
        order.append(min(left, key=lambda each: had[len(order), each]))
        left.remove(order[-1])
    return order


def _matched(ranked: Sequence[Number], cost: Cost) -> list[list[Number]]:
    import networkx  # large, and wanted only in the process that pairs

    graph: networkx.Graph[Number] = networkx.Graph()
    for at, one in enumerate(ranked):
        for other in ranked[at + 1 : at + 1 + _NEIGHBOURS]:
            graph.add_edge(one, other, weight=1000 * _REPEAT - cost([one, other]))
    pairs = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted(
        (sorted(pair, key=ranked.index) for pair in pairs), key=lambda p: ranked.index(p[0])
    )


def _swap_to_improve(tables: list[list[Number]], cost: Cost, rng: Random) -> None:
    for _ in range(_SWAPS_EACH * len(tables) if len(tables) > 1 else 0):
        first = rng.randrange(len(tables) - 1)
        one, other = tables[first], rng.choice(tables[first + 1 : first + 5])
        before, a, b = cost(one) + cost(other), rng.randrange(len(one)), rng.randrange(len(other))
        one[a], other[b] = other[b], one[a]
        if cost(one) + cost(other) > before:
            one[a], other[b] = other[b], one[a]
