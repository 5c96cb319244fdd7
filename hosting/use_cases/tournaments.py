"""What organisers and entrants do to a tournament."""

import itertools
from collections.abc import Callable, Collection
from datetime import UTC, datetime
from typing import Concatenate, NamedTuple, ParamSpec

from dateutil.relativedelta import relativedelta

from hosting.actions import dice, endings, organising, results
from hosting.formats.fixtures import Format
from hosting.model import servers
from hosting.model.changes import TournamentChange
from hosting.model.errors import Refusal
from hosting.model.lengths import USUAL_TABLE
from hosting.model.players import DAY, Person
from hosting.model.reasons import EntriesOpen, Opening
from hosting.model.table_parts import Venue
from hosting.model.tournaments import DECATHLON, PACES, Tournament
from hosting.storage import activity, members, tournaments
from hosting.storage.database import Connection
from hosting.store import Store
from rules import GAMES
from rules.engine import listed

P = ParamSpec("P")

TOURNAMENTS_PER_SERVER = 10
DAYS_TO_ENTER = 3


class Plan(NamedTuple):
    game_id: str
    format: Format = Format.LEAGUE
    seats: int | None = None
    pace: str = PACES[0]
    days_to_enter: int = DAYS_TO_ENTER
    monthly: bool = False
    name: str = ""


class Tournaments:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.get = store.tournament

    async def live_in(self, guild_id: int) -> list[Tournament]:
        async with self._store.reading() as db:
            return await tournaments.live_in(db, self._store.clock.read(), guild_id)

    async def taking_results(self, guild_id: int) -> list[Tournament]:
        async with self._store.reading() as db:
            return await tournaments.taking_results(db, self._store.clock.read(), guild_id)

    async def entered_by(self, player_id: int) -> list[Tournament]:
        """The live ones, unless they have withdrawn."""
        async with self._store.reading() as db:
            numbers = await tournaments.entered_by(db, player_id)
        found = [await self.get(each) for each in numbers]
        return [
            t for t in found if (number := t.number_of(player_id)) and not t.entrant(number).out
        ]

    async def won_by(self, player_id: int, guild_id: int | None) -> list[Tournament]:
        async with self._store.reading() as db:
            return await tournaments.won_by(db, self._store.clock.read(), player_id, guild_id)

    async def act(
        self,
        tournament_id: int,
        action: Callable[Concatenate[TournamentChange, P], None],
        *arguments: P.args,
        **named: P.kwargs,
    ) -> Tournament:
        """Do one of `hosting.actions.organising`."""
        async with self._store.change_tournament(tournament_id) as change:
            action(change, *arguments, **named)
        return change.tournament

    async def open(self, venue: Venue, plan: Plan) -> Tournament:
        clock = self._store.clock.read()
        tournament = Tournament(
            id=0,
            guild_id=venue.guild_id,
            channel_id=venue.channel_id,
            name=" ".join(plan.name.split()),
            game_id=plan.game_id,
            format=plan.format,
            seats=_table_size(plan),
            pace=plan.pace,
            seed=dice.new_seed(),
            time_to_enter=plan.days_to_enter * DAY,
            starts_at=clock.now + plan.days_to_enter * DAY,
        )
        if plan.monthly:
            today = clock.unix(clock.now)
            tournament.season, tournament.reopens_at = 1, _next_month(today, after=today)
        async with self._store.transaction() as db:
            server = await members.load_server(db, venue.guild_id)
            servers.check_channel(server, server.forum_id or venue.parent_id)
            live = await tournaments.live_in(db, clock, server.id)
            if len(live) >= TOURNAMENTS_PER_SERVER:
                raise Refusal(
                    f"A server can run {TOURNAMENTS_PER_SERVER} events at once. Cancel one first."
                )
            taken = {each.name for each in live if each.title == tournament.title}
            numbered = (f"{tournament.name} no. {each}".strip() for each in itertools.count(2))
            tournament.name = next(
                n for n in itertools.chain([tournament.name], numbered) if n not in taken
            )
            await members.save_server(db, server)
            await _add(self._store, db, tournament, ())
        return tournament

    async def enter(self, tournament: Tournament, person: Person, *, redrawing: bool) -> Tournament:
        servers.check_newcomer(await self._store.server(tournament.guild_id), person.id, 0)
        return await self.act(tournament.id, organising.enter, person, redrawing=redrawing)

    async def replace(self, tournament: Tournament, leaver_id: int, newcomer: Person) -> None:
        if newcomer.id in (await self._store.server(tournament.guild_id)).barred:
            raise Refusal("The newcomer is barred from games in this server.")
        await self.act(tournament.id, organising.replace, leaver_id, newcomer)

    async def set_result(self, number: int, index: int, winner_id: int | None, why: str) -> None:
        """Of one of a tournament's games: finished, live, or with no table yet."""
        store = self._store
        async with store.transaction() as db:
            tournament = await tournaments.load(db, number, store.clock.read())
            fixture = results.check_correctable(tournament, index)
            winner = results.winner_in(tournament, fixture, winner_id) if winner_id else None
            if fixture.table_id:
                async with store.changing(db, fixture.table_id) as at_table:
                    seated = [each.entrant for each in at_table.table.seats]
                    if winner and winner not in seated:
                        raise Refusal("They left before that game began, so they cannot win it.")
                    endings.rule(at_table, seated.index(winner) if winner else None)
            async with store.changing_tournament(db, number) as change:
                results.note_ruling(change, index, winner, why)


