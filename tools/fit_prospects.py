"""Fit the weights by which a two-seat game's strong player judges a position.

./uv run python -m tools.fit_prospects kites

It plays casual games with the real engine and rewrites `rules/<game>/weights.py`. The game's
`prospects.facts(state, seat)` names what is weighed, and the difference between the two seats'
weighted facts is the log odds of winning. The fit is a logistic regression on TD(λ) returns.
"""

import argparse
import importlib
from collections import Counter
from pathlib import Path
from random import Random

import numpy

from rules import GAMES
from rules.engine.chance import QuickChance
from rules.engine.match import Match

GAMES_PLAYED = {"fruitflies": 3000, "kites": 2000}
SEED = "fit"
BLUNDERS = 0.05
"""The share of choices made at random, so that bad positions are seen too."""
LAMBDA = 0.6
"""How much a position is judged by the result, rather than by the positions that follow it."""
RIDGE = 1.0
ROUNDS = 40


def played(game, facts, number):
    """Seat A's lead in each fact as each turn begins, and its share of the win."""
    rng = Random(f"{SEED} {number}")
    options = game.recommended if number % 2 else {}
    match = Match.start(game, 2, options, QuickChance(rng))
    leads, time = [], None
    while waiting := match.waiting:
        if (now := game.foresight.clock(match.state)) != time:
            time, lead = now, Counter(facts(match.state, 0))
            lead.subtract(facts(match.state, 1))
            leads.append(lead)
        seat, decision = next(iter(waiting.items()))
        offer = match.offer(decision)
        if rng.random() < BLUNDERS:
            match.play(decision, rng.choice(offer.choices))
        else:
            match.play(decision, game.casual(match.view(seat), offer, rng))
    winners = match.outcome.winners
    return leads, (0 in winners) / len(winners)


def fit(games):
    """Each round is a Newton step with the logistic's greatest curvature, so none overshoots."""
    names = sorted({name for leads, _ in games for lead in leads for name in lead})
    rows = numpy.array([[lead[name] for name in names] for leads, _ in games for lead in leads])
    curvature = rows.T @ rows / 4 + RIDGE * numpy.eye(len(names))
    weights = numpy.zeros(len(names))
    for _ in range(ROUNDS):
        chances = 1 / (1 + numpy.exp(-rows @ weights))
        weights += numpy.linalg.solve(curvature, rows.T @ _errors(games, chances) - RIDGE * weights)
    return dict(zip(names, weights, strict=True))


def _errors(games, chances):
    errors, backward = [], reversed(chances)
    for leads, result in reversed(games):
        target = result
        for _ in leads:
            chance = next(backward)
            errors.append(target - chance)
            target = LAMBDA * target + (1 - LAMBDA) * chance
    return errors[::-1]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES_PLAYED)
    game = GAMES[parser.parse_args().game]
    prospects = importlib.import_module(f"rules.{game.id}.prospects")
    weights = fit([played(game, prospects.facts, n) for n in range(GAMES_PLAYED[game.id])])
    lines = [
        f'"""In log odds of winning. Written by `python -m tools.fit_prospects {game.id}`."""',
        "",
        "WEIGHTS = {",
        *(f'    "{name}": {weight:.2f},' for name, weight in weights.items()),
        "}",
    ]
    path = Path(prospects.__file__).with_name("weights.py")
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    print(f"Wrote {len(weights)} weights to {path}")


if __name__ == "__main__":
    main()
