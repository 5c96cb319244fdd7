"""Fit the weights by which the strong player guesses final scores in Magic, Valley and Leaves.

./uv run python -m tools.fit_scores valley

It prints `WEIGHTS` for the game's `prospects.py`: a least-squares fit of each seat's final lead
over the table's average to its lead in each of the `features`, through casual games.
"""

import argparse
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

import numpy

from rules import GAMES
from rules.engine import AnyGame, Seat
from rules.engine.chance import QuickChance
from rules.engine.match import Match
from rules.leaves import prospects as leaves
from rules.magic import prospects as magic
from rules.valley import prospects as valley


class Study(NamedTuple):
    features: Callable[[Any, Seat], Mapping[str, float]]
    seats: int
    games: int
    share_kept: float
    """Of the positions at which a turn begins."""
    first_time: int = 0
    """By the game's clock, when the set-up is over."""
    share_random: float = 0
    """Of the choices, so that positions which casual play avoids are seen too."""


STUDIES = {
    "magic": Study(magic.features, 4, 300, 0.5),
    "valley": Study(valley.features, 3, 5000, 0.2, share_random=0.1),
    "leaves": Study(leaves.features, 4, 500, 0.5, first_time=4),
}

Row = tuple[dict[str, float], float]
"""A seat's features and its final score, each less the table's average."""


def rows_of_a_game(game: AnyGame, study: Study, rng: Random) -> Iterator[Row]:
    assert game.foresight is not None
    match = Match.start(game, study.seats, {}, QuickChance(rng))
    seen, time = [], game.foresight.clock(match.state)
    while waiting := match.waiting:
        before, time = time, game.foresight.clock(match.state)
        if time != before and time >= study.first_time and rng.random() < study.share_kept:
            seen.append([study.features(match.state, seat) for seat in range(study.seats)])
        seat, decision = next(iter(waiting.items()))
        offer = match.offer(decision)
        if rng.random() < study.share_random:
            match.play(decision, rng.choice(offer.choices))
        else:
            match.play(decision, game.casual(match.view(seat), offer, rng))
    assert match.outcome is not None
    scores = [merit[0] for merit in match.outcome.merit]
    for table in seen:
        usual = {name: fmean(own[name] for own in table) for name in table[0]}
        for own, score in zip(table, scores, strict=True):
            yield {name: own[name] - usual[name] for name in own}, score - fmean(scores)


def least_squares(rows: Sequence[Row]) -> dict[str, float]:
    """A feature that never varies gets the weight 0."""
    names = list(rows[0][0])
    table = [[features[name] for name in names] for features, _ in rows]
    weights, *_ = numpy.linalg.lstsq(table, [score for _, score in rows])
    return dict(zip(names, weights, strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=STUDIES)
    parser.add_argument("--games", type=int, help="default: as many as the present weights had")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    game, study, rng = GAMES[arguments.game], STUDIES[arguments.game], Random(arguments.seed)
    games = range(arguments.games or study.games)
    weights = least_squares([row for _ in games for row in rows_of_a_game(game, study, rng)])
    lines = (f'    "{name}": {weight:.2f},' for name, weight in weights.items())
    print("WEIGHTS = {", *lines, "}", sep="\n")


if __name__ == "__main__":
    main()
