"""What a seat can do during a game."""

from collections.abc import Iterator
from contextlib import contextmanager

from hosting.actions import clocks, progress
from hosting.model.errors import Fault, Refusal
from hosting.model.players import Away
from hosting.model.table import Status, Table
from rules.engine import Seat
from rules.engine.rehearsal import NotOffered, Rehearsal

NOTE_LIMIT = 1000
_NOT_OPEN = "That choice is not open to you now, so nothing changed."


def seat_in_play(table: Table, player_id: int) -> Seat:
    if table.status is Status.LOBBY:
        raise Refusal("This game has not started yet. The host starts it from the lobby.")
    if table.status is Status.OVER:
        raise Refusal("This game is over. `/game new` opens another.")
    seat = table.seat_of(player_id)
    if seat is None:
        raise Refusal("You have no seat at this table. `/game list` shows lobbies you can join.")
    return seat


def obstacle(table: Table, seat: Seat) -> str:
    """Why the player cannot move even on their turn, if there is a reason."""
    occupant = table.seats[seat]
    if occupant.lapsed:
        return "The computer has your seat. Tap **Take my seat back** to play on."
    if table.pause:
        return "The game is paused, so nobody can move."
    if table.resealing:
        return "The new dice are being sealed. Play goes on in a moment."
    if occupant.away is Away.COVERED:
        return "You have left your turns to the computer. `/away days:0` brings you back."
    return "Your time ran out, so the computer is playing this turn." if occupant.timed_out else ""


def seat_to_act(table: Table, player_id: int, counter: int) -> Seat:
    """The player's seat, provided that they are answering its present question."""
    seat = seat_in_play(table, player_id)
    occupant = table.seats[seat]
    if reason := obstacle(table, seat):
        raise Refusal(f"Nothing changed. {reason}")
    if counter != occupant.counter:
        advice = "Here is your turn as it stands." if occupant.waiting else "It is not your turn."
        raise Refusal(f"That was for an earlier question, so nothing changed. {advice}")
    return seat


def preview(table: Table, seat: Seat, key: str) -> Rehearsal:
    with _asking_the_rules(table, _NOT_OPEN):
        return table.match.preview(seat, key)


def choose(table: Table, player_id: int, counter: int, key: str) -> None:
    seat = seat_to_act(table, player_id, counter)
    occupant, kind = table.seats[seat], key.partition(".")[0]
    occupant.last_answer = [counter, table.log_length]
    with _asking_the_rules(table, _NOT_OPEN), progress.step(table, seat, in_person=True) as match:
        match.choose(seat, key)
        clocks.note_answer(table, seat)
    if table.practice and kind not in occupant.answered_kinds:
        occupant.answered_kinds.append(kind)


def preview_order(table: Table, seat: Seat, menu_id: str, value: str) -> Rehearsal | None:
    """The move that the order would make at once, if its question is open."""
    if obstacle(table, seat):
        return None
    with _asking_the_rules(table, _NOT_OPEN):
        key = table.match.ordered_key(seat, menu_id, value)
        return None if key is None else table.match.preview(seat, key)


def undo(table: Table, player_id: int, counter: int) -> None:
    seat = seat_to_act(table, player_id, counter)
    refusal = "There is nothing to undo: a roll, a draw or a finished turn stands."
    with _asking_the_rules(table, refusal), progress.step(table, seat, in_person=True) as match:
        match.undo(seat)


def give_order(table: Table, player_id: int, menu_id: str, value: str) -> None:
    seat = seat_in_play(table, player_id)
    occupant, reason = table.seats[seat], obstacle(table, seat)
    if reason and (occupant.waiting or occupant.lapsed or table.resealing):
        raise Refusal(reason)
    refusal = "That order no longer applies. Pick from the list as it is now."
    occupant.last_answer = [occupant.counter, table.log_length]
    with _asking_the_rules(table, refusal), progress.step(table, seat, in_person=True) as match:
        match.give_order(seat, menu_id, value)
        if match.moves:
            clocks.note_answer(table, seat)


def keep_note(table: Table, player_id: int, note: str) -> None:
    seat = table.seat_of(player_id)
    if seat is None or table.status is Status.OVER:
        raise Refusal("A note belongs to a seat at a live table, and you have none here.")
    if len(note := note.strip()) > NOTE_LIMIT:
        raise Refusal(
            f"A note can be {NOTE_LIMIT:,} characters at most, and that has {len(note):,}. "
            "Your old note is unchanged."
        )
    table.seats[seat].note = note


@contextmanager
def _asking_the_rules(table: Table, refusal: str) -> Iterator[None]:
    try:
        yield
    except NotOffered:
        raise Refusal(refusal) from None
    except Exception as error:
        raise Fault(table.id) from error
