"""A player's home: `/mygames`, their history and their notes."""

from typing import Any

import discord
from discord import app_commands

from cogs.client import Cog, Interaction
from cogs.messages import addresses as to
from cogs.screens import history, lists, notes
from cogs.screens import home as home_screen
from cogs.support import access, replies, tournament_access, venues
from cogs.support.clicks import on_click
from cogs.support.options import TableNumber, table_option
from hosting.actions import turns
from hosting.model.errors import Refusal


class Home(Cog):
    @app_commands.command(description="Your turns, invitations and latest results")
    async def mygames(self, interaction: Interaction) -> None:
        await replies.privately(interaction)
        await self._show_home(interaction, 0)

    @on_click(to.MyGames)
    async def turn_home(self, interaction: Interaction, click: to.MyGames) -> None:
        await (replies.privately if click.page is None else replies.in_place)(interaction)
        await self._show_home(interaction, click.page or 0)

    @on_click(to.History)
    async def read_history(self, interaction: Interaction, click: to.History) -> None:
        """One's own is of every server. Another's has what can be watched in this one."""
        await (replies.privately if click.page is None else replies.in_place)(interaction)
        own, number, length = (
            click.player == interaction.user.id,
            click.page or 0,
            lists.PAGE_LENGTH,
        )
        guild_id = None if own else venues.here(interaction).guild_id
        found = await self.hosting.tables.finished_by(
            click.player, guild_id, number * length, length + 1
        )
        visible = [each for each in found[:length] if access.may_watch(interaction, each[0])]
        await replies.show(
            interaction,
            history.page(
                click.player, visible, number, more=len(found) > length, hidden=bool(found)
            ),
        )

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
        """A form must be the first answer, so this one read comes before any acknowledgement."""
        table = await self.hosting.tables.get(click.table)
        seat = turns.seat_with_a_note(table, interaction.user.id)
        field = discord.ui.TextInput[discord.ui.Modal](
            custom_id="note",
            style=discord.TextStyle.paragraph,
            default=table.seats[seat].holder.note,
            required=False,
            max_length=turns.NOTE_LIMIT,
        )
        form = discord.ui.Modal(title=notes.TITLE, custom_id=str(to.SaveNote(click.table)))
        form.add_item(discord.ui.Label(text="Only you can see this", component=field))
        form.stop()  # a stopped form is not kept in memory; its address routes it
        await interaction.response.send_modal(form)

    @on_click(to.SaveNote)
    async def save_note(self, interaction: Interaction, click: to.SaveNote) -> None:
        await replies.in_place(interaction)
        data: Any = interaction.data
        await self._note(interaction, click.table, data["components"][0]["component"]["value"])

    async def _note(self, interaction: Interaction, table_id: int, text: str | None) -> None:
        table = await access.visible_table(interaction, table_id)
        try:
            if text is not None:
                table = await self.act(interaction, table, turns.keep_note, text)
        except Refusal as refusal:
            await replies.show(interaction, notes.refused(str(refusal), text or ""))
        else:
            await replies.show(interaction, notes.note(table, interaction.user.id))

    async def _show_home(self, interaction: Interaction, number: int) -> None:
        tables, player_id = self.hosting.tables, interaction.user.id
        page = lists.Page.of(await tables.concerning(player_id), number)
        own = [await tables.get(each) for each in page.items]
        rows = [(each, await tables.last_played_for(each, player_id)) for each in own]
        player = await self.hosting.players.get(player_id)
        entered = await self.hosting.tournaments.entered_by(player_id)
        on_offer, guild_id = await tournament_access.open_to(interaction), interaction.guild_id
        keeps = await self.hosting.finder.keeps(player_id, guild_id)
        shown = home_screen.home(
            rows, page, player, entered, on_offer, keeps, in_server=bool(guild_id)
        )
        await replies.show(interaction, shown)
