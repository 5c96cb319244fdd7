"""Write a database with every game in mid-play, for later versions to open and finish.

Run it when the storage format changes, with a new name. Never replace a released one.

uv run python -m bench.store_games tests/hosting/stored/002.db
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from hosting import backups
from rules import GAMES
from rules.engine.simulation import play_out
from tests.hosting.club import Club


async def store_games(target):
    with tempfile.TemporaryDirectory() as folder:
        club = Club(Path(folder) / "slowplay.sqlite3")
        await club.open()
        for channel, game in enumerate(GAMES.values(), 1):
            seats = min(3, game.seats[-1])
            table = await club.start(game.id, seats, channel)
            for _ in range(play_out(game, ["casual"] * seats, {}, "length").choices // 3):
                table = await club.move(table, next(iter(table.match.waiting)))
            assert table.match.waiting
        await club.close()
        backups.copy(club.path, target)


if __name__ == "__main__":
    asyncio.run(store_games(Path(sys.argv[1])))
