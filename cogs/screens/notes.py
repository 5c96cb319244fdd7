"""A player's private note on a table."""

import re

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Button
from cogs.messages.message import Card, Document, Message
from hosting.model.errors import Refusal
from hosting.model.table import Status, Table

TITLE = "Your note"


def note(table: Table, player_id: int) -> Message:
    seat = table.seat_of(player_id)
    if seat is None or table.status is Status.OVER:
        raise Refusal("A note belongs to a seat at a live table, and you have none here.")
    kept = table.seats[seat].note
    buttons = [
        Button("Edit" if kept else "Write a note", to.EditNote(table.id)),
        Button("Back to the game", to.TurnPanel(table.id)),
    ]
    return Message(
        f"**{text.full_title(table)}** · only you can see your note, and it shows on your panel.",
        cards=[Card(text.escaped(kept), TITLE)] * bool(kept),
        rows=[buttons],
    )


def refused(reason: str, typed: str) -> Message:
    """What was typed comes back, so that it is not lost."""
    document = Document("note.txt", typed.encode(), "What you typed")
    return Message(f"{reason} Here is what you typed.", document=document)


def as_typed(shown: str) -> str:
    return re.sub(r"\\(.)", r"\1", shown).replace("@\N{ZERO WIDTH SPACE}", "@")
