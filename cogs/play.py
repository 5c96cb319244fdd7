"""Taking a turn: Play, the panel's controls, `/play` and `/move`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from discord import app_commands

from cogs import access, panels, replies, typed_moves
from cogs.access import TableNumber, table_option
from cogs.client import Cog, Interaction, on_click
from cogs.screens import orders, panel
from cogs.screens.answers import Place
from hosting import turns
from hosting.errors import Refusal
from hosting.table import Table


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

    @on_click("play")
    async def open_panel(self, interaction: Interaction, table_id: str) -> None:
        await replies.privately(interaction)
        await panels.show(interaction, await access.visible_table(interaction, table_id))

    @on_click("panel")
    async def go_to(self, interaction: Interaction, table_id: str, place: str) -> None:
        await replies.in_place(interaction)
        table = await access.visible_table(interaction, table_id)
        await panels.show(interaction, table, place=Place.read(place))

    @on_click("move")
    async def answer(
        self, interaction: Interaction, table_id: str, counter: str, action: str, subject: str
    ) -> None:
        await replies.in_place(interaction)
        async with self._explaining(interaction, int(table_id)) as table:
            if action == "open":
                turns.seat_to_act(table, interaction.user.id, int(counter))
                await panels.show(interaction, table, place=Place.read(subject))
            elif action == "pick":
                await self._pick(interaction, table, int(counter), subject)
            else:
                await self._make(interaction, table, int(counter), subject)
            if action == "trust":
                async with self.hosting.change_player(interaction.user.id) as player:
                    player.confirms = False
                await replies.tell(
                    interaction, "I won't ask again. `/settings` turns that back on."
                )

    @on_click("undo")
    async def undo(self, interaction: Interaction, table_id: str, counter: str, back: str) -> None:
        if back:
            await self.go_to(interaction, table_id, back)
            return
        await replies.in_place(interaction)
        async with self._explaining(interaction, int(table_id)) as table:
            async with self.hosting.change(table.id) as table:
                turns.undo(table, interaction.user.id, int(counter))
            await panels.show(interaction, table)

    @on_click("orders")
    async def edit_orders(
        self, interaction: Interaction, table_id: str, menu_id: str = "", value: str = ""
    ) -> None:
        await replies.in_place(interaction)
        before = table = await access.visible_table(interaction, table_id)
        seat = turns.seat_in_play(table, interaction.user.id)
        if value:
            async with self.hosting.change(table.id) as table:
                turns.give_order(table, interaction.user.id, menu_id, value)
        if table.new_moves:
            await panels.show_outcome(interaction, table, before.log_length)
        else:
            await replies.show(interaction, orders.editor(table, seat, menu_id))

    async def _pick(self, interaction: Interaction, table: Table, counter: int, key: str) -> None:
        """Make the choice, unless it first needs a confirming tap."""
        seat = turns.seat_to_act(table, interaction.user.id, counter)
        preview = turns.preview(table, seat, key)
        if preview.ends_game or (preview.final and table.people[seat].confirms):
            await replies.show(interaction, panel.confirmation(table, seat, key, preview))
        else:
            await self._make(interaction, table, counter, key)

    async def _make(self, interaction: Interaction, table: Table, counter: int, key: str) -> None:
        async with self.hosting.change(table.id) as table:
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
