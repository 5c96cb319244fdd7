"""Whose turn it is, and in which act."""

from rules.ballo import big_top, follies
from rules.ballo.components import JOKER
from rules.ballo.state import State
from rules.engine import AnyDecision


def decisions(state: State) -> list[AnyDecision]:
    if state.ending:
        return []
    if not state.big_top:
        return [follies.Place(state.turn)]
    return [big_top.PassOrCall(JOKER) if state.turn == JOKER else big_top.BuildOrPay(state.turn)]
