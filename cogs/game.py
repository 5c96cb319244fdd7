"""The `/game` commands."""

import discord
from discord import app_commands

from cogs import access, agreements, replies, text, venues
from cogs.access import TableNumber, table_option
from cogs.client import Cog, Interaction, on_click
from cogs.message import Message
from cogs.screens import lists, post, reading, seats
from cogs.settings import offer_time_zone
from hosting import lobby
from hosting.errors import Refusal
from hosting.table import Motion
from rules import GAMES

GAME_CHOICES = [app_commands.Choice(name=game.title, value=game.id) for game in GAMES.values()]


class GameCommands(Cog):
    group = app_commands.Group(name="game", description="Start, watch or end a game")

    @group.command(description="Open a lobby")
    @app_commands.choices(game=GAME_CHOICES)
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
        game: str,
        seats: app_commands.Range[int, 2, 8] | None = None,
        name: app_commands.Range[str, 1, lobby.NAME_LIMIT] | None = None,
        thread: bool = False,
        invite_only: bool = False,
    ) -> None:
        user, venue = interaction.user, venues.here(interaction)
        host = await self.hosting.player(user.id)
        table = lobby.new_table(GAMES[game], venue, host, user.display_name, name or "", seats or 0)
        table.invited = [user.id] if invite_only else []
        await venues.open_lobby(interaction, table, thread=thread)
        await offer_time_zone(interaction)

    @group.command(description="Invite someone to your lobby, which then seats only its guests")
    @app_commands.describe(player="Who may join")
    @table_option
    async def invite(
        self, interaction: Interaction, player: discord.User, table: TableNumber | None = None
    ) -> None:
        if player.bot:
            raise Refusal("Bots cannot join. For a computer player, tap Add computer.")
        guild_id = venues.here(interaction).guild_id
        found = await access.table_to_alter(interaction, table)
        if found.guild_id != guild_id:
            raise Refusal("Invite them from the lobby's own server, where they will see it.")
        async with self.hosting.change(found.id) as found:
            lobby.invite(found, interaction.user.id, player.id)
        guest = await self.hosting.player(player.id)
        awake = found.after_quiet(guest, found.now) == found.now
        call = f"{player.mention}, you are invited to {text.whereabouts(found)}. Tap Join there."
        invitation = Message(call, pings=[player.id] * awake)
        await interaction.response.send_message(**await invitation.for_sending())

    @group.command(description="Remove someone from your lobby for good")
    @app_commands.describe(player="Who must go")
    @table_option
    async def remove(
        self, interaction: Interaction, player: discord.User, table: TableNumber | None = None
    ) -> None:
        await replies.privately(interaction)
        found = await access.table_to_alter(interaction, table)
        async with self.hosting.change(found.id) as found:
            lobby.expel(found, interaction.user.id, player.id)
        await replies.tell(interaction, f"{player.mention} is out, and cannot join again.")

    @group.command(description="Show the board as everyone sees it")
    @table_option
    async def board(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        await replies.privately(interaction)
        found = await access.table_to_watch(interaction, table)
        player = await self.hosting.player(interaction.user.id)
        await replies.show(interaction, post.for_spectator(found, player))

    @group.command(description="Read what has happened so far")
    @table_option
    async def log(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        await replies.privately(interaction)
        found = await access.table_to_watch(interaction, table)
        entries = await self.hosting.log(found, found.seat_of(interaction.user.id))
        await replies.show(interaction, reading.log(found, entries))

    @group.command(name="list", description="List this server's open lobbies and open seats")
    async def list_lobbies(self, interaction: Interaction) -> None:
        await replies.privately(interaction)
        await self._show_lobbies(interaction, 0)

    @on_click("lobbies")
    async def turn_lobbies(self, interaction: Interaction, page: str) -> None:
        await replies.in_place(interaction)
        await self._show_lobbies(interaction, int(page))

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
        await agreements.resign(interaction, found, sure=False)

    @group.command(description="Stop the clocks, if all players agree")
    @table_option
    async def pause(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        await replies.privately(interaction)
        await agreements.vote(
            interaction, await access.table_to_alter(interaction, table), Motion.PAUSE
        )

    @group.command(description="Carry on with a paused game, or wake a sleeping one here")
    @table_option
    async def resume(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        await replies.privately(interaction)
        await agreements.resume(interaction, await access.table_to_alter(interaction, table))

    @group.command(description="End a game with no result: all players agree, or a moderator")
    @table_option
    async def end(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        await replies.privately(interaction)
        found = await access.table_to_alter(interaction, table)
        seated = found.state is not None and found.seat_of(interaction.user.id) is not None
        if seated and not agreements.host_may_end(found, interaction.user.id):
            await agreements.vote(interaction, found, Motion.END)
        else:
            await agreements.end_now(interaction, found)

    async def _show_lobbies(self, interaction: Interaction, page: int) -> None:
        numbers = await self.hosting.find.wanting_players(venues.here(interaction).guild_id)
        tables = [await self.hosting.table(number) for number in numbers]
        visible = [table for table in tables if access.may_watch(interaction, table)]
        await replies.show(interaction, lists.lobbies(visible, page))
