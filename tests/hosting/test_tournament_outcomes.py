"""Whole tournaments among people as they are, judged by a scorer that shares no code with them."""

import csv
import io
from contextlib import suppress
from itertools import cycle
from random import Random

import pytest

from hosting.actions import endings, moderation, organising, seating
from hosting.formats import draw
from hosting.formats.fixtures import Format
from hosting.model.errors import Cause, Refusal, TryLater, Undeliverable
from hosting.model.players import DAY, HOUR
from hosting.model.reasons import Leaving
from hosting.model.tournaments import Progress
from hosting.results import spreadsheet
from tests.hosting import scorer
from tests.hosting.events import started

HABITS = ["keen", "daily", "late", "silent", "away", "resigning", "covered", "withdrawing", "keen"]
KEEPS_THE_PACE = {"keen", "daily", "away"}


class Season:
    def __init__(self, club, entrants, seed):
        self.club, self.rng = club, Random(seed)
        habits = self.rng.sample(HABITS, len(HABITS))
        self.habits = dict(zip(range(1, entrants + 1), cycle(habits), strict=False))
        self.gone_until = dict.fromkeys(self.habits, 0)

    async def run(self):
        for _ in range(900):
            await self.club.idle()
            tournament = await self.club.hosting.tournaments.get(1)
            if tournament.progress is Progress.OVER:
                return tournament
            await self.mishap(tournament)
            for person, habit in self.habits.items():
                if self.club.now >= self.gone_until[person] and habit != "silent":
                    with suppress(Refusal):
                        await self.look_in(person, habit)
            await self.club.live_through(DAY)
        raise AssertionError("it never ended")

    async def mishap(self, tournament):
        club, luck = self.club, self.rng.random()
        failing_until = club.now + (2 * HOUR if luck < 0.05 else 0)
        club.trouble = lambda letter: club.now < failing_until and TryLater("503")
        for number, table in tournament.tables.items():
            if table.paused or self.rng.random() < 0.02:
                await club.do(moderation.resume if table.paused else moderation.pause, table=number)
        if luck > 0.95:
            await club.close()
            club.wall_clock += self.rng.choice([0, 2 * DAY])
            await club.open()
            club.think_here()

    async def look_in(self, person, habit):
        club, hosting, now_and_then = self.club, self.club.hosting, self.rng.random() < 0.15
        if now_and_then and habit == "withdrawing":
            await hosting.tournaments.act(1, organising.withdraw, person, Leaving.WITHDREW)
        for number in await hosting.find.lapsed_by(person):
            await club.act(person, seating.take_back, table=number)
        for number in await hosting.find.waiting_for(person):
            if now_and_then and habit == "resigning":
                await club.act(person, endings.resign, table=number)
            else:
                await club.act(person, self.take_turn, table=number)
        if now_and_then and habit in ("away", "covered"):
            await hosting.players.go_away(person, 4, covered=habit == "covered")
        if now_and_then and habit in ("late", "away", "covered"):
            self.gone_until[person] = club.now + (5 if habit == "late" else 4) * DAY
        if habit == "late":
            await hosting.tournaments.act(1, organising.come_back, person)

    def take_turn(self, change):
        seat = change.table.seat_of(change.actor)
        while change.table.is_to_move(seat):
            self.club.choose_casually(change, seat)


async def results(club, tournament):
    """Each game's table, and what the scorer may know."""
    tables, games = [], []
    for fixture in (each for each in tournament.fixtures if each.table_id):
        tables.append(table := await club.hosting.tables.get(fixture.table_id))
        seats = [
            scorer.Seat(each.entrant, each.place, each.forfeit, sum(each.holder.reply_times))
            for each in table.seats
            if each.entrant
        ]
        games.append(scorer.Game(fixture.stage, seats))
    byes = [(f.stage, n) for f in tournament.fixtures if f.is_bye for n in f.entrants]
    return tables, games, byes


CASES = [
    *(("toy", kind, seed) for kind in Format for seed in range(5)),
    ("fruitflies", Format.KNOCKOUT, 6),
    ("ballo", Format.LEAGUE, 7),
    *(
        pytest.param(game, kind, seed, marks=pytest.mark.slow)
        for game in ("toy", "fruitflies")
        for kind in Format
        for seed in range(10, 20, 2 if game == "fruitflies" else 1)
    ),
]


@pytest.mark.parametrize(("game", "kind", "seed"), CASES)
async def test_the_standings_and_the_title_are_the_rightful_ones(club, toy_game, game, kind, seed):
    entrants = 3 if game == "ballo" else Random(seed).randint(5, 9)
    await started(club, entrants, game, kind, 2 if game == "fruitflies" else 2 + seed % 2)
    tournament = await (season := Season(club, entrants, seed)).run()
    tables, games, byes = await results(club, tournament)
    people = dict(enumerate(tournament.entrants, 1))
    withdrawn = {number for number, each in people.items() if each.out}
    order, champion = scorer.score(people, games, byes, withdrawn, knockout=kind is Format.KNOCKOUT)

    assert [(each.number, each.points) for each in draw.standings(tournament.draw)] == order
    rows = csv.DictReader(io.StringIO(spreadsheet.standings(tournament).decode("utf-8-sig")))
    assert [(row["Name"], float(row["Points"])) for row in rows] == [
        (people[number].name, round(float(points), 2)) for number, points in order
    ]
    assert tournament.champion_id == (champion and people[champion].player_id)

    for table in tables:
        on_the_board = table.match.outcome.winners if table.match.outcome else ()
        for seat, each in enumerate(table.seats):
            assert each.forfeit or not each.holder.gave_up
            if each.entrant and season.habits[each.holder.player.id] in KEEPS_THE_PACE:
                assert (each.holder.missed_in_all, each.holder.covered_from) == (0, None)
            if seat in on_the_board and each.holder.moved and not each.holder.gave_up:
                assert seat in table.winners, "no clock turns a win into a loss"

    rounds, ranks = tournament.draw.next_stage, [number for number, _ in order]
    own = {n: [(g, s) for g in games for s in g.seats if s.entrant == n] for n in people}
    for number, entrant in people.items():
        drawn = len(own[number]) + sum(who == number for _, who in byes)
        if season.habits[entrant.player_id] in KEEPS_THE_PACE and kind is not Format.KNOCKOUT:
            assert drawn == (rounds if kind is Format.SWISS else tournament.draw.games_each)
        most = tournament.draw.games_each if kind is Format.LEAGUE else rounds
        if game != "ballo" and sum(scorer.points(*each) == 12 for each in own[number]) == most:
            losers = [n for n in people if any(seat.place > 1 for _, seat in own[n])]
            assert all(ranks.index(number) < ranks.index(each) for each in losers)


@pytest.mark.parametrize("kind", Format)
async def test_it_ends_with_no_title_though_its_channel_is_gone_and_all_dms_are_closed(club, kind):
    club.trouble = lambda letter: Undeliverable(Cause.DMS_CLOSED)
    await started(club, 3, "fruitflies", kind)
    for _ in range(12):
        await club.wait(14 * DAY)
    tournament = await club.hosting.tournaments.get(1)
    assert (tournament.progress, tournament.champion_id) == (Progress.OVER, None)
