"""A player's own affairs: signs of life, going away, their record, and being erased."""

import asyncio
import secrets
from contextlib import suppress
from typing import NamedTuple

from hosting.actions import erasure as at_the_table
from hosting.model.jobs import Chore
from hosting.model.players import TOUCH_PRECISION, Person, Player
from hosting.results import ratings
from hosting.service import Hosting
from hosting.storage import erasure, finishes, ledger, members, schedule
from hosting.storage.database import StorageError
from hosting.storage.store import NoSuchTable
from hosting.use_cases import tournaments


class Absence(NamedTuple):
    player: Player
    tables_alone: int
    """Where no other person is playing. The computer never plays on by itself, so these wait."""


async def note_touch(hosting: Hosting, person: Person, guild_id: int | None) -> None:
    """The person has tapped or typed something. Nothing is stored of one who has never played."""
    now = hosting.clock.now()
    async with hosting.database.reading() as db:
        player = await members.load_player(db, person.id)
        renamed = guild_id and (
            await members.is_named_otherwise(db, person, guild_id)
            or await tournaments.is_named_otherwise(db, person, guild_id)
        )

    async def store() -> None:
        with suppress(StorageError):  # it is reported, and must not keep anyone from reading
            async with (
                hosting.transaction() as db,
                hosting.changing_player(db, person.id) as stored,
            ):
                stored.touched_at, stored.absent_since = now, None
                if renamed and guild_id:
                    await members.rename(db, person, guild_id)
                    await tournaments.rename(hosting, db, person, guild_id)

    if renamed or player.absent_since is not None:
        await store()
    elif now - player.touched_at > TOUCH_PRECISION and await hosting.find.played_by(person.id):
        hosting.in_background(store())


async def go_away(hosting: Hosting, player_id: int, days: int, *, covered: bool) -> Absence:
    async with hosting.change_player(player_id) as player:
        player.go_away(hosting.clock.unix(), days, covered=covered)
    tables = [await hosting.table(each) for each in await hosting.find.played_by(player_id)]
    alone = sum(
        not any(t.seats[s].attended for s in t.contenders if s != t.seat_of(player_id))
        for t in tables
        if t.under_way
    )
    return Absence(player, alone)


async def careers(
    hosting: Hosting, guild_id: int | None, player_id: int, game_id: str | None
) -> dict[int, ratings.Career]:
    async with hosting.database.reading() as db:
        results = await finishes.finishes(db, guild_id, player_id)
    return await asyncio.to_thread(ratings.careers, results, game_id)


async def erase(hosting: Hosting, player_id: int) -> None:
    """The ledger is told first, so that neither a crash nor a restore can undo the erasure."""
    async with hosting.one_at_a_time("erasure"):
        async with hosting.database.reading() as db:
            done = (await schedule.load_service(db)).erasures
        async with hosting.one_at_a_time("ledger"):
            entries = await asyncio.to_thread(ledger.read, hosting.database.path)
            entries.erased += [""] * (done - len(entries.erased))  # if the last ledger was lost
            entries.erased.append(ledger.mark(player_id))
            await asyncio.to_thread(ledger.write, hosting.database.path, entries)
        await _erase(hosting, player_id)
        await _note_erased(hosting, len(entries.erased))


async def finish_erasures(hosting: Hosting, marks: list[str], done: int) -> None:
    """Erase again whoever the ledger lists beyond what this database has done."""
    if len(marks) <= done:
        return
    async with hosting.database.reading() as db:
        known = await erasure.everyone_known(db)
    outstanding = set(marks[done:])
    for player_id in known:
        if ledger.mark(player_id) in outstanding:
            await _erase(hosting, player_id)
    await _note_erased(hosting, len(marks))


async def _erase(hosting: Hosting, player_id: int) -> None:
    """A table at a time, so that nobody else waits long for the database."""
    alias = 1 + secrets.randbelow(2**62)
    async with hosting.database.reading() as db:
        table_ids = await erasure.tables_naming(db, player_id)
    await tournaments.forget(hosting, player_id)
    for table_id in table_ids:
        try:
            async with hosting.transaction() as db:
                async with hosting.changing(db, table_id, player_id) as table:
                    at_the_table.forget(table, player_id, alias)
                if table.practice:
                    await erasure.drop_table(db, table_id)
        except NoSuchTable:
            continue
    async with hosting.transaction() as db:
        await erasure.drop_player(db, await members.load_player(db, player_id))
        hosting.erasures += 1


async def _note_erased(hosting: Hosting, done: int) -> None:
    async with hosting.transaction() as db:
        await erasure.note_erasures(db, done)
        await schedule.set_chore(db, Chore.DROP_OLD_PAGES, hosting.clock.now())
