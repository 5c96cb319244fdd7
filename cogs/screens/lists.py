"""Lists of tables. None of them reads a game's state."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from discord import ButtonStyle

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import Button, in_rows
from cogs.messages.message import AMBER, Card, Message
from cogs.screens import parts
from hosting.model.table import Table
from rules.engine import count

T = TypeVar("T")

PAGE_LENGTH = 10


@dataclass(frozen=True)
class Page(Generic[T]):
    items: Sequence[T]
    number: int
    total: int

    @classmethod
    def of(cls, items: Sequence[T], number: int, length: int = PAGE_LENGTH) -> "Page[T]":
        total = max(1, math.ceil(len(items) / length))
        number = min(number, total - 1)
        return cls(items[number * length :][:length], number, total)

    def title(self, name: str) -> str:
        return f"{name}, page {self.number + 1} of {self.total}" if self.total > 1 else name


def on_offer(
    tables: Sequence[Table], number: int, player_id: int, entries: str, enter: Sequence[Button]
) -> Message:
    """Each row can be joined, taken over or watched. `entries` names the events that are open."""
    onward = [*in_rows(enter), [Button("Find a game", to.Find(), ButtonStyle.success)]]
    if not tables:
        return Message(text.lines("No table is open or being played.", entries), rows=onward)
    page = Page.of(tables, number)
    lines = (f"{text.whereabouts(table)} · {_room(table)}" for table in page.items)
    buttons = [_way_in(table, player_id) for table in page.items]
    return Message(
        entries,
        cards=[Card(text.lines(*lines), page.title("Tables in this server"), AMBER)],
        rows=[*in_rows(buttons), *parts.pager(page.number, page.total, to.OpenTables), *onward],
    )


def _room(table: Table) -> str:
    if lobby := table.lobby:
        guests = ", by invitation" if lobby.closed else ""
        return f"{len(table.seats)} of {lobby.capacity} seats taken{guests}"
    if table.open_seats:
        return f"under way, {count(len(table.open_seats), 'seat')} open for a substitute"
    return f"under way, {condition(table)}"


def _way_in(table: Table, player_id: int) -> Button:
    if table.seat_of(player_id) is not None:
        return Button(f"Play #{table.id}", to.Play(table.id))
    if table.admits(player_id):
        return Button(f"Join #{table.id}", to.Join(table.id), ButtonStyle.primary)
    if table.open_seats and not table.has_had(player_id):
        seat = to.Substitute(table.id, table.open_seats[0])
        return Button(f"Take a seat at #{table.id}", seat, ButtonStyle.primary)
    return Button(f"Watch #{table.id}", to.Play(table.id))


def by_idle_time(tables: Sequence[Table], number: int) -> Message:
    if not tables:
        return Message("This server has no live table that you can see.")
    page = Page.of(tables, number)
    lines = (
        f"{text.whereabouts(table)}\n"
        f"{condition(table)} · active <t:{table.clock.unix(table.active_at)}:R>"
        for table in page.items
    )
    card = Card(text.lines(*lines), page.title("Tables, longest idle first"))
    buttons = [Button(f"Watch #{table.id}", to.Play(table.id)) for table in page.items]
    pager = parts.pager(page.number, page.total, to.AllTables)
    return Message(cards=[card], rows=[*in_rows(buttons), *pager])


def condition(table: Table) -> str:
    if table.lobby:
        return f"lobby, {len(table.seats)} of {table.lobby.capacity} seats taken"
    if table.pause:
        return "paused"
    if table.asleep_since is not None:
        return "asleep"
    first, *others = table.waiting_seats or [0]
    return f"waiting for {text.name(table, first)}" + (f" and {len(others)} more" if others else "")
