"""The first act, Clown Car Follies: the car deals, and the clowns fill the tents."""

from collections.abc import Sequence

from rules.ballo import big_top, events
from rules.ballo.components import DECK, ESCORT, JOKER, TENTS, Rank, Tent, tent_name
from rules.ballo.orders import TENT_ORDER, if_unchanged, regardless
from rules.ballo.state import LastMove, State, View
from rules.engine import ASK, Dealer, Decision, Label, Ordered, Picks, count


class Place(Decision[State, View, Tent], frozen=True):
    prompt = "place your card in a tent"
    lesson = (
        "Cards later leave the tents from the top and must rise in rank, "
        "so put yours on a card just above it if you can."
    )

    def question(self, view: View) -> str:
        return f"**Which tent does your {view.card} go in?**"

    def choices(self, state: State) -> Sequence[Tent]:
        return TENTS

    def label(self, view: View, choice: Tent) -> Label:
        top = view.tent_tops[choice]
        effect = f"cover the {top}" if top else "start its stack"
        takings = count(view.tent_dice[choice], "chip")
        name = tent_name(choice)
        move = f"Put your {view.card} in {name}"
        return Label(name.capitalize(), f"{effect} and take {takings}", move=move)

    def by_order(self, view: View, choices: Sequence[Tent], orders: Picks) -> Ordered[Tent] | None:
        for tent in choices:
            if orders[TENT_ORDER] in (if_unchanged(view, tent), regardless(view, tent)):
                return Ordered(tent, then={TENT_ORDER: ASK})
        return None

    def apply(self, state: State, choice: Tent, dealer: Dealer) -> None:
        card = state.hands.pop(self.seat)
        state.tents[choice].append(card)
        state.chips[self.seat] += state.tent_dice[choice]
        state.last_move = LastMove(self.seat, (choice,))
        dealer.announce(events.CardPlaced(self.seat, card, choice, state.tent_dice[choice]))
        state.turn = min(state.hands, default=JOKER)
        if not state.hands:
            make_trip(state, dealer)


def make_trip(state: State, dealer: Dealer) -> None:
    """Deal each clown a card, unless the Joker comes out first."""
    dealt: list[Rank] = []
    for _ in state.clowns:
        if _joker_is_next(state, dealer):
            _enter_big_top(state, dealt, dealer)
            return
        dealt.append(dealer.draw(state.car))
    state.hands = dict(zip(state.clowns, dealt, strict=True))
    state.trip += 1
    state.turn = state.clowns[0]
    dealer.announce(events.TripMade(state.trip))


def _joker_is_next(state: State, dealer: Dealer) -> bool:
    """Rolling among the places that he can still be in leaves no stored depth to leak."""
    gone = len(DECK) - len(state.car)
    depths = state.components.above_the_joker
    return gone in depths and dealer.pick(range(gone, depths.stop)) == gone


def _enter_big_top(state: State, followers: list[Rank], dealer: Dealer) -> None:
    stacks = len(followers) or ESCORT
    if state.fair_fight:
        stacks = max(stacks, state.components.fair_fight_stacks)
    extras = [dealer.draw(state.car) for _ in range(stacks - len(followers))]
    state.big_top = [[card] for card in followers + extras]
    state.chips[JOKER] = sum(state.big_top_dice)
    dealer.announce(events.JokerEmerged(tuple(followers), tuple(extras), tuple(state.big_top_dice)))
    big_top.end_turn(state, dealer)
