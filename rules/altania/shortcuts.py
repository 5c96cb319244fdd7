"""Choices of Movement that do in one step what would take two. They add no new move."""

from itertools import chain, zip_longest

from msgspec import Struct

from rules.altania import city, turn, words
from rules.altania.purchase_decisions import Other, Purchase, affordable
from rules.altania.state import State, View
from rules.altania.units import Unit
from rules.engine import Dealer, Label, Seat, Square, distance

ONE_LIST = 25
"""The most choices that are shown together. Shortcuts never push a question beyond it."""
MINES_A_UNIT = 3


class Send(Struct, frozen=True):
    """Pick a unit and move it."""

    unit: int
    to: Square


class Finish(Struct, frozen=True):
    """Leave all other units where they are, and buy something or end the turn."""

    buy: int | Other


def sends(state: State, units: list[int], room: int) -> list[Send]:
    """The units' likeliest moves, with the room shared out among them."""
    likely = [_likely_moves(state, state.units[unit]) for unit in units]
    in_turn = [send for send in chain.from_iterable(zip_longest(*likely)) if send]
    return sorted(in_turn[: max(room, 0)], key=lambda send: units.index(send.unit))


def finishes(state: State, seat: Seat, room: int) -> list[Finish]:
    """None while a battle is to come. The purchases are all listed, or none is."""
    if room < 1 or city.contested(state):
        return []
    goods = affordable(state, seat)
    return [Finish(buy) for buy in ([*goods, Other.END] if len(goods) < room else [Other.END])]


def finish(state: State, seat: Seat, choice: Finish, dealer: Dealer) -> None:
    state.turn.unmoved, state.turn.chosen = (), None
    turn.advance(state, dealer)
    Purchase(seat).apply(state, choice.buy, dealer)


def finish_label(view: View, seat: Seat, choice: Finish) -> Label:
    label, joins = Purchase(seat).label(view, choice.buy), words.joins(view, seat)
    if choice.buy is Other.END:
        detail = ". ".join(filter(None, (label.detail, joins, "Move no more, and buy nothing")))
        return Label(label.text, detail)
    rest = f"Stop moving. {joins}" if joins else "Stop moving"
    return Label(f"Stop and buy: {label.text}", label.detail, move=f"{rest} → {label.move}")


def _likely_moves(state: State, unit: Unit) -> list[Send]:
    """To the richest free squares in reach if they pay more, to home, and to each enemy."""
    yields, home = state.components.yields, state.components.homes[unit.side]
    reach = [path[-1] for path in city.paths(state, unit)]
    hostile = city.enemies(state, unit.side)
    held = {home, *hostile, *(each.square for each in state.units.values())}
    shares_square = unit.square == home or len(city.units_at(state, unit.side, unit.square)) > 1
    earns = 0 if shares_square else yields[state.tiles[unit.square]]
    pay = {square: yields[state.tiles[square]] for square in reach if square not in held}
    mines = sorted(
        (square for square in pay if pay[square] > earns),
        key=lambda square: (-pay[square], distance(square, home), square),
    )
    others = [square for square in sorted(reach) if square == home or square in hostile]
    return [Send(unit.id, square) for square in mines[:1] + others + mines[1:MINES_A_UNIT]]
