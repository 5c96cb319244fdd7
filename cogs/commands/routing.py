"""Every click is routed here by its address, and every failure is answered here."""

import logging
from contextlib import suppress
from typing import Any

import discord
from discord import InteractionType, app_commands

from cogs.client import Cog, Interaction
from cogs.messages.addresses import Address, Picked
from cogs.support import clicks, replies
from hosting.actions import moderation
from hosting.model.errors import Fault, Refusal, is_full_disk, trace

log = logging.getLogger(__name__)


class Routing(Cog):
    """It is added last, when there are handlers to find."""

    async def cog_load(self) -> None:
        self._handlers = clicks.handlers(self.client.cogs.values())
        self.client.tree.error(self._on_failure)

    @Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in (InteractionType.component, InteractionType.modal_submit):
            return
        data: Any = interaction.data
        address = Address.read(":".join([data["custom_id"], *data.get("values", ())]))
        if isinstance(address, Picked):
            address = Address.read(address.address or "")
        try:
            if address is None:
                raise Refusal("That button no longer works. `/play` shows your game as it is now.")
            await self._handlers[type(address)](interaction, address)
        except Exception as error:
            await self._on_failure(interaction, error)

    async def _on_failure(self, interaction: Interaction, error: Exception) -> None:
        if isinstance(error, app_commands.CommandInvokeError):
            error = error.original
        if not isinstance(error, Refusal):
            log.error("An interaction failed\n%s", trace(error))
        with suppress(discord.HTTPException):
            await replies.tell(interaction, _explanation(error))
        if isinstance(error, Fault):
            async with self.hosting.change(error.table_id) as table:
                moderation.report_fault(table)


def _explanation(error: Exception) -> str:
    if isinstance(error, Refusal):
        return str(error)
    if isinstance(error, Fault):
        return "This game hit a fault in the bot. Nothing was lost, and I am telling its host."
    if is_full_disk(error):
        return "My disk is full, so that was not saved. Your clocks are stopped; try again later."
    return "Something went wrong on my side. `/play` shows how your game stands."
