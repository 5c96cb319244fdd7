"""The public post. It is built from the spectator's view and nothing else."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import ROWS, Button, Row, in_rows
from cogs.messages.message import Card, Message
from cogs.screens import calls, conditions, lobby, parts
from cogs.screens.result import result
from hosting.model.outbox import Item, Letter
from hosting.model.players import Player
from hosting.model.reasons import Turn
from hosting.model.table import Status, Table
from hosting.model.table_parts import NOBODY
from hosting.model.tournaments import Tournament


def for_channel(letter: Letter) -> Message:
    table, pings = letter.lead.table, [each.player.id for each in letter.buzzes]
    story = [text.named(table, e.text, e.position) for e in letter.entries if not e.minor]
    if table.state is None:
        shown, call = lobby.lobby(table), calls.in_post(letter.buzzes)
        heading = call if call and table.ending else text.lines(call, shown.content)
        return replace(shown, content=text.lines(heading, text.latest(story, 1000)), pings=pings)
    if conditions.is_broken(table):
        return conditions.broken(table, pings)
    if table.status is Status.OVER:
        return last(table, letter.tournament, story, pings)
    return _post(table, story, letter.buzzes)


def last(
    table: Table,
    tournament: Tournament | None,
    story: Sequence[str] = (),
    pings: Sequence[int] = (),
) -> Message:
    if table.state is None:
        return lobby.lobby(table)
    buttons = [] if tournament else [Button("Find a game", to.Find())]
    return result(table, tournament, story, buttons=buttons, pings=pings)


def lasting_buttons(table: Table) -> list[Row]:
    """None of them can go stale."""
    play = Button("Play", to.Play(table.id), ButtonStyle.primary)
    return [[play, Button("Rules", to.Rules(table.game_id)), Button("Log", to.Log(table.id))]]


def shared(table: Table) -> Message:
    return replace(for_spectator(table, Player(NOBODY)), rows=lasting_buttons(table))


def with_share_button(shown: Message, table: Table) -> Message:
    share = Button(parts.SHARE, to.ShareBoard(table.id))
    return replace(shown, rows=[*shown.rows[: ROWS - 1], [share]])


def for_spectator(
    table: Table, player: Player, notice: str = "", tournament: Tournament | None = None
) -> Message:
    if table.state is None:
        shown = lobby.lobby(table)
        return replace(shown, content=text.lines(shown.content, notice))
    if conditions.is_broken(table):
        return conditions.broken(table)
    if table.status is Status.OVER:
        return result(table, tournament, (), notice=notice, text_only=player.text_only)
    return _post(table, (), (), notice, text_only=player.text_only)


def _post(
    table: Table,
    story: Sequence[str],
    buzzes: Sequence[Item],
    notice: str = "",
    *,
    text_only: bool = False,
) -> Message:
    view, waiting = table.match.view(None), table.waiting_seats
    called = [table.seat_of(each.player.id) for each in buzzes if isinstance(each.reason, Turn)]
    others = [seat for seat in waiting if seat not in called]
    heading = text.lines(
        calls.in_post(buzzes) or f"**{text.title(table)}**",
        f"Waiting for {parts.awaited(table, others)}." if others else "",
        notice,
    )
    due = parts.deadline(table, waiting)
    card = text.paragraphs(parts.roster(table, view, posted=True), due, conditions.notes(table))
    play = Button("Play", to.Play(table.id), ButtonStyle.primary)
    rows = [*in_rows([play, *conditions.buttons(table)]), *parts.reference_rows(table, view)]
    return parts.assemble(
        heading,
        story,
        parts.board(table, view, text_only=text_only),
        Card(card, text.escaped(table.name)),
        rows[:ROWS],
        [each.player.id for each in buzzes],
    )
