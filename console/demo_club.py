"""What the demo adds to the bot: a club that is already alive, and a way to skip a day."""

from collections.abc import Sequence
from random import Random

import simcord
from discord import app_commands
from simcord import ChannelHandle, MemberActor

from cogs.client import Client, Cog, Interaction
from cogs.messages.addresses import Address
from cogs.messages.controls import Button
from cogs.messages.message import Message
from cogs.support import replies
from cogs.support.clicks import on_click
from console import simcord_adapter
from hosting.actions import lobby, turns
from hosting.model.seats import Occupant
from hosting.model.table import Table, Venue
from rules import GAMES

LOBBY_GAME, WAITING_GAME = "blobs", "leaves"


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


async def open_doors(channel: ChannelHandle, members: Sequence[MemberActor]) -> None:
    *_, cleo, moderator = members
    await moderator.slash(channel, "tables welcome")
    await cleo.slash(channel, "find", game=LOBBY_GAME)


async def start_a_game(
    env: simcord.Env, bot: Client, channel: ChannelHandle, members: Sequence[MemberActor]
) -> None:
    """The viewer against two computers, with their first turn taken."""
    viewer, hosting = members[0], bot.hosting
    with simcord_adapter.as_the_bot(env):
        venue = Venue(env.guild.id, channel.id, channel.id)
        table = lobby.new_table(
            GAMES[WAITING_GAME], venue, await hosting.player(viewer.id), viewer.name
        )
        table.seats += [Occupant("Computer"), Occupant("Computer")]
        async with hosting.transaction() as db, hosting.adding(db, table):
            lobby.close_doors(table)
    await env.settle()
    with simcord_adapter.as_the_bot(env):
        async with hosting.change(table.id, by=viewer.id) as table:
            _play_a_turn(table, viewer.id)
    await env.settle()


def _play_a_turn(table: Table, player_id: int) -> None:
    seat = turns.seat_in_play(table, player_id)
    draft = table.match.draft(seat)
    assert draft.offer is not None
    choice = table.game.casual(draft.view, draft.offer, Random())
    turns.choose(table, player_id, table.seats[seat].counter, draft.offer.decision.key(choice))
