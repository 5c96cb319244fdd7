"""Getting into a game: `/find`, the welcome post's buttons, and hearing of new tables."""

from functools import partial

from discord import app_commands

from cogs.client import Cog, Interaction
from cogs.delivery import membership
from cogs.messages import addresses as to
from cogs.screens import club, finding
from cogs.support import access, panels, replies, venues
from cogs.support.clicks import on_click
from cogs.support.game_option import GameId
from cogs.support.options import PACE_CHOICES
from hosting.model.errors import Refusal
from hosting.model.table_parts import Venue
from hosting.model.wishes import ANY, MOST_KEPT, Keep, Wish
from hosting.use_cases.finding import Found, Seeker
from hosting.use_cases.opening import Opening
from rules import GAMES


class Finding(Cog):
    @app_commands.command(description="Get a game within two days, with whoever else wants one")
    @app_commands.describe(
        game="By default, any that seats more than two",
        pace="By default your usual pace, or else any",
        keep="Keep me in this many such games, seating me again when one ends; 0 stops that",
    )
    @app_commands.choices(pace=PACE_CHOICES)
    async def find(
        self,
        interaction: Interaction,
        game: GameId = ANY,
        pace: str = ANY,
        keep: app_commands.Range[int, 0, MOST_KEPT] | None = None,
    ) -> None:
        await replies.privately(interaction)
        guild_id = venues.here(interaction).guild_id
        if keep == 0:
            await self._stop_keeping(interaction, guild_id, game or None)
            return
        seeker = await self._seeker(interaction)
        if keep is None:
            found = await self.hosting.finder.find(seeker, Wish(game, pace))
            await self._answer(interaction, guild_id, found)
        else:
            near = venues.for_later_tables(interaction)
            await self._keep(
                interaction, seeker, Keep(guild_id, seeker.person.id, game, pace, keep, near)
            )

    @on_click(to.Find)
    async def find_by_button(self, interaction: Interaction, click: to.Find) -> None:
        await replies.privately(interaction)
        if click.guild and interaction.guild_id is None:
            venue = (await self.hosting.servers.get(click.guild)).weekly_venue
            seeker = await self._from_afar(interaction, venue)
        else:
            seeker = await self._seeker(interaction)
        found = await self.hosting.finder.find(seeker, Wish(click.game or ANY))
        await self._answer(interaction, found.table.guild_id, found)

    @on_click(to.FindAnother)
    async def find_another(self, interaction: Interaction, click: to.FindAnother) -> None:
        await replies.privately(interaction)
        venue = (await self.hosting.tables.get(click.table)).venue
        seeker = await self._from_afar(interaction, venue)
        found = await self.hosting.finder.find(seeker, Wish())
        await self._answer(interaction, venue.guild_id, found)

    @on_click(to.KeepPlaying)
    async def keep_playing(self, interaction: Interaction, click: to.KeepPlaying) -> None:
        await replies.privately(interaction)
        table = await access.visible_table(interaction, click.table)
        person = await access.reader_of(interaction, table)
        keep = await self.hosting.finder.keep_playing(person, table.venue)
        await self.hosting.finder.keep(person, keep)
        await self._answer(interaction, table.guild_id, None)

    @on_click(to.StopKeeping)
    async def stop_keeping(self, interaction: Interaction, click: to.StopKeeping) -> None:
        await replies.privately(interaction)
        await self._stop_keeping(interaction, click.guild, None)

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
    async def show_subscriptions(self, interaction: Interaction, click: to.Subscriptions) -> None:
        """The first tap asks for every game, which the reply lets them narrow."""
        await replies.privately(interaction)
        players, guild_id = self.hosting.players, click.guild or venues.here(interaction).guild_id
        key = guild_id, interaction.user.id
        games = await players.subscriptions(*key) or await players.subscribe(*key, GAMES)
        await replies.show(interaction, club.subscriptions(guild_id, games))

    @on_click(to.Subscribe)
    async def subscribe(self, interaction: Interaction, click: to.Subscribe) -> None:
        await (replies.privately if click.games is None else replies.in_place)(interaction)
        games = (click.games or "").split(":")
        kept = await self.hosting.players.subscribe(click.guild, interaction.user.id, games)
        await replies.show(interaction, club.subscriptions(click.guild, kept))

    @on_click(to.SubscribeAmong)
    async def subscribe_among(self, interaction: Interaction, click: to.SubscribeAmong) -> None:
        await replies.in_place(interaction)
        players, key = self.hosting.players, (click.guild, interaction.user.id)
        others = set(await players.subscriptions(*key)) - set(club.among(click.first))
        kept = await players.subscribe(*key, {*others, *(click.games or "").split(":")})
        await replies.show(interaction, club.subscriptions(click.guild, kept))

    async def _seeker(self, interaction: Interaction) -> Seeker:
        if venues.can_make_a_thread_beside(interaction):
            opening = Opening.near(venues.here(interaction))
        else:
            thread = venues.can_make_threads(interaction)
            opening = await venues.opening(interaction, thread=thread, in_reply=False)
        return Seeker(replies.person(interaction), opening, partial(access.may_watch, interaction))

    async def _from_afar(self, interaction: Interaction, venue: Venue) -> Seeker:
        who = await access.member_of(interaction, guild_id := venue.guild_id)
        if not membership.reads(who, venue):
            raise Refusal("Use `/find` in one of that server's channels.")
        threaded = Venue.new_thread(guild_id, venue.parent_id)
        person = await access.as_known(self.client, who)
        return Seeker(
            person, Opening.near(threaded), lambda table: membership.reads(who, table.venue)
        )

    async def _keep(self, interaction: Interaction, seeker: Seeker, keep: Keep) -> None:
        """The first seat is found now, so that the reply can give it, or say why there is none."""
        finder, found = self.hosting.finder, None
        if await finder.is_short(keep):
            found = await finder.find(seeker, keep.wish, another=True)
        await finder.keep(seeker.person, keep)
        await self._answer(interaction, keep.guild_id, found)

    async def _stop_keeping(
        self, interaction: Interaction, guild_id: int, game_id: str | None
    ) -> None:
        stopped = await self.hosting.finder.stop_keeping(guild_id, interaction.user.id, game_id)
        left = await self.hosting.finder.keeps(interaction.user.id, guild_id)
        await replies.show(interaction, finding.stopped(left, were_any=stopped))

    async def _answer(self, interaction: Interaction, guild_id: int, found: Found | None) -> None:
        hosting, player_id = self.hosting, interaction.user.id
        keeps = await hosting.finder.keeps(player_id, guild_id)
        if found is None:
            await replies.show(interaction, finding.kept(keeps))
        else:
            found = found._replace(table=await venues.with_its_thread(interaction, found.table))
            subscribed = bool(await hosting.players.subscriptions(guild_id, player_id))
            await replies.show(interaction, finding.found(found, keeps, subscribed=subscribed))
        await panels.offer_time_zone(interaction)
