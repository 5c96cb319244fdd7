"""For the strong computer player: how far each kite has to go, and what it holds to get there."""

from rules.engine import Foresight, Seat, fitted_chance, rival
from rules.kites.components import DRAGON, SEATS, Direction, Hex
from rules.kites.movement import landings, without
from rules.kites.state import State, View, tokens_aloft
from rules.kites.weights import WEIGHTS


def prospects(state: State, seat: Seat) -> float:
    if state.victory:
        return float(state.victory.seat == seat)
    return fitted_chance(WEIGHTS, (features(state, each) for each in SEATS), seat)


def features(state: State, seat: Seat) -> dict[str, float]:
    """What is weighed. The game is a hunt until each kite holds a token, and then a race."""
    kite, components = state.kites[seat], state.components
    values = [card.value for card in state.hands[seat]]
    direction, bonus = components.track[state.handlers[seat]]
    sixes = values.count(Direction.UP) + values.count(DRAGON.value)
    slants = values.count(Direction.UP_LEFT) + values.count(Direction.UP_RIGHT)
    to_go, ends = kite.distance(components.apex), _ends_in_reach(state, seat)
    own, rivals = len(state.tokens[seat]), len(state.tokens[rival(seat)])
    when = "now" if seat == state.mover else "after the rival"
    race = "race" if own and rivals else "hunt"
    found: dict[str, float] = {
        f"{race}: moves next": seat == state.mover,
        f"{race}: hexes to the apex": to_go,
        f"{race}: sixes and Dragons": sixes,
        f"{race}: no six or Dragon": not sixes,
        f"{race}: fours and fives": slants,
        f"{race}: diving cards": len(values) - sixes - slants,
        f"{race}: extra steps for a six": bonus if direction == Direction.UP else 0,
        f"{race}: extra steps in hand": bonus * min(values.count(direction), 2),
        f"{race}: height in reach": max([0, *(end.height - kite.height for end in ends)]),
        "near the apex with a six": to_go <= 3 and sixes > 0,
        f"can take the apex {when}": components.apex in ends,
        "points": state.scores[seat] ** 2 / state.target,
    }
    if race == "hunt" and (aloft := tokens_aloft(state)):
        role = f"holds {own}" if not rivals else f"must spoil {rivals}"
        found["holds one token"], found["holds two tokens"] = own == 1, own == 2
        found[f"{role}: hexes to a token"] = min(map(kite.distance, aloft))
        found[f"{role}: can take a token {when}"] = not ends.isdisjoint(aloft)
    if state.plunder and own > rivals:
        found[f"plunder: holds {own} against {rivals}"] = 1
    if state.plunder:
        prey, strongest = state.kites[rival(seat)], max(values, default=0)
        found[f"plunder: holds {own} and can attack {when}"] = prey in ends
        found[f"plunder: holds {own}, by strongest card"] = strongest
    return found


def _ends_in_reach(state: State, seat: Seat) -> set[Hex]:
    """Where the seat could end a move with its hand, in the present wind."""
    hand, handler = state.hands[seat], state.components.track[state.handlers[seat]]
    ends: set[Hex] = set()
    for card in set(hand):
        if first := landings(state.edition, (state.kites[seat],), card.value, state.wind, handler):
            ends.update(first)
            for value in {second.value for second in without(hand, card)}:
                ends.update(landings(state.edition, first, value, state.wind, handler))
    return ends


FORESIGHT = Foresight[State, View](prospects=prospects, clock=lambda state: state.turns, horizon=3)
