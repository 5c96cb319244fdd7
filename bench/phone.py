"""Taps a turn, and the share of steps that fit one phone screen, in casual games."""

import statistics
import sys

from cogs.screens import phone
from rules import GAMES
from tests.cogs.taps import on_a_phone

GAMES_EACH = 20

if __name__ == "__main__":
    print(
        "| Game | Seats | Taps a turn | At worst | Steps that fit | Median px |\n"
        + "|---" * 6
        + "|"
    )
    for game in map(GAMES.get, sys.argv[1:] or GAMES):
        for seats in sorted({min(4, game.seats[-1]), game.seats[-1]}):
            found = on_a_phone(game, seats, GAMES_EACH)
            median = statistics.median(map(phone.height, found.screens))
            print(
                f"| {game.id} | {seats} | {statistics.fmean(found.taps):.1f} | {max(found.taps)} "
                f"| {found.share_that_fits:.0%} | {median:.0f} |",
                flush=True,
            )
