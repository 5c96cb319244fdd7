"""Who wins, after either ending."""

from rules.altania.city import units_of
from rules.altania.components import ALIEN_TURN_LIMIT
from rules.altania.state import Ending, Landing, Position, State
from rules.engine import Outcome, Seat, count, listed, who

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_UNUSUAL_LANDINGS = {
    Landing.LONE_SURVIVOR: " after a lone survivor's landing",
    Landing.ROUND_LIMIT: " after a late landing",
}


def army_price(position: Position, seat: Seat) -> int:
    return sum(mecha.price for unit in units_of(position, seat) for mecha in unit.mechas)


def score(position: Position, seat: Seat) -> float:
    return position.kr[seat] + army_price(position, seat) / 2


def knocked_out(state: State) -> list[Seat]:
    """The fallen, but for the one who plays on in command of the aliens."""
    return [seat for seat in state.fallen if seat != state.commander]


def outcome(state: State) -> Outcome | None:
    if state.ending is None or state.landing is None:
        return None
    seats = range(state.seats)
    # Among equal scores, survivors come first and then the fallen, the latest first.
    lasted = [state.fallen.index(seat) if seat in state.fallen else state.seats for seat in seats]
    breakdown = [_explain(state, seat) for seat in seats]
    if state.ending is Ending.BASES_DESTROYED:
        winner = state.fallen[-1] if state.commander is None else state.commander
        role = "whose base fell last" if state.commander is None else "who commanded them"
        summary = f"The aliens destroyed every Home Base. The win goes to {who(winner)}, {role}."
        scores = [float(seat == winner) for seat in seats]
    else:
        summary = (
            "The last alien was destroyed, and the richest survivor rules the ruins."
            if state.ending is Ending.ALIENS_DESTROYED
            else f"Humanity held out for {ALIEN_TURN_LIMIT} alien turns. The richest survivor wins."
        )
        scores = [score(state, seat) for seat in seats]
    name = state.ending + _UNUSUAL_LANDINGS.get(state.landing, "")
    return Outcome(name, summary, list(zip(scores, lasted, strict=True)), breakdown)


def _explain(state: State, seat: Seat) -> str:
    if seat in state.fallen:
        led = ", and commanded the aliens" if seat == state.commander else ""
        return f"Fell {_ORDINALS[state.fallen.index(seat)]}{led}"
    hand = f" (still held {listed(sorted(state.hands[seat]))})" if state.hands[seat] else ""
    return (
        f"**{count(score(state, seat), 'point')}** = {state.kr[seat]} Kr "
        f"+ half of {army_price(state, seat)} Kr in mechas{hand}"
    )
