"""What the demo adds to the bot: a club that is already alive, and a way to skip a day."""

from collections.abc import Sequence
from functools import partial
from random import Random

import simcord
from discord import app_commands
from simcord import ChannelHandle, MemberActor

from cogs.client import Client, Cog, Interaction
from cogs.messages import addresses as to
from cogs.messages.addresses import Address
from cogs.messages.controls import ROW_WIDTH, Button, in_rows
from cogs.messages.message import Message
from cogs.screens import lessons
from cogs.support import replies
from cogs.support.clicks import on_click
from console import simcord_adapter
from hosting.actions import lobby, turns
from hosting.model.changes import Change
from hosting.model.players import Person
from hosting.model.table_parts import Venue
from hosting.use_cases.opening import Opening
from hosting.use_cases.tables import Tap
from rules import GAMES, THE_TEN

LOBBY_GAME, WAITING_GAME, LESSON_GAME = "blobs", "leaves", "fruitflies"


class SkipDay(Address, verb="skip"):
    pass


class TimeMachine(Cog):
    days_owed = 0

    @app_commands.command(name="skip-a-day", description="In the demo only: move the clock on")
    async def skip(self, interaction: Interaction) -> None:
        await self.skip_again(interaction, SkipDay())

    @on_click(SkipDay)
    async def skip_again(self, interaction: Interaction, _: SkipDay) -> None:
        await replies.publicly(interaction)
        self.days_owed += 1
        again = Button("Skip another day", SkipDay())
        await replies.show(interaction, Message("A day passes.", rows=[[again]]))


async def open_a_lobby(channel: ChannelHandle, members: Sequence[MemberActor]) -> None:
    *_, cleo, _ = members
    await cleo.slash(channel, "find", game=LOBBY_GAME)


async def start_a_game(
    env: simcord.Env, bot: Client, channel: ChannelHandle, members: Sequence[MemberActor]
) -> None:
    """The viewer against two computers, with their first turn taken."""
    viewer, hosting = members[0], bot.hosting
    venue, tap = Venue(env.guild.id, channel.id, channel.id), partial(Tap, player_id=viewer.id)
    with simcord_adapter.as_the_bot(env):
        host, opening = Person(viewer.id, viewer.name), Opening(venue, lambda *_: venue)
        table = await hosting.lobbies.open_new(GAMES[WAITING_GAME], host, opening, seats=3)
        for computers in (1, 2):
            await hosting.tables.act(tap(table.id), lobby.set_computers, computers)
    await env.settle()
    with simcord_adapter.as_the_bot(env):
        await hosting.tables.act(tap(table.id), choose_casually, Random())
    await env.settle()


async def offer_a_lesson(env: simcord.Env, bot: Client, channel: ChannelHandle) -> None:
    game = GAMES[LESSON_GAME]
    offer = Message(rows=[lessons.button(game, f"New here? Learn {game.title}")])
    with simcord_adapter.as_the_bot(env):
        await bot.get_partial_messageable(channel.id).send(**offer.parts())


async def offer_added_games(env: simcord.Env, bot: Client, channel: ChannelHandle) -> None:
    added = [game for game in GAMES.values() if game.id not in THE_TEN][:ROW_WIDTH]
    if added:
        buttons = [Button(f"Practise {game.title}", to.Practise(game.id)) for game in added]
        said = "Added games are here too. `/game new` opens a table of one, with computers or Bob."
        with simcord_adapter.as_the_bot(env):
            await bot.get_partial_messageable(channel.id).send(
                **Message(said, rows=in_rows(buttons)).parts()
            )


def choose_casually(change: Change, rng: Random, slips: float = 0) -> None:
    """`slips` is the share of choices that are made at random."""
    table = change.table
    seat = table.seat_in_play(change.actor)
    draft = table.match.draft(seat)
    assert draft.offer is not None
    choice = table.game.casual(draft.view, draft.offer, rng)
    if rng.random() < slips:
        choice = rng.choice(draft.offer.choices)
    turns.choose(change, table.seats[seat].counter, draft.offer.decision.key(choice))
