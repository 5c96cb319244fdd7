"""Ending or pausing by agreement. Everyone who has not lapsed must agree."""

from hosting import endings, outbox, seating
from hosting.errors import Refusal
from hosting.table import Ending, Motion, Pause, Status, Table
from rules.engine import Seat, who

AIMS = {Motion.END: "end the game with no result", Motion.PAUSE: "pause the game"}


def vote(table: Table, seat: Seat, motion: Motion) -> None:
    if motion is Motion.PAUSE and table.pause:
        raise Refusal("This game is already paused. `/game resume` carries on.")
    voters = table.votes.setdefault(motion, [])
    played_since = any(sitter.recap_from > table.voted_at for sitter in table.seats)
    if seat in voters and not (played_since or table.seats[seat].lapsed):
        raise Refusal("You have already asked for that. It happens once the others agree.")
    if table.seats[seat].lapsed and table.status is Status.PLAYING:
        seating.take_back(table, seat)
    if not voters:
        for other in table.people.keys() - {seat}:
            outbox.owe_panel(table, other)
    voters += [seat] * (seat not in voters)
    table.announce(f"{who(seat)} wants to {AIMS[motion]}.")
    table.voted_at = table.log_length
    count(table)


def refuse(table: Table, seat: Seat, motion: Motion) -> None:
    if not table.votes.pop(motion, None):
        raise Refusal("Nobody is asking for that now, so the game goes on.")
    table.announce(f"{who(seat)} wants to play on.")


def count(table: Table) -> None:
    """Someone who played on after the latest vote still counts, even if they then lapsed."""
    electorate = {
        seat
        for seat in table.people
        if not table.seats[seat].lapsed
        or table.seats[seat].recap_from > table.voted_at
        or table.status is Status.SHELVED
    }
    for motion, voters in list(table.votes.items()):
        if electorate and electorate <= set(voters):
            del table.votes[motion]
            if motion is Motion.END:
                endings.finish(table, Ending.AGREEMENT)
                return
            table.pause = table.pause or Pause.AGREEMENT
            table.announce("The game is paused by agreement, and the clocks are stopped.")


def resume(table: Table, seat: Seat) -> None:
    """Any one player may end a pause, unless a moderator called it."""
    if table.pause is None:
        raise Refusal("This game is not paused. `/play` shows how it stands.")
    if table.pause is Pause.MODERATOR:
        raise Refusal("A moderator paused this game. Ask one to use `/tables resume`.")
    table.pause = None
    table.announce(f"{who(seat)} resumed the game.")
