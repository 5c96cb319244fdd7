"""`/event`, for organisers, and the buttons of an event's posts."""

import discord
from discord import app_commands

from cogs.client import Cog, Interaction
from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import SELECT_LENGTH, clip
from cogs.messages.message import Document, Message
from cogs.screens import events
from cogs.support import access, panels, replies, venues
from cogs.support.clicks import on_click
from cogs.support.options import GAME_CHOICES, PACE_CHOICES, TableNumber, table_option
from hosting.actions import lobby, organising
from hosting.formats.fixtures import Format
from hosting.model.errors import Refusal
from hosting.model.players import Person
from hosting.model.tournaments import DECATHLON, HOURS_A_WAIT, Progress, Tournament
from hosting.results import spreadsheet
from hosting.storage.store import NoSuchTable
from hosting.storage.tournaments import NoSuchEvent
from hosting.use_cases import tournaments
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


class Events(Cog):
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
        pace="By default, one day a turn",
        days=f"How long entries stay open; by default {tournaments.DAYS_TO_ENTER}",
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
        pace=[each for each in PACE_CHOICES if each.value in HOURS_A_WAIT],
    )
    async def new(
        self,
        interaction: Interaction,
        game: str,
        format: str = Format.LEAGUE.value,
        seats: app_commands.Range[int, 2, 8] | None = None,
        pace: str = next(iter(HOURS_A_WAIT)),
        days: app_commands.Range[int, 1, 21] = tournaments.DAYS_TO_ENTER,
        monthly: bool = False,
        name: app_commands.Range[str, 1, lobby.NAME_LIMIT] | None = None,
    ) -> None:
        await replies.privately(interaction)
        await venues.check_can_run_an_event(interaction)
        plan = tournaments.Plan(game, Format(format), seats, pace, days, monthly, name or "")
        event = await tournaments.open_event(self.hosting, venues.here(interaction), plan)
        await replies.tell(
            interaction,
            f"{events.title(event)} is open. It starts by itself, or on `/event start`.",
        )

    @group.command(description="Close entries and begin now")
    @_which
    @app_commands.autocomplete(event=_suggest)
    async def start(self, interaction: Interaction, event: int | None = None) -> None:
        found = await _meant(interaction, event, Progress.OPEN)
        async with tournaments.change(self.hosting, found.id) as found:
            organising.start(found)
        await replies.tell(interaction, f"{events.title(found)} has begun.")

    @group.command(description="Take an entrant out. Their finished games stand")
    @_which
    @app_commands.describe(entrant="Who")
    @app_commands.autocomplete(event=_suggest)
    async def withdraw(
        self, interaction: Interaction, entrant: discord.User, event: int | None = None
    ) -> None:
        found = await _meant(interaction, event)
        async with tournaments.change(self.hosting, found.id) as found:
            organising.withdraw_by_order(found, entrant.id)
        await replies.tell(interaction, f"{entrant.mention} is out of {events.title(found)}.")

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
        await tournaments.replace(self.hosting, found.id, entrant.id, person)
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
        found = await self.hosting.table(table)
        if not access.may_oversee(interaction, found):
            raise NoSuchTable(table)
        reason = text.escaped(" ".join(reason.split()))
        await tournaments.set_result(self.hosting, found, winner.id if winner else None, reason)
        await replies.tell(interaction, f"The result of {text.whereabouts(found)} is set.")

    @group.command(description="Cancel an event, and its monthly repeats")
    @_which
    @app_commands.autocomplete(event=_suggest)
    async def cancel(self, interaction: Interaction, event: int | None = None) -> None:
        found = await _meant(interaction, event)
        await tournaments.cancel(self.hosting, found.id)
        fate = "will not open again" if found.progress is Progress.OVER else "is cancelled"
        await replies.tell(interaction, f"{events.title(found)} {fate}.")

    @on_click(to.Enter)
    async def enter(self, interaction: Interaction, click: to.Enter) -> None:
        await replies.for_everyone_in_place(interaction)
        event = await self._readable(interaction, click.event)
        event = await tournaments.enter(self.hosting, event.id, replies.person(interaction))
        await replies.show(interaction, events.opening(event))
        await panels.offer_time_zone(interaction)

    @on_click(to.Withdraw)
    async def leave(self, interaction: Interaction, click: to.Withdraw) -> None:
        await replies.in_place(interaction)
        event = await self._readable(interaction, click.event)
        if event.progress is Progress.PLAYING and not click.sure:
            await replies.show(interaction, events.before_withdrawing(event))
            return
        async with tournaments.change(self.hosting, event.id) as event:
            organising.withdraw(event, interaction.user.id, "has withdrawn")
        await replies.show(interaction, Message(f"You have withdrawn from {events.title(event)}."))

    @on_click(to.Standings)
    async def standings(self, interaction: Interaction, click: to.Standings) -> None:
        await (replies.privately if click.page is None else replies.in_place)(interaction)
        event = await self._readable(interaction, click.event)
        await replies.show(
            interaction, events.standings(event, click.page or 0, interaction.user.id)
        )

    @on_click(to.StandingsFile)
    async def standings_file(self, interaction: Interaction, click: to.StandingsFile) -> None:
        await replies.privately(interaction)
        event = await self._readable(interaction, click.event)
        file = Document(f"standings-{event.id}.csv", spreadsheet.standings(event), "The standings")
        await replies.show(interaction, Message(events.title(event), document=file))

    async def _readable(self, interaction: Interaction, event_id: int) -> Tournament:
        event = await tournaments.read(self.hosting, event_id)
        if not (_may_read(interaction, event) or event.number_of(interaction.user.id)):
            raise NoSuchEvent
        return event


def _may_read(interaction: Interaction, event: Tournament) -> bool:
    guild, member = interaction.guild, interaction.user
    if guild is None or guild.id != event.guild_id or not isinstance(member, discord.Member):
        return False
    channel = guild.get_channel(event.channel_id)
    return channel is None or channel.permissions_for(member).view_channel


async def _visible(interaction: Interaction) -> list[Tournament]:
    live = await tournaments.live_in(interaction.client.hosting, interaction.guild_id or 0)
    return [each for each in live if _may_read(interaction, each)]


async def _meant(
    interaction: Interaction, event_id: int | None, progress: Progress | None = None
) -> Tournament:
    """Acknowledge, and find the event named, or the only one that fits here or in the server."""
    await replies.privately(interaction)
    found = [each for each in await _visible(interaction) if event_id in (None, each.id)]
    found = [each for each in found if progress in (None, each.progress)] or found
    found = [each for each in found if each.channel_id == interaction.channel_id] or found
    if len(found) > 1:
        raise Refusal(
            f"That could be {listed(map(events.title, found), 'or')}. Say which with `event:`."
        )
    if not found:
        raise NoSuchEvent
    return found[0]
