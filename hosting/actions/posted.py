"""Keeping a table's lobby, adverts and buttons true after they have been posted."""

import zlib

from hosting.actions import lobby
from hosting.model.messages import EDITS, Posted, Showing
from hosting.model.table import Status, Table


def note(table: Table, channel_id: int, message_id: int, showing: Showing, shown: Table) -> None:
    """Remember a message that was written from `shown`, the table as it then stood."""
    others = [each for each in table.posted if each.message_id != message_id]
    table.posted = [*others, Posted(channel_id, message_id, showing, _facts(shown, showing))]


def is_noted(table: Table, message_id: int) -> bool:
    """Whether the message is known to show the table as it stands, or needs no watching."""
    noted = any(each.message_id == message_id for each in set(table.posted) - set(stale(table)))
    return noted or (table.status is not Status.LOBBY and not table.posted)


def has_conditions(table: Table) -> bool:
    """Whether a post now has buttons that will stop making sense."""
    return table.under_way and any(_conditions(table))


def stale(table: Table) -> list[Posted]:
    """Only the latest post keeps its buttons for proposals, pauses and seats."""
    superseded = [each for each in table.posted if each.showing is Showing.CONDITIONS][:-1]
    return [
        each
        for each in table.posted
        if each.facts != _facts(table, each.showing) or each in superseded
    ]


def edited(table: Table, shown: Table, done: list[Posted], lost: list[Posted]) -> None:
    for each in done:
        if each.showing is not Showing.CONDITIONS:
            note(table, each.channel_id, each.message_id, each.showing, shown)
    table.posted = [each for each in table.posted if each not in (*done, *lost)]


def keep_true(table: Table) -> None:
    """What is said of a lobby that is no more stays true, and needs no further watching."""
    for each in table.posted:
        if each.message_id == table.redrawing:
            note(table, each.channel_id, each.message_id, each.showing, table)
    outdated = stale(table)
    if table.status is not Status.LOBBY:
        table.posted = [
            each for each in table.posted if each in outdated or each.showing is Showing.CONDITIONS
        ]
    if outdated and (delivery := table.delivery(EDITS)).owed == delivery.settled:
        table.owe(EDITS)


def _facts(table: Table, showing: Showing) -> int:
    facts: object
    if showing is Showing.CONDITIONS:
        facts = table.under_way, table.channel_id, _conditions(table)
    elif table.state is not None or table.starting:
        facts = "begun"
    elif table.status is Status.OVER:
        facts = "closed"
    else:
        seating = [each.name for each in table.seats], table.host_id, table.invited, table.closed
        timing = table.starts_itself, lobby.starts_at(table)
        facts = (
            table.name,
            table.channel_id,
            table.pace,
            sorted(table.options.items()),
            seating,
            timing,
        )
    return zlib.crc32(repr(facts).encode())


def _conditions(table: Table) -> tuple[object, ...]:
    lapsed = [seat for seat in table.people if table.seats[seat].lapsed]
    return lapsed, table.open_seats, table.pause, sorted(table.votes)
