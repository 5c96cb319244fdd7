"""Taps for a turn and for a short answer, and the steps that fit a phone, in casual games.

A short answer is one that interrupts another player's turn.
"""

import statistics
import sys

from cogs.screens import phone
from console.contract.taps import on_a_phone
from rules import GAMES

GAMES_EACH = 20
COLUMNS = (
    "Game",
    "Seats",
    "Taps an own turn",
    "At worst",
    "Taps a short answer",
    "Answers a turn",
    "Steps that fit",
    "Median px",
)


def row(game, seats):
    found = on_a_phone(game, seats, GAMES_EACH)
    turns, answers = found.own_turns, found.short_answers
    return (
        game.id,
        str(seats),
        f"{statistics.fmean(turns):.1f}",
        str(max(turns)),
        f"{statistics.fmean(answers):.1f}" if answers else "none",
        f"{len(answers) / len(turns):.2f}",
        f"{found.share_that_fits:.0%}",
        f"{statistics.median(map(phone.height, found.screens)):.0f}",
    )


if __name__ == "__main__":
    print(f"| {' | '.join(COLUMNS)} |\n{'|---' * len(COLUMNS)}|")
    for game in map(GAMES.get, sys.argv[1:] or GAMES):
        for seats in sorted({min(4, game.seats[-1]), game.seats[-1]}):
            print(f"| {' | '.join(row(game, seats))} |", flush=True)
