"""What happens by itself after a choice: drawing, discarding, scoring and passing the turn."""

from rules.engine import Dealer, Seat, rival
from rules.kites import events
from rules.kites.components import DRAGON_TOKENS, Card
from rules.kites.state import Phase, Route, State, Victory, can_plunder, flight_of, next_plunder


def draw(state: State, seat: Seat, number: int, dealer: Dealer) -> None:
    reshuffled = events.DiscardsShuffled()
    drawn = [dealer.draw_reshuffling(state.deck, state.discards, reshuffled) for _ in range(number)]
    state.hands[seat] += drawn
    dealer.announce(events.CardsSeen(seat, tuple(sorted(drawn, reverse=True))))


def discard(state: State, seat: Seat, card: Card) -> None:
    state.hands[seat].remove(card)
    state.discards.append(card)


def score(state: State, seat: Seat, points: int) -> None:
    state.scores[seat] += points
    if state.scores[seat] >= state.target:
        state.victory = Victory(seat, Route.POINTS)


def plunder(state: State, seat: Seat, dealer: Dealer) -> None:
    if state.victory or not can_plunder(state, seat):
        return
    held, rivals = state.tokens[seat], state.tokens[rival(seat)]
    stolen = bool(rivals)
    held.append(rivals.pop() if stolen else next_plunder(state))
    dealer.announce(events.TokenPlundered(seat, None if stolen else held[-1], len(held)))
    if len(held) == DRAGON_TOKENS:
        state.victory = Victory(seat, Route.TOKENS)


def end_turn(state: State, dealer: Dealer) -> None:
    state.turns += 1
    state.phase, state.sealed = Phase.ACT, None
    if not state.over:
        begin_turn(state, dealer)


def begin_turn(state: State, dealer: Dealer) -> None:
    dealer.announce(events.TurnBegan(state.mover, state.turns + 1))
    hand = state.hands[state.mover]
    if hand and not flight_of(state, state.mover).manoeuvres(hand):
        state.phase = Phase.STALL
