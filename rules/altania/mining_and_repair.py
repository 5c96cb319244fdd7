"""Mining and Repair, which need no decision."""

from msgspec.structs import replace

from rules.altania import events
from rules.altania.city import has_upgrade, units_of
from rules.altania.components import (
    FACTORY_REPAIR,
    FIELD_REPAIR,
    HOME_REPAIR,
    REFINERY_KR,
    Card,
    Tile,
)
from rules.altania.state import Position, State
from rules.altania.units import Unit
from rules.engine import Dealer, Seat, Square


def income(position: Position, seat: Seat) -> int:
    squares = {position.components.homes[seat], *(unit.square for unit in units_of(position, seat))}
    refined = REFINERY_KR if has_upgrade(position, seat, Card.REFINERY) else 0
    return sum(position.components.yields[position.tiles[square]] for square in squares) + refined


def mine(state: State, seat: Seat, dealer: Dealer) -> None:
    mined = income(state, seat)
    state.kr[seat] += mined
    dealer.announce(events.Mined(seat, mined, state.kr[seat]))


def repair(state: State, seat: Seat, dealer: Dealer) -> None:
    repairs: list[tuple[Square | None, int]] = [(None, mend_base(state, seat, HOME_REPAIR))]
    for unit in units_of(state, seat):
        if unit.damage:
            repairs.append((unit.square, mend(state, unit, _repair_rate(state, unit))))
    if made := tuple((square, amount) for square, amount in repairs if amount):
        dealer.announce(events.Repaired(seat, made))


def mend(state: State, unit: Unit, most: int) -> int:
    """Returns how much damage was removed."""
    amount = min(unit.damage, most)
    state.units[unit.id] = replace(unit, damage=unit.damage - amount)
    return amount


def mend_base(state: State, seat: Seat, most: int) -> int:
    """Returns how much damage was removed."""
    amount = min(state.bases[seat], most)
    state.bases[seat] -= amount
    return amount


def _repair_rate(state: State, unit: Unit) -> int:
    if unit.square == state.components.homes[unit.side]:
        return HOME_REPAIR
    if state.tiles[unit.square] is Tile.FACTORY:
        return FACTORY_REPAIR
    return FIELD_REPAIR if has_upgrade(state, unit.side, Card.FIELD_CREW) else 0
