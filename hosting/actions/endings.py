"""The ways in which a table ends."""

from hosting.actions import outbox
from hosting.model.messages import CHANNEL, Topic
from hosting.model.seats import News
from hosting.model.table import Ending, Status, Table
from rules.engine import Seat, who


def resign(table: Table, seat: Seat) -> None:
    """The computer takes the seat, which will count as last."""
    occupant = table.seats[seat]
    occupant.resigned, occupant.opened_by, occupant.news = True, None, None
    occupant.draft, occupant.orders, occupant.note = [], {}, ""
    table.announce(f"{who(seat)} resigned.")
    drop_unanswered_proposals(table, seat)
    if sum(not each.resigned for each in table.seats) == 1 or not table.people:
        finish(table, Ending.RESIGNATION)


def resigning_ends_it(table: Table, seat: Seat) -> bool:
    return sum(not each.resigned for each in table.seats) == 2 or list(table.people) == [seat]


def drop_unanswered_proposals(table: Table, leaver: Seat) -> None:
    """A departure is no vote, so what the leaver had not agreed to must be asked again."""
    for motion, voters in list(table.votes.items()):
        if leaver in voters:
            voters.remove(leaver)
        elif voters:
            table.announce(f"The proposal to {motion} is dropped, since not everyone answered it.")
            voters.clear()
        if not voters:
            del table.votes[motion]


def finish(table: Table, ending: Ending) -> None:
    if table.state is not None or table.people:
        table.owe(CHANNEL)
    table.status, table.ending, table.active_at = Status.OVER, ending, table.now
    table.pause, table.votes, table.excluded, table.resealing = None, {}, [], False
    for seat, place in enumerate(_places(table)):
        occupant = table.seats[seat]
        occupant.waiting, occupant.deadline, occupant.opened_by = False, None, None
        occupant.place, occupant.note, occupant.news = place, "", None
        if not table.practice:
            outbox.tell(table, seat, News.ENDED)
            if occupant.resigned and occupant.player and occupant.player.id != table.actor:
                table.notify(occupant.player.id, Topic.RESULT)


def _places(table: Table) -> list[int] | list[None]:
    """A seat that resigned, or that the computer still keeps for its player, is last."""
    gave_up = [seat for seat, occupant in enumerate(table.seats) if occupant.gave_up]
    if table.ending is Ending.PLAYED_OUT:
        assert table.match.outcome is not None
        return table.match.outcome.places(gave_up)
    if table.ending is Ending.RESIGNATION:
        stayed = len(table.seats) - len(gave_up)
        return [stayed + 1 if occupant.gave_up else 1 for occupant in table.seats]
    return [None for _ in table.seats]
