"""The ways in which a table ends."""

import math

from hosting.actions import clocks
from hosting.formats.fixtures import places_of
from hosting.model.changes import Change
from hosting.model.reasons import Ended, EndedAfterResigning, Fate, ProposalSettled
from hosting.model.seats import TableSeat
from hosting.model.table import Ending, Status, Table
from hosting.model.table_parts import Motion, Proposals
from rules.engine import Seat, who


def resign(change: Change) -> None:
    """The computer takes the seat, which will count as last."""
    table = change.table
    seat = table.seat_in_play(change.actor)
    holder = table.seats[seat].holder
    holder.resigned, holder.draft, holder.orders, holder.note = True, [], {}, ""
    table.seats[seat].opened_by = None
    change.announce(f"{who(seat)} resigned.")
    drop_unanswered_proposals(change, seat)
    if sum(not each.resigned for each in table.holders) == 1 or not table.people:
        finish(change, Ending.RESIGNATION)


def resigning_ends_it(table: Table, seat: Seat) -> bool:
    return sum(not each.resigned for each in table.holders) == 2 or list(table.people) == [seat]


def drop_unanswered_proposals(change: Change, leaver: Seat) -> None:
    """A departure is no vote, so what the leaver had not agreed to must be asked again."""
    votes = change.table.proposals.votes
    for motion, voters in list(votes.items()):
        if leaver in voters:
            voters.remove(leaver)
        elif voters:
            change.announce(f"The proposal to {motion} is dropped, since not everyone answered it.")
            settle_proposal(change, motion, Fate.UNANSWERED)
        if not voters:
            del votes[motion]


def settle_proposal(change: Change, motion: Motion, fate: Fate) -> None:
    table = change.table
    for proposer in table.proposals.votes.pop(motion)[:1]:
        change.tell(table.people.get(proposer), ProposalSettled(table.id, motion, fate))


def finish(change: Change, ending: Ending) -> None:
    table = change.table
    if table.state is not None or table.people:
        change.post()
    if table.state is None:
        table.dice = None
    table.status, table.ending, table.active_at = Status.OVER, ending, table.now
    table.lobby, table.pause, table.proposals, table.excluded = None, None, Proposals(), []
    for seat, each in enumerate(table.seats):
        clocks.end_wait(table, seat)
        each.opened_by, each.holder.note = None, ""
    if ending in (Ending.PLAYED_OUT, Ending.RESIGNATION) or table.traits.must_end:
        lost = [forfeits(table, each) for each in table.seats]
        outcome = table.match.outcome if ending is Ending.PLAYED_OUT else None
        _place(table, outcome.places() if outcome else [1] * len(table.seats), lost)
    _tell_players(change)


def rule(change: Change, winner: Seat | None) -> None:
    """An organiser's result: the others keep their order or, with no winner, it is a draw."""
    table = change.table
    if table.status is not Status.OVER:
        finish(change, Ending.RULING)
    table.ending, seats = Ending.RULING, list(enumerate(table.seats))
    if winner is None:
        _place(table, [1] * len(seats), [False] * len(seats))
    else:
        ranks = [0 if seat == winner else each.place or 1 for seat, each in seats]
        _place(table, ranks, [each.forfeit and seat != winner for seat, each in seats])
    change.announce("The event's organiser has set this table's result.")
    _tell_players(change)


def forfeits(table: Table, seat: TableSeat) -> bool:
    holder = seat.holder
    covered_throughout = holder.covered_from is not None and not (
        holder.moved or holder.missed_in_all
    )
    return holder.gave_up or (table.traits.must_end and (covered_throughout or bool(seat.earlier)))


def _place(table: Table, ranks: list[int], forfeited: list[bool]) -> None:
    behind = [math.inf if lost else rank for rank, lost in zip(ranks, forfeited, strict=True)]
    for each, place, lost in zip(table.seats, places_of(behind), forfeited, strict=True):
        each.place, each.forfeit = place, lost


def _tell_players(change: Change) -> None:
    for holder in change.table.holders if change.table.traits.public else ():
        reason = EndedAfterResigning if holder.resigned else Ended
        change.tell(holder.player, reason(change.table.id))
