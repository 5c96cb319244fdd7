"""The `/game` commands."""

from discord import app_commands

from cogs import access, replies, text, venues
from cogs.access import TABLE_HELP, TableNumber
from cogs.client import Cog, Interaction, on_click
from cogs.controls import Button, address
from cogs.message import Message
from cogs.screens import lobby as lobby_screen
from cogs.screens import post, reading
from hosting import endings, lobby, turns
from hosting.table import Refusal, Status, Table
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
    )
    async def new(
        self,
        interaction: Interaction,
        game: str,
        seats: app_commands.Range[int, 2, 8] | None = None,
        name: app_commands.Range[str, 1, lobby.NAME_LIMIT] | None = None,
        thread: bool = False,
    ) -> None:
        table = lobby.new_table(
            GAMES[game],
            venues.here(interaction),
            await self.hosting.player(interaction.user.id),
            interaction.user.display_name,
            name or "",
            seats or 0,
        )
        await venues.open_lobby(interaction, table, thread=thread)

    @group.command(description="Show the board as everyone sees it")
    @app_commands.describe(table=TABLE_HELP)
    @app_commands.autocomplete(table=access.suggest_tables)
    async def board(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        await replies.privately(interaction)
        found = await access.table_to_watch(interaction, table)
        player = await self.hosting.player(interaction.user.id)
        await replies.show(interaction, post.for_spectator(found, player))

    @group.command(description="Read what has happened so far")
    @app_commands.describe(table=TABLE_HELP)
    @app_commands.autocomplete(table=access.suggest_tables)
    async def log(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        await replies.privately(interaction)
        found = await access.table_to_watch(interaction, table)
        entries = await self.hosting.log(found, found.seat_of(interaction.user.id))
        await replies.show(interaction, reading.log(found, entries))

    @group.command(name="list", description="List this server's open lobbies")
    async def list_lobbies(self, interaction: Interaction) -> None:
        await replies.privately(interaction)
        await self._show_lobbies(interaction, 0)

    @on_click("lobbies")
    async def turn_lobbies(self, interaction: Interaction, page: str) -> None:
        await replies.in_place(interaction)
        await self._show_lobbies(interaction, int(page))

    @group.command(description="Give up your seat: the computer takes it, and you place last")
    @app_commands.describe(table="The table's number; by default this channel's")
    @app_commands.autocomplete(table=access.suggest_tables)
    async def resign(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        await replies.privately(interaction)
        found = await access.table_to_leave(interaction, table)
        async with self.hosting.change(found.id) as found:
            if found.status is Status.LOBBY:
                raise Refusal("This game has not started. Tap Leave in its lobby instead.")
            endings.resign(found, turns.seat_in_play(found, interaction.user.id))
        await replies.tell(interaction, f"You have resigned from {text.full_title(found)}.")

    @group.command(description="End a game with no result: all players agree, or a moderator")
    @app_commands.describe(table="The table's number; by default this channel's")
    @app_commands.autocomplete(table=access.suggest_tables)
    async def end(self, interaction: Interaction, table: TableNumber | None = None) -> None:
        await replies.privately(interaction)
        found = await access.table_to_leave(interaction, table)
        if found.status is Status.PLAYING and found.seat_of(interaction.user.id) is not None:
            await self._vote(interaction, found)
        else:
            await self._end_now(interaction, found)

    @on_click("end")
    async def answer_proposal(self, interaction: Interaction, table_id: str, answer: str) -> None:
        await replies.privately(interaction)
        table = await access.visible_table(interaction, table_id)
        if answer == "now":
            await self._end_now(interaction, table)
        elif answer == "no":
            async with self.hosting.change(table.id) as table:
                endings.play_on(table, turns.seat_in_play(table, interaction.user.id))
            await replies.tell(interaction, "The game goes on.")
        elif table.status is Status.PLAYING and not any(each.wants_end for each in table.seats):
            raise Refusal("That proposal was turned down. `/game end` makes a new one.")
        else:
            await self._vote(interaction, table)

    async def _vote(self, interaction: Interaction, table: Table) -> None:
        async with self.hosting.change(table.id) as table:
            endings.vote_to_end(table, turns.seat_in_play(table, interaction.user.id))
        if table.status is Status.OVER:
            await replies.tell(interaction, f"{text.full_title(table)} has ended by agreement.")
            return
        overrule = Button("End it now, as a moderator", address("end", table.id, "now"))
        rows = [[overrule]] if access.may_moderate(interaction, table) else []
        sentence = "The game ends once every other player agrees. Until then it goes on."
        await replies.show(interaction, Message(sentence, rows=rows))

    async def _end_now(self, interaction: Interaction, table: Table) -> None:
        async with self.hosting.change(table.id) as table:
            own_lobby = table.status is Status.LOBBY and table.host_id == interaction.user.id
            if not (
                own_lobby or table.status is Status.OVER or access.may_moderate(interaction, table)
            ):
                ender = "its host" if table.status is Status.LOBBY else "its players together"
                raise Refusal(f"Only {ender}, or a moderator with Manage Threads, can end this.")
            endings.end_now(table)
        await replies.tell(interaction, f"You have ended {text.full_title(table)}.")

    async def _show_lobbies(self, interaction: Interaction, page: int) -> None:
        if interaction.guild_id is None:
            raise Refusal("Lobbies belong to a server. Use `/game list` in one of its channels.")
        numbers = await self.hosting.find.lobbies_in(interaction.guild_id)
        tables = [await self.hosting.table(number) for number in numbers]
        visible = [table for table in tables if access.may_watch(interaction, table)]
        await replies.show(interaction, lobby_screen.listing(visible, page))
