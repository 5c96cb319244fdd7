"""Showing a person their panel as the answer to an interaction."""

import discord

from cogs.client import Interaction
from cogs.messages import addresses as to
from cogs.screens import foretelling, panel, post, preferences
from cogs.screens.answers import START, Bookmark
from cogs.support import replies
from hosting.actions import turns
from hosting.model.table import Status, Table
from rules.engine.rehearsal import Rehearsal

DM_ADVICE = (
    "I could not send you a DM, so your turns are here behind **Play**. To get them by DM too, "
    "tap the server's name, open Privacy Settings and allow direct messages."
)


async def show(
    interaction: Interaction,
    table: Table,
    *,
    notice: str = "",
    news: str = "",
    bookmark: Bookmark = START,
    since: int | None = None,
    hint: bool = False,
) -> None:
    """Someone with no seat gets the spectator's view. `since` is where the recap starts."""
    hosting, seat = interaction.client.hosting, table.seat_of(interaction.user.id)
    interaction.client.unconfirmed.pop((table.id, interaction.user.id), None)
    tournament = None
    if table.ending and table.tournament_id:
        tournament = await hosting.tournaments.get(table.tournament_id)
    if seat is None or table.state is None:
        if table.status is Status.PLAYING:
            notice = "You have no seat here, so you are watching. `/find` gets you a game."
        player = await hosting.players.get(interaction.user.id)
        await replies.show(interaction, post.for_spectator(table, player, notice, tournament))
        return
    own, player = table.seats[seat], table.people[seat]
    advise = player.dms_closed and not player.told_about_dms
    recap = await hosting.tables.log(table, seat, own.holder.recap_from if since is None else since)
    mid_turn = own.wait is not None and own.wait.answered
    elsewhere = None if mid_turn else _next(table, await hosting.find.waiting_for(player.id))
    in_server = interaction.guild_id is not None
    notices = (notice, DM_ADVICE if advise else "")
    occasion = panel.Occasion(recap, notices, bookmark, elsewhere, news, in_server, tournament)
    if table.ending and table.challenge:
        challenge, _ = await hosting.challenges.of(table.challenge)
        occasion = occasion._replace(challenge=challenge)
    with table.blamed_for_errors():
        if hint and (plan := turns.hinted(table, seat)):
            occasion = occasion._replace(hint=foretelling.hint(table, seat, plan))
        shown = panel.panel(table, seat, occasion)
    await replies.show(interaction, shown)
    if advise:
        await hosting.players.change(player.id, told_about_dms=True)


async def show_outcome(
    interaction: Interaction, table: Table, since: int | None = None, notice: str = ""
) -> None:
    """Show what an act did, and then what the computer did in reply."""
    await show(interaction, table, since=since, notice=notice)
    if table.computer_to_move:
        table = await interaction.client.hosting.scheduler.after_computers(table)
        await show(interaction, table, since=since, notice=notice)


async def ask_to_confirm(
    interaction: Interaction, table: Table, preview: Rehearsal, confirm: to.Move
) -> None:
    seat = table.seat_in_play(interaction.user.id)
    interaction.client.unconfirmed[table.id, interaction.user.id] = confirm
    with table.blamed_for_errors():
        shown = panel.confirmation(table, seat, preview, confirm)
    await replies.show(interaction, shown)


async def offer_time_zone(interaction: Interaction) -> None:
    """Once, when a player first sits down."""
    hosting = interaction.client.hosting
    if not (await hosting.players.get(interaction.user.id)).offered_time_zone:
        player = await hosting.players.change(interaction.user.id, offered_time_zone=True)
        if player.time_zone is None:
            await replies.follow_up(
                interaction, preferences.time_zone_offer(discord.utils.utcnow())
            )


def _next(table: Table, waiting: list[int]) -> int | None:
    """Round the tables by number, which visits each although some are always waiting."""
    others = sorted(each for each in waiting if each != table.id)
    return next((each for each in others if each > table.id), next(iter(others), None))
