"""Measure the strong computer player against casual ones. Prints each row as its game finishes.

uv run python -m bench.strength
"""

import argparse
import math
import time
from typing import NamedTuple

from rules import GAMES
from rules.engine.search import strong
from rules.engine.simulation import STRATEGIES, play_out, simulate

Z = 1.96


class Trial(NamedTuple):
    seats: int
    iterations: int
    games: int


TRIALS = {
    "altania": Trial(seats=4, iterations=30, games=100),
    "blobs": Trial(seats=4, iterations=60, games=200),
    "camp": Trial(seats=2, iterations=20, games=40),
    "duchies": Trial(seats=4, iterations=200, games=100),
    "magic": Trial(seats=4, iterations=30, games=140),
    "kites": Trial(seats=2, iterations=100, games=300),
    "valley": Trial(seats=3, iterations=150, games=150),
    "leaves": Trial(seats=4, iterations=300, games=100),
    "fruitflies": Trial(seats=2, iterations=40, games=60),
    "ballo": Trial(seats=4, iterations=40, games=40),
}
FAIR_FIGHT = {"fair-fight": "on"}
CASUAL_BALLO_GAMES = 4000


class Stopwatch:
    """The strong player, timed over the choices that it has to think about."""

    def __init__(self):
        self.seconds, self.choices = 0.0, 0

    def __call__(self, game, view, offer, rng, go_on):
        start = time.process_time()
        choice = strong(game, view, offer, rng, go_on)
        self.seconds += time.process_time() - start
        self.choices += len(offer.choices) > 1
        return choice


def interval(share, games):
    """Wilson's, at 95%. Split wins vary less than whole ones, so it errs on the wide side."""
    middle = share + Z**2 / (2 * games)
    margin = Z * math.sqrt(share * (1 - share) / games + Z**2 / (4 * games**2))
    low, high = ((middle + sign * margin) / (1 + Z**2 / games) for sign in (-1, 1))
    return f"{100 * low:.1f}–{high:.1%}"


def one_strong_seat(game, trial, seed):
    """The strong player's share of the wins, and its fair share."""
    players = ["strong"] + ["casual"] * (trial.seats - 1)
    report = simulate(game, players, trial.games, seed, {}, trial.iterations)
    return report.wins_by_player[0], 1 / trial.seats


def strong_clowns(game, trial, seed):
    """How often strong clowns win, and how often casual ones do."""

    def share(clown, games):
        players = ["casual"] + [clown] * (trial.seats - 1)
        playouts = (
            play_out(game, players, FAIR_FIGHT, f"{seed} {number}", trial.iterations)
            for number in range(games)
        )
        return sum(0 not in playout.outcome.winners for playout in playouts) / games

    return share("strong", trial.games), share("casual", CASUAL_BALLO_GAMES)


def row(game, trial, seed):
    STRATEGIES["strong"] = stopwatch = Stopwatch()
    measure = strong_clowns if game.id == "ballo" else one_strong_seat
    share, fair = measure(game, trial, seed)
    cells = [
        game.title,
        trial.seats,
        trial.iterations,
        f"{1000 * stopwatch.seconds / stopwatch.choices:.0f}",
        trial.games,
        f"{share:.1%}",
        interval(share, trial.games),
        f"{fair:.1%}",
        f"{share / fair:.2f}",
    ]
    return f"| {' | '.join(map(str, cells))} |"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=TRIALS, help="default: all of them")
    parser.add_argument("--seed", type=int, default=2027)
    arguments = parser.parse_args()
    print("| Game | Seats | Iterations | ms | Games | Wins | 95% interval | Fair share | Ratio |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|--:|")
    for game_id in arguments.game or TRIALS:
        print(row(GAMES[game_id], TRIALS[game_id], arguments.seed), flush=True)


if __name__ == "__main__":
    main()
