"""Parts that posts and panels share."""

from collections.abc import Callable, Sequence

import render
from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.controls import ROW_WIDTH, SELECT_LENGTH, Button, Option, Row, Select, clip
from cogs.messages.message import ALL_CARDS_LIMIT, CARD_LIMIT, CONTENT_LIMIT, Card, Message, Picture
from cogs.screens import phone
from hosting.actions import clocks
from hosting.model.table import Table
from rules.engine import AnyGame, Offer, Seat, listed

SHARE = "Show the channel"
SHORTEST_STORY = 200


def board(
    table: Table, view: object, offer: Offer | None = None, *, text_only: bool = False
) -> Picture | Card:
    twin = Card(text.named(table, table.game.describe(view)), "The board")
    alt_text = text.lettered(table.game.caption(view))
    marked = offer and (offer.decision.name, offer.decision, list(offer.choices))
    subject = table.game_id, view, marked

    def draw() -> bytes:
        with table.blamed_for_errors():
            return render.board(table.game, view, offer)

    return twin if text_only else Picture(draw, alt_text, twin, subject)


def cover(game: AnyGame) -> Picture:
    return Picture(game.folder.joinpath("board.png").read_bytes, f"A board of {game.title}.")


def assemble(
    heading: str,
    story: Sequence[str],
    board: Picture | Card,
    card: Card,
    rows: Sequence[Row],
    pings: Sequence[int] = (),
    standing: str = "",
    *,
    cut_story: bool = False,
) -> Message:
    """Heading, story and standing; then board and card. What is too long to go above goes below.

    With `cut_story` the story loses its start instead, so that the board stays beside its question.
    """
    cards = [board, card] if isinstance(board, Card) else [card]
    content = text.paragraphs(heading, "\n".join(story), standing)
    if (
        len(content) > CONTENT_LIMIT
        and len(heading) + len(standing) > CONTENT_LIMIT - SHORTEST_STORY
    ):
        cards.insert(-1, Card(clip(standing, min(room_beside(cards), CARD_LIMIT))))
        content, standing = text.paragraphs(heading, "\n".join(story)), ""
    if len(content) > CONTENT_LIMIT:
        title, above = "What happened", CONTENT_LIMIT - len(heading) - len(standing) - 4
        if not cut_story and (room := room_beside(cards) - len(title)) > CONTENT_LIMIT:
            content = text.paragraphs(heading, standing)
            cards.insert(0, Card(text.latest(story, min(room, CARD_LIMIT)), title))
        else:
            content = text.paragraphs(heading, text.latest(story, above), standing)
    return Message(content, board if isinstance(board, Picture) else None, cards, rows, pings)


def room_beside(cards: Sequence[Card]) -> int:
    return ALL_CARDS_LIMIT - sum(len(card.text) + len(card.title) for card in cards)


def secrets(table: Table, view: object) -> str:
    held = table.game.secrets(view) if table.game.secrets else ""
    return text.lines(*(f"🔒 {line}" for line in text.named(table, held).splitlines()))


def roster(table: Table, view: object, reader: Seat | None = None, *, posted: bool = False) -> str:
    """A post stays as it is while several seats answer, so it marks none as awaited."""
    marks_waits = not posted or len(table.waiting_seats) == 1

    def line(seat: Seat) -> str:
        own, holder = table.seats[seat], table.seats[seat].holder
        marks = {
            "you": seat == reader,
            "resigned": holder.resigned,
            "computer standing in": holder.person and not holder.attends,
            "seat open": own.opened_by is not None,
        }
        if holder.person and holder.away:
            marks[f"away until <t:{holder.person.away_until}:d>"] = True
        you = "".join(f" ({mark})" for mark, applies in marks.items() if applies)
        status = text.named(table, table.game.status(view, seat))
        awaited = " ⏳" if own.wait and marks_waits else ""
        return f"**{text.name(table, seat)}**{you} · {status}{awaited}"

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
    moments = [moment for seat in seats if (moment := clocks.deadline(table, seat))]
    return f"Due {text.timestamp(table.clock.unix(min(moments)))}" if moments else ""


def _reference(table: Table, view: object) -> list[Button]:
    sheets = [
        Button(text.plainly_named(table, title), to.Sheet(table.id, title))
        for title in table.game.sheets(view)
    ]
    return [
        Button("Rules", to.Rules(table.game_id)),
        Button("Log", to.Log(table.id)),
        Button("As text", to.AsText(table.id)),
        *sheets,
    ]


def reference_rows(table: Table, view: object) -> list[Row]:
    """For a post, which keeps Rules and Log as buttons."""
    buttons = _reference(table, view)
    if len(buttons) <= ROW_WIDTH:
        return [buttons]
    return [buttons[:3], _as_select("More pictures", buttons[3:])]


def reference_row(table: Table, view: object) -> Row:
    """For a panel, where it may take one line."""
    buttons = _reference(table, view)
    if table.game.key:
        key = Button("What am I looking at?", to.Key(table.id))
        return _as_select("What am I looking at? Rules, log…", [key, *buttons])
    line, *more = phone.in_lines(buttons)
    return _as_select("Rules, log, board as text, more pictures", buttons) if more else line


def _as_select(placeholder: str, buttons: Sequence[Button]) -> Select:
    options = [Option(each.label, str(each.address)) for each in buttons]
    return Select(placeholder, to.Picked(), options)


def games_select(
    placeholder: str, address: to.Address, options: Sequence[Option], command: str
) -> Select:
    """A select holds 25 games, and the command's `game:` finds any."""
    rest = f"; {command} game: has more" if len(options) > SELECT_LENGTH else ""
    return Select(f"{placeholder}{rest}", address, options[:SELECT_LENGTH])


def pager(page: int, pages: int, address: Callable[[int], to.Address]) -> list[Row]:
    """Buttons to turn pages."""
    turns = [("◀ Previous", page - 1), ("Next ▶", page + 1)]
    buttons = [Button(label, address(at), disabled=not 0 <= at < pages) for label, at in turns]
    return [buttons] if pages > 1 else []
