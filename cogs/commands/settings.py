"""A player's own affairs: `/settings`, `/away` and `/forget`."""

import asyncio

import discord
from discord import ButtonStyle, app_commands

from cogs.client import Cog, Interaction
from cogs.messages import addresses as to
from cogs.messages.controls import SELECT_LENGTH, Button
from cogs.messages.message import Message
from cogs.screens import preferences
from cogs.support import replies, typed_hours, typed_zones
from cogs.support.clicks import on_click
from hosting.actions.clocks import PACE
from hosting.model.errors import Refusal
from hosting.model.players import AWAY_DAYS_A_YEAR, check_quiet_hours

LONGEST_ABSENCE = 90


async def _suggest_zones(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    now = discord.utils.utcnow()
    zones = await asyncio.to_thread(typed_zones.suggestions, typed, now.year)
    shown = zones[:SELECT_LENGTH] if typed.strip() else preferences.COMMON_ZONES
    return [app_commands.Choice(name=preferences.zone_label(z, now), value=z) for z in shown]


class PlayerCommands(Cog):
    @app_commands.command(description="Choose how and when your turns reach you")
    @app_commands.describe(
        time_zone="A country, a big city, an abbreviation such as EST, or an offset such as UTC+2",
        quiet_hours="Such as 23:00-08:00, or off",
    )
    @app_commands.autocomplete(time_zone=_suggest_zones)
    async def settings(
        self,
        interaction: Interaction,
        time_zone: app_commands.Range[str, 1, 60] | None = None,
        quiet_hours: app_commands.Range[str, 1, 40] | None = None,
    ) -> None:
        """Whichever of the two is understood is kept, even if the other is not."""
        await replies.privately(interaction)
        now, problem = discord.utils.utcnow(), ""
        zones = (
            await asyncio.to_thread(typed_zones.zones_named, time_zone, now.year)
            if time_zone
            else []
        )
        wanted: dict[str, object] = {"time_zone": zones[0]} if len(zones) == 1 else {}
        try:
            if quiet_hours:
                check_quiet_hours(*(hours := typed_hours.quiet_hours(quiet_hours)))
                wanted["quiet_from"], wanted["quiet_to"] = hours
        except Refusal as refusal:
            problem = str(refusal)
        player = await self.hosting.players.change(interaction.user.id, **wanted)
        if time_zone and len(zones) != 1:
            offered = zones or await asyncio.to_thread(typed_zones.every_kind, now.year)
            picker = preferences.zone_picker(time_zone, offered, now, problem, known=bool(zones))
            await replies.show(interaction, picker)
        else:
            await replies.show(interaction, preferences.editor(player, now, problem))

    @on_click(to.ChangeSetting)
    async def switch(self, interaction: Interaction, click: to.ChangeSetting) -> None:
        await replies.in_place(interaction)
        wanted: dict[str, object] = {}
        if click.setting in preferences.SWITCHES:
            wanted[click.setting] = click.value == "1"
        elif click.setting == "usual_pace":
            wanted["usual_pace"] = click.value if click.value in PACE.values else None
        elif click.value and typed_zones.is_zone(click.value):
            wanted["time_zone"] = click.value
        if wanted.get("buzz_by_dm"):
            wanted["dms_closed"] = False  # they have asked, so the next DM is worth a try
        player = await self.hosting.players.change(interaction.user.id, **wanted)
        await replies.show(interaction, preferences.editor(player, discord.utils.utcnow()))

    @on_click(to.UsualPace)
    async def slow_down(self, interaction: Interaction, click: to.UsualPace) -> None:
        await replies.privately(interaction)
        pace = click.pace if click.pace in PACE.values else None
        player = await self.hosting.players.change(interaction.user.id, usual_pace=pace)
        await replies.tell(interaction, preferences.usual_pace(player))

    @app_commands.command(description="Stop your clocks in all your games for some days")
    @app_commands.describe(
        days=f"How long, from {AWAY_DAYS_A_YEAR} days a year; 0 means that you are back",
        computer="Let the computer play for you instead, which uses none of your days",
    )
    async def away(
        self,
        interaction: Interaction,
        days: app_commands.Range[int, 0, LONGEST_ABSENCE],
        computer: bool = False,
    ) -> None:
        await replies.privately(interaction)
        absence = await self.hosting.players.go_away(interaction.user.id, days, covered=computer)
        await replies.tell(interaction, preferences.absence(absence, discord.utils.utcnow()))

    @app_commands.command(description="Erase what Slowplay stores about you")
    async def forget(self, interaction: Interaction) -> None:
        await replies.privately(interaction)
        warning = (
            "This erases your settings, name, notes, results and lists, in every server, for "
            "good. The computer takes your seat in any game that you are playing."
        )
        button = Button("Erase my data", to.Forget(), ButtonStyle.danger)
        await replies.show(interaction, Message(warning, rows=[[button]]))

    @on_click(to.Forget)
    async def erase(self, interaction: Interaction, _: to.Forget) -> None:
        await replies.in_place(interaction)
        await self.hosting.players.erase(interaction.user.id)
        await replies.show(interaction, Message("Your data is erased."))
