"""Guests: who is invited to a lobby, and how they are called to it."""

from collections.abc import Iterable

from hosting.actions import lobby
from hosting.model.errors import Refusal
from hosting.model.messages import Topic
from hosting.model.players import Player
from hosting.model.table import Table

INVITATION_LIMIT = 25


def invite(table: Table, host_id: int, guest: Player) -> None:
    """From the first invitation on, only those seated or invited may join."""
    lobby.check_host(table, host_id, "invite players")
    if table.excludes(guest.id):
        raise Refusal("They were removed from this lobby for good.")
    if table.seat_of(guest.id) is not None or guest.id in table.invited:
        raise Refusal("They are already seated or invited.")
    if len({*table.invited, *(each.id for each in table.people.values())}) >= INVITATION_LIMIT:
        raise Refusal(f"A lobby can have {INVITATION_LIMIT} invitations at most.")
    table.closed = True
    call(table, [guest])


def open_to_all(table: Table, host_id: int) -> None:
    lobby.check_host(table, host_id, "open the table")
    table.closed = False


def call(table: Table, guests: Iterable[Player]) -> None:
    """One post pings all who take their buzzes in the channel and are awake."""
    pinged = []
    for guest in guests:
        table.invited.append(guest.id)
        if guest.buzz_by_dm or table.after_quiet(guest, table.now) > table.now:
            table.notify(guest.id, Topic.INVITATION)
        else:
            pinged.append(guest.id)
    if pinged:
        table.notify_channel(table.channel_id, Topic.INVITATION, " ".join(map(str, pinged)))
