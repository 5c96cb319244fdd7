"""Any order of results, silences, withdrawals and restarts gives an event a champion in time."""

import asyncio
import tempfile
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from hosting.actions import moderation, organising
from hosting.formats.fixtures import Format
from hosting.model import reasons
from hosting.model.errors import Refusal
from hosting.model.players import DAY, Person
from hosting.model.reasons import Leaving
from hosting.model.table import Status
from hosting.model.table_parts import Venue
from hosting.model.tournaments import Progress
from hosting.use_cases.tournaments import Plan
from tests.hosting.club import Club
from tests.hosting.crashing import check_events

people = st.integers(1, 8)


class Event(RuleBasedStateMachine):
    @initialize(
        kind=st.sampled_from(Format),
        entrants=st.integers(3, 7),
        game=st.sampled_from(["fruitflies", "duchies"]),
    )
    def open(self, kind, entrants, game):
        self.folder, self.runner = tempfile.TemporaryDirectory(), asyncio.Runner()
        self.club, self.run = Club(Path(self.folder.name) / "slowplay.sqlite3"), self.runner.run
        self.start_up()
        self.run(self.club.hosting.tournaments.open(Venue(1, 1, 1), Plan(game, kind)))
        for number in range(1, entrants + 1):
            self.run(
                self.club.hosting.tournaments.act(1, organising.enter, Person(number, f"P{number}"))
            )
        self.wait(3)

    def start_up(self):
        self.run(self.club.open())
        self.club.think_here()

    def teardown(self):
        if not hasattr(self, "club"):
            return
        try:
            for _ in range(60):
                for table in self.live_tables():
                    self.attempt(self.club.do(moderation.resume, table=table.id))
                if self.event().progress is Progress.PLAYING:
                    self.wait(3)
            assert len(self.club.letters(reasons.Finished)) == 1
        finally:
            self.run(self.club.close())
            self.runner.close()
            self.folder.cleanup()

    def event(self):
        self.run(self.club.idle())
        return self.run(self.club.hosting.tournaments.get(1))

    def live_tables(self):
        live = [each for each in self.event().fixtures if each.table_id and each.places is None]
        return [self.run(self.club.hosting.tables.get(each.table_id)) for each in live]

    def attempt(self, work):
        with suppress(Refusal):
            self.run(work)

    @rule(days=st.sampled_from([1, 3]))
    def wait(self, days):
        self.run(self.club.idle())
        self.club.now += int(days * DAY)
        self.run(self.club.idle())

    @rule(pick=st.integers(0, 9), act=st.sampled_from(["play", "play", "pause", "overrule"]))
    def at_a_table(self, pick, act):
        if tables := self.live_tables():
            table = tables[pick % len(tables)]
            if act == "pause":
                self.attempt(self.club.do(moderation.pause, table=table.id))
            elif act == "overrule":
                self.attempt(
                    self.club.hosting.tournaments.set_result(
                        1, self.event().fixture_at(table.id), None, "Because."
                    )
                )
            elif all(each.attends for each in table.holders):
                self.attempt(self.club.play_quickly(table))

    @rule(person=people, way=st.sampled_from(["withdraw", "erase", "bar", "replace", "away"]))
    def leave(self, person, way):
        hosting, newcomer = self.club.hosting, Person(person + 20, "New")
        act = partial(hosting.tournaments.act, 1)
        ways = {
            "withdraw": lambda: act(organising.withdraw, person, Leaving.BY_ORDER),
            "erase": lambda: hosting.players.erase(person),
            "bar": lambda: hosting.servers.bar(1, person),
            "replace": lambda: act(organising.replace, person, newcomer),
            "away": lambda: hosting.players.go_away(person, 30, covered=False),
        }
        self.attempt(ways[way]())

    @rule()
    def restart(self):
        self.run(self.club.close())
        self.start_up()

    @invariant()
    def the_event_is_sound(self):
        tables = self.live_tables()
        self.run(check_events(self.club))
        assert all(table.status is Status.PLAYING for table in tables)
        assert tables or self.event().progress is Progress.OVER or self.event().draw.absent
        seated = Counter(each.entrant for table in tables for each in table.seats if each.entrant)
        assert max(seated.values(), default=0) <= 3


TestEvent = Event.TestCase
TestEvent.settings = settings(
    max_examples=10,
    stateful_step_count=10,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)
