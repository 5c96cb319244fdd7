"""What organisers and entrants do to a tournament."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Concatenate, NamedTuple, ParamSpec

from dateutil.relativedelta import relativedelta

from hosting.actions import dice, moderation, organising
from hosting.formats.fixtures import Format
from hosting.model import servers
from hosting.model.changes import TournamentChange
from hosting.model.errors import Refusal
from hosting.model.kinds import Kind
from hosting.model.players import DAY, Person
from hosting.model.reasons import Opening
from hosting.model.service_clock import Reading
from hosting.model.table import Status, Table
from hosting.model.table_parts import Venue
from hosting.model.tournaments import DECATHLON, PACES, USUAL_TABLE, Tournament
from hosting.storage import members, tournaments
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

    async def entered_by(self, player_id: int) -> list[Tournament]:
        async with self._store.reading() as db:
            found = await tournaments.entered_by(db, self._store.clock.read(), player_id, live=True)
        return [each for each in found if each.is_in(player_id)]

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
            reopens_at=a_month_on(clock) if plan.monthly else None,
        )
        async with self._store.transaction() as db:
            server = await members.load_server(db, venue.guild_id)
            servers.check_channel(server, server.forum_id or venue.parent_id)
            if len(await tournaments.live_in(db, clock, server.id)) >= TOURNAMENTS_PER_SERVER:
                raise Refusal(
                    f"A server can run {TOURNAMENTS_PER_SERVER} events at once. Cancel one first."
                )
            await members.save_server(db, server)
            await add(self._store, db, tournament)
        return tournament

    async def enter(self, tournament: Tournament, person: Person) -> Tournament:
        servers.check_newcomer(await self._store.server(tournament.guild_id), person.id, 0)
        return await self.act(tournament.id, organising.enter, person)

    async def replace(self, tournament: Tournament, leaver_id: int, newcomer: Person) -> None:
        if newcomer.id in (await self._store.server(tournament.guild_id)).barred:
            raise Refusal("The newcomer is barred from games in this server.")
        await self.act(tournament.id, organising.replace, leaver_id, newcomer)

    async def set_result(self, table: Table, winner_id: int | None, why: str) -> None:
        """A table that is still being played is ended."""
        if table.tournament_id is None:
            raise Refusal("That table belongs to no event.")
        async with self._store.transaction() as db:
            async with self._store.changing_tournament(db, table.tournament_id) as tournament:
                organising.set_result(tournament, table, winner_id, why)
            async with self._store.changing(db, table.id) as change:
                if change.table.status is not Status.OVER:
                    change.announce("The event's organiser has set this table's result.")
                    moderation.end(change)

    async def cancel(self, tournament_id: int) -> None:
        for fixture in (await self.act(tournament_id, organising.cancel)).fixtures:
            if fixture.table_id and fixture.places is None:
                async with self._store.change(fixture.table_id) as change:
                    change.table.kind, change.table.tournament_id = Kind.ORDINARY, None


async def add(store: Store, db: Connection, tournament: Tournament) -> None:
    await tournaments.save(db, tournament)
    async with store.changing_tournament(db, tournament.id) as change:
        change.announce(Opening(tournament.id))


def a_month_on(clock: Reading) -> int:
    """On the same day of the month, or on the 28th for a later one."""
    today = datetime.fromtimestamp(clock.unix(clock.now), UTC)
    following = today + relativedelta(months=1, day=min(today.day, 28))
    return int(following.timestamp()) - clock.downtime


def _table_size(plan: Plan) -> int:
    if plan.game_id == DECATHLON:
        if plan.format is not Format.LEAGUE:
            raise Refusal("A decathlon is a league through all the games. Leave `format:` out.")
        return plan.seats or USUAL_TABLE
    game = GAMES[plan.game_id]
    if plan.seats and plan.seats not in game.seats:
        raise Refusal(f"{game.title} seats {listed(game.seats, 'or')}, not {plan.seats}.")
    seats = plan.seats or min(max(USUAL_TABLE, game.seats[0]), game.seats[-1])
    if plan.format is Format.KNOCKOUT and len(set(map(game.side, range(seats)))) < seats:
        raise Refusal(f"In {game.title} players win together, so it has no knockout. Try a league.")
    return seats
