"""The result: most gold, then most land."""

from rules.duchies.state import Phase, State
from rules.engine import Outcome, count


def outcome(state: State) -> Outcome | None:
    if state.phase is not Phase.OVER:
        return None
    return Outcome(
        "last war",
        f"War {state.last_war} broke out after {count(state.round - 1, 'round')}.",
        merit=[(duchy.gold, duchy.lands) for duchy in state.duchies],
        breakdown=[
            f"**{duchy.gold} gold** and {count(duchy.lands, 'land')}" for duchy in state.duchies
        ],
    )
