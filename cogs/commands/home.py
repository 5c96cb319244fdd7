"""A player's home: `/mygames`, and their notes."""

from typing import Any

import discord
from discord import app_commands

from cogs.client import Cog, Interaction
from cogs.messages import addresses as to
from cogs.screens import home as home_screen
from cogs.screens import lists, notes
from cogs.support import access, replies
from cogs.support.clicks import on_click
from cogs.support.options import TableNumber, table_option
from hosting.actions import turns
from hosting.model.errors import Refusal
from hosting.use_cases import home, tournaments


class Home(Cog):
    @app_commands.command(description="Your turns, invitations and latest results")
    async def mygames(self, interaction: Interaction) -> None:
        await replies.privately(interaction)
        await self._show_home(interaction, 0)

    @on_click(to.MyGames)
    async def turn_home(self, interaction: Interaction, click: to.MyGames) -> None:
        await (replies.privately if click.page is None else replies.in_place)(interaction)
        await self._show_home(interaction, click.page or 0)

    @app_commands.command(description="Keep a private note on a table, or read it")
    @app_commands.describe(text=f"Replaces your note; {turns.NOTE_LIMIT:,} characters at most")
    @table_option
    async def note(
        self, interaction: Interaction, text: str | None = None, table: TableNumber | None = None
    ) -> None:
        await replies.privately(interaction)
        choose = access.table_to_play if text is None else access.table_to_alter
        await self._note(interaction, (await choose(interaction, table)).id, text)

    @on_click(to.Note)
    async def read_note(self, interaction: Interaction, click: to.Note) -> None:
        await replies.privately(interaction)
        await self._note(interaction, click.table, None)

    @on_click(to.EditNote)
    async def edit_note(self, interaction: Interaction, click: to.EditNote) -> None:
        """A form must be the first answer, so its text comes from the message, not the database."""
        embeds = interaction.message.embeds if interaction.message else []
        shown = next((each.description for each in embeds if each.title == notes.TITLE), None)
        form = discord.ui.Modal(title=notes.TITLE, custom_id=str(to.SaveNote(click.table)))
        field = discord.ui.TextInput[discord.ui.Modal](
            label="Only you can see this",
            custom_id="note",
            style=discord.TextStyle.paragraph,
            default=notes.as_typed(shown or ""),
            required=False,
            max_length=turns.NOTE_LIMIT,
        )
        form.add_item(field).stop()  # a stopped form is not kept in memory; its address routes it
        await interaction.response.send_modal(form)

    @on_click(to.SaveNote)
    async def save_note(self, interaction: Interaction, click: to.SaveNote) -> None:
        await replies.in_place(interaction)
        data: Any = interaction.data
        await self._note(interaction, click.table, data["components"][0]["components"][0]["value"])

    async def _note(self, interaction: Interaction, table_id: int, text: str | None) -> None:
        table = await access.visible_table(interaction, table_id)
        try:
            if text is not None:
                async with self.hosting.change(table.id, by=interaction.user.id) as table:
                    turns.keep_note(table, interaction.user.id, text)
        except Refusal as refusal:
            await replies.show(interaction, notes.refused(str(refusal), text or ""))
        else:
            await replies.show(interaction, notes.note(table, interaction.user.id))

    async def _show_home(self, interaction: Interaction, number: int) -> None:
        player_id = interaction.user.id
        page = lists.Page.of(await home.tables_of(self.hosting, player_id), number)
        rows = [await home.row(self.hosting, each, player_id) for each in page.items]
        entered = await tournaments.entered_by(self.hosting, player_id)
        in_server = interaction.guild_id is not None
        await replies.show(
            interaction, home_screen.home(rows, page, player_id, entered, in_server=in_server)
        )
