"""`/event`, for organisers, and the buttons of an event's posts."""

import discord
from discord import app_commands

from cogs.client import Cog, Interaction
from cogs.delivery import membership
from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import SELECT_LENGTH, clip
from cogs.messages.message import Document, Message
from cogs.screens import tournaments as screens
from cogs.support import access, panels, replies, venues
from cogs.support.clicks import on_click
from cogs.support.options import GAME_CHOICES, PACE_CHOICES, TableNumber, table_option
from hosting.actions import lobby, organising
from hosting.formats.fixtures import Format
from hosting.model.errors import NoSuchTable, NoSuchTournament, Refusal
from hosting.model.players import Person
from hosting.model.reasons import Leaving
from hosting.model.tournaments import DECATHLON, PACES, Progress, Tournament
from hosting.results import spreadsheet
from hosting.use_cases.tournaments import DAYS_TO_ENTER, Plan
from rules.engine import listed

_FORMATS = {
    Format.LEAGUE: "League: the same number of games for all",
    Format.SWISS: "Swiss: five rounds between like scores",
    Format.KNOCKOUT: "Knockout: winners go on",
}


async def _suggest(interaction: Interaction, typed: str) -> list[app_commands.Choice[int]]:
    labels = {each.id: f"{each.title} {each.name}".strip() for each in await _visible(interaction)}
    return [
        app_commands.Choice(name=clip(f"{label} (event {number})", 100), value=number)
        for number, label in labels.items()
        if text.folded(str(typed).strip()) in text.folded(f"{label} {number}")
    ][:SELECT_LENGTH]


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
        game=[
            *GAME_CHOICES,
            app_commands.Choice(name="Decathlon: a league through all the games", value=DECATHLON),
        ],
        format=[
            app_commands.Choice(name=words, value=str(kind)) for kind, words in _FORMATS.items()
        ],
        pace=[each for each in PACE_CHOICES if each.value in PACES],
    )
    async def new(
        self,
        interaction: Interaction,
        game: str,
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
            f"{screens.title(opened)} is open. It starts by itself, or on `/event start`.",
        )

    @group.command(description="Close entries and begin now")
    @_which
    @app_commands.autocomplete(event=_suggest)
    async def start(self, interaction: Interaction, event: int | None = None) -> None:
        found = await _meant(interaction, event, Progress.OPEN)
        await self.hosting.tournaments.act(found.id, organising.start)
        await replies.tell(interaction, f"{screens.title(found)} has begun.")

    @group.command(description="Take an entrant out. Their finished games stand")
    @_which
    @app_commands.describe(entrant="Who")
    @app_commands.autocomplete(event=_suggest)
    async def withdraw(
        self, interaction: Interaction, entrant: discord.User, event: int | None = None
    ) -> None:
        found = await _meant(interaction, event)
        await self.hosting.tournaments.act(
            found.id, organising.withdraw, entrant.id, Leaving.BY_ORDER
        )
        await replies.tell(interaction, f"{entrant.mention} is out of {screens.title(found)}.")

    @group.command(description="Give an entrant's place, points and coming games to someone else")
    @_which
    @app_commands.describe(entrant="Who goes", newcomer="Who comes")
    @app_commands.autocomplete(event=_suggest)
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
        person = Person(newcomer.id, newcomer.display_name)
        await self.hosting.tournaments.replace(found, entrant.id, person)
        await replies.tell(interaction, f"{newcomer.mention} has {entrant.mention}'s place.")

    @group.command(description="Set the result of one of an event's tables, ending it if need be")
    @app_commands.describe(reason="Announced with the result", winner="Leave it out for a draw")
    @table_option
    async def result(
        self,
        interaction: Interaction,
        table: TableNumber,
        reason: app_commands.Range[str, 1, 200],
        winner: discord.User | None = None,
    ) -> None:
        await replies.privately(interaction)
        found = await self.hosting.tables.get(table)
        if not access.may_oversee(interaction, found):
            raise NoSuchTable(table)
        reason = " ".join(reason.split())
        await self.hosting.tournaments.set_result(found, winner.id if winner else None, reason)
        await replies.tell(interaction, f"The result of {text.whereabouts(found)} is set.")

    @group.command(description="Cancel an event, and its monthly repeats")
    @_which
    @app_commands.autocomplete(event=_suggest)
    async def cancel(self, interaction: Interaction, event: int | None = None) -> None:
        found = await _meant(interaction, event)
        await self.hosting.tournaments.cancel(found.id)
        fate = "will not open again" if found.progress is Progress.OVER else "is cancelled"
        await replies.tell(interaction, f"{screens.title(found)} {fate}.")

    @on_click(to.Enter)
    async def enter(self, interaction: Interaction, click: to.Enter) -> None:
        await replies.for_everyone_in_place(interaction)
        tournament = await self._readable(interaction, click.tournament)
        tournament = await self.hosting.tournaments.enter(tournament, replies.person(interaction))
        await replies.show(interaction, screens.opening(tournament))
        await panels.offer_time_zone(interaction)

    @on_click(to.Withdraw)
    async def leave(self, interaction: Interaction, click: to.Withdraw) -> None:
        await replies.in_place(interaction)
        tournament = await self._readable(interaction, click.tournament)
        if tournament.progress is Progress.PLAYING and not click.sure:
            await replies.show(interaction, screens.before_withdrawing(tournament))
            return
        leaving = interaction.user.id, Leaving.WITHDREW
        await self.hosting.tournaments.act(tournament.id, organising.withdraw, *leaving)
        await replies.show(
            interaction, Message(f"You have withdrawn from {screens.title(tournament)}.")
        )

    @on_click(to.Standings)
    async def standings(self, interaction: Interaction, click: to.Standings) -> None:
        await (replies.privately if click.page is None else replies.in_place)(interaction)
        tournament = await self._readable(interaction, click.tournament)
        await replies.show(
            interaction, screens.standings(tournament, click.page or 0, interaction.user.id)
        )

    @on_click(to.StandingsFile)
    async def standings_file(self, interaction: Interaction, click: to.StandingsFile) -> None:
        await replies.privately(interaction)
        tournament = await self._readable(interaction, click.tournament)
        file = Document(
            f"standings-{tournament.id}.csv", spreadsheet.standings(tournament), "The standings"
        )
        await replies.show(interaction, Message(screens.title(tournament), document=file))

    async def _readable(self, interaction: Interaction, tournament_id: int) -> Tournament:
        tournament = await self.hosting.tournaments.get(tournament_id)
        if not (_may_read(interaction, tournament) or tournament.number_of(interaction.user.id)):
            raise NoSuchTournament
        return tournament


