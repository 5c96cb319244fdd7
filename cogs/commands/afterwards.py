"""After a game: its seed and record, its replay and review, and `/stats`."""

import discord
from discord import app_commands

from cogs.client import Cog, Interaction
from cogs.messages import addresses as to
from cogs.messages.message import Message
from cogs.screens import lists, reading, review, stats, swings
from cogs.support import access, replies
from cogs.support.clicks import on_click
from cogs.support.game_option import GameId
from hosting.model.errors import Refusal
from hosting.results import record
from hosting.results.ratings import ALL_GAMES


class Afterwards(Cog):
    @on_click(to.Details)
    async def details(self, interaction: Interaction, click: to.Details) -> None:
        await replies.privately(interaction)
        table = await access.visible_table(interaction, click.table)
        found = record.record_of(table, *await self.hosting.tables.moves_and_log(table))
        await replies.show(interaction, review.details(table, found))

    @on_click(to.Replay)
    async def step(self, interaction: Interaction, click: to.Replay) -> None:
        await (replies.privately if click.frame is None else replies.in_place)(interaction)
        table = await access.visible_table(interaction, click.table)
        player = await self.hosting.players.get(interaction.user.id)
        if frames := await self.hosting.analysis.frames(table, player.id):
            await replies.show(interaction, review.frame(table, frames, click.frame or 0, player))
        else:
            _, entries = await self.hosting.tables.moves_and_log(table)
            await replies.show(interaction, reading.open_log(table, entries, click.frame or 0))

    @on_click(to.Review)
    async def review(self, interaction: Interaction, click: to.Review) -> None:
        await (replies.privately if click.swing is None else replies.in_place)(interaction)
        table = await access.visible_table(interaction, click.table)
        player = await self.hosting.players.get(interaction.user.id)
        found, frames = await self.hosting.analysis.review(table, player.id)
        await replies.show(
            interaction, swings.review(table, found, frames, click.swing or 0, player)
        )

    @app_commands.command(description="A player's record, and this server's leaderboard")
    @app_commands.describe(player="Whose record; by default yours", game="By default, all games")
    async def stats(
        self,
        interaction: Interaction,
        player: discord.User | None = None,
        game: GameId | None = None,
    ) -> None:
        await replies.privately(interaction)
        if player and player != interaction.user and interaction.guild_id is None:
            raise Refusal("Ask about another player in a server that you share.")
        wanted = to.Stats((player or interaction.user).id, game)
        await replies.show(interaction, await self._stats(interaction, wanted))

    @on_click(to.Stats)
    async def turn_stats(self, interaction: Interaction, click: to.Stats) -> None:
        await replies.in_place(interaction)
        await replies.show(interaction, await self._stats(interaction, click))

    @on_click(to.ShareStats)
    async def share_stats(self, interaction: Interaction, click: to.ShareStats) -> None:
        await access.begin_sharing(interaction)
        shown = await self._stats(interaction, to.Stats(click.player, click.game, click.page))
        await replies.show(interaction, Message(cards=shown.cards))

    async def _stats(self, interaction: Interaction, wanted: to.Stats) -> Message:
        players, guild_id = self.hosting.players, interaction.guild_id
        player_id, scope = wanted.player, wanted.game or ALL_GAMES
        honours = stats.Honours(
            await self.hosting.tournaments.won_by(player_id, guild_id),
            await self.hosting.challenges.record(player_id, guild_id),
        )
        if guild_id is None:
            career = await players.career_everywhere(player_id, scope)
            return stats.record(player_id, scope, career, honours)
        order, rated = await players.leaderboard(guild_id, scope)
        page = lists.Page.of(order, wanted.page or 0)
        careers = await players.careers(guild_id, scope, [player_id, *page.items])
        return stats.with_leaderboard(player_id, scope, careers, order[:rated], page, honours)
