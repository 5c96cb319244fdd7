"""The ways in which a table ends."""

from hosting.actions import clocks
from hosting.model.changes import Change
from hosting.model.reasons import Ended, EndedAfterResigning
from hosting.model.table import Ending, Status, Table
from hosting.model.table_parts import Proposals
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
            voters.clear()
        if not voters:
            del votes[motion]


def finish(change: Change, ending: Ending) -> None:
    table = change.table
    if table.state is not None or table.people:
        change.post()
    if table.state is None:
        table.dice = None
    table.status, table.ending, table.active_at = Status.OVER, ending, table.now
    table.lobby, table.pause, table.proposals, table.excluded = None, None, Proposals(), []
    for seat, place in enumerate(_places(table)):
        clocks.end_wait(table, seat)
        holder = table.seats[seat].holder
        table.seats[seat].place, table.seats[seat].opened_by, holder.note = place, None, ""
        if table.traits.public:
            reason = EndedAfterResigning if holder.resigned else Ended
            change.tell(holder.player, reason(table.id))


def _places(table: Table) -> list[int] | list[None]:
    """A seat that resigned, or that the computer still keeps for its player, is last."""
    gave_up = [seat for seat, holder in enumerate(table.holders) if holder.gave_up]
    if table.ending is Ending.PLAYED_OUT:
        assert table.match.outcome is not None
        return table.match.outcome.places(gave_up)
    if table.ending is Ending.RESIGNATION:
        stayed = len(table.seats) - len(gave_up)
        return [stayed + 1 if holder.gave_up else 1 for holder in table.holders]
    return [None for _ in table.seats]
