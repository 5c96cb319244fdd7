"""Placing three soldiers in secret, and naming whom the thieves rob."""

from collections.abc import Sequence

from rules.duchies import details, events, turn, words
from rules.duchies.components import SOLDIERS, SPACES, Orders, Seats, Space, Spaces
from rules.duchies.round_decision import RoundDecision
from rules.duchies.spreads import labelled, spelled, spreads
from rules.duchies.state import State, View, needed, rivals
from rules.engine import Dealer, Label, Seat, who


class GiveOrders(RoundDecision[Spaces], frozen=True):
    prompt = "give your orders"
    lesson = (
        "Farm, Steal and Guard always act. Pillage, War and Conquer are the army, "
        "which acts only if all players together send enough soldiers."
    )

    def question(self, view: View) -> str:
        army = f"The army needs {needed(view)} from all players together."
        return f"**Where do your three soldiers go?** {army} {words.war_outlook(view)}"

    def choices(self, state: State) -> Sequence[Spaces]:
        return spreads(SPACES, SOLDIERS)

    def label(self, view: View, choice: Spaces) -> Label:
        detail = details.of_orders(view, self.seat, choice)
        move = spelled(choice, lambda space: f"to {space}")
        verb = "Change orders: send" if self.revises else "Send"
        return labelled(choice)._replace(detail=detail, move=f"{verb} {move}")

    def apply(self, state: State, choice: Spaces, dealer: Dealer) -> None:
        if Space.STEAL in choice:
            state.plans[self.seat] = choice
        else:
            _seal(state, self.seat, Orders(choice), dealer)


class ChangeOrders(GiveOrders, frozen=True):
    """The old orders stand until the new ones are whole, so a change holds nobody up."""

    prompt = "change your orders"
    optional = True
    revises = True
    lesson = "You may change your orders until the last player's are in. Nobody is told."


class NameVictims(RoundDecision[Seats], frozen=True):
    # A prompt is public, so one of its own would give the thief away.
    prompt = GiveOrders.prompt
    lesson = "Each thief takes 1 gold from the rival you name, if they have any after farming."

    def question(self, view: View) -> str:
        thieves = view.plan.count(Space.STEAL)
        asked = (
            "**Whom does your thief rob?**"
            if thieves == 1
            else f"**Whom do your {thieves} thieves rob?**"
        )
        if view.sealed:
            return (
                f"{asked} Until you answer, your old orders stand: {spelled(view.sealed.spaces)}."
            )
        return asked

    def choices(self, state: State) -> Sequence[Seats]:
        return spreads(rivals(state, self.seat), state.plans[self.seat].count(Space.STEAL))

    def label(self, view: View, choice: Seats) -> Label:
        label = labelled(choice, lambda victim: f"from {who(victim)}")
        return label._replace(detail=details.of_victims(view, choice), move=f"steal {label.text}")

    def apply(self, state: State, choice: Seats, dealer: Dealer) -> None:
        _seal(state, self.seat, Orders(state.plans.pop(self.seat), choice), dealer)


def _seal(state: State, seat: Seat, orders: Orders, dealer: Dealer) -> None:
    if seat not in state.sealed:
        dealer.announce(events.Submitted(seat, "orders"))
    state.sealed[seat] = orders
    dealer.announce(events.OrdersNoted(seat, orders))
    if len(state.sealed) == state.seats:
        turn.reveal_orders(state, dealer)
