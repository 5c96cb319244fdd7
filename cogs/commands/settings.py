"""A player's own affairs: `/settings`, `/away` and `/forget`."""

import asyncio

from discord import ButtonStyle, app_commands

from cogs.client import Cog, Interaction
from cogs.messages import addresses as to
from cogs.messages.controls import SELECT_LENGTH, Button
from cogs.messages.message import Message
from cogs.screens import preferences
from cogs.support import replies, typed_times
from cogs.support.clicks import on_click
from hosting.model.errors import Refusal
from hosting.model.players import AWAY_DAYS_A_YEAR
from hosting.use_cases import players

LONGEST_ABSENCE = 90


async def _suggest_zones(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    zones = await asyncio.to_thread(typed_times.matching_zones, typed)
    shown = zones[:SELECT_LENGTH] if typed.strip() else preferences.COMMON_ZONES
    return [app_commands.Choice(name=zone.replace("_", " "), value=zone) for zone in shown]


class PlayerCommands(Cog):
    @app_commands.command(description="Choose how and when your turns reach you")
    @app_commands.describe(
        time_zone="Type the nearest big city", quiet_hours="Such as 23:00-08:00, or off"
    )
    @app_commands.autocomplete(time_zone=_suggest_zones)
    async def settings(
        self,
        interaction: Interaction,
        time_zone: app_commands.Range[str, 1, 60] | None = None,
        quiet_hours: app_commands.Range[str, 1, 40] | None = None,
    ) -> None:
        await replies.privately(interaction)
        zone = time_zone and await asyncio.to_thread(typed_times.time_zone, time_zone)
        async with self.hosting.change_player(interaction.user.id) as player:
            player.time_zone = zone or player.time_zone
            if quiet_hours:
                if player.time_zone is None:
                    raise Refusal("Quiet hours need your time zone. Give `time_zone:` as well.")
                player.set_quiet_hours(*typed_times.quiet_hours(quiet_hours))
        await replies.show(interaction, preferences.editor(player))

    @on_click(to.ChangeSetting)
    async def switch(self, interaction: Interaction, click: to.ChangeSetting) -> None:
        await replies.in_place(interaction)
        async with self.hosting.change_player(interaction.user.id) as player:
            if click.setting in preferences.SWITCHES:
                setattr(player, click.setting, click.value == "1")
            elif click.value in preferences.COMMON_ZONES:
                player.time_zone = click.value
            if click.setting == "buzz_by_dm" and player.buzz_by_dm:
                player.dms_closed = False  # they have asked, so the next DM is worth a try
        await replies.show(interaction, preferences.editor(player))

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
        absence = await players.go_away(self.hosting, interaction.user.id, days, covered=computer)
        await replies.tell(interaction, preferences.absence(absence, self.hosting.clock.unix()))

    @app_commands.command(description="Erase what Slowplay stores about you")
    async def forget(self, interaction: Interaction) -> None:
        await replies.privately(interaction)
        warning = (
            "This erases your settings, name, notes and results, in every server, for good. "
            "The computer takes your seat in any game that you are playing."
        )
        button = Button("Erase my data", to.Forget(), ButtonStyle.danger)
        await replies.show(interaction, Message(warning, rows=[[button]]))

    @on_click(to.Forget)
    async def erase(self, interaction: Interaction, _: to.Forget) -> None:
        await replies.in_place(interaction)
        await players.erase(self.hosting, interaction.user.id)
        await replies.show(interaction, Message("Your data is erased."))
