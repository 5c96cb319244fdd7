"""The lobby's controls, and Rematch."""

from collections.abc import Callable
from functools import partial

from cogs import access, membership, replies, text, venues
from cogs.client import Cog, Interaction, on_click
from cogs.screens import lobby as lobby_screen
from cogs.settings import offer_time_zone
from hosting import lobby
from hosting.errors import Refusal
from hosting.table import CHANNEL, Status, Table


class Lobbies(Cog):
    @on_click("join")
    async def join(self, interaction: Interaction, table_id: str) -> None:
        await replies.in_place(interaction)
        user = interaction.user
        await self.hosting.check_newcomer(interaction.guild_id or 0, user.id)
        player = await self.hosting.player(user.id)
        await self._change(
            interaction, table_id, lambda t, _: lobby.join(t, player, user.display_name)
        )
        await offer_time_zone(interaction)

    @on_click("leave")
    async def leave(self, interaction: Interaction, table_id: str) -> None:
        await self._change(interaction, table_id, lobby.leave)

    @on_click("computer", "dismiss")
    async def set_computers(self, interaction: Interaction, table_id: str, number: str) -> None:
        await self._change(interaction, table_id, partial(lobby.set_computers, number=int(number)))

    @on_click("strong")
    async def add_strong(self, interaction: Interaction, table_id: str, number: str) -> None:
        change = partial(lobby.set_computers, number=int(number), strong=True)
        await self._change(interaction, table_id, change)

    @on_click("option")
    async def set_option(
        self, interaction: Interaction, table_id: str, menu_id: str, value: str
    ) -> None:
        change = partial(lobby.set_option, menu_id=menu_id, value=value)
        await self._change(interaction, table_id, change)

    @on_click("start")
    async def start(self, interaction: Interaction, table_id: str) -> None:
        await self._change(interaction, table_id, lobby.start)

    @on_click("rematch")
    async def rematch(self, interaction: Interaction, table_id: str) -> None:
        old, user = await access.visible_table(interaction, table_id), interaction.user
        if existing := await self.hosting.find.live_rematch_of(old.id):
            link = text.channel_link(await self.hosting.table(existing))
            raise Refusal(f"The rematch is already open as table #{existing} in {link}.")
        host, venue = await self.hosting.player(user.id), venues.here(interaction)
        table = lobby.new_table(old.game, venue, host, user.display_name, old.name, old.capacity)
        table.pace, table.options, table.rematch_of = old.pace, old.options, old.id
        table.invited = old.invited if user.id in old.invited else []
        await venues.open_lobby(interaction, table, thread=False)

    async def _change(
        self, interaction: Interaction, table_id: str, change: Callable[[Table, int], None]
    ) -> None:
        """Make the change. Whether it is refused or not, bring the lobby's message up to date."""
        if not interaction.response.is_done():
            await replies.in_place(interaction)
        table = await access.visible_table(interaction, table_id)
        if (
            table.status is Status.LOBBY
            and len(table.people) > 1
            and table.host_id != interaction.user.id
        ):
            await membership.unseat_if_gone(self.client, table, table.host_id)
        try:
            async with self.hosting.change(table.id) as table:
                change(table, interaction.user.id)
                if interaction.message and interaction.message.flags.ephemeral:
                    table.owe(CHANNEL)  # the public lobby is not the message that was clicked
        finally:
            await replies.show(interaction, lobby_screen.lobby(await self.hosting.table(table.id)))
