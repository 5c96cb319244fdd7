"""Taking a turn: Play, the panel's controls, `/play` and `/move`."""

from discord import app_commands

from cogs import access, replies, typed_moves
from cogs.access import TABLE_HELP, TableNumber
from cogs.client import Cog, Interaction, on_click
from cogs.screens import orders, panel, post
from cogs.screens.answers import START, Place
from hosting import turns
from hosting.table import Refusal, Status, Table

DM_ADVICE = (
    "I could not send you a DM, so your turns are here behind **Play**. To get them by DM too, "
    "tap the server's name, open Privacy Settings and allow direct messages."
)


class Play(Cog):
    @app_commands.command(description="Take your turn, or see how your game stands")
    @app_commands.describe(table=TABLE_HELP)
    @app_commands.autocomplete(table=access.suggest_tables)
    async def play(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        await replies.privately(interaction)
        await self._show(interaction, await access.table_to_play(interaction, table))

    @app_commands.command(description="Make a choice by typing it")
    @app_commands.describe(choice="Start typing, and pick from the list", table=TABLE_HELP)
    @app_commands.autocomplete(choice=typed_moves.suggest)
    @app_commands.autocomplete(table=access.suggest_tables)
    async def move(
        self,
        interaction: Interaction,
        choice: app_commands.Range[str, 1, 200],
        table: TableNumber | None = None,
    ) -> None:
        await replies.privately(interaction)
        table_id, counter, key = await typed_moves.understand(interaction, choice, table)
        await self._pick(interaction, table_id, counter, key, confirmed=False)

    @on_click("play")
    async def open_panel(self, interaction: Interaction, table_id: str) -> None:
        await replies.privately(interaction)
        await self._show(interaction, await access.visible_table(interaction, table_id))

    @on_click("panel")
    async def go_to(self, interaction: Interaction, table_id: str, place: str) -> None:
        await replies.in_place(interaction)
        table = await access.visible_table(interaction, table_id)
        await self._show(interaction, table, place=Place.read(place))

    @on_click("move")
    async def answer(
        self, interaction: Interaction, table_id: str, counter: str, action: str, subject: str
    ) -> None:
        if action == "open":
            await self.go_to(interaction, table_id, subject)
            return
        await replies.in_place(interaction)
        confirmed = action != "pick"
        made = await self._pick(
            interaction, int(table_id), int(counter), subject, confirmed=confirmed
        )
        if made and action == "trust":
            async with self.hosting.change_player(interaction.user.id) as player:
                player.confirms = False
            await replies.tell(interaction, "I won't ask again. `/settings` turns that back on.")

    @on_click("undo")
    async def undo(self, interaction: Interaction, table_id: str, counter: str, back: str) -> None:
        if back:
            await self.go_to(interaction, table_id, back)
            return
        await replies.in_place(interaction)
        try:
            async with self.hosting.change(int(table_id)) as table:
                turns.undo(table, interaction.user.id, int(counter))
        except Refusal as refusal:
            await self._explain(interaction, int(table_id), refusal)
        else:
            await self._show(interaction, table)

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
        if table.move_count > before.move_count:
            await self._show_outcome(interaction, table, before.log_length)
        else:
            await replies.show(interaction, orders.editor(table, seat, menu_id))

    async def _pick(
        self, interaction: Interaction, table_id: int, counter: int, key: str, *, confirmed: bool
    ) -> bool:
        """Make the choice, or first ask for a confirming tap. Returns whether it was made."""
        player_id = interaction.user.id
        try:
            if not confirmed:
                table = await access.visible_table(interaction, table_id)
                seat = turns.seat_to_act(table, player_id, counter)
                preview = turns.preview(table, seat, key)
                if preview.ends_game or (preview.final and table.people[seat].confirms):
                    await replies.show(interaction, panel.confirmation(table, seat, key, preview))
                    return False
            async with self.hosting.change(table_id) as table:
                since = table.log_length
                turns.choose(table, player_id, counter, key)
        except Refusal as refusal:
            await self._explain(interaction, table_id, refusal)
            return False
        await self._show_outcome(interaction, table, since if table.new_moves else None)
        return True

    async def _show_outcome(
        self, interaction: Interaction, table: Table, since: int | None
    ) -> None:
        """Show what the move did, and then what the computer did in reply."""
        await self._show(interaction, table, since=since)
        if table.computer_to_move:
            await self._show(interaction, await self.hosting.after_computers(table.id), since=since)

    async def _explain(self, interaction: Interaction, table_id: int, refusal: Refusal) -> None:
        table = await access.visible_table(interaction, table_id)
        await self._show(interaction, table, notice=str(refusal))

    async def _show(
        self,
        interaction: Interaction,
        table: Table,
        *,
        notice: str = "",
        place: Place = START,
        since: int | None = None,
    ) -> None:
        seat = table.seat_of(interaction.user.id)
        if seat is None or table.state is None:
            if table.status is Status.PLAYING:
                notice = "You have no seat here, so you are watching. `/game list` shows lobbies."
            player = await self.hosting.player(interaction.user.id)
            await replies.show(interaction, post.for_spectator(table, player, notice))
            return
        player = table.people[seat]
        advise = player.dms_closed and not player.told_about_dms
        recap = await self.hosting.log(
            table, seat, table.seats[seat].recap_from if since is None else since
        )
        notices = (notice, DM_ADVICE if advise else "")
        await replies.show(interaction, panel.panel(table, seat, recap, notices, place))
        if advise:
            async with self.hosting.change_player(player.id) as player:
                player.told_about_dms = True
