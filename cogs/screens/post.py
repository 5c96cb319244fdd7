"""The public post. It is built from the spectator's view and nothing else."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from cogs import text
from cogs.controls import Button, address
from cogs.message import Card, Message
from cogs.screens import parts
from cogs.screens.lobby import lobby
from cogs.screens.result import rematch_button, result
from hosting.outbox import Letter
from hosting.table import Player, Status, Table
from rules.engine import Seat, listed


def for_channel(letter: Letter) -> Message:
    table = letter.table
    story = [text.named(table, entry.text) for entry in letter.entries if not entry.minor]
    if table.state is None:
        return lobby(table)
    if table.status is Status.OVER:
        return result(table, story, buttons=[rematch_button(table)])
    return _post(table, story, letter.buzzes)


def for_spectator(table: Table, player: Player, notice: str = "") -> Message:
    if table.state is None:
        shown = lobby(table)
        return replace(shown, content=text.lines(shown.content, notice))
    if table.status is Status.OVER:
        return result(table, (), notice=notice, text_only=player.text_only)
    return _post(table, (), (), notice, text_only=player.text_only)


def _post(
    table: Table,
    story: Sequence[str],
    called: Sequence[Seat],
    notice: str = "",
    *,
    text_only: bool = False,
) -> Message:
    view, waiting = table.match.view(None), parts.waiting_seats(table)
    pings = [table.people[seat].id for seat in called]
    others = [seat for seat in waiting if seat not in called]
    proposal, votes = parts.proposal_to_end(table)
    heading = text.lines(
        f"Your turn · {text.title(table)} · {table.match.waiting[called[0]].prompt}"
        if called
        else f"**{text.title(table)}**",
        f"{listed(f'<@{player_id}>' for player_id in pings)} to move." if called else "",
        f"Waiting for {parts.awaited(table, others)}." if others else "",
        notice,
    )
    card = text.paragraphs(parts.roster(table, view), parts.deadline(table, waiting), proposal)
    play = Button("Play", address("play", table.id), ButtonStyle.primary)
    return parts.assemble(
        heading,
        story,
        parts.board(table, view, text_only=text_only),
        Card(card, text.escaped(table.name)),
        [[play, *votes], *parts.reference_rows(table, view)],
        pings,
    )
