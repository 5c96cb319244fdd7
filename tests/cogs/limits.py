"""Discord's limits, and every screen that a position can produce."""

from dataclasses import replace

from cogs.messages.addresses import Move
from cogs.messages.controls import Select
from cogs.screens import orders, panel, post, reading
from cogs.screens.answers import Bookmark
from hosting.actions import endings
from hosting.actions.outbox import OwedMessage
from hosting.model.log import Entry
from hosting.model.messages import CHANNEL
from hosting.model.players import Player
from hosting.model.seats import Occupant
from hosting.model.table import Ending, Motion, Status, Table

LONGEST_NAME = "_" * 32


def check_limits(message):
    assert len(message.content) <= 2000
    assert all(0 < len(card.text) <= 4096 and len(card.title) <= 256 for card in message.cards)
    assert sum(len(card.text) + len(card.title) for card in message.cards) <= 6000
    assert "<seat" not in repr((message.content, message.cards))
    assert len(message.rows) <= 5
    addresses = []
    for row in message.rows:
        if isinstance(row, Select):
            addresses.append(str(row.address))
            assert 1 <= len(row.options) == len({each.value for each in row.options}) <= 25
            assert all(each.label and len(each.value) <= 100 for each in row.options)
            assert not any("<seat" in each.label + each.detail for each in row.options)
        else:
            assert 1 <= len(row) <= 5
            assert all(button.label and "<seat" not in button.label for button in row)
            addresses += [str(button.address) for button in row]
    assert len(addresses) == len(set(addresses))
    assert all(len(address) <= 100 for address in addresses)
    if message.picture:
        assert message.picture.alt_text


def table_at(match):
    """A table in this position, with the longest names and numbers that it can have."""
    seats = [
        Occupant(LONGEST_NAME, Player(10**18 + seat), 1_999_999_999, draft, own_orders, calls=1)
        for seat, (draft, own_orders) in enumerate(zip(match.drafts, match.orders, strict=True))
    ]
    for seat in match.waiting:
        seats[seat].waiting, seats[seat].deadline = True, 2_000_000_000
    table = Table(9_999_999, match.game.id, "*" * 60, 1, 10**18, 1, 1, len(seats), "3d")
    table.status, table.state, table.seats, table.match = Status.PLAYING, b"", seats, match
    if match.outcome:
        endings.finish(table, Ending.PLAYED_OUT)
    return table


def story_of(positions):
    events = [event for match in positions for move in match.moves for event in move.events]
    return [Entry(e.text(), e.muted_text(), None, e.minor) for e in events[-150:]]


def every_screen(table, entries):
    match = table.match
    seat = next(iter(match.waiting), 0)
    yield post.for_channel(OwedMessage(table, CHANNEL, entries))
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
    table.seats[seat].player.text_only, table.seats[seat].note = True, "_" * 1000
    table.votes = {motion: [seat] for motion in Motion}
    for place in [
        Bookmark(),
        Bookmark(group=0),
        *(Bookmark(e.decision.name) for e in match.extras(seat)),
    ]:
        yield panel.panel(
            table, seat, panel.Occasion(entries, [panel.LOST_CHANNEL], place, 9_999_998)
        )
    decision, choices = match.draft(seat).offer
    key = max(map(decision.key, choices), key=len)
    yield panel.confirmation(
        table, seat, match.preview(seat, key), Move(table.id, 1_999_999_999, "make", key)
    )
    cut_short = replace(table, status=Status.OVER, ending=Ending.AGREEMENT)
    cut_short.match = match
    yield post.for_channel(OwedMessage(cut_short, CHANNEL, entries))
