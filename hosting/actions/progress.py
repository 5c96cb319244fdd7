"""Carrying what a match did into its table: the log, the waits, and who must be told."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from hosting.actions import clocks, endings
from hosting.model.changes import Change
from hosting.model.log import Entry, RecordedMove
from hosting.model.reasons import GameBegun, Panel
from hosting.model.table import Ending, Status
from rules.engine import Dealer, Event, Seat
from rules.engine.chance import KeyedChance
from rules.engine.match import Match, Move, newly_waited_for
from rules.engine.menus import with_defaults


def begin(change: Change) -> None:
    """Draw the seats and set the game up."""
    table = change.table
    assert table.dice is not None
    table.status, table.lobby, table.active_at = Status.PLAYING, None, table.now
    table.first_version, table.began_at = table.game.version, table.now
    table.options = dict(with_defaults(table.game.options, table.options))
    chance = table.dice.chance()
    dealer, drawn = Dealer(chance), table.traits.draws_seats
    table.seats = seats = dealer.shuffled(table.seats) if drawn else table.seats
    if table.game.computer_sits_first(table.options):
        first = next((seat for seat, each in enumerate(table.holders) if each.player is None), 0)
        seats.insert(0, seats.pop(first))
    change.record(RecordedMove(None, None, list(dealer.rolls), table.log_length))
    change.announce(f"The game began{', with the seats drawn at random' if drawn else ''}.")

    table.match = Match.start(table.game, len(seats), table.options, chance)
    _store_match(change, in_person=None)
    _hand_off(change, set(table.match.waiting))
    for seat, player in table.people.items():
        if table.traits.public:
            change.call(player, GameBegun(table.id))
        dealt = table.match.secrets(seat) and not table.game.secrets_can_wait
        if dealt or not table.traits.public:
            clocks.owe_panel(change, seat)


def resume_after_upgrade(change: Change) -> None:
    """Today's rules may ask other seats, or none, in the position that was stored."""
    table = change.table
    table.match.settle()
    _store_match(change, in_person=None)
    _hand_off(change, set(table.match.waiting) - set(table.waiting_seats))


@contextmanager
def step(change: Change, mover: Seat, *, in_person: bool) -> Iterator[Match]:
    """Lend out the match for one act of a seat, then take account of all that followed."""
    table, match = change.table, change.table.match
    asked, people = match.waiting, table.people
    held = {seat: match.secrets(seat) for seat in people}
    ordered = {seat: _orders_given(match, seat) for seat in people}
    yield match

    waiting, moves = match.waiting, list(match.moves)
    for seat, each in enumerate(table.seats):
        own = [move.decision for move in moves if move.decision and move.decision.seat == seat]
        same = asked.get(seat) == waiting.get(seat) and each.holder.draft == match.drafts[seat]
        if own or not same:
            each.counter += 1
            if wait := each.wait:
                in_passing = same and all(decision.optional for decision in own)
                wait.acts_in_passing = wait.acts_in_passing + 1 if in_passing else 0
    if not in_person and mover in people and table.seats[mover].holder.covered_from is None:
        table.seats[mover].holder.covered_from = table.log_length
    _store_match(change, in_person=mover if in_person else None)

    arrivals = newly_waited_for(asked, waiting, mover, moves)
    extras = [move for move in moves if _is_public_extra(move)]
    interrupted = mover in asked and asked[mover].interrupts and asked[mover] != waiting.get(mover)
    if arrivals or extras or interrupted:
        change.post()
    for seat in people.keys() - {mover}:
        if any(event.concerns(seat) for move in extras for event in move.events):
            change.call(people[seat], Panel(table.id))
    _hand_off(change, arrivals)
    for seat, before in held.items() if waiting else ():
        seen_at_once = in_person and seat == mover and before
        changed = match.secrets(seat) not in ("", before)
        if changed and not (seen_at_once or table.game.secrets_can_wait):
            clocks.owe_panel(change, seat)
        _cancel_spoilt_orders(change, seat, ordered[seat])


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


def _cancel_spoilt_orders(change: Change, seat: Seat, before: dict[tuple[str, str], str]) -> None:
    """A queued move that the position has overtaken must not come back to life later."""
    table = change.table
    orders, standing = table.seats[seat].holder.orders, _orders_given(table.match, seat)
    for (menu_id, value), title in before.items():
        if orders.get(menu_id) == value and (menu_id, value) not in standing:
            del orders[menu_id], table.match.orders[seat][menu_id]
            notice = f"Your order “{title}” no longer applies, so it was cancelled."
            change.write(Entry(notice, audience=seat))
            change.call(table.people[seat], Panel(table.id))


def _store_match(change: Change, in_person: Seat | None) -> None:
    table, match = change.table, change.table.match
    assert isinstance(match.chance, KeyedChance)
    assert table.dice is not None
    table.state, table.state_version = table.game.save(match.state), table.game.version
    table.dice.rolls = match.chance.rolls
    for holder, draft, orders in zip(table.holders, match.drafts, match.orders, strict=True):
        holder.draft, holder.orders = list(draft), dict(orders)
    for move in match.moves:
        asked = move.decision
        seat, key = (asked.seat, asked.key(move.choice)) if asked else (None, None)
        change.record(RecordedMove(seat, key, list(move.rolls), table.log_length))
        for event in move.events:
            change.write(Entry(event.text(), event.muted_text(), event.audience(), event.minor))
        if in_person is not None and not move.automatic:
            recap_from = table.log_length - _shared_outcome(move.events)
            table.seats[in_person].holder.recap_from = recap_from
    match.moves.clear()


def _shared_outcome(events: Sequence[Event]) -> int:
    """How many of a move's events tell what came of it for everyone. They stay in the recap."""
    if not any(event.hands_off for event in events):
        return 0
    return next((len(events) - at for at, event in enumerate(events) if event.reveals), 0)


def _hand_off(change: Change, arrivals: set[Seat]) -> None:
    table = change.table
    waiting, knocked_out = table.match.waiting, table.game.knocked_out(table.match.state)
    if not waiting:
        endings.finish(change, Ending.PLAYED_OUT)
    for seat, each in enumerate(table.seats):
        each.knocked_out = seat in knocked_out and seat not in waiting
        if seat not in waiting:
            clocks.end_wait(table, seat)
        elif seat in arrivals or each.wait is None:
            clocks.begin_wait(change, seat)
