"""Parts that posts and panels share."""

from collections.abc import Sequence
from functools import partial

import render
from cogs import text
from cogs.controls import ROW_WIDTH, Button, Option, Row, Select, address, in_rows
from cogs.message import ALL_CARDS_LIMIT, CARD_LIMIT, CONTENT_LIMIT, Card, Message, Picture
from hosting.table import Table
from rules.engine import Offer, Seat, listed


def board(
    table: Table, view: object, offer: Offer | None = None, *, text_only: bool = False
) -> Picture | Card:
    if text_only:
        return Card(text.named(table, table.game.describe(view)), "The board")
    alt_text = text.lettered(table.game.caption(view))
    return Picture(partial(render.board, table.game, view, offer), alt_text)


def assemble(
    heading: str,
    story: Sequence[str],
    board: Picture | Card,
    card: Card,
    rows: Sequence[Row],
    pings: Sequence[int] = (),
) -> Message:
    """Heading, story, board, card. A story too long to go above the board gets a card below."""
    cards = [board, card] if isinstance(board, Card) else [card]
    content = text.paragraphs(heading, "\n".join(story))
    if len(content) > CONTENT_LIMIT:
        title = "What happened"
        room = ALL_CARDS_LIMIT - len(title) - sum(len(c.text) + len(c.title) for c in cards)
        if room > CONTENT_LIMIT:
            content = heading
            cards.insert(0, Card(text.latest(story, min(room, CARD_LIMIT)), title))
        else:
            content = text.paragraphs(heading, text.latest(story, CONTENT_LIMIT - len(heading) - 2))
    return Message(content, board if isinstance(board, Picture) else None, cards, rows, pings)


def roster(table: Table, view: object, reader: Seat | None = None) -> str:
    def line(seat: Seat) -> str:
        sitter = table.seats[seat]
        marks = {
            "you": seat == reader,
            "resigned": sitter.resigned,
            "computer standing in": sitter.holder and not sitter.attended,
            "away": sitter.away,
            "seat open": sitter.opened_by is not None,
        }
        you = "".join(f" ({mark})" for mark, applies in marks.items() if applies)
        status = text.named(table, table.game.status(view, seat))
        return f"**{text.name(table, seat)}**{you} · {status}{' ⏳' if sitter.waiting else ''}"

    return "\n".join(map(line, range(len(table.seats))))


def awaited(table: Table, seats: Sequence[Seat]) -> str:
    """'Ann and Bob (give orders)'."""
    asked = table.match.waiting
    prompts = dict.fromkeys(asked[seat].prompt for seat in seats)
    return "; ".join(
        f"{listed(text.name(table, s) for s in seats if asked[s].prompt == prompt)} ({prompt})"
        for prompt in prompts
    )


def deadline(table: Table, seats: Sequence[Seat]) -> str:
    moments = [moment for seat in seats if (moment := table.seats[seat].deadline)]
    return f"Due {text.timestamp(table.unix(min(moments)))}" if moments else ""


def waiting_seats(table: Table) -> list[Seat]:
    return [seat for seat, sitter in enumerate(table.seats) if sitter.waiting]


def your_turn(table: Table, seat: Seat) -> str:
    """The first line of a message, which is all that a push notification shows."""
    sitter = table.seats[seat]
    call = ("Your turn", "Still your turn", "Last call" if sitter.deadline else "Still your turn")
    return f"{call[sitter.reminders]} · {text.title(table)} · {table.match.waiting[seat].prompt}"


def reference_rows(table: Table, view: object) -> list[Row]:
    buttons = [
        Button("Rules", address("rules", table.game_id)),
        Button("Log", address("log", table.id)),
        Button("As text", address("text", table.id)),
    ]
    sheets = [
        Button(text.plainly_named(table, title), address("sheet", table.id, title))
        for title in table.game.sheets(view)
    ]
    buttons += sheets
    if len(buttons) <= 2 * ROW_WIDTH:
        return in_rows(buttons)
    rest = [Option(label, custom_id.split(":")[-1]) for label, custom_id, *_ in buttons[ROW_WIDTH:]]
    return [buttons[:ROW_WIDTH], Select("More pictures", address("sheet", table.id), rest)]


def pager(page: int, pages: int, *place: object) -> list[Row]:
    """Buttons to turn pages. Each address is `place` and then a page number."""
    verb, *arguments = place
    turns = [("◀ Previous", page - 1), ("Next ▶", page + 1)]
    buttons = [
        Button(label, address(str(verb), *arguments, to), disabled=not 0 <= to < pages)
        for label, to in turns
    ]
    return [buttons] if pages > 1 else []
