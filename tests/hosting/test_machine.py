"""Any order of joins, moves, undos, timeouts, substitutions and restarts keeps a table sound."""

import asyncio
import tempfile
from contextlib import suppress
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from hosting.actions import endings, lobby, seating, turns, votes
from hosting.model.errors import Refusal
from hosting.model.players import DAY, HOUR, Player
from hosting.model.table import Motion, Status
from tests.hosting.club import Club
from tests.hosting.crashing import check_whole

people = st.integers(1, 5)


class Table(RuleBasedStateMachine):
    @initialize(game=st.sampled_from(["leaves", "blobs", "duchies"]), joined=st.booleans())
    def open(self, game, joined):
        self.folder = tempfile.TemporaryDirectory()
        self.run = (runner := asyncio.Runner()).run
        self.runner, self.club = runner, Club(Path(self.folder.name) / "slowplay.sqlite3")
        self.run(self.club.open())
        self.run(self.club.start(game, 3) if joined else self.club.lobby(game, 3))
        self.table = self.run(self.club.settled())
        self.seats_held = {}

    def teardown(self):
        if hasattr(self, "club"):
            self.run(self.club.close())
            self.runner.close()
            self.folder.cleanup()

    def attempt(self, action, *arguments, **named):
        before = self.table
        try:
            self.run(self.club.do(action, *arguments, **named))
        except Refusal:
            assert self.run(self.club.settled()) == before, "a refusal changes nothing"

    @rule(person=people)
    def join(self, person):
        self.attempt(lobby.join, Player(person), f"P{person}")

    @rule(picks=st.lists(st.integers(0, 200), min_size=1, max_size=6), stale=st.booleans())
    def move(self, picks, stale):
        for pick in picks:
            self.table = table = self.run(self.club.settled())
            if waiting := [seat for seat in table.people if table.seats[seat].waiting]:
                seat = waiting[pick % len(waiting)]
                decision, choices = table.match.draft(seat).offer
                key, counter = decision.key(choices[pick % len(choices)]), table.seats[seat].counter
                self.attempt(turns.choose, table.people[seat].id, counter, key)
                if stale and self.run(self.club.settled()) != table:
                    after = self.table = self.run(self.club.settled())
                    self.attempt(turns.choose, table.people[seat].id, counter, key)
                    assert self.run(self.club.settled()) == after

    @rule(person=people)
    def undo(self, person):
        seat, state = self.table.seat_of(person), self.table.state
        self.attempt(turns.undo, person, self.table.seats[seat or 0].counter)
        assert self.run(self.club.settled()).state == state

    @rule(seconds=st.sampled_from([HOUR, 2 * DAY, 3 * DAY, 31 * DAY]))
    def wait(self, seconds):
        self.club.now += seconds

    @rule(seat=st.integers(0, 2), opener=people, taker=people)
    def substitute(self, seat, opener, taker):
        if self.table.state is not None:
            self.attempt(seating.open_seat, seat, opener, moderator=True)
            self.table = self.run(self.club.settled())
            self.attempt(seating.substitute, seat, Player(taker), f"P{taker}")

    @rule(person=people, act=st.sampled_from(["return", "return", "pause", "resume", "resign"]))
    def act_on_own_seat(self, person, act):
        acts = {
            "return": seating.take_back,
            "pause": lambda table, seat: votes.vote(table, seat, Motion.PAUSE),
            "resume": lambda table, seat: votes.resume(table, person),
            "resign": endings.resign,
        }
        with suppress(Refusal):
            self.attempt(acts[act], turns.seat_in_play(self.table, person))

    @rule(outage=st.sampled_from([0, 2 * DAY]))
    def restart(self, outage):
        self.run(self.club.close())
        self.club.now += outage
        self.run(self.club.open())
        assert self.run(self.club.settled()).seats == self.table.seats

    @invariant()
    def the_table_is_sound(self):
        before, self.table = self.table, self.run(self.club.settled())
        table = self.table
        assert all(delivery.settled == delivery.owed for delivery in table.outbox.values())
        assert table.due_at is None or table.due_at > table.now
        if table.state is None:
            return
        self.run(check_whole(self.club, table))
        for seat, player in table.people.items():
            assert self.seats_held.setdefault(player.id, seat) == seat, "nobody holds two seats"
        if before.state is not None:
            assert all(
                a.counter <= b.counter for a, b in zip(before.seats, table.seats, strict=True)
            )
        if table.running:
            assert any(occupant.deadline for occupant in table.seats), "a running game cannot stall"
        if table.status is not Status.OVER:
            assert {s for s, each in enumerate(table.seats) if each.waiting} == {
                *table.match.waiting
            }


TestTable = Table.TestCase
TestTable.settings = settings(
    max_examples=12,
    stateful_step_count=25,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)
