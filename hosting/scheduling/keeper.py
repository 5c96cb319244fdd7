"""Seating again those who asked to be kept in games."""

from contextlib import suppress

from hosting.model.errors import Refusal, TryLater
from hosting.model.players import DAY, HOUR, Person
from hosting.model.wishes import Keep
from hosting.scheduling.messenger import Messenger
from hosting.storage import directory, keeps, members
from hosting.store import Store
from hosting.use_cases.finding import Finder, Seeker
from hosting.use_cases.opening import Opening
from hosting.use_cases.servers import Servers
from rules import GAMES


class Keeper:
    def __init__(self, store: Store, messenger: Messenger) -> None:
        self._store, self._messenger, self._finder = store, messenger, Finder(store)

    async def run(self, guild_id: int) -> None:
        """One request at a time, so that each player sees the lobby that the last one opened.

        Each is looked at daily as well, which tries again whatever was refused.
        """
        store, now = self._store, self._store.clock.now()
        async with store.transaction() as db:
            keep = await keeps.claim_next(db, guild_id, now, again_at=now + DAY)
        if keep is None or (keep.game_id and keep.game_id not in GAMES):
            return
        back_at = (await store.player(keep.player_id)).away_until - store.clock.read().downtime
        try:
            with suppress(Refusal):
                for _ in range(keep.games):
                    if not (await self._finder.is_short(keep) and await self._seat(keep)):
                        break
        except TryLater:
            back_at = now + HOUR
        if now < back_at < keep.due_at:
            async with store.transaction() as db:
                await keeps.look_again(db, guild_id, [keep.player_id], back_at)

    async def _seat(self, keep: Keep) -> bool:
        store, guild_id, player_id = self._store, keep.guild_id, keep.player_id
        if not await self._messenger.is_member(guild_id, player_id):
            await Servers(store).note_departure(guild_id, player_id)
            return False
        if not await self._messenger.may_see(keep.near, player_id, invited=True):
            return False
        async with store.reading() as db:
            name = await members.name_in(db, guild_id, player_id)
            numbers = await directory.lobbies_in(db, guild_id)
        venues = [(await store.table(each)).venue for each in numbers]
        places = {(each.parent_id, each.private): each for each in venues}
        seen = {
            place
            for place, venue in places.items()
            if await self._messenger.may_see(venue, player_id, invited=False)
        }
        seeker = Seeker(
            Person(player_id, name),
            Opening.near(keep.near),
            lambda table: (table.venue.parent_id, table.venue.private) in seen,
        )
        return await self._finder.reseat(seeker, keep)
