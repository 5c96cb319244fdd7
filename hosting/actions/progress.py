"""Carrying what a match did into its table: the log, the waits, and who must be told."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from hosting.actions import clocks, endings, outbox
from hosting.model.log import Entry, RecordedMove
from hosting.model.messages import CHANNEL
from hosting.model.table import Ending, Status, Table
from rules.engine import Dealer, Event, Seat, who
from rules.engine.chance import KeyedChance
from rules.engine.match import Match, Move, newly_waited_for
from rules.engine.menus import with_defaults


def begin(table: Table) -> None:
    """Draw the seats and set the game up."""
    table.status, table.active_at = Status.PLAYING, table.now
    table.first_version, table.invited = table.game.version, []
    table.options = dict(with_defaults(table.game.options, table.options))
    chance = table.chance()
    dealer = Dealer(chance)
    drawn = table.tournament_id is None
    table.seats = seats = dealer.shuffled(table.seats) if drawn else table.seats
    if table.game.computer_sits_first(table.options):
        first = next((seat for seat, occupant in enumerate(seats) if occupant.player is None), 0)
        seats.insert(0, seats.pop(first))
    _record(table, RecordedMove(None, None, list(dealer.rolls), table.log_length))
    how = "drawn at random" if drawn else "as its event set them"
    table.write(Entry(f"The game began, with the seats {how}."))

    table.match = Match.start(table.game, len(seats), table.options, chance)
    _store_match(table, in_person=None)
    _hand_off(table, set(table.match.waiting))
    table.owe(CHANNEL)
    for seat in table.people:
        if table.practice or (table.match.secrets(seat) and not table.game.secrets_can_wait):
            outbox.owe_panel(table, seat)


def resume_after_upgrade(table: Table) -> None:
    """Today's rules may ask other seats, or none, in the position that was stored."""
    table.match.settle()
    _store_match(table, in_person=None)
    arrivals = {seat for seat in table.match.waiting if not table.seats[seat].waiting}
    _hand_off(table, arrivals)


@contextmanager
def step(table: Table, mover: Seat, *, in_person: bool) -> Iterator[Match]:
    """Lend out the match for one act of a seat, then take account of all that followed."""
    match = table.match
    asked = match.waiting
    held = {seat: match.secrets(seat) for seat in table.people}
    ordered = {seat: _orders_given(match, seat) for seat in table.people}
    yield match

    waiting, moves = match.waiting, list(match.moves)
    for seat, occupant in enumerate(table.seats):
        moved = any(move.decision and move.decision.seat == seat for move in moves)
        if moved or asked.get(seat) != waiting.get(seat) or occupant.draft != match.drafts[seat]:
            occupant.counter += 1
    if not in_person and table.seats[mover].holder and table.seats[mover].covered_from is None:
        table.seats[mover].covered_from = table.log_length
    _store_match(table, in_person=mover if in_person else None)

    arrivals = newly_waited_for(asked, waiting, mover, moves)
    extras = [move for move in moves if _is_public_extra(move)]
    interrupted = mover in asked and asked[mover].interrupts and asked[mover] != waiting.get(mover)
    if arrivals or extras or interrupted:
        table.owe(CHANNEL)
    for seat in table.people.keys() - {mover}:
        if any(who(seat) in event.text() for move in extras for event in move.events):
            table.owe(seat)
    _hand_off(table, arrivals)
    for seat, before in held.items():
        seen_at_once = in_person and seat == mover and before
        changed = match.secrets(seat) not in ("", before)
        if changed and waiting and not (seen_at_once or table.game.secrets_can_wait):
            outbox.owe_panel(table, seat)
        if waiting:
            _cancel_spoilt_orders(table, seat, ordered[seat])


def _is_public_extra(move: Move) -> bool:
    """An act out of turn, such as a gift, is news although nobody's turn changes."""
    optional = move.decision is not None and move.decision.optional
    return optional and any(event.audience() is None for event in move.events)


def _orders_given(match: Match, seat: Seat) -> dict[tuple[str, str], str]:
    """The title of each order that the player has given and that still applies."""
    orders = match.orders[seat]
    return {
        (menu.id, value): menu.title
        for menu in (match.order_menus(seat) if orders else ())
        if (value := menu.value_in(orders)) != menu.default
    }


def _cancel_spoilt_orders(table: Table, seat: Seat, before: dict[tuple[str, str], str]) -> None:
    """A queued move that the position has overtaken must not come back to life later."""
    orders, standing = table.seats[seat].orders, _orders_given(table.match, seat)
    for (menu_id, value), title in before.items():
        if orders.get(menu_id) == value and (menu_id, value) not in standing:
            del orders[menu_id], table.match.orders[seat][menu_id]
            notice = f"Your order “{title}” no longer applies, so it was cancelled."
            table.write(Entry(notice, audience=seat))
            table.owe(seat)


def _store_match(table: Table, in_person: Seat | None) -> None:
    match = table.match
    assert isinstance(match.chance, KeyedChance)
    table.state, table.state_version = table.game.save(match.state), table.game.version
    table.rolls = match.chance.rolls
    for occupant, draft, orders in zip(table.seats, match.drafts, match.orders, strict=True):
        occupant.draft, occupant.orders = list(draft), dict(orders)
    for move in match.moves:
        asked = move.decision
        seat, key = (asked.seat, asked.key(move.choice)) if asked else (None, None)
        _record(table, RecordedMove(seat, key, list(move.rolls), table.log_length))
        for event in move.events:
            table.write(Entry(event.text(), event.muted_text(), event.audience(), event.minor))
        if in_person is not None and not move.automatic:
            table.seats[in_person].recap_from = table.log_length - _shared_outcome(move.events)
    match.moves.clear()


def _shared_outcome(events: Sequence[Event]) -> int:
    """How many of a move's events tell what came of it for everyone. They stay in the recap."""
    return next((len(events) - at for at, event in enumerate(events) if event.reveals), 0) * any(
        event.hands_off for event in events
    )


def _record(table: Table, move: RecordedMove) -> None:
    table.new_moves.append(move)
    table.move_count += 1


def _hand_off(table: Table, arrivals: set[Seat]) -> None:
    waiting, knocked_out = table.match.waiting, table.game.knocked_out(table.match.state)
    if not waiting:
        endings.finish(table, Ending.PLAYED_OUT)
    for seat, occupant in enumerate(table.seats):
        occupant.waiting = seat in waiting
        clocks.count_time_used(table, occupant)
        occupant.knocked_out = seat in knocked_out and not occupant.waiting
        if not occupant.waiting:
            occupant.timed_out = False
        elif seat in arrivals:
            clocks.begin_wait(table, seat)
