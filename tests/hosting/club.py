"""Hosting with no Discord: a clock that tests set, and a courier that only collects."""

import asyncio
from datetime import UTC, datetime
from random import Random

from hosting import lobby, turns
from hosting.database import Database
from hosting.players import Player
from hosting.service import Hosting
from hosting.steward import Steward
from hosting.table import Venue
from rules import GAMES


class Club:
    def __init__(self, path, now=1_800_000_000):
        self.path = path
        self.now = now
        self.letters = []
        self.guilds = [1]
        self.rng = Random(0)

    async def open(self):
        clock = lambda: datetime.fromtimestamp(self.now, UTC)  # noqa: E731
        self.hosting = Hosting(await Database.open(self.path), clock)
        self.steward = Steward(self.hosting, self)
        await self.steward.start()

    async def close(self):
        await self.steward.close()

    async def send(self, letter):
        self.letters.append(letter)
        return len(self.letters)

    def servers(self):
        return self.guilds

    async def idle(self):
        """Let the timer do all that is due."""
        timer = self.steward._timer
        timer.wake()
        while tasks := [t for t in (timer._looking, *timer._running.values()) if not t.done()]:
            await asyncio.wait(tasks)

    async def settled(self, number=1):
        await self.idle()
        return await self.hosting.table(number)

    async def wait(self, seconds, number=1):
        self.now += seconds
        return await self.settled(number)

    async def lobby(self, game, seats, channel=1, host=1):
        venue = Venue(1, channel, channel)
        table = lobby.new_table(GAMES[game], venue, Player(host), f"P{host}", "", seats)
        await self.hosting.open(table)
        return table.id

    async def start(self, game, seats, channel=1, pace="3d", players=None):
        host, *guests = players or range(1, seats + 1)
        number = await self.lobby(game, seats, channel, host)
        async with self.hosting.change(number) as table:
            table.pace = pace
            for player in guests:
                lobby.join(table, Player(player), f"P{player}")
        return await self.settled(number)

    async def do(self, action, *arguments, table=1, **named):
        async with self.hosting.change(table) as stored:
            action(stored, *arguments, **named)
        return stored

    async def tend(self):
        return await self.do(lambda table: None)

    async def move(self, table, seat):
        """One choice by the seat's player, as the computer would make it."""
        draft = table.match.draft(seat)
        key = draft.offer.decision.key(table.game.casual(draft.view, draft.offer, self.rng))
        counter = table.seats[seat].counter
        await self.do(turns.choose, table.people[seat].id, counter, key, table=table.id)
        return await self.settled(table.id)

    async def play_out(self, table):
        while waiting := [seat for seat, sitter in enumerate(table.seats) if sitter.waiting]:
            table = await self.move(table, waiting[0])
        return table

    def buzzes(self, player_id):
        """The letters that made this player's phone sound."""
        return [
            letter
            for letter in self.letters
            if any(letter.table.people[seat].id == player_id for seat in letter.buzzes)
        ]

    async def play_quickly(self, table):
        """To the end, as the computer would, in one transaction."""
        async with self.hosting.change(table.id) as table:
            while waiting := [seat for seat, sitter in enumerate(table.seats) if sitter.waiting]:
                seat = waiting[0]
                draft, counter = table.match.draft(seat), table.seats[seat].counter
                key = draft.offer.decision.key(table.game.casual(draft.view, draft.offer, self.rng))
                turns.choose(table, table.people[seat].id, counter, key)
        return await self.settled(table.id)
