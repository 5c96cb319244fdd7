"""Taking a turn: Play, the panel's controls, `/play` and `/move`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from discord import app_commands

from cogs.client import Cog, Interaction
from cogs.messages import addresses as to
from cogs.screens import orders
from cogs.screens.answers import START, Bookmark
from cogs.support import access, panels, replies, typed_moves
from cogs.support.clicks import on_click
from cogs.support.options import TableNumber, table_option
from hosting.actions import turns
from hosting.model.errors import Refusal
from hosting.model.table import Table
from hosting.use_cases.tables import Tap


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
        move = await typed_moves.understand(interaction, choice, table)
        async with self._explaining(interaction, move.table) as found:
            if move.subject == typed_moves.UNDO:
                await self._undo(interaction, found, move.counter)
            else:
                await self._answer(interaction, found, move)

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
        async with self._explaining(interaction, click.table, click.counter) as table:
            await self._answer(interaction, table, click)

    @on_click(to.Undo)
    async def undo(self, interaction: Interaction, click: to.Undo) -> None:
        if click.back_to:
            await self.go_to(interaction, to.TurnPanel(click.table, click.back_to))
            return
        await replies.in_place(interaction)
        async with self._explaining(interaction, click.table) as table:
            await self._undo(interaction, table, click.counter)

    @on_click(to.Orders)
    async def edit_orders(self, interaction: Interaction, click: to.Orders) -> None:
        await replies.in_place(interaction)
        table = await access.visible_table(interaction, click.table)
        seat = table.seat_in_play(interaction.user.id)
        if click.menu and click.value:
            await self._pick_order(interaction, table, click.menu, click.value)
        else:
            await replies.show(interaction, orders.editor(table, seat, click.menu or ""))

    @on_click(to.Always)
    async def always(self, interaction: Interaction, click: to.Always) -> None:
        await replies.in_place(interaction)
        async with self._explaining(interaction, click.table, click.counter) as table:
            turns.seat_to_act(table, interaction.user.id, click.counter)
            await self._pick_order(interaction, table, click.menu, click.value or "")

    async def _answer(self, interaction: Interaction, table: Table, move: to.Move) -> None:
        subject = move.subject or ""
        if move.action == "open":
            turns.seat_to_act(table, interaction.user.id, move.counter)
            await panels.show(interaction, table, bookmark=Bookmark.read(subject))
        elif move.action == "pick":
            await self._pick(interaction, table, move.counter, subject)
        elif move.action == "order":
            menu_id, _, value = subject.partition("=")
            await self._order(interaction, table, menu_id, value, move.counter)
        else:
            await self._make(interaction, table, move.counter, subject)
        if move.action == "trust":
            await self.hosting.players.change(interaction.user.id, confirms=False)
            await replies.tell(interaction, "I won't ask again. `/settings` turns that back on.")

    async def _undo(self, interaction: Interaction, table: Table, counter: int) -> None:
        await panels.show(interaction, await self.act(interaction, table, turns.undo, counter))

    async def _pick(self, interaction: Interaction, table: Table, counter: int, key: str) -> None:
        """Make the choice, unless it first needs a confirming tap."""
        seat = turns.seat_to_act(table, interaction.user.id, counter, key)
        preview = turns.preview(table, seat, key)
        if preview.ends_game or (preview.needs_confirming and table.people[seat].confirms):
            confirm = to.Move(table.id, counter, "make", key)
            await panels.ask_to_confirm(interaction, table, preview, confirm)
        else:
            await self._make(interaction, table, counter, key)

    async def _pick_order(
        self, interaction: Interaction, table: Table, menu_id: str, value: str
    ) -> None:
        """An order that would answer the open question is confirmed like any move."""
        seat = table.seat_in_play(interaction.user.id)
        preview = turns.preview_order(table, seat, menu_id, value)
        if preview and (preview.ends_game or table.people[seat].confirms):
            confirm = to.Move(table.id, table.seats[seat].counter, "order", f"{menu_id}={value}")
            await panels.ask_to_confirm(interaction, table, preview, confirm)
        else:
            await self._order(interaction, table, menu_id, value, None)

    async def _order(
        self, interaction: Interaction, table: Table, menu_id: str, value: str, counter: int | None
    ) -> None:
        tap = Tap(table.id, interaction.user.id)
        change = await self.hosting.tables.act(tap, turns.give_order, menu_id, value, counter)
        if change.moves:
            await panels.show_outcome(interaction, change.table, change.log_from)
        else:
            seat = change.table.seat_in_play(interaction.user.id)
            await replies.show(interaction, orders.editor(change.table, seat, menu_id))

    async def _make(self, interaction: Interaction, table: Table, counter: int, key: str) -> None:
        tap = Tap(table.id, interaction.user.id)
        change = await self.hosting.tables.act(tap, turns.choose, counter, key)
        since = change.log_from if change.moves else None
        await panels.show_outcome(interaction, change.table, since)

    @asynccontextmanager
    async def _explaining(
        self, interaction: Interaction, table_id: int, counter: int | None = None
    ) -> AsyncIterator[Table]:
        """Answer a refusal with the panel as it stands, and a second tap with what came of it."""
        table = await access.visible_table(interaction, table_id)
        try:
            yield table
        except Refusal as refusal:
            table = await self.hosting.tables.get(table_id)
            seat = table.seat_of(interaction.user.id)
            since, notice = None, str(refusal)
            if seat is not None and table.seats[seat].counter != counter:
                match table.seats[seat].holder.last_answer:
                    case [answered, position] if answered == counter:
                        since, notice = position, "You had already answered that earlier question."
            await panels.show(interaction, table, notice=notice, since=since)
