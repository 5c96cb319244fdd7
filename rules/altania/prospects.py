"""For the strong computer player: the score, the mining to come, and the safety of the base.

Worth is in Kr.
"""

from rules.altania import city
from rules.altania.components import EMPTY_PILES_FOR_LANDING
from rules.altania.computer import edge, landing_party
from rules.altania.forces import force_at, force_of
from rules.altania.scoring import army_price, outcome, score
from rules.altania.state import State, View
from rules.altania.units import ALIENS
from rules.engine import Foresight, Seat, distance, share_of_win

LONG_PEACE = 8
"""With this many mechas to be bought before the landing, or more, growth has its full worth."""
TURNS_OF_PEACE = 3.0
TURNS_OF_WAR = 1.5
"""For how long a mine is expected to pay."""
ARMY = 0.5
"""The share of a mecha's price that it is expected to earn in peace."""
MINER = 4.0
CARD = 1.0
LOST_BATTLE = 55.0
"""The cost of an alien stack at the gates that the garrison cannot beat."""
FARTHER = 0.7
"""The share of that which is left for each step beyond the stack's next move."""
FALLEN = -110.0
DOUBT = 20.0


def prospects(state: State, seat: Seat) -> float:
    if result := outcome(state):
        return (seat in result.winners) / len(result.winners)
    to_buy = sum(sorted(pile.size for pile in state.piles)[:EMPTY_PILES_FOR_LANDING])
    peace = 0 if state.landing else min(to_buy / LONG_PEACE, 1)
    worth = [
        _wealth(state, each, peace) - LOST_BATTLE * _danger(state, each, peace)
        if each in state.bases
        else FALLEN
        for each in range(state.seats)
    ]
    return share_of_win(worth, seat, DOUBT)


def _wealth(state: State, seat: Seat, peace: float) -> float:
    units = city.units_of(state, seat)
    mines = {unit.square for unit in units} - {state.components.homes[seat]}
    income = sum(state.components.yields[state.tiles[square]] for square in mines)
    growth = TURNS_OF_PEACE * income + ARMY * army_price(state, seat) + MINER * len(units)
    cards = len(state.hands[seat]) + len(state.upgrades[seat])
    return score(state, seat) + TURNS_OF_WAR * income + peace * growth + CARD * cards


def _danger(state: State, seat: Seat, peace: float) -> float:
    home = state.components.homes[seat]
    threats = [
        (force_of(unit), FARTHER ** max(distance(unit.square, home) - unit.speed, 0))
        for unit in city.units_of(state, ALIENS)
    ]
    if not state.landing:
        threats.append((landing_party(state.edition), 1 - peace))
    garrison = force_at(state, seat, home)
    return sum(nearness / (1 + edge(garrison, threat) ** 2) for threat, nearness in threats)


FORESIGHT = Foresight[State, View](
    prospects=prospects,
    clock=lambda state: state.round * (state.seats + 1) - len(state.to_play),
    horizon=4,
)
