"""Which question is being asked, and the choice of action that begins a turn."""

from collections.abc import Sequence

from msgspec import Struct

from rules.engine import AnyDecision, Dealer, Decision, Label, count, listed, rival
from rules.kites import events, labels, turn, words
from rules.kites.components import (
    HAND_LIMIT,
    LONGEST_WALK,
    STALL_DRAW,
)
from rules.kites.fight import Attack, Defend
from rules.kites.movement import Manoeuvre, fall
from rules.kites.movement_decisions import SecondCard, TakeBonus, play_card
from rules.kites.state import Phase, State, View, flight_of


def decisions(state: State) -> list[AnyDecision]:
    if state.over:
        return []
    if flight := state.flight:
        return [TakeBonus(flight.seat) if flight.bonus else SecondCard(flight.seat)]
    match state.phase:
        case Phase.ACT:
            return [TakeTurn(state.mover)]
        case Phase.STALL:
            return [Stall(state.mover)]
        case Phase.ATTACK:
            return [Attack(state.mover)]
        case Phase.DEFEND:
            return [Defend(rival(state.mover))]


class Draw(Struct, frozen=True):
    number: int


class Walk(Struct, frozen=True):
    place: int


Action = Manoeuvre | Draw | Walk


class TakeTurn(Decision[State, View, Action], frozen=True):
    prompt = "choose an action"
    in_steps = True
    lesson = (
        "A card's number is its direction, and 6 is up. Race to the top or take all three "
        "tokens; your handler's space gives one number extra steps."
    )

    def question(self, view: View) -> str:
        fly = ["fly a card"] if view.hand else []
        draw = ["draw"] if len(view.hand) < HAND_LIMIT else []
        return f"**Do you {listed([*fly, *draw, 'walk your handler'], 'or')}?**"

    def choices(self, state: State) -> list[Action]:
        hand, here = state.hands[self.seat], state.handlers[self.seat]
        return [
            *flight_of(state, self.seat).manoeuvres(hand),
            *(Draw(number) for number in range(HAND_LIMIT - len(hand), 0, -1)),
            *(
                Walk(place)
                for place in range(len(state.components.track))
                if 0 < abs(place - here) <= LONGEST_WALK
            ),
        ]

    def why_not(self, view: View, words: Sequence[str]) -> str:
        if "draw" in words:
            room = HAND_LIMIT - len(view.hand)
            return f"You have room for {count(room, 'card')}." if room else "Your hand is full."
        return labels.why_not_flown(view, self.seat, words)

    def label(self, view: View, choice: Action) -> Label:
        match choice:
            case Manoeuvre():
                return labels.flying(view, self.seat, choice)
            case Draw(number):
                fills_hand = len(view.hand) + number == HAND_LIMIT
                group = "" if fills_hand else "Draw fewer cards"
                return Label(f"Draw {count(number, 'card')}", group=group)
            case Walk(place):
                way = words.walk_named(view.handlers[self.seat], place)
                direction, bonus = view.components.track[place]
                return Label(
                    f"Walk {way}",
                    f"There each {direction} that you fly earns {count(bonus, 'extra step')}",
                    group="Walk your handler",
                    move=f"Walk your handler {way}",
                )

    def apply(self, state: State, choice: Action, dealer: Dealer) -> None:
        match choice:
            case Manoeuvre():
                play_card(state, self.seat, choice, dealer)
            case Draw(number):
                dealer.announce(events.CardsDrawn(self.seat, number))
                turn.draw(state, self.seat, number, dealer)
                turn.end_turn(state, dealer)
            case Walk(place):
                way = words.walk_named(state.handlers[self.seat], place)
                state.handlers[self.seat] = place
                dealer.announce(events.HandlerWalked(self.seat, way, state.components.track[place]))
                turn.end_turn(state, dealer)


class Stall(Decision[State, View, None], frozen=True):
    """A whole turn that plays itself. It shows the hand, so not pausing gives nothing away."""

    prompt = "stall"

    def choices(self, state: State) -> list[None]:
        return [None]

    def forced(self, state: State) -> bool:
        return True

    def apply(self, state: State, choice: None, dealer: Dealer) -> None:
        hand = tuple(sorted(state.hands[self.seat], reverse=True))
        kite = state.kites[self.seat]
        drop = fall(state.edition, kite)
        dealer.announce(events.StallBegan(self.seat))
        dealer.announce(events.Stalled(self.seat, hand, drop))
        for card in hand:
            turn.discard(state, self.seat, card)
        trail = (kite, *drop)
        state.kites[self.seat], state.trails[self.seat] = trail[-1], trail
        turn.draw(state, self.seat, STALL_DRAW, dealer)
        turn.end_turn(state, dealer)
