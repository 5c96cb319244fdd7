"""What a post or panel says and offers when a table is not simply being played."""

from discord import ButtonStyle

from cogs import text
from cogs.controls import Button, address, in_rows
from cogs.message import Message
from hosting import outbox
from hosting.errors import Fault
from hosting.table import Motion, Pause, Status, Table
from hosting.votes import AIMS
from rules.engine import Seat, listed

_PAUSES = {
    Pause.AGREEMENT: "⏸️ Paused by agreement. Any player may resume.",
    Pause.MODERATOR: "⏸️ Paused by a moderator.",
    Pause.FAULT: "⏸️ Paused by a fault.",
}


def notes(table: Table) -> str:
    found = [_PAUSES[table.pause]] if table.pause else []
    if table.asleep_since is not None:
        found.append("💤 Asleep. It wakes when a player takes their seat back.")
    for motion, voters in table.votes.items():
        if voters:
            found.append(f"Asking to {AIMS[motion]}: {listed(map(text.badge, voters))}.")
    return text.lines(*found)


def buttons(table: Table, reader: Seat | None = None) -> list[Button]:
    """For one seat's panel, or with no reader for everyone."""
    found = []
    sitters = [table.seats[seat] for seat in (table.people if reader is None else [reader])]
    if any(each.lapsed or (reader is not None and each.opened_by is not None) for each in sitters):
        found.append(Button("Take my seat back", address("reclaim", table.id), ButtonStyle.success))
    if table.pause and table.pause is not Pause.MODERATOR:
        found.append(Button("Resume", address("resume", table.id), ButtonStyle.success))
    for motion in (motion for motion, voters in table.votes.items() if voters):
        style = ButtonStyle.danger if motion is Motion.END else ButtonStyle.secondary
        found.append(Button(f"Agree to {motion}", address("vote", table.id, motion, "yes"), style))
        found.append(Button("Play on", address("vote", table.id, motion, "no")))
    for seat in table.open_seats if reader is None else ():
        found.append(Button(f"Take seat {text.badge(seat)}", address("sit", table.id, seat)))
    return found


def is_broken(table: Table) -> bool:
    """A fault that has yet to stop the table is raised, so that it does."""
    try:
        return table.pause is Pause.FAULT or (table.state is not None and not table.match)
    except Fault:
        if table.can_be_stopped:
            raise
        return True


def broken(table: Table, *, call_host: bool = False) -> Message:
    """It says nothing that needs the game's state."""
    if table.status is Status.OVER:
        return Message(f"Game over · {text.full_title(table)} · its last position cannot be shown.")
    host = table.seat_of(table.host_id)
    call = call_host and host is not None and not outbox.in_quiet_hours(table, host)
    return Message(
        f"**{text.full_title(table)}** hit a fault in the bot, so it is paused with nothing lost. "
        f"<@{table.host_id}>, as its host, please tell whoever runs the bot. "
        "Resuming tries again, and the host can end it with `/game end`.",
        rows=in_rows(buttons(table)),
        pings=[table.host_id] * call,
    )
