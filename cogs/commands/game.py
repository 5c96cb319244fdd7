"""The `/game` commands."""

import discord
from discord import app_commands

from cogs.client import Cog, Interaction
from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import ROW_WIDTH
from cogs.screens import conditions, lists, post, reading, seats, tournaments
from cogs.screens import lobby as lobby_screen
from cogs.support import access, panels, replies, tournament_access, venues
from cogs.support.clicks import on_click
from cogs.support.game_option import GameId
from cogs.support.options import TableNumber, table_option
from hosting.actions import lobby, votes
from hosting.model import servers
from hosting.model.errors import Refusal
from hosting.model.table import Ending, Status, Table
from hosting.model.table_parts import Motion, Posted, Showing
from rules import GAMES
from rules.engine import listed


class GameCommands(Cog):
    group = app_commands.Group(name="game", description="Start, watch or end a game")

    @group.command(description="Open a lobby")
    @app_commands.describe(
        game="What to play",
        seats="Start by itself once this many have joined",
        name="A name for the table",
        thread="Give the table a thread of its own",
        invite_only="Seat only those whom you name with /game invite",
    )
    async def new(
        self,
        interaction: Interaction,
        game: GameId,
        seats: app_commands.Range[int, 2, 8] | None = None,
        name: app_commands.Range[str, 1, lobby.NAME_LIMIT] | None = None,
        thread: bool = False,
        invite_only: bool = False,
    ) -> None:
        venues.here(interaction)
        await replies.publicly(interaction)
        opening = await venues.opening(interaction, thread=thread)
        table = await self.hosting.lobbies.open_new(
            GAMES[game],
            replies.person(interaction),
            opening,
            name=name or "",
            seats=seats or 0,
            invite_only=invite_only,
        )
        await venues.show_lobby(interaction, table)
        await panels.offer_time_zone(interaction)

    @group.command(description="Invite someone to your lobby, which then seats only its guests")
    @app_commands.describe(player="Who may join")
    @table_option
    async def invite(
        self, interaction: Interaction, player: discord.User, table: TableNumber | None = None
    ) -> None:
        await replies.privately(interaction)
        if player.bot:
            raise Refusal("Bots cannot join. For a computer player, tap Add computer.")
        found = await self._own_lobby(interaction, table)
        found = await self.hosting.lobbies.invite(found.id, interaction.user.id, player.id)
        await replies.tell(
            interaction,
            f"{text.whereabouts(found)} is closed to all but its guests: "
            f"{text.mentions(found.awaited_guests)}. `/game remove` withdraws an invitation, "
            "and **Open to all** in the lobby lets anyone in.",
        )

    @group.command(description="Remove someone from your lobby for good, or withdraw an invitation")
    @app_commands.describe(player="Who must go")
    @table_option
    async def remove(
        self, interaction: Interaction, player: discord.User, table: TableNumber | None = None
    ) -> None:
        await replies.privately(interaction)
        found = await self._own_lobby(interaction, table)
        found = await self.act(interaction, found, lobby.expel, player.id)
        fate = (
            "is out, and cannot join again" if found.excludes(player.id) else "is no longer invited"
        )
        await replies.tell(interaction, f"{player.mention} {fate}.")

    @group.command(description="Show the board as everyone sees it")
    @table_option
    async def board(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        await replies.privately(interaction)
        found = await access.table_to_watch(interaction, table)
        shown = post.for_spectator(found, await self.hosting.players.get(interaction.user.id))
        if access.may_be_shown_here(interaction, found):
            shown = post.with_share_button(shown, found)
        await replies.show(interaction, shown)

    @on_click(to.ShareBoard)
    async def share_board(self, interaction: Interaction, click: to.ShareBoard) -> None:
        await access.begin_sharing(interaction)
        table = await access.visible_table(interaction, click.table)
        if not access.may_be_shown_here(interaction, table):
            raise Refusal("Not everyone here can read that table's channel, so I can't show it.")
        if table.state is not None:
            await replies.show(interaction, post.shared(table))
            return
        message_id = await replies.show(interaction, lobby_screen.advert(table))
        shown = Posted(interaction.channel_id or 0, message_id, Showing.ADVERT)
        await self.hosting.tables.note_shown(table, shown)

    @group.command(description="Read what has happened so far")
    @table_option
    async def log(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        await replies.privately(interaction)
        found = await access.table_to_watch(interaction, table)
        entries = await self.hosting.tables.log(found, found.seat_of(interaction.user.id))
        by_dm = interaction.guild_id is None
        await replies.show(interaction, reading.log(found, entries, by_dm=by_dm))

    @group.command(name="list", description="List this server's lobbies, open seats and games")
    async def list_lobbies(self, interaction: Interaction) -> None:
        await replies.privately(interaction)
        await self._show_lobbies(interaction, 0)

    @on_click(to.OpenTables)
    async def turn_lobbies(self, interaction: Interaction, click: to.OpenTables) -> None:
        await replies.in_place(interaction)
        await self._show_lobbies(interaction, click.page or 0)

    @group.command(description="Open a seat for a substitute: your own, or one that has lapsed")
    @table_option
    async def substitute(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        await replies.privately(interaction)
        found = await access.table_to_alter(interaction, table)
        moderator = access.may_moderate(interaction, found)
        await replies.show(interaction, seats.openings(found, interaction.user.id, moderator))

    @group.command(description="Give up your seat: the computer takes it, and you place last")
    @table_option
    async def resign(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        await replies.privately(interaction)
        found = await access.table_to_alter(interaction, table)
        if found.status is Status.LOBBY:
            raise Refusal("This game has not started. Tap Leave in its lobby instead.")
        seat = found.seat_in_play(interaction.user.id)
        await replies.show(interaction, conditions.before_resigning(found, seat))

    @group.command(description="Stop the clocks, if all players agree")
    @table_option
    async def pause(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        await replies.privately(interaction)
        found = await access.table_to_alter(interaction, table)
        found = await self.act(interaction, found, votes.vote, Motion.PAUSE)
        await replies.show(interaction, conditions.after_vote(found, Motion.PAUSE))

    @group.command(description="Carry on with a paused game, or wake a sleeping one here")
    @table_option
    async def resume(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        await replies.privately(interaction)
        found, here = await access.table_to_alter(interaction, table), None
        elsewhere = (
            interaction.guild_id == found.guild_id and interaction.channel_id != found.channel_id
        )
        if elsewhere and found.status is Status.SHELVED:
            here = venues.here(interaction)
            servers.check_channel(await self.hosting.servers.get(here.guild_id), here.parent_id)
            await venues.check_can_post(interaction, here)
        found = await self.act(interaction, found, votes.resume, here)
        await replies.tell(interaction, f"Play goes on at {text.whereabouts(found)}.")

    @group.command(description="End a game with no result: all players agree, or a moderator")
    @table_option
    async def end(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        await replies.privately(interaction)
        found = await access.table_to_alter(interaction, table)
        moderator = access.may_moderate(interaction, found)
        found = await self.act(interaction, found, votes.end, moderator=moderator)
        if found.ending in (None, Ending.AGREEMENT):
            after = conditions.after_vote(found, Motion.END, moderator=moderator)
            await replies.show(interaction, after)
        else:
            await replies.tell(interaction, f"You have ended {text.full_title(found)}.")

    async def _own_lobby(self, interaction: Interaction, table_id: int | None) -> Table:
        """The one named, or the host's lobby here, or their only lobby in this server."""
        guild_id = venues.here(interaction).guild_id
        own = (
            [] if table_id else await self.hosting.lobbies.hosted_by(guild_id, interaction.user.id)
        )
        own = [each for each in own if each.channel_id == interaction.channel_id] or own
        if len(own) > 1:
            names = listed(map(text.whereabouts, own))
            raise Refusal(f"You host {names}. Say which you mean with `table:`.")
        found = own[0] if own else await access.table_to_alter(interaction, table_id)
        if found.guild_id != guild_id:
            raise Refusal("Use that command in the lobby's own server.")
        return found

    async def _show_lobbies(self, interaction: Interaction, page: int) -> None:
        numbers = await self.hosting.find.on_offer_in(venues.here(interaction).guild_id)
        tables = [await self.hosting.tables.get(number) for number in numbers]
        visible = [table for table in tables if access.may_watch(interaction, table)]
        entries = tournaments.on_offer((await tournament_access.open_to(interaction))[:ROW_WIDTH])
        await replies.show(
            interaction, lists.on_offer(visible, page, interaction.user.id, *entries)
        )
