"""Getting into a game: `/find`, the welcome post's buttons, and hearing of new tables."""

from functools import partial

from discord import app_commands

from cogs.client import Cog, Interaction
from cogs.messages import addresses as to
from cogs.screens import club
from cogs.support import access, panels, replies, venues
from cogs.support.clicks import on_click
from cogs.support.options import GAME_CHOICES, PACE_CHOICES
from hosting.use_cases.lobbies import Wish
from rules import GAMES


class Finding(Cog):
    @app_commands.command(description="Get a seat at a table, with whoever else wants to play")
    @app_commands.describe(game="By default, any", pace="By default, any")
    @app_commands.choices(game=GAME_CHOICES, pace=PACE_CHOICES)
    async def find(
        self, interaction: Interaction, game: str | None = None, pace: str | None = None
    ) -> None:
        await self._find(interaction, Wish(game, pace))

    @on_click(to.Find)
    async def find_by_button(self, interaction: Interaction, click: to.Find) -> None:
        await self._find(interaction, Wish(click.game))

    @on_click(to.OpenTable)
    async def open_table(self, interaction: Interaction, click: to.OpenTable) -> None:
        await replies.publicly(interaction)
        opening, host = await venues.opening(interaction), replies.person(interaction)
        table = await self.hosting.lobbies.open_new(GAMES[click.game], host, opening)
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
        players, key = (
            self.hosting.players,
            (venues.here(interaction).guild_id, interaction.user.id),
        )
        games = await players.subscriptions(*key) or await players.subscribe(*key, GAMES)
        await replies.show(interaction, club.subscriptions(key[0], games))

    @on_click(to.Subscribe)
    async def subscribe(self, interaction: Interaction, click: to.Subscribe) -> None:
        await replies.in_place(interaction)
        games = (click.games or "").split(":")
        kept = await self.hosting.players.subscribe(click.guild, interaction.user.id, games)
        await replies.show(interaction, club.subscriptions(click.guild, kept))

    async def _find(self, interaction: Interaction, wish: Wish) -> None:
        await replies.privately(interaction)
        thread = venues.can_make_threads(interaction)
        opening = await venues.opening(interaction, thread=thread, in_reply=False)
        visible = partial(access.may_watch, interaction)
        person = replies.person(interaction)
        table, seated_before = await self.hosting.lobbies.find(person, wish, opening, visible)
        table = await venues.with_its_thread(interaction, table)
        await replies.show(interaction, club.found(table, seated_before=seated_before))
        await panels.offer_time_zone(interaction)