def _may_read(interaction: Interaction, tournament: Tournament) -> bool:
    guild, member = interaction.guild, interaction.user
    if guild is None or guild.id != tournament.guild_id or not isinstance(member, discord.Member):
        return False
    if interaction.channel_id == tournament.channel_id:
        return True
    if membership.is_hidden_from_the_bot(guild, tournament.channel_id):
        return interaction.permissions.manage_threads
    channel = guild.get_channel(tournament.channel_id)
    return channel is not None and channel.permissions_for(member).view_channel


async def _visible(interaction: Interaction) -> list[Tournament]:
    live = await interaction.client.hosting.tournaments.live_in(interaction.guild_id or 0)
    return [each for each in live if _may_read(interaction, each)]


async def _meant(
    interaction: Interaction, tournament_id: int | None, progress: Progress | None = None
) -> Tournament:
    """Acknowledge, and find the one named, or the only one that fits here or in the server."""
    await replies.privately(interaction)
    found = [each for each in await _visible(interaction) if tournament_id in (None, each.id)]
    found = [each for each in found if progress in (None, each.progress)] or found
    found = [each for each in found if each.channel_id == interaction.channel_id] or found
    if len(found) > 1:
        raise Refusal(
            f"That could be {listed(map(screens.title, found), 'or')}. Say which with `event:`."
        )
    if not found:
        raise NoSuchTournament
    return found[0]
