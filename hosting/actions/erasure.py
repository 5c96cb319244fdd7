"""Taking an erased player out of a table or a tournament."""

from contextlib import suppress

from hosting.actions import moderation, organising
from hosting.model.changes import Change, TournamentChange
from hosting.model.errors import Refusal
from hosting.model.players import FORMER_PLAYER
from hosting.model.reasons import Leaving
from hosting.model.seats import EarlierHolder
from hosting.model.table import Status
from hosting.model.table_parts import NOBODY


def forget(change: Change) -> None:
    """Leave the game whole for the others, with nothing in it that names this person."""
    table, player_id = change.table, change.actor
    if table.host_id == player_id:
        table.host_id, table.name = NOBODY, ""
    moderation.remove(change, player_id, "A player had their data erased.")
    for seat in table.seats:
        if (holder := seat.holder).player and holder.player.id == player_id:
            if table.status is not Status.OVER:
                table.exclude(player_id)
            holder.player, holder.name, holder.erased = None, FORMER_PLAYER, True
            holder.reply_times = []
        if seat.opened_by == player_id:
            seat.opened_by = NOBODY
        seat.earlier = [
            EarlierHolder(FORMER_PLAYER, None, each.until) if each.player_id == player_id else each
            for each in seat.earlier
        ]


def forget_entrant(change: TournamentChange, player_id: int) -> None:
    tournament = change.tournament
    with suppress(Refusal):  # it is over, or they are not in it
        organising.withdraw(change, player_id, Leaving.GONE)
    for entrant in tournament.entrants:
        if entrant.player_id == player_id:
            entrant.player_id, entrant.name = None, FORMER_PLAYER
        entrant.former = [
            each._replace(player_id=None, name=FORMER_PLAYER)
            if each.player_id == player_id
            else each
            for each in entrant.former
        ]
    if tournament.champion_id == player_id:
        tournament.champion_id = None
