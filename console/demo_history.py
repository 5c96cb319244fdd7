"""The demo's past: a few weeks of games and challenges, played before its pages open."""

from collections.abc import Sequence
from random import Random

import simcord
from simcord import ChannelHandle, MemberActor

from cogs.client import Client
from console import simcord_adapter
from console.demo_club import choose_casually
from hosting.model.changes import Change
from hosting.model.players import DAY, Person
from hosting.model.table_parts import Venue
from hosting.use_cases.opening import Opening
from hosting.use_cases.tables import Tap
from rules import GAMES

DRIFTER = "Eve"
WEEKS = (
    {"fruitflies": "Bob Eve", "blobs": "Ann Cleo Eve"},
    {"fruitflies": "Ann Cleo"},
    {"fruitflies": "Ann Dev", "blobs": "Ann Bob Cleo Dev", "camp": "Bob Cleo"},
)
"""Who played what."""
DAYS_A_GAME = 2
SLIPS = 0.2
"""So that tries at one challenge differ."""


async def live_through(
    env: simcord.Env, bot: Client, lounge: ChannelHandle, members: Sequence[MemberActor]
) -> None:
    """It ends just after a weekly post. The first member has yet to try that week's challenge."""
    past = _Past(env, bot, [*members, env.guild.add_member(env.create_user(DRIFTER))])
    for games in WEEKS:
        await past.play(games)
        if games is WEEKS[-1]:
            await members[-1].slash(lounge, "tables welcome")
            await past.try_the_challenge(members[:3])
        await past.finish_the_week()
    await past.try_the_challenge(members[1:3])


class _Past:
    def __init__(self, env: simcord.Env, bot: Client, members: Sequence[MemberActor]) -> None:
        self._env, self._hosting, self._rng = env, bot.hosting, Random(0)
        self._people = {each.name: Person(each.id, each.name) for each in members}

    async def play(self, games: dict[str, str]) -> None:
        numbers = [await self._begin(game_id, names.split()) for game_id, names in games.items()]
        await self._pass(DAYS_A_GAME * DAY)
        for number in numbers:
            await self._play_out(number)

    async def try_the_challenge(self, members: Sequence[MemberActor]) -> None:
        for member in members:
            with simcord_adapter.as_the_bot(self._env):
                person = self._people[member.name]
                table = await self._hosting.challenges.take(self._env.guild.id, person)
            await self._play_out(table.id)

    async def finish_the_week(self) -> None:
        with self._env.time_context():
            week = self._hosting.challenges.this_week(self._env.guild.id)
        await self._pass(week.end + 60 - self._env.now().timestamp())

    async def _begin(self, game_id: str, names: Sequence[str]) -> int:
        guild, lobbies = self._env.guild, self._hosting.lobbies
        channel = guild.create_text_channel(f"earlier-{game_id}")
        venue = Venue(guild.id, channel.id, channel.id)
        host, *guests = (self._people[each] for each in names)
        with simcord_adapter.as_the_bot(self._env):
            table = await lobbies.open_new(
                GAMES[game_id], host, Opening.near(venue), seats=len(names)
            )
            for guest in guests:
                await lobbies.join(table.id, guest)
        await self._env.settle()
        return table.id

    async def _play_out(self, number: int) -> None:
        tables = self._hosting.tables
        with simcord_adapter.as_the_bot(self._env):
            table = await tables.get(number)
            while (table := await self._hosting.scheduler.after_computers(table)).under_way:
                for player in table.people.values():
                    await tables.act(Tap(number, player.id), self._play_on)
        await self._env.settle()

    def _play_on(self, change: Change) -> None:
        table = change.table
        while table.is_to_move(table.seat_of(change.actor) or 0) and not table.computer_to_move:
            choose_casually(change, self._rng, SLIPS)

    async def _pass(self, seconds: float) -> None:
        while seconds > 0:
            await self._env.advance_time(min(seconds, DAY))
            seconds -= DAY
