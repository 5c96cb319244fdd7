"""Taking an erased player out of a table."""

from hosting.actions import moderation
from hosting.model.seats import EarlierHolder
from hosting.model.table import NOBODY, Status, Table

FORMER_PLAYER = "Former player"


def forget(table: Table, player_id: int, alias: int) -> None:
    """Leave the game whole for the others, with nothing in it that names this person."""
    if table.host_id == player_id:
        table.host_id, table.name = NOBODY, ""
    moderation.remove(table, player_id, "A player had their data erased.")
    for occupant in table.seats:
        if occupant.player and occupant.player.id == player_id:
            if table.status is not Status.OVER:
                table.exclude(player_id)
            occupant.player, occupant.name, occupant.alias = None, FORMER_PLAYER, alias
            occupant.reply_times, occupant.news = [], None
        if occupant.opened_by == player_id:
            occupant.opened_by = NOBODY
        occupant.earlier = [
            EarlierHolder(FORMER_PLAYER, None, each.until) if each.player_id == player_id else each
            for each in occupant.earlier
        ]
    table.invited = [each for each in table.invited if each != player_id]
