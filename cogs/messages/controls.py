"""Buttons and selects. Each carries all that its click needs, so it works after a restart."""

from collections.abc import Sequence
from typing import NamedTuple

import discord
from discord import ButtonStyle

from cogs.messages.addresses import Address

ROWS = 5
ROW_WIDTH = 5
SELECT_LENGTH = 25


class Button(NamedTuple):
    label: str
    address: Address
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False


class Option(NamedTuple):
    label: str
    value: str
    """Completes the select's address."""
    detail: str = ""
    current: bool = False


class Select(NamedTuple):
    placeholder: str
    address: Address
    options: Sequence[Option]
    several: bool = False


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
                    custom_id=str(row.address),
                    placeholder=row.placeholder,
                    options=options,
                    row=number,
                    min_values=0 if row.several else 1,
                    max_values=len(options) if row.several else 1,
                )
            )
            continue
        for label, address, style, disabled in row:
            view.add_item(
                discord.ui.Button(
                    label=clip(label, 80),
                    custom_id=str(address),
                    style=style,
                    disabled=disabled,
                    row=number,
                )
            )
    # discord.py neither keeps nor times out a stopped view; `Routing` routes clicks.
    view.stop()
    return view


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1]}…"
