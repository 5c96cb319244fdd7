"""A move or a retreat, from its first card to what happens where it ends."""

from collections.abc import Sequence

from rules.engine import Dealer, Decision, Label, Ordered, Picks, Seat, count, rival
from rules.kites import events, labels, turn
from rules.kites.components import CARDS_IN_A_MOVE, DRAGON_TOKENS, Direction, Hex
from rules.kites.movement import Flight, Manoeuvre
from rules.kites.orders import Defence, defence_in
from rules.kites.state import Phase, Route, State, Victory, View, flight_of, tokens_aloft


def play_card(state: State, seat: Seat, manoeuvre: Manoeuvre, dealer: Dealer) -> None:
    before = flight_of(state, seat)
    flight = before.after(manoeuvre)
    state.hands[seat].remove(manoeuvre.card)
    dealer.announce(events.CardPlayed(seat, manoeuvre, flight.path[len(before.path) :]))
    _fly_on(state, flight, dealer)


class TakeBonus(Decision[State, View, Hex], frozen=True):
    prompt = "take your extra steps"
    lesson = (
        "Your card matches your handler's space, so the kite may go on in any direction "
        "but straight against the wind."
    )

    def question(self, view: View) -> str:
        steps = count(flight_of(view, self.seat).bonus, "extra step")
        return f"Your handler gives you up to {steps}. **Where to?**"

    def choices(self, state: State) -> list[Hex]:
        targets = flight_of(state, self.seat).bonus_targets(state.hands[self.seat])
        return sorted(targets, key=lambda target: (-target.height, target.x))

    def label(self, view: View, choice: Hex) -> Label:
        flight = flight_of(view, self.seat)
        detail = labels.arriving(view, flight.after_bonus(choice))
        if choice == flight.end:
            return Label(f"Stay on {choice}", detail, move="no extra step")
        return Label(f"To {choice}", detail, move=f"on to {choice}")

    def forced(self, state: State) -> bool:
        return len(flight_of(state, self.seat).reach) == 1

    def by_order(self, view: View, choices: Sequence[Hex], orders: Picks) -> Ordered[Hex] | None:
        flight = flight_of(view, self.seat)
        if not _retreats_by_order(flight, orders):
            return None
        return Ordered(next(target for target in choices if target != flight.start))

    def apply(self, state: State, choice: Hex, dealer: Dealer) -> None:
        flight = flight_of(state, self.seat)
        if steps := flight.reach[choice]:
            dealer.announce(events.BonusTaken(self.seat, steps))
        _fly_on(state, flight.after_bonus(choice), dealer)


class SecondCard(Decision[State, View, Manoeuvre | None], frozen=True):
    """The choice None ends the move."""

    prompt = "fly a second card or stop"
    lesson = "A move is one card or two. Only its last hex gives a token, a fight or the apex."

    def question(self, view: View) -> str:
        flight = flight_of(view, self.seat)
        if not flight.may_stop:
            return "A retreat must end on another hex. **Which card takes you away?**"
        if not flight.manoeuvres(view.hand):
            return "No card of yours can fly on from here. **Do you stop?**"
        return "**Fly a second card, or stop?**"

    def choices(self, state: State) -> list[Manoeuvre | None]:
        flight = flight_of(state, self.seat)
        manoeuvres = flight.manoeuvres(state.hands[self.seat])
        return [None, *manoeuvres] if flight.may_stop else [*manoeuvres]

    def label(self, view: View, choice: Manoeuvre | None) -> Label:
        if choice:
            return labels.flying(view, self.seat, choice)
        flight = flight_of(view, self.seat)
        return Label(f"Stop on {flight.end}", labels.stopping(view, flight))

    def why_not(self, view: View, words: Sequence[str]) -> str:
        return labels.why_not_flown(view, self.seat, words)

    def by_order(
        self, view: View, choices: Sequence[Manoeuvre | None], orders: Picks
    ) -> Ordered[Manoeuvre | None] | None:
        by_order = _retreats_by_order(flight_of(view, self.seat), orders)
        return Ordered(choices[0]) if by_order else None

    def apply(self, state: State, choice: Manoeuvre | None, dealer: Dealer) -> None:
        if choice:
            play_card(state, self.seat, choice, dealer)
        else:
            _end_move(state, flight_of(state, self.seat), dealer)


def _fly_on(state: State, flight: Flight, dealer: Dealer) -> None:
    state.flight = flight
    may_add_card = len(flight.cards) < CARDS_IN_A_MOVE and state.hands[flight.seat]
    if not flight.bonus and not may_add_card:
        _end_move(state, flight, dealer)


def _end_move(state: State, flight: Flight, dealer: Dealer) -> None:
    """In order: a retreat's price, the move, a token, victory, the wind, a fight."""
    seat, other = flight.seat, rival(flight.seat)
    state.flight = None
    state.discards += flight.cards
    if flight.retreat:
        turn.score(state, other, flight.award)
        dealer.announce(events.RetreatPaid(flight, state.scores[other]))
        turn.plunder(state, other, dealer)
        if state.victory:
            dealer.announce(events.RetreatCutShort(seat, flight.end))
            return
    state.kites[seat], state.trails[seat] = flight.end, flight.path
    _claim_hex(state, seat, dealer)
    if state.victory:
        return
    if any(card.windy for card in flight.cards):
        before, state.wind = state.wind, Direction(dealer.roll(len(Direction)))
        dealer.announce(events.WindRolled(before, state.wind))
    if flight.end == state.kites[other]:
        state.phase = Phase.ATTACK
        dealer.announce(events.FightBegan(seat, flight.end))
    else:
        turn.end_turn(state, dealer)


def _claim_hex(state: State, seat: Seat, dealer: Dealer) -> None:
    kite, held = state.kites[seat], state.tokens[seat]
    if kite in tokens_aloft(state):
        held.append(kite)
        dealer.announce(events.TokenTaken(seat, kite, len(held)))
    if kite == state.components.apex:
        state.victory = Victory(seat, Route.APEX)
    elif len(held) == DRAGON_TOKENS:
        state.victory = Victory(seat, Route.TOKENS)


def _retreats_by_order(flight: Flight, orders: Picks) -> bool:
    return flight.retreat and defence_in(orders) is Defence.RETREAT
