"""Sandstorms: the wind card, its target, sand and burial."""

from collections.abc import Sequence

from rules.engine import ASK, Dealer, Decision, Label, Ordered, Picks, Seat, clockwise, count, who
from rules.valley import events
from rules.valley.components import SAND_THAT_BURIES, Wind
from rules.valley.orders import TARGET, in_danger, preferred_target
from rules.valley.state import Gust, Phase, State, View


def draw_wind(state: State, dealer: Dealer) -> None:
    drawer, wind = state.active, dealer.draw(state.winds)
    state.gusts.append(Gust(state.turn, drawer, wind))
    dealer.announce(events.WindBlew(drawer, wind))
    if wind in (Wind.SAND_SELF, Wind.BURY_SELF):
        _blow(state, [drawer], dealer)
    elif wind is Wind.SAND_EVERYONE:
        _blow(state, [drawer, *_unburied_opponents(state)], dealer)
    elif _unburied_opponents(state):
        state.phase = Phase.AIM
    else:
        dealer.announce(events.WindMissed())
        _blow(state, [], dealer)


class AimWind(Decision[State, View, Seat], frozen=True):
    prompt = "aim the wind"
    order = TARGET.id
    lesson = (
        "Some winds strike a rival of your choice: a third sand, or a burying wind, "
        "costs them their whole hand and a fee to be dug out."
    )

    def question(self, view: View) -> str:
        effect = "do you bury" if view.gusts[-1].wind.buries else "takes the sand"
        which = "a" if view.sandstorms_left else "the last"
        return f"You drew {which} sandstorm. **Whose tomb {effect}?**"

    def choices(self, state: State) -> list[Seat]:
        return _unburied_opponents(state)

    def label(self, view: View, choice: Seat) -> Label:
        tomb, buries = view.tombs[choice], view.gusts[-1].wind.buries
        cards = count(tomb.cards, "card")
        if buries or in_danger(tomb):
            effect = f"Buried, losing {cards}"
        elif view.sandstorms_left:
            effect = f"Goes to {tomb.sand + 1} sand, holding {cards}"
        else:
            effect = f"Goes to {tomb.sand + 1} sand, which can do no harm now"
        detail = f"{effect}. Has {count(tomb.artifacts, 'artifact')}."
        return Label(f"{'Bury' if buries else 'Sand on'} {who(choice)}", detail)

    def forced(self, state: State) -> bool:
        return len(self.choices(state)) == 1

    def by_order(self, view: View, choices: Sequence[Seat], orders: Picks) -> Ordered[Seat] | None:
        preference = orders[TARGET.id]
        return None if preference == ASK else Ordered(preferred_target(view, choices, preference))

    def apply(self, state: State, choice: Seat, dealer: Dealer) -> None:
        dealer.announce(events.WindAimed(self.seat, choice))
        _blow(state, [choice], dealer)


def _unburied_opponents(state: State) -> list[Seat]:
    """Clockwise from the active seat."""
    _, *opponents = clockwise(state.active, len(state.tombs))
    return [seat for seat in opponents if not state.tombs[seat].buried]


def _blow(state: State, struck: Sequence[Seat], dealer: Dealer) -> None:
    gust = state.gusts[-1] = state.gusts[-1]._replace(struck=tuple(struck))
    for seat in struck:
        if gust.wind.buries:
            _bury(state, seat, dealer)
        else:
            _add_sand(state, seat, dealer)
    if state.deck and not state.sandstorms_left:
        dealer.announce(events.StormsPassed())
    state.phase = Phase.SCORE


def _add_sand(state: State, seat: Seat, dealer: Dealer) -> None:
    tomb = state.tombs[seat]
    tomb.sand += 1
    dealer.announce(events.SandFell(seat, tomb.sand))
    if tomb.sand == SAND_THAT_BURIES:
        _bury(state, seat, dealer)


def _bury(state: State, seat: Seat, dealer: Dealer) -> None:
    tomb = state.tombs[seat]
    dealer.announce(events.Buried(seat, tuple(tomb.hand)))
    state.discards += sorted(tomb.hand)
    tomb.hand, tomb.sand, tomb.buried = [], 0, True
