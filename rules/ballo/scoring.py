"""Who won."""

from rules.ballo.components import JOKER
from rules.ballo.state import Ending, State
from rules.engine import Outcome, Seat, count

SUMMARIES = {
    Ending.BANKRUPTCY: "The Joker could not pay, so the clowns share the spotlight.",
    Ending.SHOWDOWN_LOST: "The Joker lost his showdown, so the clowns share the spotlight.",
    Ending.SHOWDOWN_WON: "The Joker won his showdown and steals the spotlight.",
    Ending.ALL_OUT: "Every clown is out, so the Joker steals the spotlight.",
}


def outcome(state: State) -> Outcome | None:
    """The clowns win or lose as one, including any who are out."""
    if state.ending is None:
        return None
    seats = range(len(state.chips))
    return Outcome(
        ending=state.ending.value,
        summary=SUMMARIES[state.ending],
        merit=[(int((seat == JOKER) == state.ending.joker_wins),) for seat in seats],
        breakdown=[_standing(state, seat) for seat in seats],
    )


def _standing(state: State, seat: Seat) -> str:
    if seat in state.out:
        return "A clown, out of the game."
    return (
        f"{'The Joker' if seat == JOKER else 'A clown'}, with {count(state.chips[seat], 'chip')}."
    )
