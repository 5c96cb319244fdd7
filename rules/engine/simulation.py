"""Whole games between computer players, to measure length and balance."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from rules.engine.chance import QuickChance
from rules.engine.decisions import Offer
from rules.engine.game import AnyGame, Outcome
from rules.engine.match import Match, newly_waited_for
from rules.engine.menus import Settings

Strategy = Callable[[Match, Offer, Random], object]

STRATEGIES: dict[str, Strategy] = {
    "random": lambda match, offer, rng: rng.choice(offer.choices),
    "casual": lambda match, offer, rng: match.game.casual(
        match.view(offer.decision.seat), offer, rng
    ),
}


class Playout(NamedTuple):
    match: Match
    outcome: Outcome
    waits: int
    choices: int


@dataclass
class Report:
    games: int
    endings: dict[str, int]
    wins_by_seat: list[float]
    wins_by_player: list[float]
    waits: float
    choices_per_wait: float


def play_out(game: AnyGame, players: Sequence[str], options: Settings, seed: str) -> Playout:
    """One game with default standing orders. `players` names each seat's strategy."""
    match = Match.start(game, len(players), options, QuickChance(Random(f"table {seed}")))
    rng = Random(f"players {seed}")
    waiting = match.waiting
    waits, choices = len(waiting), 0
    while waiting:
        seat, decision = next(iter(waiting.items()))
        offer = Offer(decision, decision.choices(match.state))
        played = len(match.moves)
        match.play(decision, STRATEGIES[players[seat]](match, offer, rng))
        before, waiting = waiting, match.waiting
        waits += len(newly_waited_for(before, waiting, seat, match.moves[played:]))
        choices += 1
    outcome = match.outcome
    assert outcome is not None, "a game that waits for nobody is over"
    return Playout(match, outcome, waits, choices)


def simulate(
    game: AnyGame, players: Sequence[str], games: int, seed: int, options: Settings
) -> Report:
    """Play many games, moving every player one seat along after each."""
    seats = len(players)
    endings: Counter[str] = Counter()
    by_seat, by_player = [0.0] * seats, [0.0] * seats
    waits = choices = 0
    for number in range(games):
        seating = [(seat - number) % seats for seat in range(seats)]
        playout = play_out(game, [players[each] for each in seating], options, f"{seed} {number}")
        endings[playout.outcome.ending] += 1
        winners = playout.outcome.winners
        for seat in winners:
            by_seat[seat] += 1 / len(winners)
            by_player[seating[seat]] += 1 / len(winners)
        waits += playout.waits
        choices += playout.choices
    return Report(
        games=games,
        endings=dict(endings.most_common()),
        wins_by_seat=[wins / games for wins in by_seat],
        wins_by_player=[wins / games for wins in by_player],
        waits=waits / games,
        choices_per_wait=choices / max(waits, 1),
    )
