"""Buttons and selects. Each carries all that its click needs, so it works after a restart."""

from collections.abc import Sequence
from typing import NamedTuple

import discord
from discord import ButtonStyle

ROWS = 5
ROW_WIDTH = 5
SELECT_LENGTH = 25


def address(verb: str, *arguments: object) -> str:
    """A `custom_id`: the name of a click handler, then its arguments."""
    return f"{verb}:{':'.join(map(str, arguments))}"


class Button(NamedTuple):
    label: str
    address: str
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False


class Option(NamedTuple):
    label: str
    value: str
    """Reaches the handler as its last argument."""
    detail: str = ""
    current: bool = False


class Select(NamedTuple):
    placeholder: str
    address: str
    options: Sequence[Option]


Row = list[Button] | Select


def in_rows(buttons: Sequence[Button]) -> list[Row]:
    return [list(buttons[at : at + ROW_WIDTH]) for at in range(0, len(buttons), ROW_WIDTH)]


def to_view(rows: Sequence[Row]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(rows):
        if isinstance(row, Select):
            options = [
                discord.SelectOption(
                    label=clip(label, 100),
                    value=value,
                    description=clip(detail, 100) or None,
                    default=current,
                )
                for label, value, detail, current in row.options
            ]
            view.add_item(
                discord.ui.Select(
                    custom_id=row.address, placeholder=row.placeholder, options=options, row=number
                )
            )
            continue
        for label, custom_id, style, disabled in row:
            view.add_item(
                discord.ui.Button(
                    label=clip(label, 80),
                    custom_id=custom_id,
                    style=style,
                    disabled=disabled,
                    row=number,
                )
            )
    # discord.py neither keeps nor times out a stopped view; `Client.on_interaction` routes clicks.
    view.stop()
    return view


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1]}…"
