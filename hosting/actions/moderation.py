"""What is done to a table from outside it. None of it needs the game's state."""

from hosting.actions import endings, lobby, seating
from hosting.model.changes import Change
from hosting.model.errors import Refusal
from hosting.model.outbox import Recipient, To
from hosting.model.reasons import Faulted, Moved
from hosting.model.table import Ending, Pause, Status, Table
from hosting.model.table_parts import Venue


def pause(change: Change) -> None:
    table = change.table
    if table.pause is Pause.MODERATOR:
        raise Refusal("A moderator has already paused that game. `/tables resume` lets it go on.")
    if table.status is not Status.PLAYING:
        raise Refusal("Only a game that is being played can be paused.")
    table.pause = Pause.MODERATOR
    change.announce("A moderator paused the game, and the clocks are stopped.")


def resume(change: Change) -> None:
    if change.table.pause is None:
        raise Refusal("That game is not paused.")
    check_installed(change.table)
    change.table.pause = None
    change.announce("A moderator resumed the game.")


def move(change: Change, venue: Venue, mover: str = "A moderator") -> None:
    table = change.table
    _check_not_over(table)
    if table.channel_id and table.channel_id != venue.channel_id and not table.posts.refused:
        change.owe(Recipient(To.CHANNEL, table.channel_id), Moved(table.id))
    table.venue, table.posts.refused = venue, False
    change.announce(f"{mover} moved the table to this channel.")


def end(change: Change) -> None:
    table = change.table
    _check_not_over(table)
    if table.traits.must_end:
        raise Refusal("An event's game needs a result, so end it with `/event result` instead.")
    ending = Ending.FAULT if table.pause is Pause.FAULT else Ending.MODERATOR
    endings.finish(change, Ending.LOBBY_CLOSED if table.lobby else ending)


def remove(change: Change, player_id: int, why: str) -> None:
    """Take a person out of the table, if they are in it. `why` is a sentence for the others."""
    table = change.table
    if player_id in table.awaited_guests:
        table.invited.remove(player_id)
        lobby.close_if_too_few(change)
    if (seat := table.seat_of(player_id)) is None or table.status is Status.OVER:
        return
    if table.lobby:
        lobby.unseat(change, seat)
        change.announce(why)
        lobby.close_if_too_few(change)
    else:
        seating.vacate(change, seat, why)


def report_fault(change: Change) -> None:
    """Stop the clocks, leave the game's data alone, and tell the host."""
    table = change.table
    if table.can_be_stopped:
        table.pause, table.active_at = Pause.FAULT, table.now
        change.tell_host(Faulted(table.id))
        change.post()


def check_installed(table: Table) -> None:
    if not table.is_playable:
        raise Refusal("That table's game is not installed. It goes on by itself once the game is.")


def _check_not_over(table: Table) -> None:
    if table.status is Status.OVER:
        raise Refusal("This game is already over. `/game new` opens another.")
