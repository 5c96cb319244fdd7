"""Whoever's clock runs has been told, and whoever answers within the pace is never timed out.

Both are judged from outside: by the letters that arrived, and by the wall clock.
"""

import asyncio
import tempfile
from contextlib import suppress
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from hosting.actions import clocks, moderation, seating
from hosting.model import reasons
from hosting.model.errors import Cause, Refusal, TryLater, Undeliverable
from hosting.model.outbox import To
from hosting.model.players import HOUR
from tests.hosting.club import Club

KEEN = 1
"""Answers each call at the last second that the pace allows. The others do as they please."""
TABLES = {1: ("leaves", "12h", [1, 2]), 2: ("blobs", "1d", [1, 3]), 3: ("duchies", "3d", [1, 2, 3])}
ERRORS = [None, None, TryLater("503"), Undeliverable(Cause.DMS_CLOSED)]

people, tables = st.integers(1, 3), st.sampled_from(list(TABLES))


class Told(RuleBasedStateMachine):
    @initialize(hour=st.integers(0, 23), by_dm=st.booleans())
    def open(self, hour, by_dm):
        self.folder, self.runner = tempfile.TemporaryDirectory(), asyncio.Runner()
        self.run = self.runner.run
        self.club = Club(Path(self.folder.name) / "slowplay.sqlite3", 1_800_000_000 + hour * HOUR)
        self.run(self.club.open())
        self.run(self.club.hosting.players.change(KEEN, buzz_by_dm=by_dm))
        for channel, (game, pace, players) in TABLES.items():
            self.run(self.club.start(game, len(players), channel, pace, players))
        self.heard_at, self.held, self.deadlines = {}, set(), {}

    def teardown(self):
        if hasattr(self, "club"):
            self.run(self.club.close())
            self.runner.close()
            self.folder.cleanup()

    def waits(self):
        """Each wait for a person, with what names it."""
        self.run(self.club.idle())
        for call in (item for letter in self.club.sent for item in letter.items):
            if isinstance(call.reason, reasons.Turn):
                table = call.table
                key = table.id, call.player.id, table.seats[table.seat_of(call.player.id)].waits
                self.heard_at.setdefault(key, table.clock.unix(table.now))
        self.club.sent.clear()
        for table in (self.run(self.club.hosting.tables.get(number)) for number in TABLES):
            for seat, player in table.people.items():
                if table.seats[seat].person_to_move:
                    yield table, seat, (table.id, player.id, table.seats[seat].waits)

    def take_turn(self, table, seat):
        wait = table.seats[seat].waits
        while table.is_to_move(seat) and table.seats[seat].waits == wait:
            table = self.run(self.club.move(table, seat))

    @rule(hours=st.sampled_from([1, 5, 13, 30]))
    def time_passes(self, hours):
        for _ in range(hours):
            for table, seat, key in list(self.waits()):
                heard_at = self.heard_at.get(key)
                pace = clocks.ALLOWANCE[table.pace]
                if key[1] == KEEN and heard_at and self.club.now + HOUR >= heard_at + pace:
                    self.take_turn(table, seat)
            self.whoevers_clock_runs_has_been_told()
            self.run(self.club.live_through(HOUR))

    @rule(person=st.integers(2, 3))
    def another_plays(self, person):
        for table, seat, key in list(self.waits()):
            if key[1] == person:
                self.take_turn(table, seat)

    @rule(person=st.integers(2, 3), number=tables)
    def another_comes_back(self, person, number):
        with suppress(Refusal):
            table = self.run(self.club.act(person, seating.take_back, table=number))
            self.held.add((number, person, table.seats[table.seat_of(person)].waits))

    @rule(channels=st.sampled_from(ERRORS), dms=st.sampled_from(ERRORS))
    def discord_changes_its_mind(self, channels, dms):
        self.club.trouble = lambda letter: dms if letter.via.to is To.PLAYER else channels

    @rule(person=people, zone=st.sampled_from(["Asia/Tokyo", "Europe/Berlin", "America/Denver"]))
    def move_house(self, person, zone):
        self.run(self.club.hosting.players.change(person, time_zone=zone))

    @rule(person=people, days=st.integers(0, 1))
    def go_away(self, person, days):
        self.run(self.club.hosting.players.go_away(person, days, covered=False))

    @rule(number=tables, act=st.sampled_from([moderation.pause, moderation.resume]))
    def a_moderator_steps_in(self, number, act):
        with suppress(Refusal):
            self.run(self.club.do(act, table=number))

    @rule(hours=st.sampled_from([0, 3, 18]))
    def outage(self, hours):
        self.run(self.club.close())
        self.club.wall_clock += hours * HOUR
        self.run(self.club.open())

    @invariant()
    def whoevers_clock_runs_has_been_told(self):
        for table, seat, key in self.waits():
            if table.clock.is_quiet_for(table.people[seat]):
                self.held.add(key)
            if table.seats[seat].wait.stopped_at is None:
                assert key in self.heard_at or key in self.held
                deadline = table.clock.unix(clocks.deadline(table, seat))
                assert deadline >= self.deadlines.get(key, 0), "it never moves earlier"
                self.deadlines[key] = deadline

    @invariant()
    def whoever_answers_within_the_pace_is_never_timed_out(self):
        for table in (self.run(self.club.hosting.tables.get(number)) for number in TABLES):
            assert table.seats[table.seat_of(KEEN)].holder.missed_in_all == 0


TestTold = Told.TestCase
TestTold.settings = settings(
    max_examples=12,
    stateful_step_count=25,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)
