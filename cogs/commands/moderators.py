"""`/tables`, for moderators. Nothing here reads a game's state, so no secret can show."""

import re
from collections.abc import Callable

import discord
from discord import app_commands

from cogs.client import Cog, Interaction
from cogs.messages import addresses as to
from cogs.messages import text
from cogs.screens import club, lists, report, server_setup
from cogs.support import access, replies, venues
from cogs.support.clicks import on_click
from cogs.support.game_option import GameId
from cogs.support.options import PACE_CHOICES, TableNumber, table_option
from hosting.actions import lobby, moderation
from hosting.model.changes import Change
from hosting.model.errors import NoSuchTable, Refusal
from hosting.use_cases.servers import SetUp
from rules import GAMES

GameChannel = discord.TextChannel | discord.ForumChannel
_MENTION = re.compile(r"<@!?(\d{1,20})>")


class ChannelOrThread(app_commands.Transformer):
    """Taken as Discord describes it, because an archived thread is not in discord.py's cache."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        kinds = discord.ChannelType
        return [
            kinds.text,
            kinds.news,
            kinds.news_thread,
            kinds.public_thread,
            kinds.private_thread,
        ]

    async def transform(self, interaction: discord.Interaction, value: object) -> object:
        return value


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
        anywhere="Drop that list, so that games may start anywhere again",
        threads="Give every table a thread (this also stops using a forum)",
        forum="Give every table a post in this forum",
        pace="The pace that new lobbies start with",
        results="Post a line here for each finished game; name the same channel again to stop",
        weekly_post="Turn the weekly post off, or on again",
        weekly_channel="Move the weekly post from the welcome post's channel",
    )
    @app_commands.choices(pace=PACE_CHOICES)
    async def setup(
        self,
        interaction: Interaction,
        allow: GameChannel | None = None,
        disallow: GameChannel | None = None,
        anywhere: bool | None = None,
        threads: bool | None = None,
        forum: discord.ForumChannel | None = None,
        pace: str | None = None,
        results: discord.TextChannel | None = None,
        weekly_post: bool | None = None,
        weekly_channel: discord.TextChannel | None = None,
    ) -> None:
        await replies.privately(interaction)
        guild, deleted = _guild(interaction), []
        if (allow or disallow) and self.client.is_ready() and not guild.unavailable:
            known = (await self.hosting.servers.get(guild.id)).channels
            deleted = [each for each in known if guild.get_channel(each) is None]
        allow_id, disallow_id, forum_id, results_id = (
            each.id if each else None for each in (allow, disallow, forum, results)
        )
        weekly = venues.venue_of(guild.id, weekly_channel) if weekly_channel else None
        wanted = SetUp(
            allow_id,
            disallow_id,
            anywhere,
            deleted,
            threads,
            forum_id,
            pace,
            results_id,
            weekly_post,
            weekly,
        )
        server = await self.hosting.servers.set_up(guild.id, wanted)
        places = [*(server.channels or [venues.here(interaction).parent_id]), server.forum_id]
        checks = {
            channel.id: venues.lacking(channel.permissions_for(guild.me), needed)
            for place in (server.results_id, server.weekly_venue.channel_id, *places)
            if (channel := guild.get_channel(place or 0))
            and (needed := _needed_in(channel, for_games=place in places))
        }
        await replies.show(interaction, server_setup.summary(server, checks))

    @group.command(description="Post the club's front door here, for you to pin")
    async def welcome(self, interaction: Interaction) -> None:
        await replies.publicly(interaction)
        await self.hosting.servers.note_welcome(venues.here(interaction))
        await replies.show(interaction, club.welcome())

    @group.command(description="See the last twelve weeks: members, games, and who has drifted off")
    async def report(self, interaction: Interaction) -> None:
        await replies.privately(interaction)
        found = await self.hosting.servers.report(_guild(interaction).id)
        reader = await self.hosting.players.get(interaction.user.id)
        await replies.show(interaction, report.report(found, text_only=reader.text_only))

    @group.command(name="open", description="Open a table for named players, without sitting at it")
    @app_commands.describe(
        game="What to play", players="Mention each of them: @Ann @Bob", name="A name for the table"
    )
    async def open_for(
        self,
        interaction: Interaction,
        game: GameId,
        players: str,
        name: app_commands.Range[str, 1, lobby.NAME_LIMIT] | None = None,
    ) -> None:
        guests = list(map(int, _MENTION.findall(players)))
        if not guests or re.sub(r"[\s,;&]|\band\b", "", _MENTION.sub(" ", players)):
            raise Refusal("Type @ and pick each player from Discord's list, with nothing else.")
        await replies.publicly(interaction)
        for guest in guests[: GAMES[game].seats[-1]]:
            await access.check_can_be_invited(interaction, guest)
        opening = await venues.opening(interaction)
        table = await self.hosting.lobbies.open_for(GAMES[game], guests, opening, name or "")
        await venues.show_lobby(interaction, table)

    @group.command(name="list", description="List the live tables, longest idle first")
    async def list_tables(self, interaction: Interaction) -> None:
        await replies.privately(interaction)
        await self._show_tables(interaction, 0)

    @on_click(to.AllTables)
    async def turn_tables(self, interaction: Interaction, click: to.AllTables) -> None:
        await replies.in_place(interaction)
        await self._show_tables(interaction, click.page)

    @group.command(description="Stop a table's clocks and moves")
    @table_option
    async def pause(self, interaction: Interaction, table: TableNumber) -> None:
        await self._act(interaction, table, moderation.pause, "is paused")

    @group.command(description="Let a paused table play on")
    @table_option
    async def resume(self, interaction: Interaction, table: TableNumber) -> None:
        await self._act(interaction, table, moderation.resume, "goes on")

    @group.command(description="End a table with no result")
    @table_option
    async def end(self, interaction: Interaction, table: TableNumber) -> None:
        await self._act(interaction, table, moderation.end, "has ended")

    @group.command(description="Move a table to another channel or thread")
    @table_option
    @app_commands.describe(to="Where it goes; by default, here")
    async def move(
        self,
        interaction: Interaction,
        table: TableNumber,
        to: app_commands.Transform[discord.abc.Snowflake, ChannelOrThread] | None = None,
    ) -> None:
        await replies.privately(interaction)
        venue = venues.venue_of(_guild(interaction).id, to) if to else venues.here(interaction)
        await venues.check_can_post(interaction, venue)
        await self._act(interaction, table, lambda each: moderation.move(each, venue), "has moved")

    @group.command(description="Bar a member from games, and free their seats")
    @app_commands.describe(member="Who")
    async def bar(self, interaction: Interaction, member: discord.User) -> None:
        await replies.privately(interaction)
        await self.hosting.servers.bar(_guild(interaction).id, member.id)
        await replies.tell(interaction, f"{member.mention} is barred from games here.")

    @group.command(description="Let a barred member play again")
    @app_commands.describe(member="Who")
    async def unbar(self, interaction: Interaction, member: discord.User) -> None:
        await replies.privately(interaction)
        await self.hosting.servers.unbar(_guild(interaction).id, member.id)
        await replies.tell(interaction, f"{member.mention} may play again.")

    async def _act(
        self, interaction: Interaction, number: int, act: Callable[[Change], None], result: str
    ) -> None:
        if not interaction.response.is_done():
            await replies.privately(interaction)
        if not access.may_oversee(interaction, table := await self.hosting.tables.get(number)):
            raise NoSuchTable(number)
        table = await self.act(interaction, table, act)
        await replies.tell(interaction, f"{text.whereabouts(table)} {result}.")

    async def _show_tables(self, interaction: Interaction, page: int) -> None:
        numbers = await self.hosting.find.in_server(_guild(interaction).id)
        tables = [await self.hosting.tables.get(number) for number in numbers]
        visible = [table for table in tables if access.may_oversee(interaction, table)]
        await replies.show(interaction, lists.by_idle_time(visible, page))


def _guild(interaction: Interaction) -> discord.Guild:
    if interaction.guild is None:
        raise Refusal("Use `/tables` in the server that you moderate.")
    return interaction.guild


def _needed_in(channel: discord.abc.GuildChannel, *, for_games: bool) -> dict[str, str]:
    if isinstance(channel, discord.ForumChannel):
        return venues.forum_needs(channel)
    return venues.EVERYTHING if for_games else venues.IN_CHANNEL
