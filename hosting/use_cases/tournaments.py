"""What organisers and entrants do to an event, and what its tables do to it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from hosting.actions import erasure, lobby, moderation, organising
from hosting.formats.fixtures import Format
from hosting.model import servers
from hosting.model.errors import Refusal
from hosting.model.players import DAY, Person
from hosting.model.table import Status, Table, Venue
from hosting.model.tournaments import (
    DECATHLON,
    HOURS_A_WAIT,
    USUAL_TABLE,
    Progress,
    Tournament,
)
from hosting.service import Hosting
from hosting.storage import members, tournaments
from hosting.storage.database import Connection
from rules import GAMES
from rules.engine import listed

EVENTS_PER_SERVER = 10
DAYS_TO_ENTER = 3


class Plan(NamedTuple):
    game_id: str
    format: Format = Format.LEAGUE
    seats: int | None = None
    pace: str = next(iter(HOURS_A_WAIT))
    days_to_enter: int = DAYS_TO_ENTER
    monthly: bool = False
    name: str = ""


async def read(hosting: Hosting, event_id: int) -> Tournament:
    async with hosting.database.reading() as db:
        return await tournaments.load(db, event_id, hosting.clock)


async def live_in(hosting: Hosting, guild_id: int) -> list[Tournament]:
    async with hosting.database.reading() as db:
        found = await tournaments.live_in(db, guild_id)
    return [await read(hosting, each) for each in found]


async def entered_by(hosting: Hosting, player_id: int) -> list[Tournament]:
    async with hosting.database.reading() as db:
        found = await tournaments.entered_by(db, player_id, live=True)
    events = [await read(hosting, each) for each in found]
    return [each for each in events if each.is_in(player_id)]


async def won_by(hosting: Hosting, player_id: int, guild_id: int | None) -> list[Tournament]:
    async with hosting.database.reading() as db:
        found = await tournaments.won_by(db, player_id, guild_id)
    return [await read(hosting, each) for each in found]


@asynccontextmanager
async def change(hosting: Hosting, event_id: int) -> AsyncIterator[Tournament]:
    async with hosting.transaction() as db, changing(hosting, db, event_id) as event:
        yield event


@asynccontextmanager
async def changing(hosting: Hosting, db: Connection, event_id: int) -> AsyncIterator[Tournament]:
    """Every change brings the event to the timer's attention."""
    event = await tournaments.load(db, event_id, hosting.clock)
    event.due_at = event.now
    yield event
    await tournaments.save(db, event)


async def open_event(hosting: Hosting, venue: Venue, plan: Plan) -> Tournament:
    now = hosting.clock.now()
    event = Tournament(
        id=0,
        guild_id=venue.guild_id,
        channel_id=venue.channel_id,
        name=" ".join(plan.name.split()),
        game_id=plan.game_id,
        format=plan.format,
        seats=_table_size(plan),
        pace=plan.pace,
        seed=lobby.new_seed(),
        time_to_enter=plan.days_to_enter * DAY,
        starts_at=now + plan.days_to_enter * DAY,
        reopens_at=a_month_after(hosting, now) if plan.monthly else None,
        due_at=now,
    )
    async with hosting.transaction() as db:
        server = await members.load_server(db, venue.guild_id)
        servers.check_channel(server, server.forum_id or venue.parent_id)
        if len(await tournaments.live_in(db, server.id)) >= EVENTS_PER_SERVER:
            raise Refusal(f"A server can run {EVENTS_PER_SERVER} events at once. Cancel one first.")
        await members.save_server(db, server)
        await tournaments.save(db, event)
    return event


def a_month_after(hosting: Hosting, moment: int) -> int:
    """On the same day of the month, or on the 28th for a later one."""
    day = datetime.fromtimestamp(moment + hosting.clock.downtime(), UTC)
    following = (day.replace(day=1) + timedelta(days=31)).replace(day=min(day.day, 28))
    return moment + int((following - day).total_seconds())


async def enter(hosting: Hosting, event_id: int, person: Person) -> Tournament:
    async with hosting.transaction() as db, changing(hosting, db, event_id) as event:
        servers.check_newcomer(await members.load_server(db, event.guild_id), person.id, 0)
        organising.enter(event, person)
    return event


async def replace(hosting: Hosting, event_id: int, leaver_id: int, newcomer: Person) -> None:
    async with hosting.transaction() as db, changing(hosting, db, event_id) as event:
        if newcomer.id in (await members.load_server(db, event.guild_id)).barred:
            raise Refusal("The newcomer is barred from games in this server.")
        organising.replace(event, leaver_id, newcomer)


async def set_result(hosting: Hosting, table: Table, winner_id: int | None, reason: str) -> None:
    """A table that is still being played is ended."""
    if table.tournament_id is None:
        raise Refusal("That table belongs to no event.")
    async with hosting.transaction() as db:
        async with changing(hosting, db, table.tournament_id) as event:
            organising.set_result(event, table, winner_id, reason)
        async with hosting.changing(db, table.id) as table:
            if table.status is not Status.OVER:
                table.announce("The event's organiser has set this table's result.")
                moderation.end(table)


async def cancel(hosting: Hosting, event_id: int) -> None:
    async with change(hosting, event_id) as event:
        organising.cancel(event)
    for fixture in event.fixtures:
        if fixture.table_id and fixture.places is None:
            async with hosting.change(fixture.table_id) as table:
                table.tournament_id = table.last_day = None


async def note_table(hosting: Hosting, db: Connection, table: Table) -> None:
    if table.tournament_id is not None:
        async with changing(hosting, db, table.tournament_id) as event:
            if event.progress is Progress.PLAYING:
                organising.note_table(event, table)


async def withdraw_from_server(hosting: Hosting, guild_id: int, player_id: int) -> None:
    for event in await entered_by(hosting, player_id):
        if event.guild_id == guild_id:
            with suppress(Refusal):  # they were already out
                async with change(hosting, event.id) as event:
                    organising.withdraw(event, player_id, "is no longer in this server's games")


async def is_named_otherwise(db: Connection, person: Person, guild_id: int) -> bool:
    return bool(await tournaments.naming_otherwise(db, person, guild_id, live=True))


async def rename(hosting: Hosting, db: Connection, person: Person, guild_id: int) -> None:
    for event_id in await tournaments.naming_otherwise(db, person, guild_id, live=False):
        async with changing(hosting, db, event_id) as event:
            event.entrant(event.number_of(person.id) or 0).name = person.name
            event.post_is_stale = True


async def forget(hosting: Hosting, player_id: int) -> None:
    async with hosting.database.reading() as db:
        found = await tournaments.entered_by(db, player_id, live=False)
    for event_id in found:
        async with change(hosting, event_id) as event:
            with suppress(Refusal):  # it is over, or they were already out
                organising.withdraw(event, player_id, "has left the event")
            if number := event.number_of(player_id):
                event.entrant(number).player_id = None
                event.entrant(number).name = erasure.FORMER_PLAYER
            if event.champion_id == player_id:
                event.champion_id = None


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
