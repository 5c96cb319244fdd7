"""Looking things up: the hand, the log, further pictures, the rules and help."""

from discord import app_commands

from cogs import access, replies
from cogs.access import TableNumber, table_option
from cogs.client import Cog, Interaction, on_click
from cogs.game import GAME_CHOICES
from cogs.screens import manual, reading
from hosting import turns
from rules import GAMES


class Reference(Cog):
    @app_commands.command(description="See your cards and secrets, privately")
    @table_option
    async def hand(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        await replies.privately(interaction)
        found = await access.table_to_play(interaction, table)
        seat = turns.seat_in_play(found, interaction.user.id)
        await replies.show(interaction, reading.hand(found, seat))

    @app_commands.command(description="Learn a game")
    @app_commands.describe(game="By default, the game in this channel")
    @app_commands.choices(game=GAME_CHOICES)
    async def rules(self, interaction: Interaction, game: str | None = None) -> None:
        await replies.privately(interaction)
        if game is None and (
            here := await self.hosting.find.latest_in(interaction.channel_id or 0)
        ):
            game = (await self.hosting.table(here)).game_id
        await replies.show(interaction, manual.rules(GAMES[game]) if game else manual.overview())

    @app_commands.command(description="How Slowplay works, and its games")
    async def help(self, interaction: Interaction) -> None:
        await replies.privately(interaction)
        await replies.show(interaction, manual.overview())

    @on_click("rules")
    async def read_rules(self, interaction: Interaction, game_id: str, page: str = "") -> None:
        await (replies.in_place if page else replies.privately)(interaction)
        await replies.show(interaction, manual.rules(GAMES[game_id], int(page or 0)))

    @on_click("learn")
    async def pick_rules(self, interaction: Interaction, _: str, game_id: str) -> None:
        await self.read_rules(interaction, game_id)

    @on_click("log")
    async def read_log(self, interaction: Interaction, table_id: str, page: str = "") -> None:
        await (replies.in_place if page else replies.privately)(interaction)
        table = await access.visible_table(interaction, table_id)
        entries = await self.hosting.log(table, table.seat_of(interaction.user.id))
        await replies.show(interaction, reading.log(table, entries, int(page or -1)))

    @on_click("text")
    async def read_board(self, interaction: Interaction, table_id: str) -> None:
        await replies.privately(interaction)
        table = await access.visible_table(interaction, table_id)
        await replies.show(
            interaction, reading.text_twin(table, table.seat_of(interaction.user.id))
        )

    @on_click("sheet")
    async def see_sheet(self, interaction: Interaction, table_id: str, title: str) -> None:
        await replies.privately(interaction)
        table = await access.visible_table(interaction, table_id)
        player = await self.hosting.player(interaction.user.id)
        await replies.show(interaction, reading.sheet(table, player, title))
