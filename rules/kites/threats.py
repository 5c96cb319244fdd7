"""How the game could end before a seat's next turn, whatever cards the two hands hold."""

from collections.abc import Collection, Iterable

from rules.engine import Seat, rival, who
from rules.kites.components import (
    CARDS_IN_A_MOVE,
    CARDS_TO_RETREAT,
    DRAGON,
    DRAGON_TOKENS,
    SEATS,
    TURN_LIMIT,
    UPWARD_RETREAT_AWARD,
    Direction,
    Hex,
)
from rules.kites.movement import landings
from rules.kites.state import Phase, View, flight_of, tokens_aloft, wins_by_plunder, wins_by_scoring

BEST_MARGIN = max(Direction).value


def warning(view: View) -> str:
    seat = view.seat
    if seat is None or view.over:
        return ""
    if view.turns + (len(SEATS) if seat == view.mover else 1) >= TURN_LIMIT:
        return f"The game stops after {TURN_LIMIT} turns, and this is turn {view.turns + 1}."
    if seat != view.mover:
        return _this_fight(view) if view.fighting else ""
    if _attacks(view, seat):
        return _rivals_turn(view, seat) or _this_fight(view) or _after_a_fight(view, seat)
    return _rivals_turn(view, seat)


def _attacks(view: View, seat: Seat) -> bool:
    """Whether the seat is attacking, or its next choice may begin a fight with no card to pick."""
    prey, held = view.kites[rival(seat)], view.hand_sizes[seat]
    if view.phase is Phase.ATTACK or (view.flight and view.flight.end == prey):
        return True
    is_last_choice = held <= (CARDS_IN_A_MOVE if view.flight else 1)
    return is_last_choice and prey in _own_ends(view, seat)


def _this_fight(view: View) -> str:
    if view.flight and view.flight.retreat:
        return ""  # each step says what it gives the attacker
    attacker, defender = view.mover, rival(view.mover)
    most = [BEST_MARGIN if cards else 0 for cards in view.hand_sizes]
    if view.hand_sizes[defender] >= CARDS_TO_RETREAT:
        most[attacker] = max(most[attacker], UPWARD_RETREAT_AWARD)
    if most[attacker] and wins_by_plunder(view, attacker):
        if view.seat == attacker:
            return "If you attack and score, a third token wins you the game."
        return f"If {who(attacker)} scores in this fight, a third token wins them the game."
    can_win = any(wins_by_scoring(view, seat, most[seat]) for seat in SEATS)
    return _fight_to_the_target(view) if can_win else ""


def _rivals_turn(view: View, seat: Seat) -> str:
    other = rival(seat)
    held, tokens = view.hand_sizes[other], len(view.tokens[other])
    ends = _ends(view, other, view.kites[other], held, _winds(view, seat))
    feats = ["reach the apex"] if view.components.apex in ends else []
    if tokens == DRAGON_TOKENS - 1 and not ends.isdisjoint(tokens_aloft(view)):
        feats.append("take a third token")
    if feats:
        return _could(other, " or ".join(feats))
    places = _own_ends(view, seat) | (set() if view.flight else {view.kites[seat]})
    if ends.isdisjoint(places):
        return ""
    over_a_token = view.kites[seat] in ends & places and view.kites[seat] in tokens_aloft(view)
    if view.plunder and tokens + over_a_token >= DRAGON_TOKENS - 1:
        return _could(other, "plunder a third token")
    return _fight_to_the_target(view) if max(view.scores) + BEST_MARGIN >= view.target else ""


def _after_a_fight(view: View, seat: Seat) -> str:
    """A defender moves twice by retreating, and can fight twice by attacking in return."""
    other = rival(seat)
    held, aloft = view.hand_sizes[other], tokens_aloft(view)
    if held < CARDS_TO_RETREAT:
        return ""
    needed, start = DRAGON_TOKENS - len(view.tokens[other]), view.kites[other]
    for spent in range(1, CARDS_IN_A_MOVE + 1):
        for first in sorted(_ends(view, other, start, spent, _winds(view, seat)) - {start}):
            second = _ends(view, other, first, held - spent, Direction)
            if view.components.apex in {first, *second}:
                return _could(other, "retreat, reach the apex")
            taken = (first in aloft) + any(token in second - {first} for token in aloft)
            if taken >= needed:
                return _could(other, "retreat, take a third token")
    if max(view.scores) + 2 * BEST_MARGIN >= view.target and held > CARDS_TO_RETREAT:
        return f"If {who(other)} attacks in return, two fights could reach {view.target} points."
    return ""


def _could(seat: Seat, feat: str) -> str:
    return f"{who(seat)} could {feat} and win before your next turn."


def _fight_to_the_target(view: View) -> str:
    return f"A fight can end the game: it scores up to {BEST_MARGIN}, and {view.target} points win."


def _winds(view: View, seat: Seat) -> Collection[Direction]:
    """Those that may blow once the seat's move is over."""
    flown = flight_of(view, seat).cards
    may_fly = view.phase is Phase.ACT and view.hand_sizes[seat] and len(flown) < CARDS_IN_A_MOVE
    return list(Direction) if may_fly or any(card.windy for card in flown) else [view.wind]


def _own_ends(view: View, seat: Seat) -> set[Hex]:
    """Where the mover's flight can still end."""
    if view.phase is not Phase.ACT:
        return set()
    if view.flight:
        return set(view.flight.endings([DRAGON] if view.hand_sizes[seat] else []))
    return _ends(view, seat, view.kites[seat], view.hand_sizes[seat], [view.wind])


def _ends(view: View, seat: Seat, start: Hex, cards: int, winds: Iterable[Direction]) -> set[Hex]:
    """Where one move can end, for a hand of so many cards. A Dragon stands for any of them."""
    handler, ends = view.components.track[view.handlers[seat]], set[Hex]()
    for wind in winds:
        reached: tuple[Hex, ...] = (start,)
        for _ in range(min(cards, CARDS_IN_A_MOVE)):
            reached = landings(view.edition, reached, DRAGON.value, wind, handler)
            ends.update(reached)
    return ends