async def open_next_season(store: Store, db: Connection, last: Tournament) -> int | None:
    """If its day has come. Otherwise returns when that will be, if ever."""
    today, day = last.clock.unix(last.now), last.reopens_at
    if day is None or day > today:
        return day and day - last.clock.downtime
    following = Tournament(
        *(0, last.guild_id, last.channel_id, last.name, last.game_id, last.format),
        *(last.seats, last.pace, dice.new_seed()),
        starts_at=last.now + last.time_to_enter,
        time_to_enter=last.time_to_enter,
        season=(last.season or 0) + 1,
        reopens_at=_next_month(day, after=today),
    )
    last.reopens_at = None
    await _add(store, db, following, [each.player_id for each in last.entrants if not each.out])
    return None


async def _add(
    store: Store, db: Connection, tournament: Tournament, veterans: Collection[int | None]
) -> None:
    tournament.measured_days = await activity.measured_days(
        db, tournament.guild_id, tournament.game_id
    )
    await tournaments.save(db, tournament)
    asked = set[int]()
    for game in tournament.games:
        asked.update(await members.subscribers(db, tournament.guild_id, game.id))
    async with store.changing_tournament(db, tournament.id) as change:
        change.announce(Opening(tournament.id))
        for each in sorted({*asked, *filter(None, veterans)}):
            change.call(each, EntriesOpen(tournament.id))


def _next_month(day: int, *, after: int) -> int:
    """The same day of the month, or the 28th for a later one. All three are Unix time."""
    start = datetime.fromtimestamp(day, UTC)
    months = (start + relativedelta(months=n, day=min(start.day, 28)) for n in itertools.count(1))
    return next(int(each.timestamp()) for each in months if each.timestamp() > after)


def _table_size(plan: Plan) -> int:
    if plan.game_id == DECATHLON:
        if plan.format is not Format.LEAGUE:
            raise Refusal("A decathlon is a league through ten games. Leave `format:` out.")
        return plan.seats or USUAL_TABLE
    game = GAMES[plan.game_id]
    if plan.seats and plan.seats not in game.seats:
        raise Refusal(f"{game.title} seats {listed(game.seats, 'or')}, not {plan.seats}.")
    seats = plan.seats or min(max(USUAL_TABLE, game.seats[0]), game.seats[-1])
    if plan.format is Format.KNOCKOUT and len(set(map(game.side, range(seats)))) < seats:
        raise Refusal(f"In {game.title} players win together, so it has no knockout. Try a league.")
    return seats
