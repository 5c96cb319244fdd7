"""Measure the strong computer player against casual ones. Prints each row as its game finishes.

./uv run python -m bench.strength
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
    game: str
    seats: int
    iterations: int
    games: int
    recommended: bool = False

    @property
    def options(self):
        return GAMES[self.game].recommended if self.recommended else {}


TRIALS = [
    Trial("altania", seats=4, iterations=30, games=40),
    Trial("ballo", seats=4, iterations=12, games=400, recommended=True),
    Trial("blobs", seats=4, iterations=60, games=200),
    Trial("camp", seats=2, iterations=20, games=50),
    Trial("duchies", seats=4, iterations=200, games=100),
    Trial("fruitflies", seats=2, iterations=400, games=300, recommended=True),
    Trial("kites", seats=2, iterations=80, games=60, recommended=True),
    Trial("leaves", seats=4, iterations=300, games=200),
    Trial("magic", seats=4, iterations=120, games=100),
    Trial("valley", seats=3, iterations=400, games=400),
]
CASUAL_BALLO_GAMES = 5000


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
    report = simulate(game, players, trial.games, seed, trial.options, trial.iterations)
    return report.wins_by_player[0], 1 / trial.seats


def strong_clowns(game, trial, seed):
    """How often strong clowns win, and how often casual ones do."""

    def share(clown, games):
        players = ["casual"] + [clown] * (trial.seats - 1)
        playouts = (
            play_out(game, players, trial.options, f"{seed} {number}", trial.iterations)
            for number in range(games)
        )
        return sum(0 not in playout.outcome.winners for playout in playouts) / games

    return share("strong", trial.games), share("casual", CASUAL_BALLO_GAMES)


def row(trial, seed):
    game = GAMES[trial.game]
    STRATEGIES["strong"] = stopwatch = Stopwatch()
    measure = strong_clowns if game.id == "ballo" else one_strong_seat
    share, fair = measure(game, trial, seed)
    cells = [
        f"{game.title}, recommended" if trial.recommended else game.title,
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
    parser.add_argument("--game", action="append", choices=GAMES, help="default: all of them")
    parser.add_argument("--seed", type=int, default=2031)
    arguments = parser.parse_args()
    print("| Game | Seats | Iterations | ms | Games | Wins | 95% interval | Fair share | Ratio |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|--:|")
    for trial in TRIALS:
        if trial.game in (arguments.game or GAMES):
            print(row(trial, arguments.seed), flush=True)


if __name__ == "__main__":
    main()
