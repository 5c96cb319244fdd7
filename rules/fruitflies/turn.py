"""What happens by itself in a turn: the rotation, the wind, and the waking of invaders."""

from rules.engine import Dealer, rival
from rules.fruitflies import events
from rules.fruitflies.components import SEATS, WINDS, Field, Fruit, Wind, turned
from rules.fruitflies.orchard import Orchard, Target
from rules.fruitflies.scoring import victory_in
from rules.fruitflies.state import Deed, Mark, State, Step, slot_meant


def rotate_and_roll(state: State, field: Field, dealer: Dealer) -> None:
    state.orchard = state.orchard.rotated(field)
    state.marks = [
        mark._replace(slot=turned(mark.slot)) if mark.field == field else mark
        for mark in state.marks
    ]
    state.due[state.turn] = state.orchard.beside(field)
    state.wind = state.forecast[state.turn] if state.forecast else dealer.pick(WINDS)
    reached = state.components.downwind.get(state.wind, {})
    dealer.announce(events.WindRolled(state.turn, field, state.wind, reached, bool(state.forecast)))
    if state.forecast:
        _forecast_again(state, dealer)
    if state.wind is Wind.CALM:
        end_turn(state, dealer)
    else:
        state.step = Step.TORNADO if state.wind is Wind.TORNADO else Step.AIM


def _forecast_again(state: State, dealer: Dealer) -> None:
    wind = dealer.pick(WINDS)
    state.forecast = tuple(wind if seat == state.turn else state.forecast[seat] for seat in SEATS)
    dealer.announce(events.WindForecast(state.turn, wind))


def destroy(state: State, target: Target) -> None:
    assert target.fruit
    leave_mark(state, target, Deed.DESTROYED, target.fruit)
    change_orchard(state, state.orchard.without(target))


def change_orchard(state: State, orchard: Orchard) -> None:
    state.orchard, state.victory = orchard, victory_in(orchard, state.turn)


def leave_mark(
    state: State, target: Target, deed: Deed, fruit: Fruit, die: int | None = None
) -> None:
    spot = target.field, slot_meant(state, target)
    state.marks = [mark for mark in state.marks if (mark.field, mark.slot) != spot]
    state.marks.append(Mark(state.turn, *spot, deed, fruit, die))


def end_turn(state: State, dealer: Dealer) -> None:
    """An invader that lay dormant through its host's turn now wakes."""
    if state.victory:
        return
    for field in state.orchard.home(state.turn):
        for card in state.orchard.fields[field]:
            if card and card.dormant:
                dealer.announce(events.Woke(field, card.fruit))
                state.orchard = state.orchard.awakened(field)
    state.turn, state.step = rival(state.turn), Step.ROTATE
    state.turns += state.edition > 1
