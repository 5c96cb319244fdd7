"""A player's own affairs: their name, settings, absences and record."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any, NamedTuple

from hosting.model.errors import Refusal
from hosting.model.players import FORMER_PLAYER, MOST_AVOIDED, Person, Player
from hosting.model.reasons import OpeningEdit
from hosting.results import ratings
from hosting.results.ratings import Career
from hosting.storage import avoidances, careers, members, tournaments
from hosting.storage.database import StorageError
from hosting.store import Store
from hosting.use_cases import erasing
from rules import GAMES

LONGEST_NAME = 32
"""As on Discord."""


class Absence(NamedTuple):
    player: Player
    tables_alone: int
    """Where no other person is playing. The computer never plays on by itself, so these wait."""


class Players:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.get = store.player

    async def note_use(self, person: Person, username: str, guild_id: int | None) -> Person:
        """At every tap. Returns the person as that server's tables name them."""
        async with self._store.reading() as db:
            is_back = await members.has_ignored_calls(db, person.id)
        with suppress(StorageError):  # it is reported, and must not keep anyone from reading
            if is_back:
                await self.change(person.id, calls_ignored=0)
        if guild_id is not None:
            person = await self.as_known(person, username, guild_id)
            await self.note_name(person, guild_id)
        return person

    async def as_known(self, person: Person, username: str, guild_id: int) -> Person:
        """Of two players with one name, the second is told apart by their username."""
        async with self._store.reading() as db:
            if not await members.has_namesake(db, person, guild_id):
                return person
        both = f"{person.name} ({username})"
        return person._replace(name=both if len(both) <= LONGEST_NAME else username)

    async def note_name(self, person: Person, guild_id: int) -> None:
        """Nothing is stored of someone who has never played."""
        store = self._store
        async with store.reading() as db:
            if not await members.is_named_otherwise(db, person, guild_id):
                return
        with suppress(StorageError):  # it is reported, and must not keep anyone from reading
            async with store.transaction() as db:
                await members.rename(db, person, guild_id)
                for each in await tournaments.naming(db, store.clock.read(), person.id):
                    if each.guild_id == guild_id and (number := each.number_of(person.id)):
                        async with store.changing_tournament(db, each.id) as change:
                            change.tournament.entrant(number).name = person.name
                            if each.is_live:
                                change.announce(OpeningEdit(each.id))

    async def change(self, player_id: int, **settings: Any) -> Player:
        """Time that the old quiet hours were due to lend is lent first, so that it stands."""
        store = self._store
        if not settings:
            return await self.get(player_id)
        if settings.keys() & {"time_zone", "quiet_from", "quiet_to"}:
            for table_id in await store.find.waiting_for(player_id):
                await store.tend(table_id)
        async with store.transaction() as db, store.changing_player(db, player_id) as player:
            vars(player).update(settings)
        return player

    async def go_away(self, player_id: int, days: int, *, covered: bool) -> Absence:
        store = self._store
        async with store.transaction() as db, store.changing_player(db, player_id) as player:
            player.go_away(store.clock.unix(), days, covered=covered)
        tables = [await store.table(each) for each in await store.find.played_by(player_id)]
        alone = sum(
            not any(t.seats[s].holder.attends for s in t.contenders if s != t.seat_of(player_id))
            for t in tables
            if t.under_way and not t.traits.must_end
        )
        return Absence(player, alone)

    async def subscriptions(self, guild_id: int, player_id: int) -> list[str]:
        async with self._store.reading() as db:
            return await members.subscriptions(db, guild_id, player_id)

    async def subscribe(self, guild_id: int, player_id: int, games: Collection[str]) -> list[str]:
        known = [each for each in GAMES if each in games]
        async with self._store.transaction() as db:
            await members.save_server(db, await members.load_server(db, guild_id))
            await members.subscribe(db, guild_id, player_id, known)
        return known

    async def avoided(self, player_id: int) -> dict[str, str]:
        """Names, by the marks that `stop_avoiding` takes."""
        async with self._store.reading() as db:
            names = await avoidances.names(db, player_id)
        return {mark: name or FORMER_PLAYER for mark, name in names.items()}

    async def avoid(self, player_id: int, other: Person) -> None:
        if other.id == player_id:
            raise Refusal("That is you. Name someone else.")
        async with self._store.transaction() as db:
            await avoidances.add(db, player_id, *other)
            if len(await avoidances.names(db, player_id)) > MOST_AVOIDED:
                raise Refusal(
                    f"You can avoid {MOST_AVOIDED} players at most. `/avoid` can take one off."
                )

    async def stop_avoiding(self, player_id: int, mark: str) -> None:
        async with self._store.transaction() as db:
            await avoidances.remove(db, player_id, mark)

    async def leaderboard(self, guild_id: int, scope: str) -> careers.Leaderboard:
        async with self._store.reading() as db:
            return await careers.leaderboard(db, guild_id, scope)

    async def careers(self, guild_id: int, scope: str, players: list[int]) -> dict[int, Career]:
        async with self._store.reading() as db:
            return await careers.load(db, guild_id, scope, players)

    async def career_everywhere(self, player_id: int, scope: str) -> Career:
        async with self._store.reading() as db:
            return ratings.combined(await careers.everywhere(db, player_id, scope))

    async def erase(self, player_id: int) -> None:
        await erasing.erase(self._store, player_id)
