"""Private look-ups at a table: the log, the hand, the text twin and further pictures."""

from collections.abc import Callable, Sequence
from functools import partial

from discord.utils import remove_markdown

import render
from cogs.messages import addresses as to
from cogs.messages import text
from cogs.messages.message import CARD_LIMIT, Card, Message, Picture
from cogs.screens import parts
from hosting.model.errors import Refusal
from hosting.model.log import Entry
from hosting.model.players import Player
from hosting.model.table import Table
from rules.engine import Offer, Seat

LOG_PAGE = 2500
_MORE_CHOICES = "*There are more, which `/move` suggests as you type.*"


def log(table: Table, entries: Sequence[Entry], page: int = -1, *, by_dm: bool = False) -> Message:
    """One page; by default the last."""
    lines = [text.recounted(table, entry, by_dm=by_dm) for entry in entries]
    return _log_page(table, lines, page, to.Log, f"**{text.full_title(table)}**")


def open_log(table: Table, entries: Sequence[Entry], page: int) -> Message:
    """Every line of a finished game that cannot be replayed."""
    heading = f"The rules have changed since **{text.full_title(table)}**, so here is its full log."
    return _log_page(table, [text.opened(table, e) for e in entries], page, to.Replay, heading)


def _log_page(
    table: Table, lines: list[str], page: int, kind: type[to.Log | to.Replay], heading: str
) -> Message:
    pages = text.pages(lines, LOG_PAGE) or ["Nothing has happened yet."]
    page = min(page, len(pages) - 1) % len(pages)
    return Message(
        heading,
        cards=[Card(pages[page], f"Log, page {page + 1} of {len(pages)}")],
        rows=parts.pager(page, len(pages), partial(kind, table.id)),
    )


def hand(table: Table, seat: Seat) -> Message:
    game, view = table.game, table.match.view(seat)
    if game.secrets is None:
        raise Refusal(f"{game.title} has no hands or secrets. `/play` shows everything.")
    if not (secrets := game.secrets(view)):
        raise Refusal("You hold nothing secret just now. `/play` shows how the game stands.")
    draw = partial(render.hand, game, view)
    return _illustrated(table, table.people[seat], draw, Card(secrets, "Only you can see this"))


def text_twin(table: Table, seat: Seat | None) -> Message:
    view = _view(table, seat)
    board = Card(text.named(table, table.game.describe(view)), "The board")
    rest = text.paragraphs(parts.roster(table, view, seat), parts.secrets(table, view))
    cards = [board, Card(rest)]
    if seat is not None and table.under_way and (offer := table.match.draft(seat).offer):
        cards.append(_question(table, view, offer, min(parts.room_beside(cards), CARD_LIMIT)))
    return Message(f"**{text.full_title(table)}**", cards=cards)


def _question(table: Table, view: object, offer: Offer, room: int) -> Card:
    """With as much as there is room for: first the choices' details go, and then the last ones."""
    decision, choices = offer
    labels = [decision.label(view, choice) for choice in choices]
    asked = text.lines(table.game.warning(view), decision.question(view))
    detailed = (f"- {each.text}{f': {each.detail}' if each.detail else ''}" for each in labels)
    if len(whole := text.named(table, text.lines(asked, *detailed))) <= room:
        return Card(whole)
    lines = [text.named(table, line) for line in (asked, *(f"- {each.text}" for each in labels))]
    first, *left_out = text.pages(lines, room - len(_MORE_CHOICES) - 1)
    return Card(text.lines(first, _MORE_CHOICES if left_out else ""))


def key(table: Table, seat: Seat | None) -> Message:
    """Of the picture that the seat's panel has now."""
    game, view = table.game, _view(table, seat)
    offer = None if seat is None else table.match.draft(seat).offer
    lines = (f"**{at}** {line}" for at, line in enumerate(game.key.values(), 1))
    missing = "*A number that is not in the picture is for something that it does not show now.*"
    picture = Picture(
        partial(render.key, game, view, offer), "The board, with the numbers of this key."
    )
    return Message(f"**{text.full_title(table)}**", picture, [Card(text.lines(*lines, missing))])


def sheet(table: Table, player: Player, title: str) -> Message:
    game, seat = table.game, table.seat_of(player.id)
    view = _view(table, seat)
    twin = game.sheets(view).get(title)
    if twin is None:
        raise Refusal("That picture is no longer part of the game. `/play` shows what is.")
    return _illustrated(table, player, partial(render.sheet, game, view, title), Card(twin, title))


def _view(table: Table, seat: Seat | None) -> object:
    """A player's includes their move so far."""
    if table.state is None:
        raise Refusal("This game has not started, so it has no board yet.")
    return table.match.view(None) if seat is None else table.match.draft(seat).view


def _illustrated(table: Table, player: Player, draw: Callable[[], bytes], twin: Card) -> Message:
    picture = Picture(draw, remove_markdown(text.lettered(twin.text)))
    card = Card(text.named(table, twin.text), text.named(table, twin.title))
    return Message(f"**{text.full_title(table)}**", None if player.text_only else picture, [card])
