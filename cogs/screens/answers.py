"""Laying out a decision's choices: buttons for a few, a select for more, steps or pages beyond."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, Self

from discord import ButtonStyle

from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import SELECT_LENGTH, Button, Option, Row, Select, in_rows
from cogs.messages.message import Card
from cogs.screens import phone
from hosting.model.table import Table
from rules.engine import AnyDecision, Label, Offer, count

LONGEST_BUTTON = 34
MOST_BUTTONS = 15
LONG_LIST = 8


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

    @property
    def back(self) -> "Bookmark | None":
        """Where Undo leads, if that is still within the question."""
        return Bookmark(self.extra) if self.group >= 0 else Bookmark() if self.extra else None


START = Bookmark()


class Answers(NamedTuple):
    rows: list[Row]
    notes: str
    """What the buttons have no room to say."""
    marked: Offer
    """The choices for the picture to mark."""


class Space(NamedTuple):
    """What is left of a message, and of a phone's screen, for a question and its answers."""

    question: str
    rows: int
    height: int
    words: float = math.inf


def lay_out(
    table: Table, prefix: to.Address, view: object, offer: Offer, bookmark: Bookmark, space: Space
) -> Answers:
    """Each control's address is the prefix with `pick:` and a key, or `open:` and a bookmark."""
    decision, choices = offer
    labelled = [(choice, decision.label(view, choice)) for choice in choices]
    groups = groups_of(decision, [label for _, label in labelled])
    opened = groups[bookmark.group] if 0 <= bookmark.group < len(groups) else ""

    def option(label: str, value: str, detail: str) -> Option:
        return Option(text.plainly_named(table, label), value, text.plainly_named(table, detail))

    options = [
        option(label.text, f"pick:{decision.key(choice)}", label.detail)
        for choice, label in labelled
        if (label.group if label.group in groups else "") == opened
    ]
    if not opened:
        options += [
            option(group, f"open:{Bookmark(bookmark.extra, index)}", "")
            for index, group in enumerate(groups)
        ]
    heading = f"*{text.named(table, opened)}*" if opened else ""
    space = space._replace(question=text.lines(space.question, heading))
    controls, notes = _buttons(options, prefix, space) or (_select(options, prefix, bookmark), "")
    marked = [choice for choice, label in labelled if not opened or label.group == opened]
    return Answers(controls, text.lines(heading, notes), Offer(decision, marked))


def groups_of(decision: AnyDecision, labels: Sequence[Label]) -> list[str]:
    """None, if the choices are few enough for one list."""
    if len(labels) <= (LONG_LIST if decision.in_steps else SELECT_LENGTH):
        return []
    return [name for name, size in Counter(e.group for e in labels).items() if name and size > 1]


def _buttons(
    options: list[Option], prefix: to.Address, space: Space
) -> tuple[list[Row], str] | None:
    """Buttons save a tap, so they are used wherever they fit as well as a select would."""
    if len(options) > MOST_BUTTONS or any(len(o.label) > LONGEST_BUTTON for o in options):
        return None
    buttons = [Button(o.label, _completed(prefix, o.value), ButtonStyle.primary) for o in options]
    explained = (each for each in options if each.detail and len(options) > 1)
    notes = text.lines(
        *(f"- **{text.escaped(o.label)}**: {text.escaped(o.detail)}" for o in explained)
    )
    rows = phone.in_lines(buttons)
    rows = rows if len(rows) <= space.rows else in_rows(buttons)
    height = phone.cards_height([Card(text.lines(space.question, notes))]) + phone.rows_height(rows)
    as_select = phone.cards_height([Card(space.question)]) + phone.rows_height([buttons[:1]])
    fits = len(rows) <= space.rows and height <= max(space.height, as_select)
    return (rows, notes) if fits and len(notes.split()) <= space.words else None


def _select(options: list[Option], prefix: to.Address, bookmark: Bookmark) -> list[Row]:
    pages = math.ceil(len(options) / SELECT_LENGTH)
    if pages == 1:
        return [Select(f"Pick from {count(len(options), 'choice')}", prefix, options)]
    page = min(bookmark.page, pages - 1)
    shown = options[page * SELECT_LENGTH :][:SELECT_LENGTH]
    turns = [
        Button(label, _completed(prefix, f"open:{bookmark._replace(page=turned)}"))
        for label, turned in (("◀ Previous", page - 1), ("Next ▶", page + 1))
        if 0 <= turned < pages
    ]
    return [Select(f"Pick from page {page + 1} of {pages}", prefix, shown), turns]


def _completed(prefix: to.Address, value: str) -> to.Address:
    """The address of the button that does what this value of a select would."""
    address = to.Address.read(f"{prefix}:{value}")
    assert address is not None
    return address
