"""What everyone can see of the end coming. Any landing may be the end, if no base survives it."""

from itertools import combinations

from rules.altania import aliens, city
from rules.altania.components import (
    ALIEN_TURN_LIMIT,
    BOUNTY_KR,
    EMPTY_PILES_FOR_LANDING,
    OVERDRIVE_MOVE,
    ROUND_LIMIT,
    SUPER_DUPER_LIMIT,
    Card,
)
from rules.altania.mining_and_repair import income
from rules.altania.state import Phase, Pile, View
from rules.engine import Seat, Square, count, distance


def warning(view: View) -> str:
    if view.ending:
        return ""
    if view.alien_turns == ALIEN_TURN_LIMIT - 1:
        return "The game ends after one more alien turn, at the latest."
    if view.landing:
        return "The game ends as soon as the last alien or the last Home Base falls."
    if aliens.cause_to_land(view):
        return "The aliens land as this turn ends, which could end the game."
    if view.round == ROUND_LIMIT:
        return "The aliens land after this round at the latest, which could end the game."
    if purchases := _purchases_to_landing(view):
        return f"{count(purchases, 'more purchase')} can bring the aliens, who could end the game."
    if sum(not _is_threatened(view, seat) for seat in view.bases) <= 1:
        return "If only one Home Base is left, the aliens land and could end the game."
    return ""


def _purchases_to_landing(view: View) -> int:
    """The fewest that would bring the aliens, or 0 if one round's Kr cannot pay for them."""
    purses, within_means = [_most_to_spend(view, seat) for seat in view.bases], []
    for piles in combinations(view.piles, EMPTY_PILES_FOR_LANDING):
        prices = [price for pile in piles for price in _least_prices(view, pile)]
        most_bought = sum(min(kr // min(prices), SUPER_DUPER_LIMIT) for kr in purses)
        if sum(prices) <= sum(purses) and len(prices) <= most_bought:
            within_means.append(len(prices))
    return min(within_means, default=0)


def _least_prices(view: View, pile: Pile) -> list[int]:
    """For each card of the pile. Only the top one is known."""
    cheapest = min(mecha.price for mecha in view.components.mechas[pile.weight])
    known = [pile.top.price] if pile.top else []
    return known + [cheapest] * (pile.size - len(known))


def _most_to_spend(view: View, seat: Seat) -> int:
    kr = view.kr[seat] if seat == view.turn.side else view.kr[seat] + income(view, seat)
    if not city.has_upgrade(view, seat, Card.BOUNTY):
        return kr
    prey = (unit for unit in view.units.values() if unit.side != seat)
    return kr + BOUNTY_KR * sum(len(u.mechas) for u in prey if _can_attack(view, seat, u.square))


def _is_threatened(view: View, seat: Seat) -> bool:
    home = view.components.homes[seat]
    return any(_can_attack(view, rival, home) for rival in view.bases if rival != seat)


def _can_attack(view: View, seat: Seat, square: Square) -> bool:
    """Before the mover's next turn. Any hidden card may be Overdrive."""
    turn, boost = view.turn, OVERDRIVE_MOVE if view.hand_sizes[seat] else 0
    if seat == turn.side and turn.overdrive:
        boost = OVERDRIVE_MOVE
    for unit in city.units_of(view, seat):
        may_move = seat != turn.side or (turn.phase is Phase.MOVEMENT and unit.id in turn.unmoved)
        if distance(unit.square, square) <= (unit.speed + boost if may_move else 0):
            return True
    return False
