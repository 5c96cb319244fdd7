"""What a seat can do during a game."""

from collections.abc import Iterator
from contextlib import contextmanager

from hosting import progress
from hosting.table import Entry, Refusal, Status, Table
from rules.engine import Seat, who
from rules.engine.rehearsal import NotOffered, Rehearsal


def seat_in_play(table: Table, player_id: int) -> Seat:
    if table.status is Status.LOBBY:
        raise Refusal("This game has not started yet. The host starts it from the lobby.")
    if table.status is Status.OVER:
        raise Refusal("This game is over. `/game new` opens another.")
    seat = table.seat_of(player_id)
    if seat is None:
        raise Refusal("You have no seat at this table. `/game list` shows lobbies you can join.")
    return seat


def seat_to_act(table: Table, player_id: int, counter: int) -> Seat:
    """The player's seat, provided that they are answering its present question."""
    seat = seat_in_play(table, player_id)
    sitter = table.seats[seat]
    if sitter.timed_out:
        raise Refusal("Your time ran out, so the computer is playing this turn.")
    if counter != sitter.counter:
        advice = "Here is your turn as it stands." if sitter.waiting else "It is not your turn."
        raise Refusal(f"That was for an earlier question, so nothing changed. {advice}")
    return seat


def preview(table: Table, seat: Seat, key: str) -> Rehearsal:
    with _only_if_offered("That choice is not open to you now, so nothing changed."):
        return table.match.preview(seat, key)


def choose(table: Table, player_id: int, counter: int, key: str) -> None:
    seat = seat_to_act(table, player_id, counter)
    with (
        _only_if_offered("That choice is not open to you now, so nothing changed."),
        progress.step(table, seat, in_person=True) as match,
    ):
        table.seats[seat].buzzed = table.seats[seat].waits
        match.choose(seat, key)


def undo(table: Table, player_id: int, counter: int) -> None:
    seat = seat_to_act(table, player_id, counter)
    with (
        _only_if_offered("There is nothing to undo: a roll, a draw or a finished turn stands."),
        progress.step(table, seat, in_person=True) as match,
    ):
        match.undo(seat)


def give_order(table: Table, player_id: int, menu_id: str, value: str) -> None:
    seat = seat_in_play(table, player_id)
    with (
        _only_if_offered("That order no longer applies. Pick from the list as it is now."),
        progress.step(table, seat, in_person=True) as match,
    ):
        match.give_order(seat, menu_id, value)


def time_out(table: Table) -> None:
    """Give the computer every turn whose deadline has passed."""
    for seat, sitter in enumerate(table.seats):
        if sitter.deadline is not None and sitter.deadline <= table.now:
            sitter.deadline, sitter.timed_out = None, True
            table.write(Entry(f"{who(seat)} ran out of time, so the computer played the turn."))


@contextmanager
def _only_if_offered(refusal: str) -> Iterator[None]:
    try:
        yield
    except NotOffered:
        raise Refusal(refusal) from None
