"""What is done to a table from outside it. None of it needs the game's state."""

from hosting.actions import endings, lobby, outbox, seating
from hosting.model.errors import Refusal
from hosting.model.messages import CHANNEL, Topic
from hosting.model.seats import News
from hosting.model.table import Ending, Pause, Status, Table, Venue


def pause(table: Table) -> None:
    if table.status is not Status.PLAYING or table.pause is Pause.MODERATOR:
        raise Refusal("Only a game that is being played can be paused.")
    table.pause = Pause.MODERATOR
    table.announce("A moderator paused the game, and the clocks are stopped.")


def resume(table: Table) -> None:
    if table.pause is None:
        raise Refusal("That game is not paused.")
    table.pause = None
    table.announce("A moderator resumed the game.")


def move(table: Table, venue: Venue, mover: str = "A moderator") -> None:
    _check_not_over(table)
    if venue.channel_id != table.channel_id and not table.delivery(CHANNEL).refused:
        table.notify_channel(table.channel_id, Topic.MOVED)
    table.move_to(venue)
    delivery = table.delivery(CHANNEL)
    delivery.refused, delivery.failures, delivery.due_at = False, 0, None
    table.announce(f"{mover} moved the table to this channel.")


def end(table: Table) -> None:
    _check_not_over(table)
    ending = Ending.FAULT if table.pause is Pause.FAULT else Ending.MODERATOR
    endings.finish(table, Ending.LOBBY_CLOSED if table.status is Status.LOBBY else ending)


def remove(table: Table, player_id: int, why: str) -> None:
    """Take a person out of the table, if they are in it. `why` is a sentence for the others."""
    seat = table.seat_of(player_id)
    if table.status is Status.LOBBY and seat is None and player_id in table.invited:
        table.invited.remove(player_id)
    if seat is None or table.status is Status.OVER:
        return
    if table.status is Status.LOBBY:
        lobby.unseat(table, seat)
        table.announce(why)
    else:
        seating.vacate(table, seat, why)


def report_fault(table: Table) -> None:
    """Stop the clocks, leave the game's data alone, and tell the host."""
    if table.can_be_stopped:
        table.pause = Pause.FAULT
        outbox.tell(table, table.seat_of(table.host_id), News.FAULT)
        table.owe(CHANNEL)


def _check_not_over(table: Table) -> None:
    if table.status is Status.OVER:
        raise Refusal("This game is already over. `/game new` opens another.")
