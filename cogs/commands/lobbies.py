"""The lobby's controls, and Rematch."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Concatenate

from cogs.client import Cog, Interaction, P
from cogs.messages import addresses as to
from cogs.messages import text
from cogs.screens import lobby as lobby_screen
from cogs.support import access, panels, replies, venues
from cogs.support.clicks import on_click
from hosting.actions import invitations, lobby, options
from hosting.model.changes import Change
from hosting.model.table import Table
from hosting.model.table_parts import Posted, Showing
from hosting.use_cases.lobbies import OneIsOpen
from hosting.use_cases.opening import Opening
from hosting.use_cases.tables import Tap


class Lobbies(Cog):
    @on_click(to.Join)
    async def join(self, interaction: Interaction, click: to.Join) -> None:
        await replies.for_everyone_in_place(interaction)
        table, person = await access.table_to_join(interaction, click.table)
        async with self._refreshing(interaction, table) as clicked:
            table = await self.hosting.lobbies.join(table.id, person, clicked)
        if replies.clicked_in_public(interaction) and interaction.channel_id != table.channel_id:
            await replies.tell(interaction, f"You have a seat at {text.whereabouts(table)}.")
        await panels.offer_time_zone(interaction)

    @on_click(to.Leave)
    async def leave(self, interaction: Interaction, click: to.Leave) -> None:
        await self._change(interaction, click.table, lobby.leave)

    @on_click(to.AddComputer)
    async def add_computer(self, interaction: Interaction, click: to.AddComputer) -> None:
        await self._change(interaction, click.table, lobby.set_computers, click.total)

    @on_click(to.AddStrongComputer)
    async def add_strong(self, interaction: Interaction, click: to.AddStrongComputer) -> None:
        await self._change(interaction, click.table, lobby.set_computers, click.total, strong=True)

    @on_click(to.RemoveComputer)
    async def remove_computer(self, interaction: Interaction, click: to.RemoveComputer) -> None:
        await self._change(interaction, click.table, lobby.set_computers, click.total)

    @on_click(to.SetOption)
    async def set_option(self, interaction: Interaction, click: to.SetOption) -> None:
        await self._change(
            interaction, click.table, options.set_option, click.menu, click.value or ""
        )

    @on_click(to.StartByItself)
    async def set_starts_itself(self, interaction: Interaction, click: to.StartByItself) -> None:
        await self._change(interaction, click.table, lobby.set_starts_itself, on=click.on)

    @on_click(to.OpenToAll)
    async def open_to_all(self, interaction: Interaction, click: to.OpenToAll) -> None:
        await self._change(interaction, click.table, invitations.open_to_all)

    @on_click(to.Start)
    async def start(self, interaction: Interaction, click: to.Start) -> None:
        await self._change(interaction, click.table, lobby.start)

    @on_click(to.Rematch)
    async def rematch(self, interaction: Interaction, click: to.Rematch) -> None:
        """Wherever it is asked, it opens near the old table. To a guest of one, it is Join."""
        in_public = replies.clicked_in_public(interaction)
        await (replies.publicly if in_public else replies.privately)(interaction)
        old = await access.visible_table(interaction, click.table)
        person, opening = await access.reader_of(interaction, old), Opening.near(old.venue)
        is_free = not await self.hosting.find.live_in(old.channel_id)
        if in_public := in_public and is_free and interaction.channel_id == old.channel_id:
            opening = await venues.opening(interaction)
        try:
            table = await self.hosting.lobbies.rematch(old, person, opening)
        except OneIsOpen as existing:
            table, in_public = existing.table, False
            if person.id in table.awaited_guests:
                table = await self.hosting.lobbies.join(table.id, person)
        if in_public:
            await venues.show_lobby(interaction, table)
        else:
            table = await venues.with_its_thread(interaction, table)
            await replies.tell(interaction, lobby_screen.rematch(table, person.id))

    async def _change(
        self,
        interaction: Interaction,
        table_id: int,
        action: Callable[Concatenate[Change, P], None],
        *arguments: P.args,
        **named: P.kwargs,
    ) -> None:
        await replies.for_everyone_in_place(interaction)
        table, person = await access.table_to_join(interaction, table_id)
        async with self._refreshing(interaction, table) as clicked:
            tap = Tap(table.id, person.id, redrawing=clicked)
            await self.hosting.tables.act(tap, action, *arguments, **named)

    @asynccontextmanager
    async def _refreshing(self, interaction: Interaction, table: Table) -> AsyncIterator[int]:
        """Whether the change is refused or not, bring the clicked message up to date."""
        if table.lobby and len(table.people) > 1 and table.host_id != interaction.user.id:
            await access.unseat_if_gone(self.client, table, table.host_id)
        clicked, channel_id = (
            interaction.message.id if interaction.message else 0,
            interaction.channel_id,
        )
        public = replies.clicked_in_public(interaction)
        watched = {each.message_id: each.showing for each in table.posts.watched}
        elsewhere = public and channel_id != table.channel_id
        showing = watched.get(clicked, Showing.ADVERT if elsewhere else Showing.LOBBY)
        try:
            yield clicked
        finally:
            table = await self.hosting.tables.get(table.id)
            await replies.show(interaction, lobby_screen.as_posted(table, showing))
            if public:
                await self.hosting.tables.note_shown(
                    table, Posted(channel_id or 0, clicked, showing)
                )
