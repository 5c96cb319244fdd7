"""Parts that posts and panels share."""

from collections.abc import Callable, Sequence
from functools import partial

import render
from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import ROW_WIDTH, Button, Option, Row, Select, in_rows
from cogs.messages.message import ALL_CARDS_LIMIT, CARD_LIMIT, CONTENT_LIMIT, Card, Message, Picture
from hosting.actions import clocks
from hosting.model.table import Table
from rules.engine import Offer, Seat, listed

SHARE = "Show the channel"


def board(
    table: Table, view: object, offer: Offer | None = None, *, text_only: bool = False
) -> Picture | Card:
    twin = Card(text.named(table, table.game.describe(view)), "The board")
    alt_text = text.lettered(table.game.caption(view))
    draw = partial(render.board, table.game, view, offer)
    return twin if text_only else Picture(draw, alt_text, twin)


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
        occupant = table.seats[seat]
        marks = {
            "you": seat == reader,
            "resigned": occupant.resigned,
            "computer standing in": occupant.holder and not occupant.attended,
            "away": occupant.away,
            "seat open": occupant.opened_by is not None,
        }
        you = "".join(f" ({mark})" for mark, applies in marks.items() if applies)
        status = text.named(table, table.game.status(view, seat))
        return f"**{text.name(table, seat)}**{you} · {status}{' ⏳' if occupant.waiting else ''}"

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
    moments = [moment for seat in seats if (moment := clocks.due_by(table, seat))]
    return f"Due {text.timestamp(table.unix(min(moments)))}" if moments else ""


def waiting_seats(table: Table) -> list[Seat]:
    return [seat for seat, occupant in enumerate(table.seats) if occupant.waiting]


def reference_rows(table: Table, view: object) -> list[Row]:
    buttons = [
        Button("Rules", to.Rules(table.game_id)),
        Button("Log", to.Log(table.id)),
        Button("As text", to.AsText(table.id)),
    ]
    sheets = [
        Button(text.plainly_named(table, title), to.Sheet(table.id, title))
        for title in table.game.sheets(view)
    ]
    buttons += sheets
    if len(buttons) <= 2 * ROW_WIDTH:
        return in_rows(buttons)
    rest = [Option(each.label, str(each.address).split(":")[-1]) for each in buttons[ROW_WIDTH:]]
    return [buttons[:ROW_WIDTH], Select("More pictures", to.Sheet(table.id), rest)]


def pager(page: int, pages: int, address: Callable[[int], to.Address]) -> list[Row]:
    """Buttons to turn pages."""
    turns = [("◀ Previous", page - 1), ("Next ▶", page + 1)]
    buttons = [Button(label, address(at), disabled=not 0 <= at < pages) for label, at in turns]
    return [buttons] if pages > 1 else []
