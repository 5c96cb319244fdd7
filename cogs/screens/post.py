"""The public post. It is built from the spectator's view and nothing else."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from cogs import text
from cogs.controls import ROWS, Button, address, in_rows
from cogs.message import Card, Message
from cogs.screens import conditions, lobby, parts
from cogs.screens.result import rematch_button, result
from hosting.outbox import Letter
from hosting.players import Player
from hosting.table import Status, Table
from rules.engine import Seat, listed


def for_channel(letter: Letter) -> Message:
    table = letter.table
    story = [text.named(table, entry.text) for entry in letter.entries if not entry.minor]
    if table.starting:
        return lobby.pledge(table)
    if table.state is None:
        return lobby.with_news(table, story)
    if conditions.is_broken(table):
        return conditions.broken(table, call_host=not table.votes)
    if table.status is Status.OVER:
        return result(table, story, buttons=[rematch_button(table)])
    return _post(table, story, letter.buzzes)


def for_spectator(table: Table, player: Player, notice: str = "") -> Message:
    if table.state is None:
        shown = lobby.lobby(table)
        return replace(shown, content=text.lines(shown.content, notice))
    if conditions.is_broken(table):
        return conditions.broken(table)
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
    heading = text.lines(
        parts.your_turn(table, called[0]) if called else f"**{text.title(table)}**",
        f"{listed(f'<@{player_id}>' for player_id in pings)} to move." if called else "",
        f"Waiting for {parts.awaited(table, others)}." if others else "",
        notice,
    )
    due = parts.deadline(table, waiting)
    card = text.paragraphs(parts.roster(table, view), due, conditions.notes(table))
    play = Button("Play", address("play", table.id), ButtonStyle.primary)
    rows = [*in_rows([play, *conditions.buttons(table)]), *parts.reference_rows(table, view)]
    return parts.assemble(
        heading,
        story,
        parts.board(table, view, text_only=text_only),
        Card(card, text.escaped(table.name)),
        rows[:ROWS],
        pings,
    )
