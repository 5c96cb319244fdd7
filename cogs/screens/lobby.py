"""The lobby."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from cogs import text
from cogs.controls import Button, Option, Row, Select, address
from cogs.message import AMBER, Card, Message
from hosting import outbox
from hosting.lobby import computers, menus
from hosting.record import seed_hash
from hosting.table import Ending, Status, Table
from hosting.upkeep import lobby_expiry
from rules.engine import AnyGame, Menu


def lobby(table: Table) -> Message:
    game, title = table.game, f"**{text.full_title(table)}**"
    if table.status is Status.OVER and table.state is None:
        fate = "expired" if table.ending is Ending.LOBBY_EXPIRED else "was closed"
        return Message(f"{title} {fate} before it began.")
    if table.seed is not None:
        card = Card(text.paragraphs(pitch(game), _settings(table), _names(table)))
        return Message(f"{title} has begun.", cards=[card])
    body = text.paragraphs(pitch(game), _settings(table), text.lines(_room(table), _names(table)))
    return Message(
        f"{title} is looking for players.",
        cards=[Card(body, f"{game.title}, by {game.designer}", AMBER)],
        rows=_controls(table),
    )


def with_news(table: Table, story: Sequence[str]) -> Message:
    """The lobby as a fresh post: after a change made from outside it, or before it expires."""
    shown, warning, pings = lobby(table), "", []
    if table.warned and (host := table.seat_of(table.host_id)) is not None and table.ending is None:
        expiry = text.timestamp(table.unix(lobby_expiry(table)))
        warning = f"<@{table.host_id}>, this lobby expires {expiry} unless the game starts."
        pings = [] if outbox.in_quiet_hours(table, host) else [table.host_id]
    content = text.lines(shown.content, text.latest(story, 1000), warning)
    return replace(shown, content=content, pings=pings)


def pledge(table: Table) -> Message:
    """Posted before the first roll, and never edited."""
    assert table.seed is not None
    return Message(
        f"**{text.title(table)}** takes every roll and draw from a secret seed and this message's "
        f"id. Details shows the seed after the end. Its SHA-256 hash is `{seed_hash(table.seed)}`"
    )


def signpost(table: Table) -> Message:
    link = text.channel_link(table)
    return Message(f"**{text.full_title(table)}** is looking for players in {link}.")


def pitch(game: AnyGame) -> str:
    goal, turn, scoring, length, _ = game.pitch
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


def _room(table: Table) -> str:
    short = table.game.seats[0] - len(table.seats)
    prospect = f"{short} more needed" if short > 0 else "the host can start"
    guests = ", by invitation" if table.invited else ""
    return f"**Seats: {len(table.seats)} of {table.capacity}**{guests}, {prospect}"


def _names(table: Table) -> str:
    host = table.seat_of(table.host_id)
    return "\n".join(
        f"- {text.escaped(sitter.name)}{' (host)' * (seat == host)}"
        for seat, sitter in enumerate(table.seats)
    )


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
        Button("Add strong computer", address("strong", table.id, number + 1)),
    ]
    if number:
        hosting.append(Button("Remove computer", address("dismiss", table.id, number - 1)))
    selects = (
        menu_select(m, value, address("option", table.id, m.id)) for m, value in menus(table)
    )
    return [seating, hosting, *selects]
