"""The lobby's controls, and Rematch."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from cogs.client import Cog, Interaction
from cogs.delivery import membership
from cogs.messages import addresses as to
from cogs.messages import text
from cogs.screens import lobby as lobby_screen
from cogs.support import access, panels, replies, venues
from cogs.support.clicks import on_click
from hosting.actions import invitations, lobby
from hosting.model.messages import Showing
from hosting.model.table import Status, Table
from hosting.use_cases import lobbies


class Lobbies(Cog):
    @on_click(to.Join)
    async def join(self, interaction: Interaction, click: to.Join) -> None:
        await replies.for_everyone_in_place(interaction)
        table, person = await access.table_to_join(interaction, click.table)
        async with self._refreshing(interaction, table) as clicked:
            table = await lobbies.join(self.hosting, table.id, person, clicked)
        if replies.clicked_in_public(interaction) and interaction.channel_id != table.channel_id:
            await replies.tell(interaction, f"You have a seat at {text.whereabouts(table)}.")
        await panels.offer_time_zone(interaction)

    @on_click(to.Leave)
    async def leave(self, interaction: Interaction, click: to.Leave) -> None:
        async with self._changing(interaction, click.table) as table:
            lobby.leave(table, interaction.user.id)

    @on_click(to.AddComputer)
    async def add_computer(self, interaction: Interaction, click: to.AddComputer) -> None:
        async with self._changing(interaction, click.table) as table:
            lobby.set_computers(table, interaction.user.id, click.total)

    @on_click(to.AddStrongComputer)
    async def add_strong(self, interaction: Interaction, click: to.AddStrongComputer) -> None:
        async with self._changing(interaction, click.table) as table:
            lobby.set_computers(table, interaction.user.id, click.total, strong=True)

    @on_click(to.RemoveComputer)
    async def remove_computer(self, interaction: Interaction, click: to.RemoveComputer) -> None:
        async with self._changing(interaction, click.table) as table:
            lobby.set_computers(table, interaction.user.id, click.total)

    @on_click(to.SetOption)
    async def set_option(self, interaction: Interaction, click: to.SetOption) -> None:
        async with self._changing(interaction, click.table) as table:
            lobby.set_option(table, interaction.user.id, click.menu, click.value or "")

    @on_click(to.StartByItself)
    async def set_starts_itself(self, interaction: Interaction, click: to.StartByItself) -> None:
        async with self._changing(interaction, click.table) as table:
            lobby.set_starts_itself(table, interaction.user.id, on=click.on)

    @on_click(to.OpenToAll)
    async def open_to_all(self, interaction: Interaction, click: to.OpenToAll) -> None:
        async with self._changing(interaction, click.table) as table:
            invitations.open_to_all(table, interaction.user.id)

    @on_click(to.Start)
    async def start(self, interaction: Interaction, click: to.Start) -> None:
        async with self._changing(interaction, click.table) as table:
            lobby.start(table, interaction.user.id)

    @on_click(to.Rematch)
    async def rematch(self, interaction: Interaction, click: to.Rematch) -> None:
        opening = venues.opening(interaction)
        await replies.publicly(interaction)
        old = await access.visible_table(interaction, click.table)
        try:
            table = await lobbies.rematch(self.hosting, old, replies.person(interaction), opening)
        except lobbies.RematchIsOpen as refusal:
            await replies.tell(interaction, lobby_screen.with_a_way_in(str(refusal), refusal.table))
        else:
            await venues.show_lobby(interaction, table)

    @asynccontextmanager
    async def _changing(self, interaction: Interaction, table_id: int) -> AsyncIterator[Table]:
        await replies.for_everyone_in_place(interaction)
        table, person = await access.table_to_join(interaction, table_id)
        async with (
            self._refreshing(interaction, table) as clicked,
            self.hosting.change(table.id, by=person.id) as table,
        ):
            table.redrawing = clicked
            yield table

    @asynccontextmanager
    async def _refreshing(self, interaction: Interaction, table: Table) -> AsyncIterator[int]:
        """Whether the change is refused or not, bring the clicked message up to date."""
        others = len(table.people) > 1 and table.host_id != interaction.user.id
        if table.status is Status.LOBBY and others:
            await membership.unseat_if_gone(self.client, self.hosting, table, table.host_id)
        clicked = interaction.message.id if interaction.message else 0
        public = replies.clicked_in_public(interaction)
        in_its_channel = interaction.channel_id == table.channel_id
        known = next((each.showing for each in table.posted if each.message_id == clicked), None)
        showing = known or (Showing.ADVERT if public and not in_its_channel else Showing.LOBBY)
        try:
            yield clicked
        finally:
            table = await self.hosting.table(table.id)
            await replies.show(interaction, lobby_screen.as_posted(table, showing))
            if public:
                channel_id = interaction.channel_id or 0
                await lobbies.note_shown(self.hosting, table, channel_id, clicked, showing)
