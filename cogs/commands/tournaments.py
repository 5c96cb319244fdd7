"""`/event`, for organisers, and the buttons of an event's posts."""

import discord
from discord import app_commands

from cogs.client import Cog, Interaction
from cogs.messages import addresses as to
from cogs.messages.message import Document, Message
from cogs.screens import standings
from cogs.screens import tournaments as screens
from cogs.support import access, panels, replies, tournament_access, venues
from cogs.support.clicks import on_click
from cogs.support.game_option import GameOrDecathlon
from cogs.support.options import PACE_CHOICES, TableNumber
from hosting.actions import lobby, organising
from hosting.formats.fixtures import Format
from hosting.model.errors import NoSuchTournament, Refusal
from hosting.model.players import Person
from hosting.model.reasons import Leaving
from hosting.model.tournaments import PACES, Progress, Tournament
from hosting.results import spreadsheet
from hosting.use_cases.tournaments import DAYS_TO_ENTER, Plan

_FORMATS = {
    Format.LEAGUE: "League: the same number of games for all",
    Format.SWISS: "Swiss: up to five rounds between like scores",
    Format.KNOCKOUT: "Knockout: winners go on",
}


_which = app_commands.describe(event="By default, the one in this channel")


class Tournaments(Cog):
    group = app_commands.Group(
        name="event",
        description="Run a league, a Swiss, a knockout or a decathlon",
        default_permissions=discord.Permissions(manage_threads=True),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False),
    )

    @group.command(description="Open an event for entries. From its start it runs itself")
    @app_commands.describe(
        game="One game, or the decathlon",
        format="By default, a league",
        seats="At each table; by default four, where the game allows",
        pace="By default, three days a turn",
        days=f"How long entries stay open; by default {DAYS_TO_ENTER}",
        monthly="Open it again each month",
        name="A name for the event",
    )
    @app_commands.choices(
        format=[
            app_commands.Choice(name=words, value=str(kind)) for kind, words in _FORMATS.items()
        ],
        pace=[each for each in PACE_CHOICES if each.value in PACES],
    )
    async def new(
        self,
        interaction: Interaction,
        game: GameOrDecathlon,
        format: str = Format.LEAGUE.value,
        seats: app_commands.Range[int, 2, 8] | None = None,
        pace: str = PACES[0],
        days: app_commands.Range[int, 1, 21] = DAYS_TO_ENTER,
        monthly: bool = False,
        name: app_commands.Range[str, 1, lobby.NAME_LIMIT] | None = None,
    ) -> None:
        await replies.privately(interaction)
        await venues.check_can_run_a_tournament(interaction)
        plan = Plan(game, Format(format), seats, pace, days, monthly, name or "")
        opened = await self.hosting.tournaments.open(venues.here(interaction), plan)
        await replies.tell(
            interaction,
            f"{standings.title(opened)} is open. It starts by itself, or on `/event start`.",
        )

    @group.command(description="Close entries and begin now")
    @_which
    @app_commands.autocomplete(event=tournament_access.suggest)
    async def start(self, interaction: Interaction, event: int | None = None) -> None:
        found = await _meant(interaction, event, Progress.OPEN)
        await self.hosting.tournaments.act(found.id, organising.start)
        await replies.tell(interaction, f"{standings.title(found)} has begun.")

    @group.command(description="Take an entrant out. Their finished games stand")
    @_which
    @app_commands.describe(entrant="Who")
    @app_commands.autocomplete(event=tournament_access.suggest)
    async def withdraw(
        self, interaction: Interaction, entrant: discord.User, event: int | None = None
    ) -> None:
        found = await _meant(interaction, event)
        await self.hosting.tournaments.act(
            found.id, organising.withdraw, entrant.id, Leaving.BY_ORDER
        )
        said = f"{entrant.mention} gets no more games in {standings.title(found)}."
        if found.fixtures:
            said += " Any that has begun still counts, and `/event result` can settle it."
        await replies.tell(interaction, said)

    @group.command(description="Give an entrant's place, points and coming games to someone else")
    @_which
    @app_commands.describe(entrant="Who goes", newcomer="Who comes")
    @app_commands.autocomplete(event=tournament_access.suggest)
    async def replace(
        self,
        interaction: Interaction,
        entrant: discord.User,
        newcomer: discord.Member,
        event: int | None = None,
    ) -> None:
        found = await _meant(interaction, event)
        if newcomer.bot:
            raise Refusal("Bots cannot enter.")
        person = await access.as_known(self.client, newcomer)
        await self.hosting.tournaments.replace(found, entrant.id, person)
        await replies.tell(interaction, f"{newcomer.mention} has {entrant.mention}'s place.")

    @group.command(description="Set or correct the result of an event's game, ending it if need be")
    @app_commands.describe(
        table="Type a player's name, or the table's number",
        reason="Announced with the result",
        winner="Leave it out for a draw",
    )
    @app_commands.autocomplete(table=tournament_access.suggest_games)
    async def result(
        self,
        interaction: Interaction,
        table: TableNumber,
        reason: app_commands.Range[str, 1, 200],
        winner: discord.User | None = None,
    ) -> None:
        await replies.privately(interaction)
        found, index = await tournament_access.game_meant(interaction, table)
        winner_id, reason = winner.id if winner else None, " ".join(reason.split())
        await self.hosting.tournaments.set_result(found.id, index, winner_id, reason)
        found = await self.hosting.tournaments.get(found.id)
        result = standings.game(found, found.fixtures[index])
        await replies.tell(interaction, f"The result is set. {result}.")

    @group.command(description="Cancel an event, and its monthly repeats")
    @_which
    @app_commands.autocomplete(event=tournament_access.suggest)
    async def cancel(self, interaction: Interaction, event: int | None = None) -> None:
        found = await _meant(interaction, event)
        await self.hosting.tournaments.act(found.id, organising.cancel)
        fate = "will not open again" if found.progress is Progress.OVER else "is cancelled"
        await replies.tell(interaction, f"{standings.title(found)} {fate}.")

    @on_click(to.Enter)
    async def enter(self, interaction: Interaction, click: to.Enter) -> None:
        await replies.for_everyone_in_place(interaction)
        tournament = await self.hosting.tournaments.get(click.tournament)
        person: Person | None = replies.person(interaction)
        if interaction.guild_id is None:
            person = await access.from_afar(interaction, tournament.venue, invited=False)
        elif not tournament_access.may_read(interaction, tournament):
            person = None
        if person is None:
            raise NoSuchTournament
        on_its_post = bool(interaction.message and interaction.message.id == tournament.post_id)
        tournament = await self.hosting.tournaments.enter(tournament, person, redrawing=on_its_post)
        player = await self.hosting.players.get(person.id)
        if on_its_post:
            await replies.show(interaction, screens.opening(tournament))
        if not (on_its_post and player.keeps_up_with(tournament.pace)):
            await replies.tell(interaction, screens.entered(tournament, player))
        await panels.offer_time_zone(interaction)

    @on_click(to.Withdraw)
    async def leave(self, interaction: Interaction, click: to.Withdraw) -> None:
        await replies.in_place(interaction)
        tournament = await tournament_access.readable(interaction, click.tournament)
        number = tournament.number_of(interaction.user.id)
        if number and tournament.fixtures and tournament.is_in(number) and not click.sure:
            await replies.show(interaction, screens.before_withdrawing(tournament))
            return
        leaving = interaction.user.id, Leaving.WITHDREW
        await self.hosting.tournaments.act(tournament.id, organising.withdraw, *leaving)
        said = f"You have withdrawn from {standings.title(tournament)}."
        await replies.show(interaction, Message(said))

    @on_click(to.ComeBack)
    async def come_back(self, interaction: Interaction, click: to.ComeBack) -> None:
        await replies.in_place(interaction)
        tournament = await tournament_access.readable(interaction, click.tournament)
        await self.hosting.tournaments.act(tournament.id, organising.come_back, interaction.user.id)
        said = f"You are back in {standings.title(tournament)}, for every round still to be drawn."
        await replies.show(interaction, Message(said))

    @on_click(to.Standings)
    async def read_standings(self, interaction: Interaction, click: to.Standings) -> None:
        await (replies.privately if click.page is None else replies.in_place)(interaction)
        tournament = await tournament_access.readable(interaction, click.tournament)
        shown = screens.for_one_reader(tournament, click.page or 0, interaction.user.id)
        await replies.show(interaction, shown)

    @on_click(to.Games)
    async def read_games(self, interaction: Interaction, click: to.Games) -> None:
        await (replies.privately if click.page is None else replies.in_place)(interaction)
        tournament = await tournament_access.readable(interaction, click.tournament)
        await replies.show(interaction, screens.games(tournament, click.page or 0))

    @on_click(to.TournamentDetails)
    async def read_details(self, interaction: Interaction, click: to.TournamentDetails) -> None:
        await replies.privately(interaction)
        tournament = await tournament_access.readable(interaction, click.tournament)
        await replies.show(interaction, screens.details(tournament))

    @on_click(to.StandingsFile)
    async def standings_file(self, interaction: Interaction, click: to.StandingsFile) -> None:
        await replies.privately(interaction)
        tournament = await tournament_access.readable(interaction, click.tournament)
        saved = spreadsheet.standings(tournament)
        file = Document(f"standings-{tournament.id}.csv", saved, "The standings")
        await replies.show(interaction, Message(standings.title(tournament), document=file))


async def _meant(
    interaction: Interaction, tournament_id: int | None, progress: Progress | None = None
) -> Tournament:
    await replies.privately(interaction)
    return await tournament_access.meant(interaction, tournament_id, progress)
