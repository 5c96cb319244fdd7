"""Reading a table, and acting at it."""

from collections.abc import Callable
from contextlib import suppress
from typing import Concatenate, NamedTuple, ParamSpec

from hosting.actions import posted, seating
from hosting.model.changes import Change
from hosting.model.errors import Refusal
from hosting.model.log import Entry, RecordedMove
from hosting.model.outbox import home_of
from hosting.model.players import DAY, Person
from hosting.model.reasons import Post
from hosting.model.table import Table
from hosting.model.table_parts import NOBODY, Posted, Showing
from hosting.storage import activity, avoidances, members, tables
from hosting.store import Store
from hosting.use_cases.opening import check_newcomer
from rules.engine import Seat

P = ParamSpec("P")

RESULTS_KEPT, RESULTS_KEPT_FOR = 10, 7 * DAY


class Tap(NamedTuple):
    """Who acts, and where."""

    table_id: int
    player_id: int = NOBODY
    redrawing: int = NOBODY
    """The message that they tapped, if the reply will bring it up to date."""


class Tables:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.get = store.table

    async def act(
        self,
        tap: Tap,
        action: Callable[Concatenate[Change, P], None],
        *arguments: P.args,
        **named: P.kwargs,
    ) -> Change:
        """Do one of `hosting.actions`. It is stored whole or, on any error, not at all."""
        async with self._store.change(tap.table_id, tap.player_id) as change:
            change.redrawing = tap.redrawing
            action(change, *arguments, **named)
        return change

    async def log(self, table: Table, reader: Seat | None, since: int = 0) -> list[Entry]:
        async with self._store.reading() as db:
            return await tables.load_log(db, table, reader, since)

    async def moves_and_log(self, table: Table) -> tuple[list[RecordedMove], list[Entry]]:
        async with self._store.reading() as db:
            return await tables.load_history(db, table)

    async def concerning(self, player_id: int) -> list[int]:
        """Their turns and invitations, then their other tables, then the last week's results."""
        find, since = self._store.find, self._store.clock.unix() - RESULTS_KEPT_FOR
        waiting, own = await find.waiting_for(player_id), await find.played_by(player_id)
        invitations = [await self.get(each) for each in await find.inviting(player_id)]
        async with self._store.reading() as db:
            welcome = [
                t.id for t in invitations if not await avoidances.avoids(db, player_id, t.host_id)
            ]
            results = await activity.history(db, player_id, None, 0, RESULTS_KEPT, since)
        return list(dict.fromkeys([*waiting, *welcome, *own, *results]))

    async def finished_by(
        self, player_id: int, guild_id: int | None, skip: int, most: int
    ) -> list[tuple[Table, int]]:
        """With the Unix time of each, the latest first: in one server, or with None in all."""
        async with self._store.reading() as db:
            ended = await activity.history(db, player_id, guild_id, skip, most)
        return [(await self.get(number), moment) for number, moment in ended.items()]

    async def last_played_for(self, table: Table, player_id: int) -> Entry | None:
        """What the computer last did in the player's seat, unless they have moved since."""
        seat = table.seat_of(player_id) if table.under_way else None
        if seat is None or (since := table.seats[seat].holder.covered_from) is None:
            return None
        async with self._store.reading() as db:
            return await tables.load_last_move(db, table, seat, since)

    async def note_shown(self, shown: Table, message: Posted) -> None:
        """A reply has put the lobby or its advert in a channel, where it must now be kept true."""
        if shown.lobby is None:
            return
        async with self._store.change(shown.id) as change:
            table = change.table
            is_first = not any(each.showing is Showing.LOBBY for each in table.posts.watched)
            if message.showing is Showing.LOBBY and is_first and not table.log_length:
                change.settle(home_of(table), Post(table.id))
            posted.watch(change, message, shown)

    async def substitute(self, table_id: int, seat: Seat, person: Person) -> Table:
        store = self._store
        async with store.transaction() as db, store.changing(db, table_id, person.id) as change:
            await check_newcomer(db, change.table.guild_id, person.id)
            seating.substitute(change, seat, await members.load_player(db, person.id), person.name)
        return change.table

    async def take_seats_back(self, table_id: int, player_id: int) -> tuple[Table, int]:
        """This seat, and all others that have lapsed. Returns the table and how many others."""
        others = 0
        for other in set(await self._store.find.lapsed_by(player_id)) - {table_id}:
            with suppress(Refusal):  # a sleeping table's channel may have another game by now
                await self.act(Tap(other, player_id), seating.take_back)
                others += 1
        try:
            return (await self.act(Tap(table_id, player_id), seating.take_back)).table, others
        except Refusal:
            if not (table := await self.get(table_id)).ending and not others:
                raise
            return table, others
