"""Placing the children, and the turn."""

from collections.abc import Sequence

from rules.engine import (
    ASK,
    AnyDecision,
    Dealer,
    Decision,
    Label,
    Ordered,
    Picks,
    Seat,
    Square,
    clockwise,
    who,
)
from rules.leaves import events
from rules.leaves.components import HAND_SIZE, LEAVES_IN_YARD, TURN_LIMIT, YARD, Wind
from rules.leaves.orders import NEXT_CARD
from rules.leaves.state import Fallen, Gust, State, View
from rules.leaves.yard import blow, chase


def decisions(state: State) -> list[AnyDecision]:
    if len(state.children) < state.seats:
        return [PlaceChild(len(state.children))]
    return [] if state.over else [PlayWind(state.turns % state.seats)]


class PlaceChild(Decision[State, View, Square | None], frozen=True):
    """The choice None asks for a random square."""

    prompt = "place your child"
    lesson = (
        "Your child runs after the nearest leaf by itself, and scores for you; "
        "you only pick its first square, before any leaf has fallen."
    )

    def question(self, view: View) -> str:
        return (
            "**Where does your child start?** "
            "Pick a column and then a square, or leave it to chance."
        )

    def choices(self, state: State) -> list[Square | None]:
        return [None, *_empty_squares(state)]

    def label(self, view: View, choice: Square | None) -> Label:
        if choice is None:
            return Label("Surprise me", move="Start on a random square")
        return Label(str(choice), group=f"Column {choice.column}", move=f"Start on {choice}")

    def why_not(self, view: View, words: Sequence[str]) -> str:
        taken = [square for square in view.children if str(square) in words]
        return f"A child already stands on {taken[0]}." if taken else ""

    def apply(self, state: State, choice: Square | None, dealer: Dealer) -> None:
        square = choice or dealer.pick(_empty_squares(state))
        state.children.append(square)
        dealer.announce(events.ChildPlaced(self.seat, square))
        if len(state.children) == state.seats:
            _drop_leaves(state, LEAVES_IN_YARD, dealer)
            _deal(state, dealer)


class PlayWind(Decision[State, View, Wind], frozen=True):
    prompt = "play a wind card"
    lesson = (
        "A card blows every leaf that far, a turn late. "
        "Each child then steps toward the nearest, and scores any that it stands on."
    )

    def question(self, view: View) -> str:
        following = who((self.seat + 1) % view.seats)
        if not view.queued_by:
            return f"**Which wind do you play?** It blows once {following} has played."
        may_end = view.in_bag <= len(view.yard) or view.turns + 1 == TURN_LIMIT
        return (
            f"**Which wind do you play?** {who(view.queued_by[0])}'s hidden card blows first; "
            f"yours blows once {following} has played{', if the game goes on' if may_end else ''}."
        )

    def choices(self, state: State) -> list[Wind]:
        return sorted(set(state.hands[self.seat]))

    def label(self, view: View, choice: Wind) -> Label:
        return Label(str(choice))

    def by_order(self, view: View, choices: Sequence[Wind], orders: Picks) -> Ordered[Wind] | None:
        if orders[NEXT_CARD] == ASK:
            return None
        planned = [wind for wind in choices if str(wind) == orders[NEXT_CARD]]
        return Ordered(planned[0], then={NEXT_CARD: ASK}) if planned else None

    def apply(self, state: State, choice: Wind, dealer: Dealer) -> None:
        state.hands[self.seat].remove(choice)
        state.queued[self.seat] = choice
        dealer.announce(events.WindQueued(self.seat))
        drawn = dealer.draw_reshuffling(state.deck, state.discards, events.DiscardsShuffled())
        state.hands[self.seat].append(drawn)
        dealer.announce(events.WindDrawn(self.seat, choice, drawn))
        if state.turns > 0:
            _blow_previous_wind(state, self.seat, dealer)
        state.turns += 1


def _deal(state: State, dealer: Dealer) -> None:
    unused = list(state.components.missions)
    for hand in state.hands:
        hand.extend(dealer.draw(state.deck) for _ in range(HAND_SIZE))
        state.missions.append(dealer.draw(unused))
    dealer.announce(events.CardsDealt())


def _blow_previous_wind(state: State, current: Seat, dealer: Dealer) -> None:
    previous = (current - 1) % state.seats
    dealer.announce(events.WindBlew(previous, state.queued[previous]))
    wind = state.queued.pop(previous)
    state.discards.append(wind)
    leaves_from = tuple(square for square, _ in state.yard)
    state.yard = blow(state.yard, wind)

    order = clockwise(current, state.seats)
    children_from = tuple(state.children)
    state.children = chase(state.children, state.yard, current)
    steps = tuple((seat, children_from[seat], state.children[seat]) for seat in order)
    dealer.announce(events.ChildrenChased(steps))

    points = {seat: _collect(state, seat, dealer) for seat in order}
    state.gust = Gust(wind, leaves_from, children_from, tuple(points[s] for s in sorted(points)))
    _drop_leaves(state, len(leaves_from) - len(state.yard), dealer)


def _collect(state: State, seat: Seat, dealer: Dealer) -> int:
    """The child takes every leaf on its square. Returns their points."""
    child = state.children[seat]
    caught = tuple(leaf for square, leaf in state.yard if square == child)
    if caught:
        state.yard = [fallen for fallen in state.yard if fallen.square != child]
        state.collections[seat].extend(caught)
        dealer.announce(events.LeavesCaught(seat, child, caught))
    return sum(leaf.size for leaf in caught)


def _drop_leaves(state: State, wanted: int, dealer: Dealer) -> None:
    number = min(wanted, state.in_bag)
    for _ in range(number):
        state.yard.append(Fallen(dealer.pick(_empty_squares(state)), dealer.draw(state.box)))
        state.in_bag -= 1
    if number:
        dealer.announce(events.LeavesFell(tuple(state.yard[-number:]), state.in_bag))


def _empty_squares(state: State) -> list[Square]:
    taken = {*state.children, *(square for square, _ in state.yard)}
    return [square for square in YARD if square not in taken]
