"""The lobby's controls, and Rematch."""

from collections.abc import Callable

from cogs import access, replies, text, venues
from cogs.client import Cog, Interaction, on_click
from cogs.screens import lobby as lobby_screen
from hosting import lobby
from hosting.table import Refusal, Table


class Lobbies(Cog):
    @on_click("join")
    async def join(self, interaction: Interaction, table_id: str) -> None:
        await replies.in_place(interaction)
        player, name = await self.hosting.player(interaction.user.id), interaction.user.display_name
        await self._change(interaction, table_id, lambda table: lobby.join(table, player, name))

    @on_click("leave")
    async def leave(self, interaction: Interaction, table_id: str) -> None:
        await replies.in_place(interaction)
        await self._change(interaction, table_id, lambda t: lobby.leave(t, interaction.user.id))

    @on_click("computer", "dismiss")
    async def set_computers(self, interaction: Interaction, table_id: str, number: str) -> None:
        await replies.in_place(interaction)
        await self._change(
            interaction,
            table_id,
            lambda t: lobby.set_computers(t, interaction.user.id, int(number)),
        )

    @on_click("option")
    async def set_option(
        self, interaction: Interaction, table_id: str, menu_id: str, value: str
    ) -> None:
        await replies.in_place(interaction)
        await self._change(
            interaction,
            table_id,
            lambda t: lobby.set_option(t, interaction.user.id, menu_id, value),
        )

    @on_click("start")
    async def start(self, interaction: Interaction, table_id: str) -> None:
        await replies.in_place(interaction)
        await self._change(interaction, table_id, lambda t: lobby.start(t, interaction.user.id))

    @on_click("rematch")
    async def rematch(self, interaction: Interaction, table_id: str) -> None:
        old = await access.visible_table(interaction, table_id)
        if existing := await self.hosting.find.live_rematch_of(old.id):
            link = text.channel_link(await self.hosting.table(existing))
            raise Refusal(f"The rematch is already open as table #{existing} in {link}.")
        host = await self.hosting.player(interaction.user.id)
        table = lobby.new_table(
            old.game,
            venues.here(interaction),
            host,
            interaction.user.display_name,
            old.name,
            old.capacity,
        )
        table.pace, table.options, table.rematch_of = old.pace, old.options, old.id
        await venues.open_lobby(interaction, table, thread=False)

    async def _change(
        self, interaction: Interaction, table_id: str, change: Callable[[Table], None]
    ) -> None:
        """Make the change. Whether it is refused or not, bring the lobby's message up to date."""
        try:
            async with self.hosting.change(int(table_id)) as table:
                change(table)
        finally:
            current = await self.hosting.table(int(table_id))
            await replies.show(interaction, lobby_screen.lobby(current))
