"""What a post or panel says and offers when a table is not simply being played."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Button, in_rows
from cogs.messages.message import Message
from hosting.actions import clocks, endings
from hosting.actions.votes import AIMS
from hosting.model.errors import Fault
from hosting.model.table import Pause, Status, Table
from hosting.model.table_parts import Motion
from rules.engine import Seat, listed

_PAUSES = {
    Pause.AGREEMENT: "⏸️ Paused by agreement. Any player may resume.",
    Pause.MODERATOR: "⏸️ Paused by a moderator.",
}


def notes(table: Table) -> str:
    found = [_PAUSES[table.pause]] if table.pause else []
    if table.asleep_since is not None:
        found.append("💤 Asleep. It wakes when a player takes their seat back.")
    for motion, voters in table.proposals.votes.items():
        if voters:
            found.append(f"Asking to {AIMS[motion]}: {listed(map(text.badge, voters))}.")
    return text.lines(*found)


def buttons(table: Table, reader: Seat | None = None) -> list[Button]:
    """For one seat's panel, or with no reader for everyone."""
    found = []
    own = [table.seats[seat] for seat in (table.people if reader is None else [reader])]
    if any(e.holder.lapsed or (reader is not None and e.opened_by is not None) for e in own):
        found.append(Button("Take my seat back", to.TakeSeatBack(table.id), ButtonStyle.success))
    if table.pause in (Pause.AGREEMENT, Pause.FAULT):
        found.append(Button("Resume", to.Resume(table.id), ButtonStyle.success))
    for motion in (motion for motion, voters in table.proposals.votes.items() if voters):
        style = ButtonStyle.danger if motion is Motion.END else ButtonStyle.secondary
        found.append(Button(f"Agree to {motion}", to.Vote(table.id, motion, "yes"), style))
        found.append(Button("Play on", to.Vote(table.id, motion, "no")))
    for seat in table.open_seats if reader is None else ():
        found.append(Button(f"Take seat {text.badge(seat)}", to.Substitute(table.id, seat)))
    return found if reader is None else [*found, *slower_games(table, reader)]


def slower_games(table: Table, seat: Seat) -> list[Button]:
    pace = clocks.slower_pace(table, seat)
    return [Button("Find me slower games", to.UsualPace(pace))] if pace else []


def is_broken(table: Table) -> bool:
    """A fault that has yet to stop the table is raised, so that it does."""
    try:
        return (
            table.is_stuck or not table.is_playable or (table.state is not None and not table.match)
        )
    except Fault:
        if table.can_be_stopped:
            raise
        return True


def broken(table: Table, pings: Sequence[int] = ()) -> Message:
    """It says nothing that needs the game's state."""
    if table.status is Status.OVER:
        said = f"Game over · {text.full_title(table)} · its last position cannot be shown."
    elif not table.is_playable:
        said = (
            f"**{text.full_title(table)}** is paused with nothing lost, as its game is no longer "
            "installed. It goes on by itself once the game is, and the host can end it with "
            "`/game end`."
        )
    else:
        said = (
            f"**{text.full_title(table)}** hit a fault in the bot, so it is paused with nothing "
            "lost, and whoever runs the bot has been told. Resuming tries again, and the host can "
            "end it with `/game end`."
        )
    return Message(
        text.lines(said, text.mentions(pings) if pings else ""),
        rows=in_rows(buttons(table)) if table.under_way else [],
        pings=pings,
    )


def after_vote(table: Table, motion: Motion, *, moderator: bool = False) -> Message:
    if motion not in table.proposals.votes:
        outcome = "has ended" if motion is Motion.END else "is paused"
        return Message(f"{text.full_title(table)} {outcome} by agreement.")
    overrule = Button("End it now, as a moderator", to.Overrule(table.id))
    return Message(
        "That happens if every other player agrees within a week. Until then the game goes on.",
        rows=[[overrule]] if motion is Motion.END and moderator else [],
    )


def before_resigning(table: Table, seat: Seat) -> Message:
    if table.challenge:
        cost = "That ends your one try at this challenge, with no score."
    elif not table.traits.counts:
        cost = "That ends this practice game, which counts for nothing."
    elif endings.resigning_ends_it(table, seat):
        cost = "That ends the game, and you place last, in your record and any rating too."
    else:
        cost = (
            "The computer takes your seat, and you place last, in your record and any rating too."
        )
    if table.traits.takes_substitutes:
        cost += " `/game substitute` hands it to someone else instead."
    buttons = [
        Button("Resign", to.Resign(table.id), ButtonStyle.danger),
        Button("Keep playing", to.TurnPanel(table.id)),
    ]
    question = f"Resign from **{text.full_title(table)}** for good? {cost}"
    return Message(question, rows=[buttons])


def resigned(table: Table) -> Message:
    return Message(f"You have resigned from {text.full_title(table)}.")
