"""`/avoid`. Nothing but its reply ever shows whom a player avoids."""

from collections.abc import Sequence

import discord
from discord import app_commands

from cogs.client import Cog, Interaction
from cogs.messages import addresses as to
from cogs.screens import preferences
from cogs.support import replies
from cogs.support.clicks import on_click
from hosting.model.errors import Refusal
from hosting.model.players import Person
from hosting.model.table import Table


class Avoiding(Cog):
    @app_commands.command(description="Privately, never be seated with someone by /find")
    @app_commands.describe(player="Leave it out to see your list, or to take someone off it")
    async def avoid(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await replies.privately(interaction)
        if player and player.bot:
            raise Refusal("Bots take no seats, so there is no need to avoid one.")
        shared = []
        if player:
            shown, username = player.display_name, player.name
            other = Person(player.id, shown if shown == username else f"{shown} ({username})")
            await self.hosting.players.avoid(interaction.user.id, other)
            shared = await self.hosting.lobbies.shared_by(interaction.user.id, player.id)
        await self._show(interaction, shared)

    @on_click(to.StopAvoiding)
    async def stop_avoiding(self, interaction: Interaction, click: to.StopAvoiding) -> None:
        await replies.in_place(interaction)
        await self.hosting.players.stop_avoiding(interaction.user.id, click.mark or "")
        await self._show(interaction)

    async def _show(self, interaction: Interaction, shared: Sequence[Table] = ()) -> None:
        avoided = await self.hosting.players.avoided(interaction.user.id)
        await replies.show(interaction, preferences.avoided(avoided, shared))
