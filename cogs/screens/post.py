"""The public post. It is built from the spectator's view and nothing else."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import ROWS, Button, in_rows
from cogs.messages.message import Card, Message
from cogs.screens import calls, conditions, lobby, parts
from cogs.screens.result import rematch_button, result
from hosting.actions import outbox
from hosting.actions.outbox import OwedMessage
from hosting.model.players import Player
from hosting.model.table import NOBODY, Status, Table
from rules.engine import Seat


def for_channel(owed: OwedMessage) -> Message:
    table, buzzed = owed.table, owed.buzzes
    story = [text.named(table, e.text, e.position) for e in owed.entries if not e.minor]
    if owed.gives_seed_hash:
        return lobby.seed_hash_message(table)
    if table.state is None:
        return lobby.with_news(table, story, buzzed)
    if conditions.is_broken(table):
        return conditions.broken(table, buzzed)
    if table.status is Status.OVER:
        pings = [table.people[seat].id for seat in buzzed]
        buttons = [rematch_button(table), Button("Find a game", to.Find())]
        return result(table, story, buttons=buttons, pings=pings)
    return _post(table, story, buzzed)


def bare(table: Table, full: Message) -> Message:
    """With nothing in it that a player wrote, or that can go stale."""
    called = f"{text.mentions(full.pings)}: " if full.pings else ""
    buttons = [
        Button("Play", to.Play(table.id), ButtonStyle.primary),
        Button("Rules", to.Rules(table.game_id)),
        Button("Log", to.Log(table.id)),
    ]
    said = f"{called}There is news at **{text.title(table)}**. Tap Play to see it."
    return Message(said, rows=[buttons], pings=full.pings)


def shared(table: Table) -> Message:
    shown = for_spectator(table, Player(NOBODY))
    return replace(shown, rows=bare(table, shown).rows)


def with_share_button(shown: Message, table: Table) -> Message:
    share = Button(parts.SHARE, to.ShareBoard(table.id))
    return replace(shown, rows=[*shown.rows[: ROWS - 1], [share]])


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
    others = [seat for seat in waiting if not (seat in called and outbox.is_called(table, seat))]
    heading = text.lines(
        calls.in_public(table, called) or f"**{text.title(table)}**",
        f"Waiting for {parts.awaited(table, others)}." if others else "",
        notice,
    )
    due = parts.deadline(table, waiting)
    card = text.paragraphs(parts.roster(table, view), due, conditions.notes(table))
    play = Button("Play", to.Play(table.id), ButtonStyle.primary)
    rows = [*in_rows([play, *conditions.buttons(table)]), *parts.reference_rows(table, view)]
    return parts.assemble(
        heading,
        story,
        parts.board(table, view, text_only=text_only),
        Card(card, text.escaped(table.name)),
        rows[:ROWS],
        pings,
    )
