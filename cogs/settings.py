"""A player's own affairs: `/settings`, `/away`, `/mygames` and `/forget`."""

import asyncio

from discord import ButtonStyle, app_commands

from cogs import replies, text, typed_times
from cogs.client import Cog, Interaction, on_click
from cogs.controls import SELECT_LENGTH, Button, address
from cogs.message import Message
from cogs.screens import lists, preferences
from hosting.errors import Refusal
from hosting.players import AWAY_DAYS_A_YEAR
from rules.engine import count

LONGEST_ABSENCE = 90


async def offer_time_zone(interaction: Interaction) -> None:
    """Once, when a player first sits down."""
    hosting = interaction.client.hosting
    if not (await hosting.player(interaction.user.id)).offered_time_zone:
        async with hosting.change_player(interaction.user.id) as player:
            player.offered_time_zone = True
        if player.time_zone is None:
            await replies.follow_up(interaction, preferences.time_zone_offer())


async def _suggest_zones(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    zones = await asyncio.to_thread(typed_times.matching_zones, typed)
    shown = zones[:SELECT_LENGTH] if typed.strip() else preferences.COMMON_ZONES
    return [app_commands.Choice(name=zone.replace("_", " "), value=zone) for zone in shown]


class Settings(Cog):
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

    @on_click("setting")
    async def switch(self, interaction: Interaction, setting: str, value: str) -> None:
        await replies.in_place(interaction)
        async with self.hosting.change_player(interaction.user.id) as player:
            if setting in preferences.SWITCHES:
                setattr(player, setting, value == "1")
            elif value in preferences.COMMON_ZONES:
                player.time_zone = value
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
        now = self.hosting.uptime.unix()
        async with self.hosting.change_player(interaction.user.id) as player:
            player.go_away(now, days, covered=computer)
        meanwhile = "The computer plays for you" if computer else "Your clocks are stopped"
        news = f"{meanwhile} until {text.timestamp(player.away_until)}" if days else "You are back"
        left = count(player.away_days_left(now), "away day")
        await replies.tell(interaction, f"{news}. You have {left} left this year.")

    @app_commands.command(description="List your tables, with those that wait for you first")
    async def mygames(self, interaction: Interaction) -> None:
        await replies.privately(interaction)
        await self._show_games(interaction, 0)

    @on_click("mygames")
    async def turn_games(self, interaction: Interaction, page: str) -> None:
        await replies.in_place(interaction)
        await self._show_games(interaction, int(page))

    @app_commands.command(description="Erase what Slowplay stores about you")
    async def forget(self, interaction: Interaction) -> None:
        await replies.privately(interaction)
        warning = (
            "This erases your settings, your name and your results, in every server, for good. "
            "The computer takes your seat in any game that you are playing."
        )
        button = Button("Erase my data", address("forget"), ButtonStyle.danger)
        await replies.show(interaction, Message(warning, rows=[[button]]))

    @on_click("forget")
    async def erase(self, interaction: Interaction, _: str) -> None:
        await replies.in_place(interaction)
        await self.hosting.erase_player(interaction.user.id)
        await replies.show(interaction, Message("Your data is erased."))

    async def _show_games(self, interaction: Interaction, page: int) -> None:
        shown = lists.Page.of(await self.hosting.find.played_by(interaction.user.id), page)
        tables = [await self.hosting.table(number) for number in shown.items]
        await replies.show(interaction, lists.own_games(tables, shown, interaction.user.id))
