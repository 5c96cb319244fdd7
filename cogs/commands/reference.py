"""Looking things up: the hand, the log, further pictures, the rules and help."""

from discord import app_commands

from cogs.client import Cog, Interaction
from cogs.delivery.courier import operator
from cogs.messages import addresses as to
from cogs.screens import manual, reading
from cogs.support import access, replies
from cogs.support.clicks import on_click
from cogs.support.game_option import GameId
from cogs.support.options import TableNumber, table_option
from hosting.model.errors import Refusal
from rules import GAMES


class Reference(Cog):
    @app_commands.command(description="See your cards and secrets, privately")
    @table_option
    async def hand(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        await replies.privately(interaction)
        found = await access.table_to_play(interaction, table)
        seat = found.seat_in_play(interaction.user.id)
        await replies.show(interaction, reading.hand(found, seat))

    @app_commands.command(description="Read a game's rules")
    @app_commands.describe(
        game="By default, the game in this channel", search="A word to look for in its rules"
    )
    async def rules(
        self,
        interaction: Interaction,
        game: GameId | None = None,
        search: app_commands.Range[str, 1, 60] | None = None,
    ) -> None:
        await replies.privately(interaction)
        here = await self.hosting.find.latest_in(interaction.channel_id or 0)
        if game is None and here:
            game = (await self.hosting.tables.get(here)).game_id
        if game is None and search:
            raise Refusal("Say whose rules to search with `game:`.")
        if game is None:
            await replies.show(interaction, manual.overview(operator(self.client)))
        elif search:
            await replies.show(interaction, manual.search(GAMES[game], search))
        else:
            await self._show_rules(interaction, game, 0)

    @app_commands.command(description="How Slowplay works, and its games")
    async def help(self, interaction: Interaction) -> None:
        await replies.privately(interaction)
        await replies.show(interaction, manual.overview(operator(self.client)))

    @on_click(to.Help)
    async def read_help(self, interaction: Interaction, click: to.Help) -> None:
        await (replies.privately if click.page is None else replies.in_place)(interaction)
        await replies.show(interaction, manual.overview(operator(self.client), click.page or 0))

    @on_click(to.Rules)
    async def read_rules(self, interaction: Interaction, click: to.Rules) -> None:
        await (replies.privately if click.page is None else replies.in_place)(interaction)
        await self._show_rules(interaction, click.game, click.page or 0)

    @on_click(to.Learn)
    async def pick_rules(self, interaction: Interaction, click: to.Learn) -> None:
        await replies.privately(interaction)
        await self._show_rules(interaction, click.game or "", 0)

    @on_click(to.ShareRules)
    async def share_rules(self, interaction: Interaction, click: to.ShareRules) -> None:
        await access.begin_sharing(interaction)
        await replies.show(interaction, manual.shared_rules(GAMES[click.game], click.page))

    @on_click(to.Log)
    async def read_log(self, interaction: Interaction, click: to.Log) -> None:
        await (replies.privately if click.page is None else replies.in_place)(interaction)
        table = await access.visible_table(interaction, click.table)
        entries = await self.hosting.tables.log(table, table.seat_of(interaction.user.id))
        page = -1 if click.page is None else click.page
        by_dm = interaction.guild_id is None
        await replies.show(interaction, reading.log(table, entries, page, by_dm=by_dm))

    @on_click(to.AsText)
    async def read_board(self, interaction: Interaction, click: to.AsText) -> None:
        await replies.privately(interaction)
        table = await access.visible_table(interaction, click.table)
        await replies.show(
            interaction, reading.text_twin(table, table.seat_of(interaction.user.id))
        )

    @on_click(to.Key)
    async def see_key(self, interaction: Interaction, click: to.Key) -> None:
        await replies.privately(interaction)
        table = await access.visible_table(interaction, click.table)
        await replies.show(interaction, reading.key(table, table.seat_of(interaction.user.id)))

    @on_click(to.Sheet)
    async def see_sheet(self, interaction: Interaction, click: to.Sheet) -> None:
        await replies.privately(interaction)
        table = await access.visible_table(interaction, click.table)
        player = await self.hosting.players.get(interaction.user.id)
        await replies.show(interaction, reading.sheet(table, player, click.title or ""))

    async def _show_rules(self, interaction: Interaction, game_id: str, page: int) -> None:
        in_server = interaction.guild_id is not None
        await replies.show(interaction, manual.rules(GAMES[game_id], page, in_server=in_server))
