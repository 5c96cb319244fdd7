"""Guests: who is invited to a lobby."""

from collections.abc import Iterable

from hosting.actions import lobby
from hosting.model.changes import Change
from hosting.model.errors import Refusal
from hosting.model.players import Player
from hosting.model.reasons import Invited

INVITATION_LIMIT = 25


def invite(change: Change, guest: Player) -> None:
    """From the first invitation on, only those seated or invited may join."""
    table, hosted = change.table, lobby.hosted(change, "invite players")
    if table.excludes(guest.id):
        raise Refusal("They were removed from this lobby for good.")
    if table.seat_of(guest.id) is not None or guest.id in hosted.invited:
        raise Refusal("They are already seated or invited.")
    if len({*hosted.invited, *(each.id for each in table.people.values())}) >= INVITATION_LIMIT:
        raise Refusal(f"A lobby can have {INVITATION_LIMIT} invitations at most.")
    hosted.closed, hosted.joined_at = True, table.now
    call(change, [guest])


def open_to_all(change: Change) -> None:
    lobby.hosted(change, "open the table").closed = False


def call(change: Change, guests: Iterable[Player]) -> None:
    for guest in guests:
        change.table.invited.append(guest.id)
        change.call(guest, Invited(change.table.id))
