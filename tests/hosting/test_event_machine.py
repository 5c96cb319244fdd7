"""Any order of results, silences, withdrawals and restarts gives an event a champion in time."""

import asyncio
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from hosting.actions import moderation, organising
from hosting.formats.fixtures import Format
from hosting.model.errors import Refusal
from hosting.model.players import DAY, Person
from hosting.model.table import Status, Venue
from hosting.model.tournaments import Progress
from hosting.use_cases import players, servers, tournaments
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
        self.run(
            tournaments.open_event(self.club.hosting, Venue(1, 1, 1), tournaments.Plan(game, kind))
        )
        for number in range(1, entrants + 1):
            self.run(tournaments.enter(self.club.hosting, 1, Person(number, f"P{number}")))
        self.wait(3)

    def start_up(self):
        self.run(self.club.open())
        self.club.think_here()

    def teardown(self):
        if not hasattr(self, "club"):
            return
        try:
            while (event := self.event()).progress is Progress.PLAYING:
                assert event.now < event.last_day, "it ends by its last day"
                self.wait(min(2, (event.last_day - event.now) / DAY))
            assert [each.progress for each in self.club.event_posts].count(Progress.OVER) == 1
        finally:
            self.run(self.club.close())
            self.runner.close()
            self.folder.cleanup()

    def event(self):
        self.run(self.club.idle())
        return self.run(tournaments.read(self.club.hosting, 1))

    def live_tables(self):
        live = [each for each in self.event().fixtures if each.table_id and each.places is None]
        return [self.run(self.club.hosting.table(each.table_id)) for each in live]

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
                self.attempt(tournaments.set_result(self.club.hosting, table, None, "Because."))
            elif all(each.attended for each in table.seats):
                self.attempt(self.club.play_quickly(table))

    @rule(person=people, way=st.sampled_from(["withdraw", "erase", "bar", "replace", "away"]))
    def leave(self, person, way):
        async def withdraw():
            async with tournaments.change(hosting, 1) as event:
                organising.withdraw_by_order(event, person)

        hosting = self.club.hosting
        ways = {
            "withdraw": withdraw,
            "erase": lambda: players.erase(hosting, person),
            "bar": lambda: servers.bar(hosting, 1, person),
            "replace": lambda: tournaments.replace(hosting, 1, person, Person(person + 20, "New")),
            "away": lambda: players.go_away(hosting, person, 30, covered=False),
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
        assert tables or self.event().progress is Progress.OVER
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
