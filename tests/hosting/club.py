"""Hosting with no Discord: a clock that tests set, and a courier that only collects."""

import asyncio
from datetime import UTC, datetime
from random import Random

from hosting.actions import turns
from hosting.model import reasons
from hosting.model.outbox import Sent, To
from hosting.model.players import Person
from hosting.model.table_parts import Venue
from hosting.service import Hosting
from hosting.storage import opening
from hosting.use_cases.opening import Opening
from hosting.use_cases.tables import Tap
from rules import GAMES


def here(venue):
    """Opens a lobby in this very channel, with no reply to show it."""
    return Opening(venue, lambda server, busy: venue, in_reply=False)


def person(number):
    return Person(number, f"P{number}")


def choose_casually(change, seat, rng):
    table = change.table
    draft, change.actor = table.match.draft(seat), table.people[seat].id
    key = draft.offer.decision.key(table.game.casual(draft.view, draft.offer, rng))
    turns.choose(change, table.seats[seat].counter, key)


class Club:
    def __init__(self, path, now=1_800_000_000):
        self.path = path
        self.wall_clock = now
        self.sent = []
        self.trouble = lambda letter: None
        """Set it to return the error that a letter meets, if any."""
        self.rng = Random(0)

    @property
    def now(self):
        return self.wall_clock

    @now.setter
    def now(self, moment):
        """The bot stays awake until then. Set `wall_clock` for a jump that it does not expect."""
        self.store.clock.expect_a_look_at(None)
        self.wall_clock = moment
        self.store.clock.now()

    async def open(self, *, connected=True):
        clock = lambda: datetime.fromtimestamp(self.wall_clock, UTC)  # noqa: E731
        self.hosting = await Hosting.open(self.path, clock, self)
        self.store, self.thinker = self.hosting._store, self.hosting._thinker
        self.scheduler = self.hosting.scheduler
        await self.scheduler.start()
        if connected:
            await self.scheduler.connected()

    def think_here(self):
        """Spare a test the start of another process."""
        self.thinker.in_another_process = self.thinker.in_a_thread

    async def close(self):
        await self.scheduler.close()

    async def send(self, letter):
        if error := self.trouble(letter):
            raise error
        self.sent.append(letter)
        if isinstance(letter.lead.reason, reasons.Thread):
            table = letter.lead.table
            return Sent(10**6 + table.id, parent_id=table.venue.parent_id)
        return Sent(letter.where.channel_id, len(self.sent))

    async def open_dm(self, player):
        return 10**9 + player.id % 10**6

    async def is_member(self, guild_id, player_id):
        return True

    async def may_see(self, venue, player_id, *, invited):
        return True

    async def idle(self):
        """Let the timer do all that is due."""
        timer = self.scheduler._timer
        timer.wake()
        while tasks := [t for t in (timer._looking, *timer._running.values()) if not t.done()]:
            await asyncio.wait(tasks)

    async def settled(self, number=1):
        await self.idle()
        return await self.hosting.tables.get(number)

    async def wait(self, seconds, number=1):
        """In one leap, at whose end all that fell due is done."""
        await self.idle()
        self.now += seconds
        return await self.settled(number)

    async def live_through(self, seconds):
        """As the timer would: each thing is done at its own moment."""
        end = self.now + seconds
        while True:
            await self.idle()
            now, downtime = self.store.clock.read()
            (due,) = self.query(
                "SELECT min(due_at) FROM (SELECT due_at FROM tables UNION SELECT due_at FROM outbox"
                " UNION SELECT due_at FROM tournaments UNION SELECT due_at FROM keeps"
                " UNION SELECT due_at FROM servers) WHERE due_at > ?",
                now,
            )
            if self.now == end:
                return
            self.now = min(end, due[0] + downtime) if due[0] else end

    def query(self, sql, *parameters):
        with opening.read_only(self.path) as db:
            return db.execute(sql, parameters).fetchall()

    def owed(self):
        return self.query("SELECT recipient, reason FROM outbox")

    async def lobby(self, game, seats, channel=1, host=1):
        opening = here(Venue(1, channel, channel))
        table = await self.hosting.lobbies.open_new(GAMES[game], person(host), opening, seats=seats)
        return table.id

    async def start(self, game, seats, channel=1, pace="3d", people=None):
        host, *guests = people or range(1, seats + 1)
        number = await self.lobby(game, seats, channel, host)
        await self.do(lambda change: setattr(change.table, "pace", pace), table=number)
        for player in guests:
            await self.hosting.lobbies.join(number, person(player))
        return await self.settled(number)

    async def do(self, action, *arguments, table=1, **named):
        return await self.act(0, action, *arguments, table=table, **named)

    async def act(self, player_id, action, *arguments, table=1, **named):
        tap = Tap(table, player_id)
        return (await self.hosting.tables.act(tap, action, *arguments, **named)).table

    async def act_in(self, seat, action, *arguments, table=1, **named):
        player = (await self.hosting.tables.get(table)).people[seat]
        return await self.act(player.id, action, *arguments, table=table, **named)

    async def tend(self):
        return await self.store.tend(1)

    def choose_casually(self, change, seat):
        choose_casually(change, seat, self.rng)

    async def move(self, table, seat):
        """One choice by the seat's player, as the computer would make it."""
        await self.do(self.choose_casually, seat, table=table.id)
        return await self.settled(table.id)

    async def play_out(self, table):
        while table.waiting_seats:
            table = await self.move(table, table.waiting_seats[0])
        return table

    async def play_quickly(self, table):
        """To the end, as the computer would, in one transaction."""
        async with self.store.change(table.id) as change:
            while change.table.waiting_seats:
                self.choose_casually(change, change.table.waiting_seats[0])
        return await self.settled(table.id)

    def buzzes(self, player_id):
        """The letters that made this player's phone sound."""
        return [e for e in self.sent if any(item.player.id == player_id for item in e.buzzes)]

    def letters(self, reason):
        return [e for e in self.sent if any(isinstance(item.reason, reason) for item in e.items)]

    @property
    def posts(self):
        return [each for each in self.sent if each.is_post and each.via.to is To.TABLE]

    @property
    def alerts(self):
        return [each.lead.reason.report for each in self.letters(reasons.Alert)]
