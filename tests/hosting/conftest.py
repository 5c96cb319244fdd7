from datetime import UTC, datetime

import pytest

from hosting import lobby
from hosting.database import Database
from hosting.service import Hosting
from hosting.table import Player
from rules import GAMES


class Club:
    """Hosting with a clock that tests set, and a courier that only collects."""

    def __init__(self, database):
        self.now = 1_800_000_000
        self.letters = []
        self.hosting = Hosting(
            database, lambda: datetime.fromtimestamp(self.now, UTC), self.collect
        )

    async def collect(self, letter):
        self.letters.append(letter)

    async def lobby(self, game, seats, channel=1):
        table = lobby.new_table(
            GAMES[game], lobby.Venue(1, channel, channel), Player(1), "P1", "", seats
        )
        await self.hosting.open(table)
        return table.id

    async def start(self, game, seats, channel=1):
        number = await self.lobby(game, seats, channel)
        async with self.hosting.change(number) as table:
            for player in range(2, seats + 1):
                lobby.join(table, Player(player), f"P{player}")
        return table

    async def do(self, action, *arguments, table=1):
        async with self.hosting.change(table) as stored:
            action(stored, *arguments)
        return stored


@pytest.fixture
async def club(tmp_path):
    club = Club(await Database.open(tmp_path / "slowplay.sqlite3"))
    yield club
    await club.hosting.close()
