"""Discord's limits, and every screen that a position can produce."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cogs.messages.addresses import Move
from cogs.messages.controls import ROW_WIDTH, ROWS, SELECT_LENGTH, Select
from cogs.messages.message import ALL_CARDS_LIMIT, CARD_LIMIT, CONTENT_LIMIT, Message
from cogs.screens import orders, panel, post, reading
from cogs.screens.answers import Bookmark
from console.contract.trial import require
from console.contract.walk import question
from hosting.actions import endings
from hosting.model import reasons, routes
from hosting.model.changes import Change
from hosting.model.kinds import Kind
from hosting.model.log import Entry
from hosting.model.outbox import Item, Letter, home_of
from hosting.model.players import Player
from hosting.model.seats import Holder, TableSeat, Wait
from hosting.model.table import Ending, Status, Table
from hosting.model.table_parts import Motion, Venue
from rules.engine import Match

LONGEST_NAME = "_" * 32


def check_limits(message: Message) -> None:
    content, cards = message.content, message.cards
    beginning = " ".join((cards[0].text if cards else content).split())[:60]

    def within(condition: object, limit: str) -> None:
        require(condition, f"Discord would refuse the message “{beginning}…”: {limit}.")

    within(len(content) <= CONTENT_LIMIT, "shorten the statuses or the secrets")
    within(
        all(0 < len(card.text) <= CARD_LIMIT and len(card.title) <= 256 for card in cards)
        and sum(len(card.text) + len(card.title) for card in cards) <= ALL_CARDS_LIMIT,
        "its text is empty, or too long by far",
    )
    within(len(message.rows) <= ROWS, "it has over five rows of controls, so offer fewer options")
    within(not message.picture or message.picture.alt_text, "the picture needs a `caption`")
    addresses, said = list[str](), [content, *(card.title + card.text for card in cards)]
    for row in message.rows:
        if isinstance(row, Select):
            options, addresses = row.options, [*addresses, str(row.address)]
            within(
                0 < len(options) == len({each.value for each in options}) <= SELECT_LENGTH
                and all(each.label and len(each.value) <= 100 for each in options),
                "a list takes 25 different, short and labelled values at most",
            )
            said += (each.label + each.detail for each in options)
        else:
            within(
                0 < len(row) <= ROW_WIDTH and all(e.label for e in row), "a button needs a label"
            )
            said += (button.label for button in row)
            addresses += (str(button.address) for button in row)
    within(len(addresses) == len(set(addresses)), "two of its controls do the same")
    within(all(len(each) <= 100 for each in addresses), "a choice or a sheet's title is too long")
    within(not any("<seat" in each for each in said), "`who` is used where no seat can be named")


def table_at(match: Match) -> Table:
    """A table in this position, with the longest names and numbers that it can have."""
    table = Table(9_999_999, Kind.ORDINARY, match.game.id, "*" * 60, Venue(1, 10**18, 1), 1, "3d")
    for seat, (draft, own_orders) in enumerate(zip(match.drafts, match.orders, strict=True)):
        holder = Holder(LONGEST_NAME, Player(10**18 + seat), draft=draft, orders=own_orders)
        wait = Wait(2_000_000_000, None) if seat in match.waiting else None
        table.seats.append(TableSeat(holder, wait=wait, counter=1_999_999_999))
    table.status, table.state, table.match = Status.PLAYING, b"", match
    if match.outcome:
        endings.finish(Change(table), Ending.PLAYED_OUT)
    return table


def post_of(table: Table, entries: Sequence[Entry]) -> Message:
    """With everyone who is to move called by it."""
    owed = [(Player(0), routes.owed(home_of(table), reasons.Post(table.id), 0))]
    for player in (table.people[seat] for seat in table.waiting_seats if table.under_way):
        owed.append((player, routes.owed_to_player(player, reasons.Turn(table.id), table)))
    items = [Item(row, table, player) for player, row in owed]
    return post.for_channel(Letter(home_of(table), items, entries=entries))


def story_of(positions: Sequence[Match]) -> list[Entry]:
    events = [event for match in positions for move in match.moves for event in move.events]
    return [Entry(e.text(), e.muted_text(), None, e.minor) for e in events[-150:]]


def every_screen(table: Table, entries: Sequence[Entry]) -> Iterator[Message]:
    match = table.match
    seat = next(iter(match.waiting), 0)
    yield post_of(table, entries)
    yield post.for_spectator(table, Player(1, text_only=True))
    yield reading.log(table, entries)
    yield reading.text_twin(table, seat)
    for title in table.game.sheets(match.draft(seat).view):
        yield reading.sheet(table, table.people[seat], title)
    if match.secrets(seat):
        yield reading.hand(table, seat)
    for each in table.people:
        yield panel.panel(table, each, panel.Occasion(entries[:3]))
    if table.status is Status.OVER:
        return
    yield orders.editor(table, seat)
    table.people[seat].text_only, table.seats[seat].holder.note = True, "_" * 1000
    table.proposals.votes = {motion: [seat] for motion in Motion}
    for place in [
        Bookmark(),
        Bookmark(group=0),
        *(Bookmark(e.decision.name) for e in match.extras(seat)),
    ]:
        yield panel.panel(
            table, seat, panel.Occasion(entries, [panel.LOST_CHANNEL], place, 9_999_998)
        )
    decision, choices = question(match, seat)
    key = max(map(decision.key, choices), key=len)
    if (preview := match.preview(seat, key)).final:
        yield panel.confirmation(table, seat, preview, Move(table.id, 1_999_999_999, "make", key))
    cut_short = replace(table, status=Status.OVER, ending=Ending.AGREEMENT)
    cut_short.match = match
    yield post_of(cut_short, entries)
