"""Any order of joins, moves, undos, timeouts, substitutions and restarts keeps a table sound."""

import asyncio
import tempfile
from contextlib import suppress
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from hosting.actions import clocks, endings, lobby, seating, turns, votes
from hosting.model.errors import Refusal
from hosting.model.players import DAY, HOUR, Player
from hosting.model.table import Status
from hosting.model.table_parts import Motion
from tests.hosting.club import Club
from tests.hosting.crashing import check_whole

people = st.integers(1, 5)
ZONES = ["Europe/Berlin", "America/New_York", "Asia/Kolkata"]
BEFORE_SUMMER_TIME = 1_805_900_000
"""24 March 2027."""


class Table(RuleBasedStateMachine):
    @initialize(game=st.sampled_from(["leaves", "blobs", "duchies"]), joined=st.booleans())
    def open(self, game, joined):
        self.folder = tempfile.TemporaryDirectory()
        self.run = (runner := asyncio.Runner()).run
        self.runner, self.club = (
            runner,
            Club(Path(self.folder.name) / "slowplay.sqlite3", BEFORE_SUMMER_TIME),
        )
        self.run(self.club.open())
        self.run(self.club.start(game, 3) if joined else self.club.lobby(game, 3))
        self.table = self.run(self.club.settled())
        self.seats_held, self.deadlines = {}, {}

    def teardown(self):
        if hasattr(self, "club"):
            self.run(self.club.close())
            self.runner.close()
            self.folder.cleanup()

    def settle(self):
        return self.run(self.club.settled())

    def attempt(self, person, action, *arguments, **named):
        before = self.table
        try:
            self.run(self.club.act(person, action, *arguments, **named))
        except Refusal:
            assert self.run(self.club.settled()) == before, "a refusal changes nothing"

    @rule(person=people)
    def join(self, person):
        self.attempt(person, lobby.join, Player(person), f"P{person}")

    @rule(picks=st.lists(st.integers(0, 200), min_size=1, max_size=6), stale=st.booleans())
    def move(self, picks, stale):
        for pick in picks:
            self.table = table = self.run(self.club.settled())
            if waiting := [seat for seat in table.people if table.seats[seat].wait]:
                seat = waiting[pick % len(waiting)]
                decision, choices = table.match.draft(seat).offer
                key, counter = decision.key(choices[pick % len(choices)]), table.seats[seat].counter
                self.attempt(table.people[seat].id, turns.choose, counter, key)
                if stale and self.run(self.club.settled()) != table:
                    after = self.table = self.run(self.club.settled())
                    self.attempt(table.people[seat].id, turns.choose, counter, key)
                    assert self.run(self.club.settled()) == after

    @rule(person=people)
    def undo(self, person):
        seat, state = self.table.seat_of(person), self.table.state
        self.attempt(person, turns.undo, self.table.seats[seat or 0].counter)
        assert self.run(self.club.settled()).state == state

    @rule(seconds=st.sampled_from([HOUR, 2 * DAY, 3 * DAY, 31 * DAY]))
    def wait(self, seconds):
        self.club.now += seconds

    @rule(seat=st.integers(0, 2), opener=people, taker=people)
    def substitute(self, seat, opener, taker):
        if self.table.state is not None:
            self.attempt(opener, seating.open_seat, seat, moderator=True)
            self.table = self.run(self.club.settled())
            self.attempt(taker, seating.substitute, seat, Player(taker), f"P{taker}")

    @rule(person=people, act=st.sampled_from(["return", "return", "pause", "resume", "resign"]))
    def act_on_own_seat(self, person, act):
        acts = {
            "return": [seating.take_back],
            "pause": [votes.vote, Motion.PAUSE],
            "resume": [votes.resume],
            "resign": [endings.resign],
        }
        self.attempt(person, *acts[act])

    @rule(outage=st.sampled_from([0, 5 * HOUR, 2 * DAY, 365 * DAY, -365 * DAY]))
    def restart(self, outage):
        self.run(self.club.close())
        self.club.wall_clock += outage
        self.run(self.club.open())
        assert [each.missed for each in self.settle().holders] == [
            e.missed for e in self.table.holders
        ]

    @rule(jump=st.sampled_from([-3 * HOUR, -400 * DAY, 7 * HOUR, 4 * DAY]))
    def the_clock_jumps(self, jump):
        self.club.wall_clock += jump
        assert self.settle().now == self.table.now

    @rule(hours=st.sampled_from([3, 100]))
    def the_gateway_drops(self, hours):
        self.run(self.club.scheduler.disconnected())
        self.club.now += hours * HOUR
        self.run(self.club.scheduler.connected())
        assert self.settle().now == self.table.now

    @rule(
        person=people,
        zone=st.sampled_from(ZONES),
        start=st.integers(0, 23),
        hours=st.integers(0, 12),
    )
    def change_quiet_hours(self, person, zone, start, hours):
        quiet = {"quiet_from": start * 60, "quiet_to": (start + hours) % 24 * 60}
        self.run(self.club.hosting.players.change(person, time_zone=zone, **quiet))

    @rule(person=people, days=st.integers(0, 2))
    def go_away(self, person, days):
        with suppress(Refusal):
            self.run(self.club.hosting.players.go_away(person, days, covered=False))

    def check_the_rule_for_time(self, table):
        """Within a wait, a deadline moves only later: once for quiet hours, and after a stop."""
        for seat in table.waiting_seats:
            wait, due = (seat, table.seats[seat].waits), clocks.deadline(table, seat)
            if due is None:
                self.deadlines.get(wait, {}).update(stopped=True)
                continue
            known = self.deadlines.setdefault(wait, {"at": due, "loans": 0})
            moved, downtime = due - known["at"], table.clock.downtime
            if known.pop("stopped", False) or known.get("downtime", downtime) != downtime:
                known["loans"] = 0
            elif moved:
                known["loans"] += 1
                assert known["loans"] == 1
                assert moved <= 14 * HOUR
            assert moved >= 0
            known.update(at=due, downtime=downtime)

    @invariant()
    def the_table_is_sound(self):
        before, self.table = self.table, self.run(self.club.settled())
        table = self.table
        assert not self.club.query("SELECT * FROM outbox WHERE via = json_array('table', 1)")
        assert table.due_at is None or table.due_at > table.now
        if table.state is None:
            return
        self.run(check_whole(self.club, table))
        self.check_the_rule_for_time(table)
        for seat, player in table.people.items():
            assert self.seats_held.setdefault(player.id, seat) == seat, "nobody holds two seats"
        if before.state is not None:
            assert all(
                a.counter <= b.counter for a, b in zip(before.seats, table.seats, strict=True)
            )
        if table.running:
            assert any(
                clocks.deadline(table, seat) or table.seats[seat].holder.away
                for seat in table.waiting_seats
            ), "a running game cannot stall"
        if table.status is not Status.OVER:
            assert {*table.waiting_seats} == {*table.match.waiting}


TestTable = Table.TestCase
TestTable.settings = settings(
    max_examples=20,
    stateful_step_count=35,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)
