"""`/find`: a game within two days, once or whenever the last one ends."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from hosting.actions import lobby
from hosting.model.kinds import Kind
from hosting.model.outbox import Recipient, To
from hosting.model.players import DAY, Person, Player
from hosting.model.reasons import Reseated
from hosting.model.table import Status, Table
from hosting.model.table_parts import Venue
from hosting.model.wishes import ANY, MOST_KEPT, Keep, Wish
from hosting.storage import avoidances, directory, keeps, members, tables
from hosting.storage.database import Connection
from hosting.store import Store
from hosting.use_cases import opening as openings
from hosting.use_cases.opening import Opening
from rules import GAMES
from rules.engine import AnyGame

LONGEST_WAIT = 2 * DAY - 60
"""So that a game that was found is under way within two days."""


class Found(NamedTuple):
    table: Table
    seated_before: bool = False


class Seeker(NamedTuple):
    person: Person
    opening: Opening
    sees: Callable[[Table], bool]


class Finder:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def find(self, seeker: Seeker, wish: Wish, *, another: bool = False) -> Found:
        """Seat them in the fullest lobby that will start in time, or open one.

        Unless they want another, a lobby of their own that will do so is enough.
        """
        async with self._store.transaction() as db:
            return await self._find(db, seeker, wish, another=another)

    async def reseat(self, seeker: Seeker, keep: Keep) -> bool:
        """Returns whether the request still stood, and so was met."""
        async with self._store.transaction() as db:
            if keep.game_id not in (
                e.game_id for e in await keeps.of(db, keep.player_id, keep.guild_id)
            ):
                return False
            table, _ = await self._find(db, seeker, keep.wish, another=True)
            async with self._store.changing(db, table.id) as change:
                change.owe(Recipient(To.PLAYER, keep.player_id), Reseated(table.id))
        return True

    async def is_short(self, keep: Keep) -> bool:
        """Whether it asks for another game now."""
        away = (await self._store.player(keep.player_id)).away(self._store.clock.unix())
        return not away and await self._held(keep.guild_id, keep.player_id, keep.wish) < keep.games

    async def keep(self, person: Person, keep: Keep) -> None:
        async with self._store.transaction() as db:
            keep.due_at = self._store.clock.now()
            await openings.check_newcomer(db, keep.guild_id, person.id)
            await members.enrol(db, keep.guild_id, [person])
            await keeps.save(db, keep)

    async def keep_playing(self, person: Person, near: Venue) -> Keep:
        """A request for one game more than they have, of any kind, unless they have made one."""
        for each in await self.keeps(person.id, near.guild_id):
            if each.game_id == ANY:
                return each
        games = min(await self._held(near.guild_id, person.id, Wish()) + 1, MOST_KEPT)
        return Keep(near.guild_id, person.id, ANY, ANY, games, near)

    async def stop_keeping(self, guild_id: int, player_id: int, game_id: str | None = None) -> bool:
        async with self._store.transaction() as db:
            return await keeps.stop(db, guild_id, player_id, game_id)

    async def keeps(self, player_id: int, guild_id: int | None) -> list[Keep]:
        async with self._store.reading() as db:
            return await keeps.of(db, player_id, guild_id)

    async def _held(self, guild_id: int, player_id: int, wish: Wish) -> int:
        """An event's games are apart from these, and a lobby counts only if it will start."""
        own = [
            await self._store.table(n)
            for n in await self._store.find.played_in(guild_id, player_id)
        ]
        return sum(
            wish.covers(each) and _is_playing(each, player_id)
            for each in own
            if each.kind is Kind.ORDINARY and each.status is not Status.SHELVED
            if each.open_lobby is None or lobby.starts_at(each) is not None
        )

    async def _find(self, db: Connection, seeker: Seeker, wish: Wish, *, another: bool) -> Found:
        store, (person, opening, sees) = self._store, seeker
        player = await members.load_player(db, person.id)
        wish = wish._replace(pace=wish.pace or player.usual_pace or ANY)
        played = await directory.games_played_by(db, person.id)
        start_by = store.clock.now() + LONGEST_WAIT
        numbers = await directory.lobbies_in(db, opening.here.guild_id)
        waiting = [await tables.load(db, each, store.clock.read()) for each in numbers]
        fitting = [
            each for each in waiting if each.open_lobby and each.is_playable and _suits(wish, each)
        ]
        own = [e for e in fitting if e.seat_of(person.id) is not None and _starts_by(e, start_by)]
        roomy = [e for e in fitting if _would_start_with(e, player) and sees(e)]
        roomy = [e for e in roomy if not await avoidances.keep_apart(db, person.id, _company(e))]
        if own and not another:
            async with store.changing(db, own[0].id, person.id) as change:
                lobby.promise(change, start_by)
            return Found(change.table, seated_before=True)
        if roomy:
            best = min(roomy, key=lambda each: (-len(each.people), _order(each.game, played)))
            async with openings.joining(store, db, best.id, person) as change:
                lobby.promise(change, start_by)
            return Found(change.table)
        games = [GAMES[wish.game_id]] if wish.game_id else filter(_seats_friends, GAMES.values())
        game = min(games, key=lambda each: _order(each, played))
        table = await openings.new_table(db, game, opening, person)
        table.pace, lobby.still_open(table).promises = (
            wish.pace or table.pace,
            {person.id: start_by},
        )
        return Found(await openings.open_lobby(store, db, table, opening))


def _order(game: AnyGame, played: Counter[str]) -> tuple[int, int]:
    return played[game.id], game.difficulty


def _seats_friends(game: AnyGame) -> bool:
    """A game for two would split up three who ask together, so it is asked for by name."""
    return game.seats[-1] > 2


def _suits(wish: Wish, table: Table) -> bool:
    return wish.covers(table) and (wish.game_id != ANY or _seats_friends(table.game))


def _is_playing(table: Table, player_id: int) -> bool:
    seat = table.seats[table.seat_of(player_id) or 0]
    return not (seat.knocked_out or seat.holder.lapsed)


def _starts_by(table: Table, moment: int) -> bool:
    return (start := lobby.starts_at(table)) is not None and start <= moment


def _would_start_with(table: Table, player: Player) -> bool:
    """A stranger takes no seat that is kept for a guest, and nobody waits for someone away."""
    room, seated = lobby.still_open(table), len(table.seats) + 1
    if table.seat_of(player.id) is not None or not table.admits(player.id):
        return False
    back_by = table.clock.unix(table.now + LONGEST_WAIT)
    anyone_away = any(each.away(back_by) for each in (player, *table.people.values()))
    if anyone_away or set(table.awaited_guests) - {player.id}:
        return False
    enough = room.starts_itself and seated >= table.game.seats[0]
    return enough or seated == room.capacity or bool(room.promises)


def _company(table: Table) -> list[int]:
    return [each.id for each in table.people.values()]
