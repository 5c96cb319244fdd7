"""Sealing a table's dice: nothing is rolled until the hash of its seed has been posted."""

import secrets

from hosting.actions import clocks, progress
from hosting.model.changes import Change
from hosting.model.outbox import Sent, home_of
from hosting.model.reasons import Seal
from hosting.model.table_parts import Dice


def new_seed() -> bytes:
    return secrets.token_bytes(32)


def seal(change: Change, given: Dice | None = None) -> None:
    """New dice, unless they are given."""
    table = change.table
    table.dice = given or Dice(new_seed().hex(), rolls=table.dice.rolls if table.dice else 0)
    if table.traits.public:
        change.owe(home_of(table), Seal(table.id))
    else:
        note_sealed(change, None)


def note_sealed(change: Change, sent: Sent | None) -> None:
    """The hash has been posted or, with nothing sent, cannot be."""
    table = change.table
    assert table.dice is not None
    if table.lobby and not sent and not table.traits.prearranged:
        table.dice, table.lobby.starts_itself, table.lobby.promises = None, False, {}
        return
    table.dice.sealed = True
    if sent:
        table.dice.channel_id, table.dice.message_id = sent.channel_id, sent.message_id
    if table.lobby:
        with table.blamed_for_errors():
            progress.begin(change)
    else:
        change.post()
        for seat in table.people:
            clocks.owe_panel(change, seat)
