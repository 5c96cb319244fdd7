"""Giving gold, which is allowed at any time."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.duchies import events
from rules.duchies.round_decision import RoundDecision
from rules.duchies.state import State, View, rivals
from rules.engine import Dealer, Label, Seat, who


class Gift(NamedTuple):
    to: Seat
    gold: int


class GiveGold(RoundDecision[Gift], frozen=True):
    prompt = "give gold"
    optional = True
    lesson = (
        "You may give gold at any time, such as to buy a vote, but nobody has to keep a promise."
    )

    def question(self, view: View) -> str:
        held = view.duchies[self.seat].gold
        return (
            f"**Who gets how much of your {held} gold?** Everyone will see, and no promise binds."
        )

    def choices(self, state: State) -> list[Gift]:
        amounts = range(1, state.duchies[self.seat].gold + 1)
        return [Gift(to, gold) for to in rivals(state, self.seat) for gold in amounts]

    def label(self, view: View, choice: Gift) -> Label:
        gift = f"{choice.gold} gold to {who(choice.to)}"
        return Label(gift, group=f"To {who(choice.to)}", move=f"Give {gift}")

    def apply(self, state: State, choice: Gift, dealer: Dealer) -> None:
        for seat, gold in ((self.seat, -choice.gold), (choice.to, choice.gold)):
            duchy = state.duchies[seat]
            state.duchies[seat] = replace(duchy, gold=duchy.gold + gold)
        dealer.announce(events.GoldGiven(self.seat, choice.to, choice.gold))
