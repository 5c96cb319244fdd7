"""For the strong computer player: gold, missions in reach, and kit that has time to pay off.

Worth is in gold. The weights are rounded from a fit to the winners of casual games.
"""

from rules.engine import Seat
from rules.engine.game import Foresight
from rules.engine.search import share_of_win
from rules.magic.components import FOCUS, Item, Spell, Ware
from rules.magic.computer_values import LONG_GAME, PATIENCE, steps_left
from rules.magic.routes import distances_in
from rules.magic.state import State, View

HOPE = 0.5
"""The share of a reward that counts before it is paid."""
FIRST = 0.2
"""The further share for the wizard who is nearest."""
LOST_TURN = 1.5
KIT: dict[Ware, float] = {
    Spell.FLY: 2.0,
    Item.BOOTS: 1.8,
    Item.STAFF: 2.5,
    Item.CHARM: 2.0,
    Item.GALE: 1.5,
}
"""With the whole game to come."""
OWN_FOCUS = 1.4
DOUBT = 2.5


def prospects(state: State, seat: Seat) -> float:
    gold: list[float] = [wizard.gold for wizard in state.wizards]
    if state.over:
        return (gold[seat] == max(gold)) / gold.count(max(gold))
    distances = distances_in(state.components)
    for mission in filter(None, state.missions):
        steps = [steps_left(mission, wizard, distances) for wizard in state.wizards]
        for each, own in enumerate(steps):
            gold[each] += mission.gold * PATIENCE**own * (HOPE + FIRST * (own == min(steps)))
    future = min(1, state.missions_to_come / LONG_GAME)
    for each, wizard in enumerate(state.wizards):
        kit = sum(KIT[ware] for ware in KIT if ware in wizard.spells or ware in wizard.items)
        kit += OWN_FOCUS * any(FOCUS.get(spell) in wizard.items for spell in wizard.spells)
        gold[each] += future * kit - LOST_TURN * wizard.misses_turn
    return share_of_win(gold, seat, DOUBT)


def clock(state: State) -> int:
    """Naming the starter counts as a turn."""
    seats = len(state.wizards)
    return state.round * (seats + 1) + (seats - len(state.queue) if state.turn else 0)


FORESIGHT = Foresight[State, View](prospects=prospects, clock=clock, horizon=1)
