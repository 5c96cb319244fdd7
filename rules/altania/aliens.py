"""The landing, and the algorithm that moves the aliens when no player does."""

from rules.altania import city, events
from rules.altania.components import (
    CENTRE,
    EMPTY_PILES_FOR_LANDING,
    FIRST_EDITION,
    RAIDING_STACK,
    ROAMING_STACK,
    ROUND_LIMIT,
)
from rules.altania.state import Landing, Phase, Position, State, Turn
from rules.altania.units import ALIENS, Unit
from rules.engine import Dealer, Square, distance


def empty_piles(position: Position) -> int:
    return sum(not pile.size for pile in position.piles)


def cause_to_land(position: Position) -> Landing | None:
    """What would bring the aliens if the turn ended now."""
    if position.landing:
        return None
    if empty_piles(position) >= EMPTY_PILES_FOR_LANDING:
        return Landing.EMPTY_PILES
    if len(position.bases) == 1:
        return Landing.LONE_SURVIVOR
    if position.round == ROUND_LIMIT and not position.to_play:
        return Landing.ROUND_LIMIT
    return None


def land(state: State, cause: Landing, dealer: Dealer) -> None:
    dealer.announce(events.AliensLanded(cause, state.commander))
    sites = dict.fromkeys(_bases_in_order_of_attack(state), RAIDING_STACK) | {CENTRE: ROAMING_STACK}
    for square, size in sites.items():
        mechas = [dealer.draw(state.alien_deck) for _ in range(size)]
        unit = city.place(state, ALIENS, square, mechas, roams=square == CENTRE)
        dealer.announce(events.AliensDealt(unit))
    state.landing, state.turn = cause, Turn(ALIENS, Phase.LANDING)
    state.trails, state.battlefields = [], []


def destination(position: Position, alien: Unit) -> Square:
    humans = [unit.square for unit in position.units.values() if unit.side != ALIENS]
    targets = (
        humans
        if alien.roams and humans
        else [position.components.homes[seat] for seat in position.bases]
    )
    reachable = [alien.square, *(path[-1] for path in city.paths(position, alien))]
    return _nearest(position, reachable, to=_nearest(position, targets, to=alien.square))


def move_by_algorithm(state: State, dealer: Dealer) -> None:
    """Move every stack that has yet to move, in the order of landing."""
    for number in state.turn.unmoved:
        alien = state.units[number]
        city.move(state, alien, destination(state, alien), dealer)


def _bases_in_order_of_attack(position: Position) -> list[Square]:
    """The cheapest garrison first, since command passes to whoever falls later."""
    garrisons = {
        home: sum(m.price for unit in city.units_at(position, seat, home) for m in unit.mechas)
        for seat, home in enumerate(position.components.homes)
        if seat in position.bases
    }
    if position.edition == FIRST_EDITION:
        return list(garrisons)
    return sorted(garrisons, key=garrisons.__getitem__)


def _nearest(position: Position, squares: list[Square], to: Square) -> Square:
    """Ties go to the holder of the most Kr, then the lowest column, then the lowest row.

    By column and row alone, the western bases would bear the brunt of every invasion.
    """
    wealth = {square: position.kr[seat] for square, seat in city.enemies(position, ALIENS).items()}
    return min(squares, key=lambda each: (distance(each, to), -wealth.get(each, -1), each))
