"""The map: who stands where, where a unit can go, and moving and joining."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.altania import events
from rules.altania.components import (
    CITY,
    OVERDRIVE_MOVE,
    STACK_LIMIT,
    SUPER_DUPER_LIMIT,
    Card,
    Mecha,
)
from rules.altania.state import Path, Position, State, Trail
from rules.altania.units import ALIENS, Side, Unit
from rules.engine import Dealer
from rules.engine.squares import Square, neighbours

NEIGHBOURS = neighbours(CITY)


def units_of(position: Position, side: Side) -> list[Unit]:
    return [unit for unit in position.units.values() if unit.side == side]


def units_at(position: Position, side: Side, square: Square) -> list[Unit]:
    return [unit for unit in position.units.values() if unit.side == side and unit.square == square]


def has_upgrade(position: Position, side: Side, card: Card) -> bool:
    return side != ALIENS and card in position.upgrades[side]


def is_home(position: Position, side: Side, square: Square) -> bool:
    return side in position.bases and position.components.homes[side] == square


def enemies(position: Position, side: Side) -> dict[Square, Side]:
    """Every square with another side's unit or base, and whose it is."""
    bases = {position.components.homes[seat]: seat for seat in position.bases if seat != side}
    return bases | {unit.square: unit.side for unit in position.units.values() if unit.side != side}


def contested(position: Position) -> list[Square]:
    """Where the mover has a battle to fight, oldest unit first."""
    side = position.turn.side
    hostile = enemies(position, side)
    squares = (unit.square for unit in units_of(position, side) if unit.square in hostile)
    return list(dict.fromkeys(squares))


def room_at(position: Position, side: Side, square: Square) -> int:
    """How many more mechas the side's stack there could take."""
    limit = SUPER_DUPER_LIMIT if has_upgrade(position, side, Card.SUPER_DUPER) else STACK_LIMIT
    return limit - sum(len(unit.mechas) for unit in units_at(position, side, square))


def overfull(position: Position, unit: Unit) -> list[Square]:
    """Where friends leave the unit no room to stop. Aliens never join."""
    return [
        friend.square
        for friend in units_of(position, unit.side)
        if unit.side == ALIENS or room_at(position, unit.side, friend.square) < len(unit.mechas)
    ]


def paths(position: Position, unit: Unit) -> Iterator[Path]:
    """A shortest way to each square where the unit may end its move."""
    hostile, full = enemies(position, unit.side), overfull(position, unit)
    boosted = position.turn.overdrive and position.turn.chosen == unit.id
    reached = {unit.square}
    frontier: list[Path] = [(unit.square,)]
    for _ in range(unit.speed + OVERDRIVE_MOVE * boosted):
        ways, frontier = frontier, []
        for way in ways:
            for square in NEIGHBOURS[way[-1]]:
                if square not in reached:
                    reached.add(square)
                    path = (*way, square)
                    if square not in full:
                        yield path
                    if square not in hostile:
                        frontier.append(path)


def movable(position: Position) -> Iterator[Unit]:
    """The mover's units that have yet to move and have somewhere to go."""
    units = (position.units[number] for number in position.turn.unmoved)
    return (unit for unit in units if any(paths(position, unit)))


def havens(position: Position, unit: Unit, squares: Sequence[Square]) -> list[Square]:
    """Those of the squares that the unit may retreat to."""
    hostile, full = enemies(position, unit.side), overfull(position, unit)
    return [square for square in squares if square not in hostile and square not in full]


def place(
    state: State, side: Side, square: Square, mechas: Sequence[Mecha], *, roams: bool = False
) -> Unit:
    state.units_made += 1
    unit = Unit(state.units_made, side, square, tuple(mechas), new=side != ALIENS, roams=roams)
    state.units[unit.id] = unit
    return unit


def move(state: State, unit: Unit, square: Square, dealer: Dealer) -> None:
    """Use up the unit's move for this turn. Its own square means that it stays."""
    turn = state.turn
    if square != unit.square:
        if not turn.has_moved:
            state.trails, state.battlefields, turn.has_moved = [], [], True
        path = next(path for path in paths(state, unit) if path[-1] == square)
        state.trails.append(Trail(unit.side, path))
        state.units[unit.id] = replace(unit, square=square)
        dealer.announce(events.Moved(unit, square))
    turn.unmoved = tuple(number for number in turn.unmoved if number != unit.id)
    turn.chosen, turn.overdrive = None, False


def join(state: State, units: Sequence[Unit], dealer: Dealer) -> None:
    """Make one unit of those on a square, with all their damage."""
    first, *others = units
    state.units[first.id] = joined = replace(
        first,
        mechas=tuple(mecha for unit in units for mecha in unit.mechas),
        damage=sum(unit.damage for unit in units),
        new=False,
    )
    for unit in others:
        del state.units[unit.id]
    if others:
        dealer.announce(events.Joined(joined))
