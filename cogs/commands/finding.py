"""Getting into a game: `/find`, the welcome post's buttons, and hearing of new tables."""

from functools import partial

from discord import app_commands

from cogs.client import Cog, Interaction
from cogs.messages import addresses as to
from cogs.screens import club
from cogs.support import access, panels, replies, venues
from cogs.support.clicks import on_click
from cogs.support.options import GAME_CHOICES, PACE_CHOICES
from hosting.use_cases import finding, lobbies
from rules import GAMES


class Finding(Cog):
    @app_commands.command(description="Get a seat at a table, with whoever else wants to play")
    @app_commands.describe(game="By default, any", pace="By default, any")
    @app_commands.choices(game=GAME_CHOICES, pace=PACE_CHOICES)
    async def find(
        self, interaction: Interaction, game: str | None = None, pace: str | None = None
    ) -> None:
        await self._find(interaction, finding.Wish(game, pace))

    @on_click(to.Find)
    async def find_by_button(self, interaction: Interaction, click: to.Find) -> None:
        await self._find(interaction, finding.Wish(click.game))

    @on_click(to.OpenTable)
    async def open_table(self, interaction: Interaction, click: to.OpenTable) -> None:
        opening, host = venues.opening(interaction), replies.person(interaction)
        await replies.publicly(interaction)
        table = await lobbies.open_new(self.hosting, GAMES[click.game], host, opening)
        await venues.show_lobby(interaction, table)
        await panels.offer_time_zone(interaction)

    @on_click(to.PracticeMenu)
    async def offer_practice(self, interaction: Interaction, _: to.PracticeMenu) -> None:
        await replies.privately(interaction)
        await replies.show(interaction, club.practice_menu())

    @on_click(to.Subscriptions)
    async def show_subscriptions(self, interaction: Interaction, _: to.Subscriptions) -> None:
        """The first tap asks for every game, which the reply lets them narrow."""
        await replies.privately(interaction)
        key = self.hosting, venues.here(interaction).guild_id, interaction.user.id
        if not (games := await finding.subscriptions(*key)):
            await finding.subscribe(*key, games := list(GAMES))
        await replies.show(interaction, club.subscriptions(key[1], games))

    @on_click(to.Subscribe)
    async def subscribe(self, interaction: Interaction, click: to.Subscribe) -> None:
        await replies.in_place(interaction)
        games = (click.games or "").split(":")
        await finding.subscribe(self.hosting, click.guild, interaction.user.id, games)
        kept = await finding.subscriptions(self.hosting, click.guild, interaction.user.id)
        await replies.show(interaction, club.subscriptions(click.guild, kept))

    async def _find(self, interaction: Interaction, wish: finding.Wish) -> None:
        await replies.privately(interaction)
        thread = venues.can_make_threads(interaction)
        opening = venues.opening(interaction, thread=thread, in_reply=False)
        visible = partial(access.may_watch, interaction)
        person = replies.person(interaction)
        found = await finding.find_game(self.hosting, person, wish, opening, visible)
        await replies.show(interaction, club.found(found))
        await panels.offer_time_zone(interaction)
