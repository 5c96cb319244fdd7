"""For the strong computer player: gold, missions in reach, and kit that has time to pay off."""

from rules.engine import Foresight, Seat, share_of_win
from rules.magic.components import FOCUS, Item, Spell
from rules.magic.computer_values import LONG_GAME, PATIENCE, ROUND_TRIP, is_round_trip, steps_left
from rules.magic.routes import distances_in
from rules.magic.state import State, View
from rules.magic.weights import WEIGHTS

DOUBT = 2.0
"""In gold."""


def prospects(state: State, seat: Seat) -> float:
    if state.over:
        gold = [wizard.gold for wizard in state.wizards]
        return (gold[seat] == max(gold)) / gold.count(max(gold))
    scores = [
        sum(WEIGHTS[name] * value for name, value in features(state, each).items())
        for each in range(len(state.wizards))
    ]
    if (trip := state.last_trip) and is_round_trip(trip.path):
        scores[trip.seat] -= ROUND_TRIP
    return share_of_win(scores, seat, DOUBT)


def features(state: State, seat: Seat) -> dict[str, float]:
    wizard, distances = state.wizards[seat], distances_in(state.components)
    in_reach = nearest = 0.0
    for mission in filter(None, state.missions):
        steps = [steps_left(mission, each, distances) for each in state.wizards]
        hope = mission.gold * PATIENCE ** steps[seat]
        in_reach += hope
        if steps[seat] == min(steps):
            nearest += hope
    future = min(1, state.missions_to_come / LONG_GAME)
    own_focus = any(FOCUS.get(spell) in wizard.items for spell in wizard.spells)
    return {
        "gold": wizard.gold,
        "gold early": wizard.gold * future,
        "rewards in reach": in_reach,
        "rewards if nearest": nearest,
        "turn to come": seat in state.queue or (state.turn is not None and state.turn.seat == seat),
        "lost turn": wizard.misses_turn,
        "Fly": future if Spell.FLY in wizard.spells else 0,
        "own Focus": future if own_focus else 0,
        **{
            item.value: future if item in wizard.items else 0
            for item in Item
            if item not in FOCUS.values()
        },
    }


def clock(state: State) -> int:
    """Naming the starter is part of the round's first turn."""
    seats = len(state.wizards)
    return state.round * seats + (seats - 1 - len(state.queue) if state.turn else 0)


FORESIGHT = Foresight[State, View](prospects=prospects, clock=clock, horizon=1)
