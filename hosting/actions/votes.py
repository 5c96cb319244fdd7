"""Ending or pausing by agreement. Everyone who has not lapsed must agree."""

from hosting.actions import endings, moderation, outbox, seating, turns
from hosting.model.errors import Refusal
from hosting.model.players import DAY
from hosting.model.seats import News
from hosting.model.table import Ending, Motion, Pause, Status, Table, Venue
from rules.engine import Seat, who

AIMS = {Motion.END: "end the game with no result", Motion.PAUSE: "pause the game"}
PROPOSAL_LIFE = 7 * DAY


def vote(table: Table, seat: Seat, motion: Motion) -> None:
    if table.tournament_id is not None:
        raise Refusal(
            "An event's table cannot be paused or ended by its players. Ask its organiser."
        )
    if motion is Motion.PAUSE and table.pause:
        raise Refusal("This game is already paused. `/game resume` carries on.")
    voters = table.votes.setdefault(motion, [])
    played_since = any(occupant.recap_from > table.voted_at for occupant in table.seats)
    if seat in voters and not (played_since or table.seats[seat].lapsed):
        raise Refusal("You have already asked for that. It happens once the others agree.")
    if table.seats[seat].lapsed and table.status is Status.PLAYING:
        seating.take_back(table, seat)
    if not voters:
        for other in table.people.keys() - {seat}:
            outbox.owe_panel(table, other)
            if not table.seats[other].lapsed:
                outbox.tell(table, other, News.PROPOSAL)
    voters += [seat] * (seat not in voters)
    table.announce(f"{who(seat)} wants to {AIMS[motion]}.")
    table.voted_at, table.votes_expire_at = table.log_length, table.now + PROPOSAL_LIFE
    count(table)


def refuse(table: Table, seat: Seat, motion: Motion) -> None:
    if not table.votes.pop(motion, None):
        raise Refusal("Nobody is asking for that now, so the game goes on.")
    table.announce(f"{who(seat)} wants to play on.")


def expire(table: Table) -> None:
    if table.votes and table.now >= table.votes_expire_at:
        table.votes = {}
        table.announce("The proposal expired after a week with no agreement, so the game goes on.")


def count(table: Table) -> None:
    """Someone who played on after the latest vote still counts, even if they then lapsed."""
    expire(table)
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


def resume(table: Table, player_id: int, here: Venue | None = None) -> None:
    """Take a lapsed seat back, and end any pause but a moderator's.

    A table that has given up its channel wakes `here`.
    """
    seat = turns.seat_in_play(table, player_id)
    if here and table.status is Status.SHELVED:
        moderation.move(table, here, "A player")
    if lapsed := table.seats[seat].lapsed:
        seating.take_back(table, seat)
    if table.pause is Pause.MODERATOR:
        raise Refusal("A moderator paused this game. Ask one to use `/tables resume`.")
    if table.pause:
        table.pause = None
        table.announce(f"{who(seat)} resumed the game.")
    elif not lapsed:
        raise Refusal("This game is not paused. `/play` shows how it stands.")


def end(table: Table, player_id: int, *, moderator: bool) -> None:
    """What `/game end` does: a player of the game votes, and anyone else needs the authority."""
    seat = table.seat_of(player_id) if table.state is not None else None
    if seat is None or _host_may_end(table, player_id):
        overrule(table, player_id, moderator=moderator)
    else:
        vote(table, turns.seat_in_play(table, player_id), Motion.END)


def overrule(table: Table, player_id: int, *, moderator: bool) -> None:
    if not (moderator or _host_may_end(table, player_id) or table.status is Status.OVER):
        ender = "its host" if table.status is Status.LOBBY else "its players together"
        raise Refusal(f"Only {ender}, or a moderator with Manage Threads, can end this.")
    moderation.end(table)


def answer(table: Table, player_id: int, motion: Motion, *, agree: bool) -> None:
    seat = turns.seat_in_play(table, player_id)
    if not agree:
        refuse(table, seat, motion)
    elif table.votes.get(motion):
        vote(table, seat, motion)
    else:
        raise Refusal(
            f"That proposal was turned down, carried or dropped. `/game {motion}` makes a new one."
        )


def _host_may_end(table: Table, player_id: int) -> bool:
    stuck = table.status is Status.LOBBY or table.pause is Pause.FAULT
    return stuck and player_id == table.host_id and table.tournament_id is None
