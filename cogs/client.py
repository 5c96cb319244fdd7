"""The bot's connection to Discord, and the lifetime of all that depends on it."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Concatenate, ParamSpec

import discord
from cachetools import LRUCache
from discord import app_commands
from discord.ext import commands

from cogs.delivery.courier import Courier
from cogs.messages.addresses import Move
from cogs.messages.painter import Painter
from hosting.model.changes import Change
from hosting.model.table import Table
from hosting.service import Hosting
from hosting.use_cases.tables import Tap

P = ParamSpec("P")
Interaction = discord.Interaction["Client"]


class Cog(commands.Cog):
    def __init__(self, client: "Client") -> None:
        self.client = client
        self.hosting = client.hosting

    async def act(
        self,
        interaction: Interaction,
        table: Table,
        action: Callable[Concatenate[Change, P], None],
        *arguments: P.args,
        **named: P.kwargs,
    ) -> Table:
        """Have hosting do this person's act. Returns the table as that left it."""
        tap = Tap(table.id, interaction.user.id)
        return (await self.hosting.tables.act(tap, action, *arguments, **named)).table


class Client(commands.AutoShardedBot):
    hosting: Hosting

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
        self.unconfirmed = LRUCache[tuple[int, int], Move](10_000)
        """By table and player, the Confirm button on their latest screen, for `/move confirm`."""
        self._database = database
        self.cog_types = list(cogs)
        self._shards_up: set[int] = set()
        self._known_before: dict[int, discord.Guild] = {}
        self._gone: dict[int, discord.Guild] = {}

    async def setup_hook(self) -> None:
        courier = Courier(self, self.painter)
        self.hosting = await Hosting.open(self._database, discord.utils.utcnow, courier)
        courier.hosting = self.hosting
        await self.hosting.scheduler.start()
        for cog_type in self.cog_types:
            await self.add_cog(cog_type(self))
        await self.tree.sync()

    async def close(self) -> None:
        try:
            if hasattr(self, "hosting"):
                await self.hosting.scheduler.close()
        finally:
            await self.painter.close()
            if isinstance(self.loop, asyncio.AbstractEventLoop):  # it is set on logging in
                await super().close()

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._known_before |= {g.id: g for g in self.guilds if g.shard_id == shard_id}
        if shard_id in self._shards_up:
            self._shards_up.remove(shard_id)
            await self.hosting.scheduler.disconnected()

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._shards_up.add(shard_id)
        if len(self._shards_up) == self.shard_count:
            await self._note_servers()
            if len(self._shards_up) == self.shard_count:
                await self.hosting.scheduler.connected()

    on_shard_ready = on_shard_resumed

    async def on_shard_connect(self, shard_id: int) -> None:
        """A new READY replaces each guild that it lists, and discord.py leaves the others be."""
        kept = (g for g in self.guilds if self._known_before.get(g.id) is g)
        self._gone |= {guild.id: guild for guild in kept if guild.shard_id == shard_id}

    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self.hosting.servers.note_presence(guild.id, member=True, available=True)

    on_guild_join = on_guild_available

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        await self.hosting.servers.note_presence(guild.id, member=True, available=False)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.hosting.servers.note_presence(guild.id, member=False, available=True)

    async def _note_servers(self) -> None:
        present = (guild for guild in self.guilds if self._gone.get(guild.id) is not guild)
        await self.hosting.servers.note_all_present({g.id: not g.unavailable for g in present})
