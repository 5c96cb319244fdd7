"""A player's finished games."""

from collections.abc import Sequence
from functools import partial

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Button, in_rows
from cogs.messages.message import AMBER, Card, Message
from cogs.screens import calls, parts
from hosting.model.table import Table


def button(player_id: int) -> Button:
    return Button("History", to.History(player_id))


def page(
    player_id: int, tables: Sequence[tuple[Table, int]], number: int, *, more: bool, hidden: bool
) -> Message:
    """`tables` are those of the page that the reader may see, each with when it ended."""
    lines = [_line(each, ended, player_id) for each, ended in tables]
    none = "None here is in a channel that you can read." if hidden else "None yet."
    first, *rest = text.pages(lines, 2900) or [none]
    buttons = [Button(f"Result #{each.id}", to.Play(each.id)) for each, _ in tables]
    pager = parts.pager(number, number + 2 if more else number + 1, partial(to.History, player_id))
    return Message(
        f"The finished games of <@{player_id}>, the latest first. A result has Replay and Review.",
        cards=[Card(first, f"History, page {number + 1}", AMBER), *map(Card, rest)],
        rows=[*in_rows(buttons), *pager],
    )


def _line(table: Table, ended: int, player_id: int) -> str:
    own = table.seats[table.seat_held_by(player_id) or 0]
    place = f"{text.ordinal(own.place)} of {len(table.seats)} · " if own.place else ""
    return f"**{text.full_title(table)}** · <t:{ended}:d>\n{place}{calls.verdict(table)}"
