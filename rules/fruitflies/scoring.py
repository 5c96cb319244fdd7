"""The two ways to win."""

from rules.engine import Outcome, Seat, count, rival, who
from rules.fruitflies.components import SEATS
from rules.fruitflies.orchard import Orchard
from rules.fruitflies.state import State, Victory


def victory_in(orchard: Orchard, mover: Seat) -> Victory | None:
    """The mover comes first, and so wins if one change would do for both players."""
    nw, sw, ne, se = orchard.harvest()
    everywhere, anywhere = set(nw).intersection(sw, ne, se), {*nw, *sw, *ne, *se}
    if not everywhere and len(anywhere) == len(orchard.crops):
        return None
    for seat in (mover, rival(mover)):
        for fruit in orchard.fruits_of(seat):
            if fruit in everywhere:
                return Victory(seat, fruit)
        for fruit in orchard.fruits_of(rival(seat)):
            if fruit not in anywhere:
                return Victory(seat, fruit)
    return None


def outcome(state: State) -> Outcome | None:
    if state.victory is None:
        return None
    winner, fruit = state.victory
    if state.orchard.grower(fruit) == winner:
        ending, summary = "spread", f"{who(winner)}'s {fruit}s grow in all four fields."
    else:
        ending, summary = "elimination", f"{who(rival(winner))}'s last {fruit} is gone."
    return Outcome(
        ending,
        summary,
        merit=[(int(seat == winner),) for seat in SEATS],
        breakdown=[_harvest(state.orchard, seat) for seat in SEATS],
    )


def _harvest(orchard: Orchard, seat: Seat) -> str:
    crops = (
        f"{count(number, fruit)} in {count(len(orchard.reach(fruit)), 'field')}"
        if (number := orchard.on_board(fruit))
        else f"no {fruit}s"
        for fruit in orchard.fruits_of(seat)
    )
    return f"{orchard.side(seat)}: {' and '.join(crops)}."
