"""Set-up and the turn."""

from msgspec import Struct

from rules.engine import AnyDecision, Dealer, Decision, Label, Menu, Picks, count, rival
from rules.kites import events, upkeep
from rules.kites.components import (
    DECK,
    HAND_LIMIT,
    LONGEST_WALK,
    OPENING_WIND,
    SEATS,
    SHORT_FUSE_TARGET,
    STALL_DRAW,
    STARTS,
    TARGET,
    TRACK,
    TRACK_START,
)
from rules.kites.fighting import Attack, Defend
from rules.kites.flight import Manoeuvre, fall
from rules.kites.flying import SecondCard, TakeBonus, play_card
from rules.kites.state import Phase, State, View, flight_of
from rules.kites.words import spell_manoeuvre

SHORT_FUSE = Menu(
    "fuse",
    "House rule, short fuse",
    {"off": f"Off, {TARGET} points win", "short": f"On, {SHORT_FUSE_TARGET} points win"},
    f"Fights almost never reach {TARGET} points before someone wins the race.",
)


def start(seats: int, options: Picks, dealer: Dealer) -> State:
    deck = list(DECK)
    state = State(
        target=SHORT_FUSE_TARGET if options[SHORT_FUSE.id] == "short" else TARGET,
        wind=OPENING_WIND,
        kites=list(STARTS),
        trails=[() for _ in SEATS],
        handlers=[TRACK_START for _ in SEATS],
        tokens=[[] for _ in SEATS],
        scores=[0 for _ in SEATS],
        hands=[[dealer.draw(deck) for _ in range(HAND_LIMIT)] for _ in SEATS],
        deck=deck,
        discards=[],
    )
    dealer.announce(events.CardsDealt(state.wind))
    upkeep.begin_turn(state, dealer)
    return state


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
    prompt = "fly, draw or walk"

    def question(self, view: View) -> str:
        space = TRACK[view.handlers[self.seat]]
        return (
            "Do you fly with a card, draw, or walk your handler? "
            f"On {space}, a {space.direction} earns {count(space.bonus, 'bonus step')}."
        )

    def choices(self, state: State) -> list[Action]:
        hand, here = state.hands[self.seat], state.handlers[self.seat]
        return [
            *flight_of(state, self.seat).manoeuvres(hand),
            *(Draw(number) for number in range(HAND_LIMIT - len(hand), 0, -1)),
            *(Walk(place) for place in range(len(TRACK)) if 0 < abs(place - here) <= LONGEST_WALK),
        ]

    def label(self, view: View, choice: Action) -> Label:
        match choice:
            case Manoeuvre():
                return Label(spell_manoeuvre(flight_of(view, self.seat), choice))
            case Draw(number):
                return Label(f"Draw {number}")
            case Walk(place):
                return Label(f"Walk to {TRACK[place]}")

    def apply(self, state: State, choice: Action, dealer: Dealer) -> None:
        match choice:
            case Manoeuvre():
                play_card(state, self.seat, choice, dealer)
            case Draw(number):
                dealer.announce(events.CardsDrawn(self.seat, number))
                upkeep.draw(state, self.seat, number, dealer)
                upkeep.end_turn(state, dealer)
            case Walk(place):
                left, state.handlers[self.seat] = state.handlers[self.seat], place
                dealer.announce(events.HandlerWalked(self.seat, TRACK[left], TRACK[place]))
                upkeep.end_turn(state, dealer)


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
        dealer.announce(events.Stalled(self.seat, hand, fall(kite)))
        for card in hand:
            upkeep.discard(state, self.seat, card)
        trail = (kite, *fall(kite))
        state.kites[self.seat], state.trails[self.seat] = trail[-1], trail
        upkeep.draw(state, self.seat, STALL_DRAW, dealer)
        upkeep.end_turn(state, dealer)
