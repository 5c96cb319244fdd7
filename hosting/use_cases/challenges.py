"""Setting the weekly challenge, and trying it."""

from hosting.actions import dice, lobby
from hosting.model.challenges import Challenge, ChallengeRecord
from hosting.model.kinds import Kind
from hosting.model.players import Person
from hosting.model.seats import Holder
from hosting.model.table import Table
from hosting.model.table_parts import NOBODY, NOWHERE
from hosting.model.weeks import Week
from hosting.storage import challenges, members, tables
from hosting.storage.database import Connection
from hosting.store import Store
from hosting.use_cases.opening import check_newcomer
from rules import GAMES, THE_TEN, easiest_first


class Challenges:
    def __init__(self, store: Store) -> None:
        self._store = store

    def this_week(self, guild_id: int) -> Week:
        return Week.of(guild_id, self._store.clock.unix())

    async def of(self, week: Week) -> tuple[Challenge | None, Challenge | None]:
        """That week's, and the one before it."""
        async with self._store.reading() as db:
            return await challenges.load(db, week), await challenges.latest_before(db, week)

    async def record(self, player_id: int, guild_id: int | None) -> ChallengeRecord:
        async with self._store.reading() as db:
            return await challenges.record(db, player_id, guild_id, self._store.clock.unix())

    async def take(self, guild_id: int, person: Person) -> Table:
        """Their one try at this week's, which begins now if it has not yet."""
        store, week = self._store, self.this_week(guild_id)
        async with store.transaction() as db:
            challenge = await set_for(db, week)
            if (score := challenge.score_of(person.id)) and score.table_id:
                return await tables.load(db, score.table_id, store.clock.read())
            await check_newcomer(db, guild_id, person.id)
            holder = Holder(person.name, await members.load_player(db, person.id))
            table = lobby.new_table(GAMES[challenge.game_id], NOWHERE, holder, kind=Kind.CHALLENGE)
            table.pace, table.challenge = "none", week
            async with store.adding(db, table, NOBODY) as change:
                lobby.start_with_computers(change, challenge.dice())
            await challenges.add_try(db, week, person.id, table.id)
        return table


async def set_for(db: Connection, week: Week) -> Challenge:
    """The games take turns, easiest first. Its seed is drawn only now, so nobody can foresee it."""
    if challenge := await challenges.load(db, week):
        return challenge
    order = [game.id for game in easiest_first() if game.id in THE_TEN]
    last = await challenges.latest_before(db, week)
    place = order.index(last.game_id) + 1 if last and last.game_id in order else 0
    challenge = Challenge(week, order[place % len(order)], dice.new_seed().hex())
    await members.save_server(db, await members.load_server(db, week.guild_id))
    await challenges.add(db, challenge)
    return challenge
