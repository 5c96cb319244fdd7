"""Every click is routed here by its address, and every failure is answered here."""

import logging
from contextlib import suppress
from typing import Any

import discord
from discord import InteractionType, app_commands

from cogs.client import Cog, Interaction
from cogs.delivery.courier import operator
from cogs.messages.addresses import Address, Picked
from cogs.messages.message import Message
from cogs.support import clicks, replies
from hosting.actions import moderation
from hosting.model.errors import Fault, NoSuchTable, Refusal, is_full_disk, trace
from hosting.use_cases.tables import Tap
from rules.engine.register import NotInstalled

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

    @Cog.listener()
    async def on_app_command_completion(self, interaction: Interaction, _: object) -> None:
        """Alerts that no DM could bring reach the operator at their next command."""
        if interaction.user.id == operator(self.client):
            for alert in await self.hosting.take_unsent_alerts():
                await replies.follow_up(interaction, Message(f"⚠️ {alert.report}"))

    async def _on_failure(self, interaction: Interaction, error: Exception) -> None:
        if isinstance(error, app_commands.CommandInvokeError):
            error = error.original
        if isinstance(error, Fault) and isinstance(error.__cause__, NotInstalled):
            error = error.__cause__
        if isinstance(error, app_commands.TransformerError) and isinstance(
            error.__cause__, Refusal
        ):
            error = error.__cause__
        if not isinstance(error, Refusal | NotInstalled):
            log.error("An interaction failed\n%s", trace(error))
        with suppress(discord.HTTPException):
            await replies.tell(interaction, _explanation(error))
        if isinstance(error, Fault):
            with suppress(NoSuchTable):  # it failed as it was being made
                await self.hosting.tables.act(Tap(error.table_id), moderation.report_fault)


def _explanation(error: Exception) -> str:
    if isinstance(error, Refusal | NotInstalled):
        return str(error)
    if isinstance(error, Fault):
        return "This game hit a fault in the bot. Nothing was lost, and I am telling its host."
    if is_full_disk(error):
        return "My disk is full, so that was not saved. Your clocks are stopped; try again later."
    return "Something went wrong on my side. `/play` shows how your game stands."
