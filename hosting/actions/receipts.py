"""What follows at a table once a letter about it has been sent, or has failed."""

from collections.abc import Sequence

from hosting.actions import clocks, dice, endings, posted
from hosting.model import reasons
from hosting.model.changes import Change
from hosting.model.outbox import Item, Letter, Sent, To
from hosting.model.table import Ending, Table
from hosting.model.table_parts import Posted, Showing, Venue


def awaited_by(letter: Letter) -> set[int]:
    """The tables to which its fate matters. Of a DM, only a call to move does."""
    return {
        each.table.id
        for each in letter.items
        if each.home.to is To.TABLE and (letter.via.to is not To.PLAYER or each.reason.urgent)
    }


def sent(change: Change, letter: Letter, items: Sequence[Item], receipt: Sent) -> None:
    """`items` are those of this table that were not owed anew while the letter was on its way."""
    table, shown = change.table, letter.lead.subject
    if letter.via.to is not To.PLAYER and isinstance(shown, Table) and shown.id == table.id:
        if letter.is_post:
            table.posts.told_through, table.posts.refused = shown.log_length, False
        if showing := _showing(letter):
            posted.watch(change, Posted(receipt.channel_id, receipt.message_id, showing), shown)
    for item in items:
        match item.reason:
            case reasons.Turn() if (seat := table.seat_of(item.player.id)) is not None:
                clocks.note_told(table, seat)
            case reasons.Seal() if table.sealing:
                dice.note_sealed(change, receipt)
            case reasons.Thread() if not table.channel_id:
                table.venue = Venue(table.guild_id, receipt.channel_id, receipt.parent_id)
                change.post()


def failed(change: Change, items: Sequence[Item], *, for_good: bool) -> None:
    table = change.table
    for item in items:
        match item.reason:
            case reasons.Turn() if (seat := table.seat_of(item.player.id)) is not None:
                clocks.note_unreached(table, seat)
            case reasons.Post() if for_good:
                _lose_channel(change)
            case reasons.Seal() if for_good and table.sealing:
                _lose_channel(change)
                dice.note_sealed(change, None)
            case reasons.Thread() if for_good:
                table.venue = table.venue._replace(awaits_thread=False)
                if table.lobby and not (table.channel_id or table.traits.prearranged):
                    endings.finish(change, Ending.LOBBY_CLOSED)
            case reasons.Edit(posted=lost) if for_good and lost in table.posts.watched:
                table.posts.watched.remove(lost)


def _lose_channel(change: Change) -> None:
    table = change.table
    if not table.posts.refused:
        table.posts.refused = True
        change.tell_host(reasons.CannotPost(table.id))


def _showing(letter: Letter) -> Showing | None:
    """What the message shows that can go stale."""
    shown = letter.lead.table
    if letter.is_post and shown.lobby:
        return Showing.LOBBY
    if letter.is_post and shown.ending and shown.tournament_id:
        return Showing.RESULT
    if letter.is_post:
        return Showing.CONDITIONS if posted.has_conditions(shown) else None
    if all(each.reason == reasons.Invited(shown.id) for each in letter.items):
        return Showing.INVITATION if letter.via.to is To.TABLE else None
    return Showing.ADVERT if isinstance(letter.lead.reason, reasons.Advert) else None
