"""Ending or pausing by agreement. Everyone who has not lapsed must agree."""

from hosting.actions import clocks, endings, lobby, moderation, seating
from hosting.model.changes import Change
from hosting.model.errors import Refusal
from hosting.model.players import DAY
from hosting.model.reasons import Fate, Proposal
from hosting.model.table import Ending, Pause, Status
from hosting.model.table_parts import Motion, Venue
from rules.engine import who

AIMS = {Motion.END: "end the game with no result", Motion.PAUSE: "pause the game"}
PROPOSAL_LIFE = 7 * DAY


def vote(change: Change, motion: Motion) -> None:
    table, proposals = change.table, change.table.proposals
    seat = table.seat_in_play(change.actor)
    if table.traits.must_end:
        raise Refusal(
            "An event's table cannot be paused or ended by its players. Ask its organiser."
        )
    if motion is Motion.END and table.challenge:
        raise Refusal("You have one try, which waits for you. To give it up, use `/game resign`.")
    if motion is Motion.PAUSE and table.pause:
        raise Refusal("This game is already paused. `/game resume` carries on.")
    voters, lapsed = proposals.votes.setdefault(motion, []), table.seats[seat].holder.lapsed
    played_since = any(holder.recap_from > proposals.voted_at for holder in table.holders)
    if seat in voters and not (played_since or lapsed):
        raise Refusal("You have already asked for that. It happens once the others agree.")
    if lapsed and table.status is Status.PLAYING:
        seating.take_back(change)
    for other in () if voters else table.people.keys() - {seat}:
        clocks.owe_panel(change, other)
        if not table.seats[other].holder.lapsed:
            change.call(table.people[other], Proposal(table.id))
    if seat not in voters:
        voters.append(seat)
    change.announce(f"{who(seat)} wants to {AIMS[motion]}.")
    proposals.voted_at, proposals.expire_at = table.log_length, table.now + PROPOSAL_LIFE
    count(change)


def answer(change: Change, motion: Motion, *, agree: bool) -> None:
    seat, votes = change.table.seat_in_play(change.actor), change.table.proposals.votes
    if not votes.get(motion):
        raise Refusal(
            f"That proposal was turned down, carried or dropped. `/game {motion}` makes a new one."
        )
    if agree:
        vote(change, motion)
    else:
        endings.settle_proposal(change, motion, Fate.REFUSED)
        change.announce(f"{who(seat)} wants to play on.")


def expire(change: Change) -> None:
    table = change.table
    if table.proposals.votes and table.now >= table.proposals.expire_at:
        for motion in list(table.proposals.votes):
            endings.settle_proposal(change, motion, Fate.UNANSWERED)
        change.announce("The proposal expired after a week with no agreement, so the game goes on.")


def count(change: Change) -> None:
    """Someone who played on after the latest vote still counts, even if they then lapsed."""
    expire(change)
    table, proposals = change.table, change.table.proposals
    for motion, voters in list(proposals.votes.items()):
        electorate = {
            seat
            for seat in table.people
            if not table.seats[seat].holder.lapsed
            or table.seats[seat].holder.recap_from > proposals.voted_at
            or table.status is Status.SHELVED
        }
        if electorate and electorate <= set(voters):
            endings.settle_proposal(change, motion, Fate.CARRIED)
            if motion is Motion.END:
                endings.finish(change, Ending.AGREEMENT)
                return
            table.pause = table.pause or Pause.AGREEMENT
            change.announce("The game is paused by agreement, and the clocks are stopped.")


def resume(change: Change, here: Venue | None = None) -> None:
    """Take a lapsed seat back, and end any pause but a moderator's.

    A table that has given up its channel wakes `here`.
    """
    table = change.table
    seat = table.seat_in_play(change.actor)
    moderation.check_installed(table)
    if here and table.status is Status.SHELVED:
        moderation.move(change, here, "A player")
    if lapsed := table.seats[seat].holder.lapsed:
        seating.take_back(change)
    if table.pause is Pause.MODERATOR:
        raise Refusal("A moderator paused this game. Ask one to use `/tables resume`.")
    if table.pause:
        table.pause = None
        change.announce(f"{who(seat)} resumed the game.")
    elif not lapsed:
        raise Refusal("This game is not paused. `/play` shows how it stands.")


def end(change: Change, *, moderator: bool) -> None:
    """What `/game end` does: a player of the game votes, and anyone else needs the authority."""
    table = change.table
    if table.state is None or table.seat_of(change.actor) is None or _host_may_end(change):
        overrule(change, moderator=moderator)
    else:
        vote(change, Motion.END)


def overrule(change: Change, *, moderator: bool) -> None:
    table = change.table
    if not (moderator or _host_may_end(change) or table.status is Status.OVER):
        ender = "its host" if table.lobby else "its players together"
        raise Refusal(f"Only {ender}, or a moderator with Manage Threads, can end this.")
    if lobby.is_promised_to_others(table, change.actor) and not moderator and table.is_playable:
        raise Refusal("`/find` has promised this game to another player. To go, tap Leave.")
    moderation.end(change)


def _host_may_end(change: Change) -> bool:
    table = change.table
    stuck = table.lobby is not None or table.is_stuck
    return stuck and change.actor == table.host_id and not table.traits.must_end
