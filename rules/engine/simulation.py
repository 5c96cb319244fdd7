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
from rules.engine.menus import Picks
from rules.engine.search import strong

ITERATIONS = 20
"""The strong player's playouts for each choice. A count, unlike a time limit, repeats."""

Strategy = Callable[[AnyGame, object, Offer, Random, Callable[[int], bool]], object]

STRATEGIES: dict[str, Strategy] = {
    "random": lambda game, view, offer, rng, go_on: rng.choice(offer.choices),
    "casual": lambda game, view, offer, rng, go_on: game.casual(view, offer, rng),
    "strong": strong,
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


def play_out(
    game: AnyGame,
    players: Sequence[str],
    options: Picks,
    seed: str,
    iterations: int = ITERATIONS,
) -> Playout:
    """One game between computer players. `players` names each seat's strategy."""
    match = Match.start(game, len(players), options, QuickChance(Random(f"table {seed}")))
    match.orders = [dict(game.computer_orders) for _ in players]
    rng = Random(f"players {seed}")
    waiting = match.waiting
    waits, choices = len(waiting), 0
    while waiting:
        seat, decision = next(iter(waiting.items()))
        offer = match.offer(decision)
        played = len(match.moves)
        strategy = STRATEGIES[players[seat]]
        choice = strategy(game, match.view(seat), offer, rng, lambda done: done < iterations)
        before, waiting = waiting, match.play(decision, choice)
        waits += len(newly_waited_for(before, waiting, seat, match.moves[played:]))
        choices += 1
    outcome = match.outcome
    assert outcome is not None, "a game that waits for nobody is over"
    return Playout(match, outcome, waits, choices)


def simulate(
    game: AnyGame,
    players: Sequence[str],
    games: int,
    seed: int,
    options: Picks,
    iterations: int = ITERATIONS,
    after_each: Callable[[], object] = lambda: None,
) -> Report:
    """Play many games, moving every player one seat along after each."""
    seats = len(players)
    endings: Counter[str] = Counter()
    by_seat, by_player = [0.0] * seats, [0.0] * seats
    waits = choices = 0
    for number in range(games):
        seating = [(seat - number) % seats for seat in range(seats)]
        seated = [players[each] for each in seating]
        playout = play_out(game, seated, options, f"{seed} {number}", iterations)
        endings[playout.outcome.ending] += 1
        winners = playout.outcome.winners
        for seat in winners:
            by_seat[seat] += 1 / len(winners)
            by_player[seating[seat]] += 1 / len(winners)
        waits += playout.waits
        choices += playout.choices
        after_each()
    return Report(
        games=games,
        endings=dict(endings.most_common()),
        wins_by_seat=[wins / games for wins in by_seat],
        wins_by_player=[wins / games for wins in by_player],
        waits=waits / games,
        choices_per_wait=choices / max(waits, 1),
    )
