"""After a game: its seed and record, its replay, and `/stats`."""

import asyncio

import discord
from discord import app_commands

from cogs import access, replies
from cogs.client import Cog, Interaction, on_click
from cogs.game import GAME_CHOICES
from cogs.screens import reading, review, stats
from hosting import ratings, record, replay
from hosting.errors import Refusal
from hosting.table import Status


class Afterwards(Cog):
    @on_click("details")
    async def details(self, interaction: Interaction, table_id: str) -> None:
        await replies.privately(interaction)
        table = await access.visible_table(interaction, table_id)
        found = record.record_of(table, *await self.hosting.history(table))
        await replies.show(interaction, review.details(table, found))

    @on_click("replay")
    async def step(self, interaction: Interaction, table_id: str, frame: str = "", *_: str) -> None:
        await (replies.in_place if frame else replies.privately)(interaction)
        table = await access.visible_table(interaction, table_id)
        if table.status is not Status.OVER:
            raise Refusal("A game can be replayed once it is over.")
        moves, entries = await self.hosting.history(table)
        if frames := await asyncio.to_thread(replay.frames, table, moves, entries):
            player = await self.hosting.player(interaction.user.id)
            await replies.show(interaction, review.frame(table, frames, int(frame or 0), player))
        else:
            await replies.show(interaction, reading.open_log(table, entries, int(frame or 0)))

    @app_commands.command(description="A player's record, and this server's leaderboard")
    @app_commands.describe(player="Whose record; by default yours", game="By default, all games")
    @app_commands.choices(game=GAME_CHOICES)
    async def stats(
        self, interaction: Interaction, player: discord.User | None = None, game: str | None = None
    ) -> None:
        await replies.privately(interaction)
        if player and player != interaction.user and interaction.guild_id is None:
            raise Refusal("Ask about another player in a server that you share.")
        await self._show_stats(interaction, (player or interaction.user).id, game)

    @on_click("stats")
    async def pick_game(self, interaction: Interaction, player_id: str, game: str) -> None:
        await replies.in_place(interaction)
        await self._show_stats(interaction, int(player_id), None if game == stats.ALL else game)

    async def _show_stats(self, interaction: Interaction, player_id: int, game: str | None) -> None:
        async with self.hosting.database.reading() as db:
            results = await ratings.finishes(db, interaction.guild_id, player_id)
        careers = await asyncio.to_thread(ratings.careers, results, game)
        in_server = interaction.guild_id is not None
        await replies.show(interaction, stats.standings(careers, player_id, game, in_server))
