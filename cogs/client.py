"""The bot's connection to Discord, and the lifetime of all that depends on it."""

import asyncio
from pathlib import Path

import discord
from discord import app_commands
from discord.ext import commands

from cogs.delivery.courier import Courier
from cogs.messages.painter import Painter
from hosting.scheduling.scheduler import Scheduler
from hosting.service import Hosting
from hosting.storage.database import Database
from hosting.use_cases import servers

Interaction = discord.Interaction["Client"]


class Cog(commands.Cog):
    def __init__(self, client: "Client") -> None:
        self.client = client
        self.hosting = client.hosting


class Client(commands.AutoShardedBot):
    hosting: Hosting
    scheduler: Scheduler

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
        self.painter = Painter()
        self._database = database
        self.cog_types = list(cogs)
        self._shards_up: set[int] = set()

    async def setup_hook(self) -> None:
        self.hosting = Hosting(await Database.open(self._database), lambda: discord.utils.utcnow())
        self.scheduler = Scheduler(self.hosting, Courier(self, self.hosting, self.painter))
        await self.scheduler.start()
        for cog_type in self.cog_types:
            await self.add_cog(cog_type(self))
        await self.tree.sync()

    async def close(self) -> None:
        try:
            if hasattr(self, "scheduler"):
                await self.scheduler.close()
        finally:
            await self.painter.close()
            if isinstance(self.loop, asyncio.AbstractEventLoop):  # it is set on logging in
                await super().close()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        if shard_id in self._shards_up:
            self._shards_up.remove(shard_id)
            await self.scheduler.disconnected()

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._shards_up.add(shard_id)
        if len(self._shards_up) == self.shard_count:
            await self._note_servers()
            if len(self._shards_up) == self.shard_count:
                await self.scheduler.connected()

    on_shard_ready = on_shard_resumed

    async def on_guild_available(self, guild: discord.Guild) -> None:
        await servers.note_presence(self.hosting, guild.id, member=True, available=True)

    on_guild_join = on_guild_available

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        await servers.note_presence(self.hosting, guild.id, member=True, available=False)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await servers.note_presence(self.hosting, guild.id, member=False, available=True)

    async def _note_servers(self) -> None:
        available = {guild.id: not guild.unavailable for guild in self.guilds}
        await servers.note_all_present(self.hosting, available)
