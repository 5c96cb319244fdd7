"""Taking a turn: Play, the panel's controls, `/play` and `/move`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from discord import app_commands

from cogs.client import Cog, Interaction
from cogs.messages import addresses as to
from cogs.screens import orders, panel
from cogs.screens.answers import START, Bookmark
from cogs.support import access, panels, replies, typed_moves
from cogs.support.clicks import on_click
from cogs.support.options import TableNumber, table_option
from hosting.actions import turns
from hosting.model.errors import Refusal
from hosting.model.table import Table


class Play(Cog):
    @app_commands.command(description="Take your turn, or see how your game stands")
    @table_option
    async def play(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        await replies.privately(interaction)
        await panels.show(interaction, await access.table_to_play(interaction, table))

    @app_commands.command(description="Make a choice by typing it")
    @app_commands.describe(choice="Start typing, and pick from the list")
    @app_commands.autocomplete(choice=typed_moves.suggest)
    @table_option
    async def move(
        self,
        interaction: Interaction,
        choice: app_commands.Range[str, 1, 200],
        table: TableNumber | None = None,
    ) -> None:
        await replies.privately(interaction)
        table_id, counter, key = await typed_moves.understand(interaction, choice, table)
        async with self._explaining(interaction, table_id) as found:
            await self._pick(interaction, found, counter, key)

    @on_click(to.Play)
    async def open_panel(self, interaction: Interaction, click: to.Play) -> None:
        await replies.privately(interaction)
        await panels.show(interaction, await access.visible_table(interaction, click.table))

    @on_click(to.TurnPanel)
    async def go_to(self, interaction: Interaction, click: to.TurnPanel) -> None:
        await replies.in_place(interaction)
        table = await access.visible_table(interaction, click.table)
        bookmark = Bookmark.read(click.bookmark) if click.bookmark else START
        await panels.show(interaction, table, bookmark=bookmark)

    @on_click(to.Move)
    async def answer(self, interaction: Interaction, click: to.Move) -> None:
        await replies.in_place(interaction)
        subject = click.subject or ""
        async with self._explaining(interaction, click.table) as table:
            if click.action == "open":
                turns.seat_to_act(table, interaction.user.id, click.counter)
                await panels.show(interaction, table, bookmark=Bookmark.read(subject))
            elif click.action == "pick":
                await self._pick(interaction, table, click.counter, subject)
            else:
                await self._make(interaction, table, click.counter, subject)
            if click.action == "trust":
                async with self.hosting.change_player(interaction.user.id) as player:
                    player.confirms = False
                await replies.tell(
                    interaction, "I won't ask again. `/settings` turns that back on."
                )

    @on_click(to.Undo)
    async def undo(self, interaction: Interaction, click: to.Undo) -> None:
        if click.back_to:
            await self.go_to(interaction, to.TurnPanel(click.table, click.back_to))
            return
        await replies.in_place(interaction)
        async with self._explaining(interaction, click.table) as table:
            async with self.hosting.change(table.id, by=interaction.user.id) as table:
                turns.undo(table, interaction.user.id, click.counter)
            await panels.show(interaction, table)

    @on_click(to.Orders)
    async def edit_orders(self, interaction: Interaction, click: to.Orders) -> None:
        await replies.in_place(interaction)
        before = table = await access.visible_table(interaction, click.table)
        seat = turns.seat_in_play(table, interaction.user.id)
        if click.menu and click.value:
            async with self.hosting.change(table.id, by=interaction.user.id) as table:
                turns.give_order(table, interaction.user.id, click.menu, click.value)
        if table.new_moves:
            await panels.show_outcome(interaction, table, before.log_length)
        else:
            await replies.show(interaction, orders.editor(table, seat, click.menu or ""))

    async def _pick(self, interaction: Interaction, table: Table, counter: int, key: str) -> None:
        """Make the choice, unless it first needs a confirming tap."""
        seat = turns.seat_to_act(table, interaction.user.id, counter)
        preview = turns.preview(table, seat, key)
        if preview.ends_game or (preview.final and table.people[seat].confirms):
            await replies.show(interaction, panel.confirmation(table, seat, key, preview))
        else:
            await self._make(interaction, table, counter, key)

    async def _make(self, interaction: Interaction, table: Table, counter: int, key: str) -> None:
        async with self.hosting.change(table.id, by=interaction.user.id) as table:
            since = table.log_length
            turns.choose(table, interaction.user.id, counter, key)
        await panels.show_outcome(interaction, table, since if table.new_moves else None)

    @asynccontextmanager
    async def _explaining(self, interaction: Interaction, table_id: int) -> AsyncIterator[Table]:
        """Answer a refusal with the panel as it stands, and the reason above it."""
        table = await access.visible_table(interaction, table_id)
        try:
            yield table
        except Refusal as refusal:
            await panels.show(interaction, await self.hosting.table(table_id), notice=str(refusal))
