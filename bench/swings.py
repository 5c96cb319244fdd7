"""Whether Review's swings hold, at half their size or more, with ten times the playouts."""

import asyncio
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from hosting.results import replay, review
from rules import GAMES
from rules.engine.contests import Contest, Line, Playouts
from tests.hosting.club import Club

REVIEWS, TIMES = 20, 10


def holds(table, frames, swing):
    playouts = Playouts(table.game, len(table.seats), Random(1), lambda played: 0)
    before, after = (Line(each.state) for each in frames[swing.frame - 1 : swing.frame + 1])
    check = Contest(before, after, [swing.seat])
    for _ in range(TIMES * swing.playouts):
        check.play(playouts)
    return check.change(swing.seat) / (swing.after - swing.before) >= 0.5


async def main(path):
    club, found, longest = Club(path), Counter(), 0.0
    await club.open()
    for number in range(REVIEWS):
        game = list(GAMES.values())[number % len(GAMES)]
        seats = game.seats[min(number // len(GAMES), len(game.seats) - 1)]
        table = await club.play_quickly(await club.start(game.id, seats, number + 1))
        frames = replay.frames(table, *await club.hosting.tables.moves_and_log(table))
        start = time.perf_counter()
        reviewed = review.timed(game.id, seats, frames, range(seats), review.SECONDS)
        longest = max(longest, time.perf_counter() - start)
        held = [holds(table, frames, each) for each in reviewed.swings]
        found.update(swings=len(held), held=sum(held), reviews=bool(held))
        costly = len(reviewed.costliest)
        print(f"{game.id} at {seats}: {sum(held)} of {len(held)} hold; {costly} costly choices")
    print(
        f"{found['held']} of {found['swings']} swings hold. {found['reviews']} of {REVIEWS} "
        f"reviews name any. The longest took {longest:.1f} s."
    )
    await club.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder) / "slowplay.sqlite3"))
