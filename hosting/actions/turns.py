"""What a seat can do during a game."""

from collections.abc import Iterator
from contextlib import contextmanager

from hosting.actions import clocks, progress
from hosting.model.changes import Change
from hosting.model.errors import Refusal
from hosting.model.players import Away
from hosting.model.table import Status, Table
from rules.engine import Seat
from rules.engine.rehearsal import NotOffered, Rehearsal

NOTE_LIMIT = 1000
_NOT_OPEN = "That choice is not open to you now, so nothing changed."


def obstacle(table: Table, seat: Seat) -> str:
    """Why the player cannot move even on their turn, if there is a reason."""
    holder, wait = table.seats[seat].holder, table.seats[seat].wait
    if holder.lapsed:
        return "The computer has your seat. Tap **Take my seat back** to play on."
    if table.pause:
        return "The game is paused, so nobody can move."
    if table.sealing:
        return "The new dice are being sealed. Play goes on in a moment."
    if holder.away is Away.COVERED:
        return "You have left your turns to the computer. `/away days:0` brings you back."
    if wait and wait.timed_out:
        return "Your time ran out, so the computer is playing this turn."
    if table.computer_to_move and not table.traits.public:  # so the same moves get the same replies
        return "The computer is moving."
    return ""


def seat_to_act(table: Table, player_id: int, counter: int, key: str = "") -> Seat:
    """The player's seat, provided that they are answering its present question.

    An act in passing, such as a gift, leaves that question open on every screen.
    """
    seat = table.seat_in_play(player_id)
    own = table.seats[seat]
    if reason := obstacle(table, seat):
        raise Refusal(f"Nothing changed. {reason}")
    leeway = own.wait.acts_in_passing if own.wait else 0
    if leeway and table.match.is_extra(seat, key):
        leeway = 0
    if not own.counter - leeway <= counter <= own.counter:
        advice = "Here is your turn as it stands." if own.wait else "It is not your turn."
        raise Refusal(f"That was for an earlier question, so nothing changed. {advice}")
    return seat


def preview(table: Table, seat: Seat, key: str) -> Rehearsal:
    with _asking_the_rules(table, _NOT_OPEN):
        return table.match.preview(seat, key)


def choose(change: Change, counter: int, key: str) -> None:
    table = change.table
    seat = seat_to_act(table, change.actor, counter, key)
    holder, kind = table.seats[seat].holder, key.partition(".")[0]
    holder.last_answer = counter, table.log_length
    with _asking_the_rules(table, _NOT_OPEN), progress.step(change, seat, in_person=True) as match:
        match.choose(seat, key)
        clocks.note_answer(change, seat)
    if table.is_learning(seat) and kind not in holder.answered_kinds:
        holder.answered_kinds.append(kind)


def preview_order(table: Table, seat: Seat, menu_id: str, value: str) -> Rehearsal | None:
    """The moves that the order would make at once, if its question is open."""
    if obstacle(table, seat):
        return None
    with _asking_the_rules(table, _NOT_OPEN):
        return table.match.preview_order(seat, menu_id, value)


def undo(change: Change, counter: int) -> None:
    table = change.table
    seat = seat_to_act(table, change.actor, counter)
    refusal = "There is nothing to undo: a roll, a draw or a finished turn stands."
    with _asking_the_rules(table, refusal), progress.step(change, seat, in_person=True) as match:
        match.undo(seat)


def give_order(change: Change, menu_id: str, value: str, counter: int | None = None) -> None:
    """With a counter, it was confirmed as the answer to that question."""
    table = change.table
    if counter is not None:
        seat_to_act(table, change.actor, counter)
    seat = table.seat_in_play(change.actor)
    own, reason = table.seats[seat], obstacle(table, seat)
    if reason and (own.wait or own.holder.lapsed or table.sealing):
        raise Refusal(reason)
    refusal = "That order no longer applies. Pick from the list as it is now."
    own.holder.last_answer = own.counter, table.log_length
    with _asking_the_rules(table, refusal), progress.step(change, seat, in_person=True) as match:
        match.give_order(seat, menu_id, value)
        if match.moves:
            clocks.note_answer(change, seat)


def keep_hint(change: Change, move_count: int, plan: list[str]) -> None:
    if wait := change.table.seats[change.table.seat_in_play(change.actor)].wait:
        wait.hint = move_count, plan


def hinted(table: Table, seat: Seat) -> list[str]:
    """The plan that the player was given, for as long as they follow it."""
    wait, draft = table.seats[seat].wait, table.seats[seat].holder.draft
    move_count, plan = wait.hint if wait and wait.hint else (None, [])
    return plan if move_count == table.move_count and plan[: len(draft)] == draft else []


def seat_with_a_note(table: Table, player_id: int) -> Seat:
    if (seat := table.seat_of(player_id)) is None or table.status is Status.OVER:
        raise Refusal("A note belongs to a seat at a live table, and you have none here.")
    return seat


def keep_note(change: Change, note: str) -> None:
    seat = seat_with_a_note(change.table, change.actor)
    if len(note := note.strip()) > NOTE_LIMIT:
        raise Refusal(
            f"A note can be {NOTE_LIMIT:,} characters at most, and that has {len(note):,}. "
            "Your old note is unchanged."
        )
    change.table.seats[seat].holder.note = note


@contextmanager
def _asking_the_rules(table: Table, refusal: str) -> Iterator[None]:
    with table.blamed_for_errors():
        try:
            yield
        except NotOffered:
            raise Refusal(refusal) from None
