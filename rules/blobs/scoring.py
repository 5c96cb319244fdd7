"""Who has won."""

from rules.blobs.components import ROUND_LIMIT
from rules.blobs.state import Phase, State
from rules.engine import Outcome, count, who


def outcome(state: State) -> Outcome | None:
    if state.phase is not Phase.OVER:
        return None
    if state.eaten[state.mover] >= state.target:
        ending = "target"
        summary = f"{who(state.mover)} was the first to eat {state.target} flowers."
    else:
        ending = "limit"
        summary = f"Nobody reached the target in {ROUND_LIMIT} rounds, so the best fed wins."
    return Outcome(
        ending,
        summary,
        merit=[(eaten,) for eaten in state.eaten],
        breakdown=[f"**{count(eaten, 'flower')}** eaten" for eaten in state.eaten],
    )
