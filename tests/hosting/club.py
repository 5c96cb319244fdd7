"""Hosting with no Discord: a clock that tests set, and a courier that only collects."""

import asyncio
from datetime import UTC, datetime
from random import Random

from hosting.actions import lobby, turns
from hosting.model.players import Person, Player
from hosting.model.table import Venue
from hosting.scheduling.scheduler import Scheduler
from hosting.service import Hosting
from hosting.storage.database import Database
from hosting.use_cases import lobbies, players
from rules import GAMES


def here(venue):
    """Opens a lobby in this very channel, with no reply to show it."""

    async def make_room(table, server):
        return venue

    return lobbies.Opening(venue, make_room, in_reply=False)


class Club:
    def __init__(self, path, now=1_800_000_000):
        self.path = path
        self.wall_clock = now
        self.sent, self.bulletins, self.edits, self.alerts = [], [], [], []
        self.event_posts = []
        self.rng = Random(0)

    @property
    def now(self):
        return self.wall_clock

    @now.setter
    def now(self, moment):
        """The bot stays awake until then. Set `wall_clock` for a jump that it does not expect."""
        self.hosting.clock.expect_a_look_at(None)
        self.wall_clock = moment
        self.hosting.clock.now()

    async def open(self, *, connected=True):
        clock = lambda: datetime.fromtimestamp(self.wall_clock, UTC)  # noqa: E731
        self.hosting = Hosting(await Database.open(self.path), clock)
        self.scheduler = Scheduler(self.hosting, self)
        await self.scheduler.start()
        if connected:
            await self.scheduler.connected()

    def think_here(self):
        """Spare a test the start of another process."""
        thinker = self.scheduler.thinker
        thinker.in_another_process = thinker.in_a_thread

    async def close(self):
        await self.scheduler.close()

    async def send(self, owed):
        self.sent.append(owed)
        return len(self.sent)

    async def send_bulletin(self, bulletin):
        self.bulletins.append(bulletin)
        return 10**6 + len(self.bulletins)

    async def edit(self, table, posted):
        self.edits.append(posted)

    async def post_event(self, event):
        self.event_posts.append(event)
        return 10**7 + len(self.event_posts)

    async def edit_event(self, event):
        self.edits.append(event)

    async def make_thread(self, event, fixture, forum_id):
        return Venue(event.guild_id, 10**6 + Random().getrandbits(40), event.channel_id)

    async def tell_operator(self, sentence):
        self.alerts.append(sentence)

    async def may_see(self, table, player_id):
        return True

    async def idle(self):
        """Let the timer do all that is due."""
        timer = self.scheduler._timer
        timer.wake()
        while tasks := [
            t
            for t in (timer._looking, *timer._running.values(), *self.hosting._background)
            if not t.done()
        ]:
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
        await lobbies.open_lobby(self.hosting, table, here(venue))
        return table.id

    async def start(self, game, seats, channel=1, pace="3d", people=None):
        host, *guests = people or range(1, seats + 1)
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
        await self.touch(table.people[seat].id)
        await self.do(turns.choose, table.people[seat].id, counter, key, table=table.id)
        return await self.settled(table.id)

    async def touch(self, player_id):
        await players.note_touch(self.hosting, Person(player_id, f"P{player_id}"), None)

    async def play_out(self, table):
        while waiting := [seat for seat, occupant in enumerate(table.seats) if occupant.waiting]:
            table = await self.move(table, waiting[0])
        return table

    def buzzes(self, player_id):
        """The sent that made this player's phone sound."""
        return [
            owed
            for owed in self.sent
            if any(owed.table.people[seat].id == player_id for seat in owed.buzzes)
        ]

    async def play_quickly(self, table):
        """To the end, as the computer would, in one transaction."""
        async with self.hosting.change(table.id) as table:
            while waiting := [
                seat for seat, occupant in enumerate(table.seats) if occupant.waiting
            ]:
                seat = waiting[0]
                draft, counter = table.match.draft(seat), table.seats[seat].counter
                key = draft.offer.decision.key(table.game.casual(draft.view, draft.offer, self.rng))
                turns.choose(table, table.people[seat].id, counter, key)
        return await self.settled(table.id)
