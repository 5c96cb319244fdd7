"""The seats that someone may open for a substitute."""

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Button, in_rows
from cogs.messages.message import Message
from hosting.actions import seating
from hosting.model.errors import Refusal
from hosting.model.table import Table
from rules.engine import who


def openings(table: Table, player_id: int, moderator: bool) -> Message:
    own, under_way = table.seat_of(player_id), table.under_way
    buttons = [
        Button(
            "Open my seat"
            if seat == own
            else text.plainly_named(table, f"Open {who(seat)}'s seat"),
            to.OpenSeat(table.id, seat),
        )
        for seat in table.people
        if under_way and seating.may_open(table, seat, player_id, moderator=moderator)
    ]
    if not table.traits.takes_substitutes:
        raise Refusal("This table takes no substitutes. `/game resign` gives up your seat.")
    if not buttons:
        raise Refusal(
            "There is no seat here for you to open. In a game under way, players can open their "
            "own, and the host or a moderator can open one that has lapsed."
        )
    sentence = (
        f"Anyone new to **{text.full_title(table)}** may take an open seat, with its secrets. "
        "Until then its player keeps it, and can close it again."
    )
    return Message(sentence, rows=in_rows(buttons))
