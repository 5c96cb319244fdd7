"""Lists of tables. None of them reads a game's state."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from discord import ButtonStyle

from cogs import text
from cogs.controls import Button, address, in_rows
from cogs.message import AMBER, Card, Message
from cogs.screens import parts
from hosting.table import Status, Table
from rules.engine import count

T = TypeVar("T")

PAGE_LENGTH = 10


@dataclass(frozen=True)
class Page(Generic[T]):
    items: Sequence[T]
    number: int
    total: int

    @classmethod
    def of(cls, items: Sequence[T], number: int) -> "Page[T]":
        total = max(1, math.ceil(len(items) / PAGE_LENGTH))
        number = min(number, total - 1)
        return cls(items[number * PAGE_LENGTH :][:PAGE_LENGTH], number, total)

    def title(self, name: str) -> str:
        return f"{name}, page {self.number + 1} of {self.total}" if self.total > 1 else name


def lobbies(tables: Sequence[Table], number: int) -> Message:
    def room(table: Table) -> str:
        if table.status is Status.PLAYING:
            return f"under way, {count(len(table.open_seats), 'seat')} open for a substitute"
        guests = ", by invitation" if table.invited else ""
        return f"{len(table.seats)} of {table.capacity} seats taken{guests}"

    if not tables:
        return Message("No lobby or seat is open. `/game new` starts a game.")
    page = Page.of(tables, number)
    rows = parts.pager(page.number, page.total, "lobbies")
    lines = (f"{text.whereabouts(table)} · {room(table)}" for table in page.items)
    return Message(cards=[Card(text.lines(*lines), page.title("Open tables"), AMBER)], rows=rows)


def by_idle_time(tables: Sequence[Table], number: int) -> Message:
    if not tables:
        return Message("This server has no live table that you can see.")
    page = Page.of(tables, number)
    lines = (
        f"{text.whereabouts(table)}\n"
        f"{_condition(table)} · active <t:{table.unix(table.active_at)}:R>"
        for table in page.items
    )
    card = Card(text.lines(*lines), page.title("Tables, longest idle first"))
    return Message(cards=[card], rows=parts.pager(page.number, page.total, "tables"))


def own_games(tables: Sequence[Table], page: Page[int], player_id: int) -> Message:
    if not tables:
        return Message(
            "You are at no table. `/game list` shows lobbies, and `/game new` opens one."
        )
    lines, buttons = [], []
    for table in tables:
        seat = table.seat_of(player_id)
        mine = seat is not None and table.running and table.seats[seat].person_to_move
        state = _condition(table)
        if seat is not None and mine:
            state = " · ".join(filter(None, ["**your turn**", parts.deadline(table, [seat])]))
        elif seat is not None and table.seats[seat].lapsed:
            state = f"the computer has your seat · {state}"
        lines.append(f"{text.whereabouts(table)}{text.jump_link(table)}\n{state}")
        style = ButtonStyle.primary if mine else ButtonStyle.secondary
        buttons.append(Button(f"Play #{table.id}", address("play", table.id), style))
    rows = in_rows(buttons) + parts.pager(page.number, page.total, "mygames")
    return Message(cards=[Card(text.lines(*lines), page.title("Your tables"), AMBER)], rows=rows)


def _condition(table: Table) -> str:
    if table.status is Status.LOBBY:
        return f"lobby, {len(table.seats)} of {table.capacity} seats taken"
    if table.pause:
        return "paused"
    if table.asleep_since is not None:
        return "asleep"
    first, *others = parts.waiting_seats(table) or [0]
    return f"waiting for {text.name(table, first)}" + (f" and {len(others)} more" if others else "")
