"""Laying out a decision's choices: buttons for a few, a select for more, steps or pages beyond."""

import math
from typing import Any, NamedTuple, Self

from discord import ButtonStyle

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import ROW_WIDTH, SELECT_LENGTH, Button, Option, Row, Select, in_rows
from hosting.model.table import Table
from rules.engine import Offer, Seat, count

FEWEST_ROWS = 2
SHORT_LABEL = 14
LONGEST_BUTTON = 34
BUTTONS_WITH_LONG_LABELS = 6


class Bookmark(NamedTuple):
    """Where a player is within a question. It lives in the buttons and is never stored."""

    extra: str = ""
    """The name of the optional decision that is open, if one is."""
    group: int = -1
    page: int = 0

    def __str__(self) -> str:
        return f"{self.extra}/{self.group}/{self.page}"

    @classmethod
    def read(cls, written: str) -> Self:
        extra, group, page = written.split("/")
        return cls(extra, int(group), int(page))


START = Bookmark()


class Answers(NamedTuple):
    rows: list[Row]
    notes: str
    """What the buttons have no room to say."""
    marked: Offer
    """The choices for the picture to mark."""
    back: Bookmark | None


def lay_out(
    table: Table, seat: Seat, view: object, offer: Offer, bookmark: Bookmark, rows: int
) -> Answers:
    """Fit the offer into `rows` rows, which is at least `FEWEST_ROWS`."""
    decision, choices = offer
    labelled = [(choice, decision.label(view, choice)) for choice in choices]
    groups: dict[str, list[Any]] = {}
    if len(choices) > SELECT_LENGTH:
        for choice, label in labelled:
            if label.group:
                groups.setdefault(label.group, []).append(choice)
    opened = list(groups)[bookmark.group] if 0 <= bookmark.group < len(groups) else ""

    def option(label: str, value: str, detail: str) -> Option:
        return Option(text.plainly_named(table, label), value, text.plainly_named(table, detail))

    options = [
        option(label.text, f"pick:{decision.key(choice)}", label.detail)
        for choice, label in labelled
        if not groups or label.group == opened
    ]
    if not opened:
        options += [
            option(group, f"open:{Bookmark(bookmark.extra, index)}", "")
            for index, group in enumerate(groups)
        ]
    prefix = to.Move(table.id, table.seats[seat].counter)
    controls, notes = _controls(options, prefix, bookmark, rows)
    return Answers(
        controls,
        text.lines(f"*{text.named(table, opened)}*" if opened else "", notes),
        Offer(decision, groups[opened]) if opened else offer,
        Bookmark(bookmark.extra) if opened else START if bookmark.extra else None,
    )


def _controls(
    options: list[Option], prefix: to.Move, bookmark: Bookmark, rows: int
) -> tuple[list[Row], str]:
    longest = max(len(option.label) for option in options)
    explained = [option for option in options if option.detail]
    short = longest <= SHORT_LABEL and not explained
    room = min(rows, 3) * ROW_WIDTH if short else BUTTONS_WITH_LONG_LABELS
    if len(options) <= room and longest <= LONGEST_BUTTON:
        buttons = [
            Button(o.label, _completed(prefix, o.value), ButtonStyle.primary) for o in options
        ]
        notes = (f"- **{text.escaped(o.label)}**: {text.escaped(o.detail)}" for o in explained)
        return in_rows(buttons), text.lines(*notes)
    pages = math.ceil(len(options) / SELECT_LENGTH)
    if pages == 1:
        return [Select(f"Pick from {count(len(options), 'choice')}", prefix, options)], ""
    page = min(bookmark.page, pages - 1)
    shown = options[page * SELECT_LENGTH :][:SELECT_LENGTH]
    turns = [
        Button(label, _completed(prefix, f"open:{bookmark._replace(page=turned)}"))
        for label, turned in (("◀ Previous", page - 1), ("Next ▶", page + 1))
        if 0 <= turned < pages
    ]
    return [Select(f"Pick from page {page + 1} of {pages}", prefix, shown), turns], ""


def _completed(prefix: to.Move, value: str) -> to.Address:
    """The address of the button that does what this value of a select would."""
    address = to.Address.read(f"{prefix}:{value}")
    assert address is not None
    return address
