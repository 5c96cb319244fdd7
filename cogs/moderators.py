"""`/tables`, for moderators. Nothing here reads a game's state, so no secret can show."""

from collections.abc import Callable

import discord
from discord import app_commands

from cogs import access, replies, text, venues
from cogs.access import TableNumber
from cogs.client import Cog, Interaction, on_click
from cogs.screens import lists, server_setup
from hosting import moderation
from hosting.clocks import PACE
from hosting.errors import Refusal
from hosting.servers import ALLOWED_CHANNELS
from hosting.table import Table

Place = discord.TextChannel | discord.ForumChannel

_table_number = app_commands.describe(table="The table's number, from /tables list")


class Moderators(Cog):
    group = app_commands.Group(
        name="tables",
        description="Set up and look after this server's games",
        default_permissions=discord.Permissions(manage_threads=True),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False),
    )

    @group.command(description="See or change the set-up, and check the bot's permissions")
    @app_commands.describe(
        allow="Let games start here; until one is named, they may start anywhere",
        disallow="Take a channel off that list",
        threads="Give every table a thread (this also stops using a forum)",
        forum="Give every table a post in this forum",
        pace="The pace that new lobbies start with",
    )
    @app_commands.choices(
        pace=[app_commands.Choice(name=words, value=pace) for pace, words in PACE.values.items()]
    )
    async def setup(
        self,
        interaction: Interaction,
        allow: Place | None = None,
        disallow: Place | None = None,
        threads: bool | None = None,
        forum: discord.ForumChannel | None = None,
        pace: str | None = None,
    ) -> None:
        await replies.privately(interaction)
        guild = _guild(interaction)
        async with self.hosting.change_server(guild.id) as server:
            channels = dict.fromkeys([*server.channels, *([allow.id] if allow else [])])
            server.channels = [
                each for each in channels if guild.get_channel(each) not in (None, disallow)
            ]
            if len(server.channels) > ALLOWED_CHANNELS:
                raise Refusal(f"At most {ALLOWED_CHANNELS} channels can be on the list.")
            if threads is not None:
                server.threads, server.forum_id = threads, None
            server.forum_id = forum.id if forum else server.forum_id
            server.pace = pace or server.pace
        places = [*(server.channels or [venues.here(interaction).parent_id]), server.forum_id]
        checks = {
            channel.id: venues.lacking(
                channel.permissions_for(guild.me),
                venues.FOR_NEW_POST
                if isinstance(channel, discord.ForumChannel)
                else venues.EVERYTHING,
            )
            for place in places
            if (channel := guild.get_channel(place or 0))
        }
        await replies.show(interaction, server_setup.summary(server, checks))

    @group.command(name="list", description="List the live tables, longest idle first")
    async def list_tables(self, interaction: Interaction) -> None:
        await replies.privately(interaction)
        await self._show_tables(interaction, 0)

    @on_click("tables")
    async def turn_tables(self, interaction: Interaction, page: str) -> None:
        await replies.in_place(interaction)
        await self._show_tables(interaction, int(page))

    @group.command(description="Stop a table's clocks and moves")
    @_table_number
    async def pause(self, interaction: Interaction, table: TableNumber) -> None:
        await self._act(interaction, table, moderation.pause, "is paused")

    @group.command(description="Let a paused table play on")
    @_table_number
    async def resume(self, interaction: Interaction, table: TableNumber) -> None:
        await self._act(interaction, table, moderation.resume, "goes on")

    @group.command(description="End a table with no result")
    @_table_number
    async def end(self, interaction: Interaction, table: TableNumber) -> None:
        await self._act(interaction, table, moderation.end, "has ended")

    @group.command(description="Move a table to another channel or thread")
    @_table_number
    @app_commands.describe(to="Where it goes; by default, here")
    async def move(
        self,
        interaction: Interaction,
        table: TableNumber,
        to: discord.TextChannel | discord.Thread | None = None,
    ) -> None:
        guild = _guild(interaction)
        venue = venues.venue_of(guild.id, to) if to else venues.here(interaction)
        allowed = to.permissions_for(guild.me) if to else interaction.app_permissions
        needed = venues.IN_CHANNEL if venue.channel_id == venue.parent_id else venues.IN_THREAD
        venues.check_permissions(allowed, needed, f"in <#{venue.channel_id}>")
        await self._act(interaction, table, lambda each: moderation.move(each, venue), "has moved")

    @group.command(description="Bar a member from games, and free their seats")
    @app_commands.describe(member="Who")
    async def bar(self, interaction: Interaction, member: discord.User) -> None:
        await replies.privately(interaction)
        async with self.hosting.change_server(_guild(interaction).id) as server:
            server.barred = list(dict.fromkeys([*server.barred, member.id]))
        await self.hosting.remove_from_server(server.id, member.id, "A moderator barred a player.")
        await replies.tell(interaction, f"{member.mention} is barred from games here.")

    @group.command(description="Let a barred member play again")
    @app_commands.describe(member="Who")
    async def unbar(self, interaction: Interaction, member: discord.User) -> None:
        await replies.privately(interaction)
        async with self.hosting.change_server(_guild(interaction).id) as server:
            if member.id not in server.barred:
                raise Refusal(f"{member.mention} is not barred.")
            server.barred.remove(member.id)
        await replies.tell(interaction, f"{member.mention} may play again.")

    async def _act(
        self, interaction: Interaction, number: int, act: Callable[[Table], None], result: str
    ) -> None:
        await replies.privately(interaction)
        async with self.hosting.change(number) as table:
            if not access.may_oversee(interaction, table):
                raise Refusal(f"There is no table #{number} that you can see.")
            act(table)
        await replies.tell(interaction, f"{text.whereabouts(table)} {result}.")

    async def _show_tables(self, interaction: Interaction, page: int) -> None:
        numbers = await self.hosting.find.in_server(_guild(interaction).id)
        tables = [await self.hosting.table(number) for number in numbers]
        visible = [table for table in tables if access.may_oversee(interaction, table)]
        await replies.show(interaction, lists.by_idle_time(visible, page))


def _guild(interaction: Interaction) -> discord.Guild:
    if interaction.guild is None:
        raise Refusal("Use `/tables` in the server that you moderate.")
    return interaction.guild
