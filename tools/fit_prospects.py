"""Fit the weights by which a game's strong player judges a position.

./uv run python -m tools.fit_prospects kites

It plays casual games with the real engine and rewrites `rules/<game>/weights.py`. The game's
`prospects.features(state, seat)` names what is weighed. A seat's lead over its rivals in the
weighted features foretells its result, and the fit is a regression on TD(λ) returns.
"""

import argparse
import importlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy
from numpy.typing import NDArray

from rules import GAMES
from rules.engine import AnyGame, Outcome, Seat
from rules.engine.chance import QuickChance
from rules.engine.match import Match

RIDGE = 2.0
Numbers = NDArray[numpy.float64]


class Target(NamedTuple):
    """What the weighted features foretell."""

    unit: str
    result: Callable[[Outcome, Seat], float]
    expected: Callable[[Numbers], Numbers]
    """The results that these weighted leads foretell."""
    steepest: float
    """The greatest slope of `expected`."""
    trust_in_result: float
    """λ: how much a position is judged by the result, rather than by the positions that follow."""
    rounds: int


def lead(amounts: Sequence[float], seat: Seat) -> float:
    """Over the average of the seat's rivals."""
    return amounts[seat] - (sum(amounts) - amounts[seat]) / (len(amounts) - 1)


WIN = Target(
    unit="log odds of winning",
    result=lambda outcome, seat: outcome.winners.count(seat) / len(outcome.winners),
    expected=lambda leads: 1 / (1 + numpy.exp(-leads)),
    steepest=1 / 4,
    trust_in_result=0.6,
    rounds=40,
)
"""For two seats."""
SCORE = Target(
    unit="the units of the final score",
    result=lambda outcome, seat: lead([merit[0] for merit in outcome.merit], seat),
    expected=lambda leads: leads,
    steepest=1,
    trust_in_result=1,
    rounds=1,
)


class Study(NamedTuple):
    target: Target
    seats: int
    games: int
    blunders: float = 0
    """The share of choices made at random, so that bad positions are seen too."""
    first_time: int = 0
    """By the game's clock, when the set-up is over."""


STUDIES = {
    "fruitflies": Study(WIN, 2, 3000, blunders=0.05),
    "kites": Study(WIN, 2, 2000, blunders=0.05),
    "leaves": Study(SCORE, 4, 500, first_time=4),
    "magic": Study(SCORE, 4, 300),
    "valley": Study(SCORE, 3, 2000, blunders=0.1),
}


class Career(NamedTuple):
    """One seat's game."""

    leads: Sequence[Mapping[str, float]]
    """In each feature, as each turn begins."""
    result: float


def careers(game: AnyGame, study: Study, seed: str, number: int) -> Iterator[Career]:
    """Those of one game. Every other game has the recommended rules."""
    assert game.foresight is not None
    features = importlib.import_module(f"rules.{game.id}.prospects").features
    rng, seats = Random(f"{seed} {number}"), range(study.seats)
    options = game.recommended if number % 2 else {}
    match = Match.start(game, study.seats, options, QuickChance(rng))
    positions = []
    time: int | None = None
    while waiting := match.waiting:
        before, time = time, game.foresight.clock(match.state)
        if time != before and time >= study.first_time:
            positions.append([features(match.state, seat) for seat in seats])
        seat, decision = next(iter(waiting.items()))
        offer = match.offer(decision)
        if rng.random() < study.blunders:
            match.play(decision, rng.choice(offer.choices))
        else:
            match.play(decision, game.casual(match.view(seat), offer, rng))
    assert match.outcome is not None
    for seat in seats:
        leads = [_leads(position, seat) for position in positions]
        yield Career(leads, study.target.result(match.outcome, seat))


def _leads(position: Sequence[Mapping[str, float]], seat: Seat) -> dict[str, float]:
    names = {name for own in position for name in own}
    return {name: lead([own.get(name, 0) for own in position], seat) for name in names}


def fit(played: Sequence[Career], target: Target) -> dict[str, float]:
    """Each round is a Newton step with the greatest curvature, so none overshoots."""
    leads = [each for career in played for each in career.leads]
    names = sorted({name for each in leads for name in each})
    rows = numpy.array([[each.get(name, 0) for name in names] for each in leads])
    curvature = rows.T @ rows * target.steepest + RIDGE * numpy.eye(len(names))
    weights = numpy.zeros(len(names))
    for _ in range(target.rounds):
        errors = _errors(played, target.expected(rows @ weights), target.trust_in_result)
        weights += numpy.linalg.solve(curvature, rows.T @ errors - RIDGE * weights)
    return dict(zip(names, weights, strict=True))


def _errors(played: Sequence[Career], expected: Numbers, trust_in_result: float) -> list[float]:
    errors, backward = [], reversed(expected.tolist())
    for leads, result in reversed(played):
        aim = result
        for _ in leads:
            guess = next(backward)
            errors.append(aim - guess)
            aim = trust_in_result * aim + (1 - trust_in_result) * guess
    return errors[::-1]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game", choices=STUDIES)
    parser.add_argument("--games", type=int, help="default: the number in the game's study")
    parser.add_argument("--seed", default="fit")
    given = parser.parse_args()
    if given.games is not None and given.games < 1:
        parser.error("--games must be at least 1")
    game, study = GAMES[given.game], STUDIES[given.game]
    numbers = range(given.games or study.games)
    played = [each for number in numbers for each in careers(game, study, given.seed, number)]
    weights = fit(played, study.target)
    lines = [
        f'"""In {study.target.unit}. Written by `python -m tools.fit_prospects {game.id}`."""',
        "",
        "WEIGHTS = {",
        *(f'    "{name}": {weight:.2f},' for name, weight in weights.items()),
        "}",
    ]
    path = Path(str(game.folder)) / "weights.py"
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    print(f"Wrote {len(weights)} weights to {path}")


if __name__ == "__main__":
    main()
