"""Each seat's chance of winning through a finished game, estimated by playing on from each turn.

A slow game has time for few playouts, so they are also pooled: all of them together fit how much
a lead in the game's `prospects` is worth, and that steadies each turn's own count.
"""

import math
from collections.abc import Sequence
from itertools import cycle

from rules.engine.contests import Line, Playouts
from rules.engine.game import AnyGame

_POOLED_WEIGHT = 12
"""The pooled estimate counts as this many of a turn's own playouts."""
_SHARPNESSES = [0.0, *(1.4**power / 20 for power in range(18))]

Shares = list[float]


def chances(states: Sequence[object], budget: Playouts, until: float) -> list[Shares]:
    """For each state, each seat's chance of being among the winners."""
    game, seats = budget.game, budget.seats
    wins, playouts = [[0.0] * seats for _ in states], [0] * len(states)
    for at in cycle(budget.rng.sample(range(len(states)), len(states))):
        if budget.spent() >= until:
            break
        for seat in budget.winners(Line(states[at])):
            wins[at][seat] += 1
        playouts[at] += 1
    pooled = _pooled(game, states, wins, playouts)
    estimates = [
        [
            (won + _POOLED_WEIGHT * guess) / (played + _POOLED_WEIGHT)
            for won, guess in zip(*pair, strict=True)
        ]
        for *pair, played in zip(wins, pooled, playouts, strict=True)
    ]
    if outcome := game.outcome(states[-1]):
        estimates[-1] = [float(seat in outcome.winners) for seat in range(seats)]
    return estimates


def _pooled(
    game: AnyGame, states: Sequence[object], wins: list[Shares], playouts: list[int]
) -> list[Shares]:
    """Each side's share of a softmax over the leads, as sharp as fits the playouts best."""
    seats = range(len(wins[0]))
    sides = {game.side(seat): seat for seat in seats}
    prospects = game.foresight.prospects if game.foresight else lambda state, seat: 0.0
    scores = [{side: prospects(state, seat) for side, seat in sides.items()} for state in states]
    spreads = sorted(max(each.values()) - min(each.values()) for each in scores)
    scale = spreads[len(spreads) // 2] or spreads[-1] or 1

    def guesses(sharpness: float) -> list[Shares]:
        found = []
        for at, score in enumerate(scores):
            lateness, top = 0.4 + (at / len(scores)) ** 2, max(score.values())
            weights = {
                s: math.exp(sharpness * lateness * (v - top) / scale) for s, v in score.items()
            }
            found.append([weights[game.side(seat)] / sum(weights.values()) for seat in seats])
        return found

    def error(found: list[Shares]) -> float:
        return sum(
            won[seat] * (1 - guess[seat]) ** 2 + (played - won[seat]) * guess[seat] ** 2
            for guess, won, played in zip(found, wins, playouts, strict=True)
            for seat in seats
        )

    return min(map(guesses, _SHARPNESSES), key=error)
