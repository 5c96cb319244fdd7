"""The bot's connection to Discord: its lifetime, click routing and the one error handler."""

import asyncio
import inspect
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from cogs import replies
from cogs.courier import Courier
from hosting import moderation
from hosting.database import Database
from hosting.errors import Fault, Refusal, trace
from hosting.service import Hosting
from hosting.steward import Steward

log = logging.getLogger(__name__)

Interaction = discord.Interaction["Client"]
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])


def on_click(*verbs: str) -> Callable[[Handler], Handler]:
    """Mark a cog's method as the handler of the controls whose address starts with a verb.

    It receives the interaction, then the address's arguments and any selected value, as text.
    """

    def mark(handler: Handler) -> Handler:
        vars(handler)["click_verbs"] = verbs
        return handler

    return mark


class Cog(commands.Cog):
    def __init__(self, client: "Client") -> None:
        self.client = client
        self.hosting = client.hosting


class Client(commands.AutoShardedBot):
    hosting: Hosting
    steward: Steward

    def __init__(self, database: Path, cogs: list[type[Cog]]) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.tree.error(self._on_failure)
        self._database = database
        self._cog_types = cogs
        self._shards_down: set[int] = set()
        self._clicks: dict[str, Callable[..., Awaitable[None]]] = {}

    async def setup_hook(self) -> None:
        database = await Database.open(self._database)
        self.hosting = Hosting(database, lambda: discord.utils.utcnow())
        self.steward = Steward(self.hosting, Courier(self))
        await self.steward.start()
        for cog_type in self._cog_types:
            await self.add_cog(cog := cog_type(self))
            for _, handler in inspect.getmembers(cog, lambda each: hasattr(each, "click_verbs")):
                self._clicks.update(dict.fromkeys(handler.click_verbs, handler))
        await self.tree.sync()

    async def close(self) -> None:
        if hasattr(self, "steward"):
            await self.steward.close()
        if isinstance(self.loop, asyncio.AbstractEventLoop):  # discord.py sets it on logging in
            await super().close()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        """While players cannot reach the bot, their clocks stand still."""
        self._shards_down.add(shard_id)
        self.hosting.uptime.went_down()

    async def on_shard_resumed(self, shard_id: int) -> None:
        was_last_down = self._shards_down == {shard_id}
        self._shards_down.discard(shard_id)
        if was_last_down:
            await self.steward.reconnected()

    on_shard_connect = on_shard_resumed

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        async with self.hosting.change_server(guild.id) as server:
            server.left_at = self.hosting.uptime.unix()

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        data: Any = interaction.data
        verb, *arguments = ":".join([data["custom_id"], *data.get("values", ())]).split(":")
        try:
            if verb not in self._clicks:
                raise Refusal("That button no longer works. `/play` shows your game as it is now.")
            await self._clicks[verb](interaction, *arguments)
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
    if getattr(error, "sqlite_errorname", "") == "SQLITE_FULL":
        return "My disk is full, so that was not saved. Tell whoever runs the bot, and try later."
    return "Something went wrong on my side. `/play` shows how your game stands."
