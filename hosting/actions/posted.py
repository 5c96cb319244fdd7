"""Keeping a table's lobby, adverts and buttons true after they have been posted."""

from hosting.actions import lobby
from hosting.model.changes import Change
from hosting.model.outbox import Recipient, To
from hosting.model.reasons import Edit
from hosting.model.table import Table
from hosting.model.table_parts import Posted, Showing

Said = dict[Posted, object]
"""The facts that each watched message gives."""


def said(table: Table) -> Said:
    return {each: _facts(table, each.showing) for each in table.posts.watched}


def watch(change: Change, posted: Posted, shown: Table) -> None:
    """Remember a message that was written from `shown`, the table as it then stood."""
    table = change.table
    if posted.showing is Showing.CONDITIONS:  # only the latest post keeps such buttons
        for each in [each for each in table.posts.watched if each.showing is posted.showing]:
            _edit(change, each)
    if posted not in table.posts.watched:
        table.posts.watched.append(posted)
    if _facts(shown, posted.showing) != _facts(table, posted.showing):
        _edit(change, posted)


def keep_true(change: Change, before: Said) -> None:
    """What is said of a lobby that is no more stays true, and needs no further watching."""
    table = change.table
    for each, facts in said(table).items():
        if facts != before.get(each, facts):
            _edit(change, each)
    if table.lobby is None:
        lasting = Showing.CONDITIONS, Showing.RESULT
        table.posts.watched = [each for each in table.posts.watched if each.showing in lasting]


def has_conditions(table: Table) -> bool:
    """Whether a post now has buttons that will stop making sense."""
    return table.under_way and any(_conditions(table))


def _edit(change: Change, posted: Posted) -> None:
    """A post loses the buttons that have gone stale, so it needs only the one edit."""
    table = change.table
    if posted.message_id != change.redrawing:
        change.owe(Recipient(To.CHANNEL, posted.channel_id), Edit(table.id, posted))
    if posted.showing is Showing.CONDITIONS:
        table.posts.watched.remove(posted)


def _facts(table: Table, showing: Showing) -> object:
    if showing is Showing.RESULT:
        return table.result
    if showing is Showing.CONDITIONS:
        return table.under_way, table.channel_id, _conditions(table)
    if (room := table.open_lobby) is None:
        return table.dice is None, table.channel_id
    seating = [each.name for each in table.holders], table.host_id, [*room.invited], room.closed
    timing = room.starts_itself, lobby.starts_at(table)
    return table.name, table.channel_id, table.pace, {**table.options}, seating, timing


def _conditions(table: Table) -> tuple[object, ...]:
    lapsed = [seat for seat in table.people if table.seats[seat].holder.lapsed]
    return lapsed, table.open_seats, table.pause, sorted(table.proposals.votes)
