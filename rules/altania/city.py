"""The map: who stands where, where a unit can go, and moving and joining."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache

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
from rules.engine import Dealer, Square, distance, neighbours

NEIGHBOURS = neighbours(CITY)


@cache
def within(steps: int, start: Square) -> frozenset[Square]:
    return frozenset(square for square in CITY if distance(start, square) <= steps)


def units_of(position: Position, side: Side) -> list[Unit]:
    return [unit for unit in position.units.values() if unit.side == side]


def units_at(position: Position, side: Side, square: Square) -> list[Unit]:
    return [unit for unit in position.units.values() if unit.side == side and unit.square == square]


def settled_at(position: Position, side: Side, square: Square) -> Unit | None:
    """The friend that a unit would join by retreating there. New mechas stay apart."""
    return next((unit for unit in units_at(position, side, square) if not unit.new), None)


def has_upgrade(position: Position, side: Side, card: Card) -> bool:
    return side != ALIENS and card in position.upgrades[side]


def is_home(position: Position, side: Side, square: Square) -> bool:
    return side in position.bases and position.components.homes[side] == square


def enemies(position: Position, side: Side) -> dict[Square, Side]:
    """Every square with another side's unit or base, and whose it is."""
    homes = position.components.homes
    bases = {homes[seat]: seat for seat in position.bases if seat != side}
    return bases | {unit.square: unit.side for unit in position.units.values() if unit.side != side}


def contested(position: Position) -> list[Square]:
    """Where the mover has a battle to fight, oldest unit first."""
    side = position.turn.side
    hostile = enemies(position, side)
    squares = (unit.square for unit in units_of(position, side) if unit.square in hostile)
    return list(dict.fromkeys(squares))


def room_at(position: Position, side: Side, square: Square) -> int:
    """How many more mechas the side's stack there could take."""
    stacked = sum(len(unit.mechas) for unit in units_at(position, side, square))
    return _stack_limit(position, side) - stacked


def overfull(position: Position, unit: Unit) -> set[Square]:
    """Where friends leave the unit no room to stop. Aliens never join."""
    side = unit.side
    stacked: dict[Square, int] = {}
    for friend in position.units.values():
        if friend.side == side:
            stacked[friend.square] = stacked.get(friend.square, 0) + len(friend.mechas)
    room = 0 if side == ALIENS else _stack_limit(position, side) - len(unit.mechas)
    return {square for square, mechas in stacked.items() if mechas > room}


def paths(position: Position, unit: Unit) -> list[Path]:
    """A shortest way to each square where the unit may end its move."""
    full = overfull(position, unit)
    return [path for square, path in _ways(position, unit).items() if square not in full]


def swaps(position: Position, unit: Unit) -> dict[Square, Unit]:
    """The squares too full for the unit that a friend there could leave for the unit's own."""
    if unit.side == ALIENS:
        return {}
    full, size = overfull(position, unit) - {unit.square}, len(unit.mechas)
    friends = (position.units[number] for number in position.turn.unmoved)
    return {
        friend.square: friend
        for friend in friends
        if friend.square in full
        and room_at(position, unit.side, friend.square) + len(friend.mechas) >= size
        and room_at(position, unit.side, unit.square) + size >= len(friend.mechas)
        and friend.square in _ways(position, unit)
        and unit.square in _ways(position, friend)
    }


def movable(position: Position) -> Iterator[Unit]:
    """The mover's units that have yet to move and have somewhere to go."""
    held = {unit.square for unit in position.units.values()}
    for number in position.turn.unmoved:
        unit = position.units[number]
        if not held.issuperset(NEIGHBOURS[unit.square]) or paths(position, unit):
            yield unit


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
    """Use up the unit's move, and that of any friend it swaps with. On its own square it stays."""
    turn, movers = state.turn, [unit.id]
    if square != unit.square:
        if not turn.has_moved:
            state.trails, state.battlefields, turn.has_moved = [], [], True
        friend = swaps(state, unit).get(square) if units_at(state, unit.side, square) else None
        _walk(state, unit, square, dealer)
        if friend:
            _walk(state, friend, unit.square, dealer)
            movers.append(friend.id)
    turn.unmoved = tuple(number for number in turn.unmoved if number not in movers)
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


def _stack_limit(position: Position, side: Side) -> int:
    return SUPER_DUPER_LIMIT if has_upgrade(position, side, Card.SUPER_DUPER) else STACK_LIMIT


def _walk(state: State, unit: Unit, square: Square, dealer: Dealer) -> None:
    state.trails.append(Trail(unit.side, _ways(state, unit)[square]))
    state.units[unit.id] = replace(unit, square=square)
    dealer.announce(events.Moved(unit, square))


def _ways(position: Position, unit: Unit) -> Mapping[Square, Path]:
    """A shortest way to each square within the unit's reach, however full it is."""
    boosted = position.turn.overdrive and position.turn.chosen == unit.id
    steps = unit.speed + OVERDRIVE_MOVE if boosted else unit.speed
    obstacles = within(steps - 1, unit.square).intersection(enemies(position, unit.side))
    return _ways_from(unit.square, steps, obstacles)


@lru_cache(maxsize=512)
def _ways_from(start: Square, steps: int, obstacles: frozenset[Square]) -> Mapping[Square, Path]:
    found: dict[Square, Path] = {}
    frontier: list[Path] = [(start,)]
    for _ in range(steps):
        ways, frontier = frontier, []
        for way in ways:
            for square in NEIGHBOURS[way[-1]]:
                if square not in found and square != start:
                    found[square] = path = (*way, square)
                    if square not in obstacles:
                        frontier.append(path)
    return found
