"""The ways in which a table ends."""

from hosting import outbox
from hosting.table import Ending, Status, Table
from rules.engine import Seat, who


def resign(table: Table, seat: Seat) -> None:
    """The computer takes the seat, which will count as last."""
    sitter = table.seats[seat]
    sitter.resigned, sitter.opened_by = True, None
    sitter.draft, sitter.orders = [], {}
    table.announce(f"{who(seat)} resigned.")
    if sum(not each.resigned for each in table.seats) == 1 or not table.people:
        finish(table, Ending.RESIGNATION)


def finish(table: Table, ending: Ending) -> None:
    if table.state is not None:
        outbox.owe_everyone(table)
    table.status, table.ending, table.active_at = Status.OVER, ending, table.now
    table.pause, table.votes, table.excluded = None, {}, []
    for sitter, place in zip(table.seats, _places(table), strict=True):
        sitter.waiting, sitter.deadline, sitter.opened_by, sitter.place = False, None, None, place


def _places(table: Table) -> list[int] | list[None]:
    resigned = [seat for seat, sitter in enumerate(table.seats) if sitter.resigned]
    if table.ending is Ending.PLAYED_OUT:
        assert table.match.outcome is not None
        return table.match.outcome.places(resigned)
    if table.ending is Ending.RESIGNATION:
        stayed = len(table.seats) - len(resigned)
        return [stayed + 1 if sitter.resigned else 1 for sitter in table.seats]
    return [None for _ in table.seats]
