"""Hand-offs a second, over all games, with many players moving at once."""

import asyncio
import tempfile
import time
from pathlib import Path

from bench.crowd import DrawingClub, choose_at_random, fill
from cogs.screens import panel
from hosting.model.reasons import Post

TABLES, PLAYERS_AT_ONCE, SECONDS = 2_000, 8, 20
DISCORD_ALLOWS = 17


async def take_turns(club, numbers, until, *, panels):
    """Returns how many hand-offs were made: choices after which the channel is owed a post."""
    hand_offs = 0
    while time.perf_counter() < until:
        table = await club.hosting.tables.get(club.rng.choice(numbers))
        handed_off = False
        while not handed_off and (moved := await choose_at_random(club, table)):
            change, seat = moved
            table = change.table
            handed_off = any(isinstance(each.reason, Post) for each in change.owed)
            if panels:
                await club.painter.files(panel.panel(table, seat, panel.Occasion()), table.host_id)
        hand_offs += handed_off
    return hand_offs


async def rate(club, seconds, *, panels):
    start = time.perf_counter()
    shares = (range(first, TABLES + 1, PLAYERS_AT_ONCE) for first in range(1, PLAYERS_AT_ONCE + 1))
    made = await asyncio.gather(
        *(take_turns(club, s, start + seconds, panels=panels) for s in shares)
    )
    await club.idle()
    return sum(made) / (time.perf_counter() - start)


async def main(path):
    await fill(path, TABLES)
    club = DrawingClub(path)
    await club.open()
    await rate(club, 10, panels=True)
    for panels, pictures in (
        (False, "post and DMs"),
        (True, "post, DMs and a panel after each choice"),
    ):
        found = await rate(club, SECONDS, panels=panels)
        print(f"Drawing the {pictures}: {found:.0f} a second, {found / DISCORD_ALLOWS:.1f}×")
    await club.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder) / "slowplay.sqlite3"))
