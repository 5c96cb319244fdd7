"""Showing a person their panel as the answer to an interaction."""

from cogs import replies
from cogs.client import Interaction
from cogs.screens import panel, post
from cogs.screens.answers import START, Place
from hosting.table import Status, Table

DM_ADVICE = (
    "I could not send you a DM, so your turns are here behind **Play**. To get them by DM too, "
    "tap the server's name, open Privacy Settings and allow direct messages."
)


async def show(
    interaction: Interaction,
    table: Table,
    *,
    notice: str = "",
    place: Place = START,
    since: int | None = None,
) -> None:
    """Someone with no seat gets the spectator's view. `since` is where the recap starts."""
    hosting, seat = interaction.client.hosting, table.seat_of(interaction.user.id)
    if seat is None or table.state is None:
        if table.status is Status.PLAYING:
            notice = "You have no seat here, so you are watching. `/game list` shows lobbies."
        player = await hosting.player(interaction.user.id)
        await replies.show(interaction, post.for_spectator(table, player, notice))
        return
    sitter, player = table.seats[seat], table.people[seat]
    advise = player.dms_closed and not player.told_about_dms
    recap = await hosting.log(table, seat, sitter.recap_from if since is None else since)
    elsewhere = None if sitter.waiting else await hosting.find.waiting_for(player.id)
    notices = (notice, DM_ADVICE if advise else "")
    await replies.show(interaction, panel.panel(table, seat, recap, notices, place, elsewhere))
    if advise:
        async with hosting.change_player(player.id) as player:
            player.told_about_dms = True


async def show_outcome(interaction: Interaction, table: Table, since: int | None = None) -> None:
    """Show what an act did, and then what the computer did in reply."""
    await show(interaction, table, since=since)
    if table.computer_to_move:
        table = await interaction.client.steward.after_computers(table.id)
        await show(interaction, table, since=since)
