"""A player's private note on a table."""

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Button
from cogs.messages.message import Card, Document, Message
from hosting.actions import turns
from hosting.model.table import Table

TITLE = "Your note"


def note(table: Table, player_id: int) -> Message:
    kept = table.seats[turns.seat_with_a_note(table, player_id)].holder.note
    buttons = [
        Button("Edit" if kept else "Write a note", to.EditNote(table.id)),
        Button("Back to the game", to.TurnPanel(table.id)),
    ]
    return Message(
        f"**{text.full_title(table)}** · only you can see your note, and it shows on your panel.",
        cards=[Card(text.escaped(kept), TITLE)] if kept else [],
        rows=[buttons],
    )


def refused(reason: str, typed: str) -> Message:
    """What was typed comes back, so that it is not lost."""
    document = Document("note.txt", typed.encode(), "What you typed")
    return Message(f"{reason} Here is what you typed.", document=document)
