"""The ways in which a table ends."""

from hosting import outbox
from hosting.table import CHANNEL, Ending, Entry, Refusal, Status, Table
from rules.engine import Seat, who


def resign(table: Table, seat: Seat) -> None:
    """The computer takes the seat, which will count as last."""
    sitter = table.seats[seat]
    sitter.resigned, sitter.deadline, sitter.wants_end = True, None, False
    sitter.draft, sitter.orders = [], {}
    table.write(Entry(f"{who(seat)} resigned."))
    table.owe(CHANNEL)
    if sum(not each.resigned for each in table.seats) == 1 or not table.people:
        finish(table, Ending.RESIGNATION)
    else:
        _end_if_agreed(table)


def vote_to_end(table: Table, seat: Seat) -> None:
    if table.seats[seat].wants_end:
        raise Refusal("You have already asked to end this game. It ends once the others agree.")
    table.seats[seat].wants_end = True
    table.write(Entry(f"{who(seat)} wants to end the game with no result."))
    table.owe(CHANNEL)
    _end_if_agreed(table)


def play_on(table: Table, seat: Seat) -> None:
    """Turn down the proposal to end, which clears every vote for it."""
    if not any(sitter.wants_end for sitter in table.seats):
        raise Refusal("Nobody is asking to end this game, so it goes on.")
    for sitter in table.seats:
        sitter.wants_end = False
    table.write(Entry(f"{who(seat)} wants to play on, so the game continues."))
    table.owe(CHANNEL)


def end_now(table: Table) -> None:
    """For a moderator, or the host of a lobby. It never needs the game's state."""
    if table.status is Status.OVER:
        raise Refusal("This game is already over. `/game new` opens another.")
    finish(table, Ending.LOBBY_CLOSED if table.status is Status.LOBBY else Ending.MODERATOR)
    table.owe(CHANNEL)


def finish(table: Table, ending: Ending) -> None:
    if table.status is Status.PLAYING:
        outbox.owe_everyone(table)
    table.status, table.ending = Status.OVER, ending
    for sitter, place in zip(table.seats, _places(table), strict=True):
        sitter.waiting, sitter.deadline, sitter.place = False, None, place


def _end_if_agreed(table: Table) -> None:
    if all(table.seats[seat].wants_end for seat in table.people):
        finish(table, Ending.AGREEMENT)


def _places(table: Table) -> list[int] | list[None]:
    resigned = [seat for seat, sitter in enumerate(table.seats) if sitter.resigned]
    if table.ending is Ending.PLAYED_OUT:
        assert table.match.outcome is not None
        return table.match.outcome.places(resigned)
    if table.ending is Ending.RESIGNATION:
        stayed = len(table.seats) - len(resigned)
        return [stayed + 1 if sitter.resigned else 1 for sitter in table.seats]
    return [None for _ in table.seats]
