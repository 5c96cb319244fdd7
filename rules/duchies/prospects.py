"""For the strong computer player: gold and land, once this round is settled."""

from rules.duchies.state import Phase, State, View
from rules.engine import Foresight, Seat, share_of_win

LAND = 0.8
"""A land's worth in gold, for each war still to come."""
DOUBT = 3.0
"""In gold, for each war still to come."""
AT_THE_END = 0.5
"""Stands in for no wars to come, so that a narrow loss still beats a wide one."""


def prospects(state: State, seat: Seat) -> float:
    wars_to_come = max(state.last_war - state.wars_seen, AT_THE_END)
    wealth = [duchy.gold + LAND * wars_to_come * duchy.lands for duchy in state.duchies]
    return share_of_win(wealth, seat, DOUBT * wars_to_come)


def unseal(state: State, seat: Seat) -> None:
    if state.phase is Phase.ORDERS:
        state.sealed = {each: orders for each, orders in state.sealed.items() if each == seat}
    if state.phase is Phase.VOTE:
        state.ballots = {each: ballot for each, ballot in state.ballots.items() if each == seat}


FORESIGHT = Foresight[State, View](
    prospects=prospects, clock=lambda state: state.round, horizon=1, unseal=unseal
)
