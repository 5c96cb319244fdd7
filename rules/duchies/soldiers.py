"""Placing three soldiers in secret, and naming whom the thieves rob."""

from collections.abc import Sequence

from rules.duchies import events, turn, words
from rules.duchies.components import SOLDIERS, SPACES, Orders, Seats, Space, Spaces
from rules.duchies.round_decision import RoundDecision
from rules.duchies.spreads import labelled, spreads
from rules.duchies.state import State, View, needed, rivals
from rules.engine import Dealer, Label, Seat, who


class GiveOrders(RoundDecision[Spaces], frozen=True):
    prompt = "give your orders"

    def question(self, view: View) -> str:
        army = f"The army needs {needed(view)}."
        return f"Where do your three soldiers go? {army} {words.war_outlook(view)}"

    def choices(self, state: State) -> Sequence[Spaces]:
        return spreads(SPACES, SOLDIERS)

    def label(self, view: View, choice: Spaces) -> Label:
        return labelled(choice)

    def apply(self, state: State, choice: Spaces, dealer: Dealer) -> None:
        if Space.STEAL in choice:
            state.plans[self.seat] = choice
        else:
            _seal(state, self.seat, Orders(choice), dealer)


class ChangeOrders(GiveOrders, frozen=True):
    """The old orders stand until the new ones are whole, so a change holds nobody up."""

    prompt = "change your orders"
    optional = True


class NameVictims(RoundDecision[Seats], frozen=True):
    # A prompt is public, so one of its own would give the thief away.
    prompt = GiveOrders.prompt

    def question(self, view: View) -> str:
        thieves = view.plan.count(Space.STEAL)
        return (
            "Whom does your thief rob?" if thieves == 1 else f"Whom do your {thieves} thieves rob?"
        )

    def choices(self, state: State) -> Sequence[Seats]:
        return spreads(rivals(state, self.seat), state.plans[self.seat].count(Space.STEAL))

    def label(self, view: View, choice: Seats) -> Label:
        return labelled(choice, lambda victim: f"from {who(victim)}")

    def apply(self, state: State, choice: Seats, dealer: Dealer) -> None:
        _seal(state, self.seat, Orders(state.plans.pop(self.seat), choice), dealer)


def _seal(state: State, seat: Seat, orders: Orders, dealer: Dealer) -> None:
    if seat not in state.sealed:
        dealer.announce(events.Submitted(seat, "orders"))
    state.sealed[seat] = orders
    dealer.announce(events.OrdersNoted(seat, orders))
    if len(state.sealed) == state.seats:
        turn.reveal_orders(state, dealer)
