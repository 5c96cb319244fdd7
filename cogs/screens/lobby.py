"""The lobby, and the list of lobbies."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs import text
from cogs.controls import Button, Option, Row, Select, address
from cogs.message import AMBER, CARD_LIMIT, Card, Message
from cogs.screens import parts
from hosting.lobby import computers, menus
from hosting.table import Status, Table
from rules.engine import AnyGame, Menu


def lobby(table: Table) -> Message:
    if table.status is Status.OVER and table.state is None:
        return Message(f"**{text.full_title(table)}** was closed before it began.")
    if table.status is not Status.LOBBY:
        seated = " · ".join(text.name(table, seat) for seat in range(len(table.seats)))
        card = Card(text.paragraphs(pitch(table.game), _settings(table), seated))
        return Message(f"**{text.full_title(table)}** has begun.", cards=[card])
    game = table.game
    body = text.paragraphs(pitch(game), _settings(table), _seats(table))
    return Message(
        f"**{text.full_title(table)}** is looking for players.",
        cards=[Card(body, f"{game.title}, by {game.designer}", AMBER)],
        rows=_controls(table),
    )


def signpost(table: Table) -> Message:
    link = text.channel_link(table)
    return Message(f"**{text.full_title(table)}** is looking for players in {link}.")


def listing(tables: Sequence[Table], page: int) -> Message:
    if not tables:
        return Message("No lobby is open. `/game new` starts one.")
    pages = text.pages(
        (
            f"**{text.full_title(table)}** in {text.channel_link(table)} · "
            f"{len(table.seats)} of {table.capacity} seats taken"
            for table in tables
        ),
        CARD_LIMIT // 2,
    )
    page = min(page, len(pages) - 1)
    card = Card(pages[page], "Open lobbies", AMBER)
    return Message(cards=[card], rows=parts.pager(page, len(pages), "lobbies"))


def pitch(game: AnyGame) -> str:
    goal, turn, scoring, length = game.pitch
    return f"**Goal:** {goal}\n**A turn:** {turn}\n**Scoring:** {scoring}\n**Length:** {length}."


def menu_select(menu: Menu, value: str, custom_id: str) -> Select:
    options = [
        Option(f"{menu.title}: {words}", each, current=each == value)
        for each, words in menu.values.items()
    ]
    return Select(menu.title, custom_id, options)


def _settings(table: Table) -> str:
    return "\n".join(
        f"**{menu.title}:** {menu.values[value]}. {menu.note}".strip()
        for menu, value in menus(table)
    )


def _seats(table: Table) -> str:
    names = [
        f"- {text.escaped(sitter.name)}"
        + (" (host)" if sitter.player and sitter.player.id == table.host_id else "")
        for sitter in table.seats
    ]
    short = table.game.seats[0] - len(table.seats)
    prospect = f"{short} more needed" if short > 0 else "the host can start"
    return text.lines(f"**Seats: {len(names)} of {table.capacity}**, {prospect}", *names)


def _controls(table: Table) -> list[Row]:
    number = len(computers(table))
    seating = [
        Button("Join", address("join", table.id), ButtonStyle.primary),
        Button("Leave", address("leave", table.id)),
        Button("Rules", address("rules", table.game_id)),
    ]
    hosting = [
        Button("Start", address("start", table.id), ButtonStyle.success),
        Button("Add computer", address("computer", table.id, number + 1)),
    ]
    if number:
        hosting.append(Button("Remove computer", address("dismiss", table.id, number - 1)))
    selects = (
        menu_select(m, value, address("option", table.id, m.id)) for m, value in menus(table)
    )
    return [seating, hosting, *selects]
