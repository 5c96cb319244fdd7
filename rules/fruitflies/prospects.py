"""For the strong computer player: how near each side is to all four fields, and the winds' odds."""

from functools import cache
from typing import NamedTuple

from rules.engine import Foresight, Seat, fitted_chance, rival
from rules.fruitflies.components import (
    ATTACK_ODDS,
    EDITIONS,
    FIELDS,
    SEATS,
    SLOTS,
    Field,
    Fruit,
    Wind,
)
from rules.fruitflies.state import State, Step
from rules.fruitflies.weights import WEIGHTS


class _Turn(NamedTuple):
    """A seat's turn to come, at the moment when its wind blows."""

    wind: Wind | None
    """None if it is not yet known."""
    rotations: tuple[int, ...]
    """How far each field will have rotated by then."""


def prospects(state: State, seat: Seat) -> float:
    if state.victory:
        return float(state.victory.seat == seat)
    return fitted_chance(WEIGHTS, (features(state, each) for each in SEATS), seat)


def features(state: State, seat: Seat) -> dict[str, float]:
    """What is weighed. A seat's leading fruit is the one with the fewest fields to go."""
    orchard, turns = state.orchard, _turns_ahead(state, seat)
    when = "moving" if seat == state.turn else "waiting"
    sources, fruits = orchard.sources(seat), orchard.fruits_of(seat)
    found: dict[str, float] = {
        "moves next": seat == state.turn,
        "fruits with no card at home": len(fruits) - len(sources),
        "fruits with one card": sum(orchard.on_board(fruit) == 1 for fruit in fruits),
        "fruits with two cards": sum(orchard.on_board(fruit) == 2 for fruit in fruits),
        "full fields": sum(map(orchard.is_full, orchard.home(seat))),
    }
    if not sources:
        return found
    leading, *others = sorted(sources, key=lambda fruit: -len(orchard.reach(fruit)))
    missing = [field for field in FIELDS if field not in orchard.reach(leading)]
    stage = f"{len(missing)} to go"
    if len(missing) < len(FIELDS) - 1:
        found[stage] = 1
    odds = [[_odds(state, field, turn) for field in missing] for turn in turns]
    found[f"{stage}, {when}: odds of the next field"] = max(odds[0])
    found[f"{stage}: odds a turn later"] = sum(odds[1])
    if len(missing) == 1:
        found[f"{stage}, {when}: sure to plant"] = odds[0][0] == 1
    found["second fruit's fields"] = sum(len(orchard.reach(fruit)) for fruit in others)
    found["leading fruit's extra cards"] = orchard.on_board(leading) - len(orchard.reach(leading))
    found["leading fruit will be crowded out"] = sum(
        _will_be_crowded_out(state, leading, field) for field in orchard.home(seat)
    )
    return found


def _turns_ahead(state: State, seat: Seat) -> list[_Turn]:
    """The seat's next two, beginning with the present one if its wind is still to be used."""
    due = [state.orchard.home(each)[0] if f is None else f for each, f in enumerate(state.due)]
    forecast: list[Wind | None] = [*state.forecast] or [None, None]
    rotations, mover = [0 for _ in FIELDS], state.turn
    turns: list[_Turn] = []
    if state.step not in (Step.ROTATE, Step.MAKE_ROOM):
        if mover == seat:
            turns.append(_Turn(state.wind, tuple(rotations)))
        mover = rival(mover)
    while len(turns) < 2:
        rotations[due[mover]] += 1
        due[mover] = state.orchard.beside(due[mover])
        if mover == seat:
            turns.append(_Turn(forecast[mover], tuple(rotations)))
        forecast[mover], mover = None, rival(mover)
    return turns


def _odds(state: State, field: Field, turn: _Turn) -> float:
    gaps = tuple(
        (slot + turn.rotations[field]) % len(SLOTS)
        for slot, card in enumerate(state.orchard.fields[field])
        if card is None
    )
    return _odds_of_entering(state.edition, field, gaps, turn.wind)


@cache
def _odds_of_entering(
    edition: int, field: Field, gaps: tuple[int, ...], wind: Wind | None
) -> float:
    if wind is None:
        return sum(_odds_of_entering(edition, field, gaps, each) for each in Wind) / len(Wind)
    reached = EDITIONS[edition].downwind.get(wind, {}).get(field, ())
    if not reached:
        return 0
    return 1 if any(gap in reached for gap in gaps) else ATTACK_ODDS


def _will_be_crowded_out(state: State, fruit: Fruit, field: Field) -> bool:
    """Whether its only card in a full field is also the only one that its grower can give up."""
    orchard = state.orchard
    own = [each for each in orchard.growing(field) if orchard.grower(each) == orchard.host(field)]
    return own == [fruit] and orchard.is_full(field)


FORESIGHT = Foresight[State, State](
    prospects=prospects, clock=lambda state: state.turns, horizon=2, caution=0.5
)
"""Edition 1 counts no turns, so its playouts run to the end."""
