"""Each seat's chance of winning through a finished game, estimated by playing on from each turn.

A slow game has time for few playouts, so they are also pooled: all of them together fit how much
a lead in the game's `prospects` is worth, and that steadies each turn's own count.
"""

import math
from collections.abc import Callable, Sequence
from random import Random

from rules.engine.chance import QuickChance
from rules.engine.game import AnyGame
from rules.engine.match import Match

_POOLED_WEIGHT = 12
"""The pooled estimate counts as this many of a turn's own playouts."""
_SHARPNESSES = [0.0, *(1.4**power / 20 for power in range(18))]

Shares = list[float]


def chances(
    game: AnyGame, states: Sequence[object], seats: int, rng: Random, go_on: Callable[[], bool]
) -> list[Shares]:
    """For each state, each seat's chance of being among the winners."""
    wins, playouts = [[0.0] * seats for _ in states], [0] * len(states)
    order = rng.sample(range(len(states)), len(states))
    while go_on():
        for at in order:
            if not go_on():
                break
            for seat in _winners(game, states[at], seats, rng):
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


def _winners(game: AnyGame, state: object, seats: int, rng: Random) -> list[int]:
    orders = [dict(game.computer_orders) for _ in range(seats)]
    match = Match(game, game.copy(state), QuickChance(rng), [[] for _ in range(seats)], orders)
    match.settle()
    while waiting := match.waiting:
        decision = next(iter(waiting.values()))
        match.play(decision, game.casual(match.view(decision.seat), match.offer(decision), rng))
    assert match.outcome is not None
    return match.outcome.winners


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
