"""The decisions: sealed orders, the tie loop, the vote, and gifts."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from rules.duchies import events, rounds, words
from rules.duchies.components import ARMY, SOLDIERS, SPACES, Orders, Seats, Space, Spaces
from rules.duchies.spreads import labelled, leaders, spelled, spreads
from rules.duchies.state import Phase, State, View, needed, revealed, rivals
from rules.engine import (
    AnyDecision,
    Dealer,
    Decision,
    Label,
    Menu,
    Ordered,
    Picks,
    Seat,
    listed,
    who,
)

C = TypeVar("C")


def decisions(state: State) -> list[AnyDecision]:
    asked: list[AnyDecision]
    match state.phase:
        case Phase.ORDERS:
            asked = [_orders_decision(state, seat) for seat in range(state.seats)]
        case Phase.TIE:
            asked = [Switch(state.to_switch[0], state.round)]
        case Phase.VOTE:
            asked = [
                (ChangeVote if seat in state.ballots else Vote)(seat, state.round)
                for seat in revealed(state).members
            ]
        case Phase.OVER:
            return []
    givers = (seat for seat, duchy in enumerate(state.duchies) if duchy.gold)
    return asked + [GiveGold(seat, state.round) for seat in givers]


def _orders_decision(state: State, seat: Seat) -> AnyDecision:
    if seat in state.plans:
        return NameVictims(seat, state.round)
    return (ChangeOrders if seat in state.sealed else GiveOrders)(seat, state.round)


class RoundDecision(Decision[State, View, C], frozen=True):
    round: int
    """Makes it a new question each round, so that an old button cannot answer it."""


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
        rounds.reveal_orders(state, dealer)


class Switch(RoundDecision[Spaces], frozen=True):
    """A turn in the tie loop. The choice is where the seat's army soldiers end up."""

    prompt = "stay or switch in the tied army"

    def question(self, view: View) -> str:
        army = spelled(revealed(view).army)
        later = view.to_switch[1:]
        then = f"{who(later[0])} is next" if later else "a die decides"
        return f"The army is tied: {army}. Do you move your soldiers? If it stays tied, {then}."

    def choices(self, state: State) -> list[Spaces]:
        stay = revealed(state).orders[self.seat].army
        return [stay, *(spread for spread in spreads(ARMY, len(stay)) if spread != stay)]

    def label(self, view: View, choice: Spaces) -> Label:
        reveal = revealed(view)
        leading = leaders(reveal.army_after(self.seat, choice))
        result = f"{leading[0]} wins" if len(leading) == 1 else f"{listed(leading)} are tied"
        return Label("Stay" if choice == reveal.orders[self.seat].army else spelled(choice), result)

    def by_order(
        self, view: View, choices: Sequence[Spaces], orders: Picks
    ) -> Ordered[Spaces] | None:
        stay = revealed(view).orders[self.seat].army
        if orders["tie"] == "ask":
            return None
        return Ordered(stay if orders["tie"] == "stay" else (Space(orders["tie"]),) * len(stay))

    def apply(self, state: State, choice: Spaces, dealer: Dealer) -> None:
        orders = list(revealed(state).orders)
        before = orders[self.seat]
        orders[self.seat] = before.with_army(choice)
        state.reveal = replace(revealed(state), orders=tuple(orders))
        state.to_switch.remove(self.seat)
        dealer.announce(events.Switched(self.seat, before.army, choice, state.reveal.army))
        rounds.choose_action(state, dealer)


class Vote(RoundDecision[Seats], frozen=True):
    prompt = "vote on the land"

    def question(self, view: View) -> str:
        reveal = revealed(view)
        votes = f"{len(reveal.orders[self.seat].army)} of the {len(reveal.army)} votes"
        return f"Who gets the land? You have {votes}. In a tie nobody gets it."

    def choices(self, state: State) -> Sequence[Seats]:
        reveal = revealed(state)
        return spreads(reveal.members, len(reveal.orders[self.seat].army))

    def label(self, view: View, choice: Seats) -> Label:
        return labelled(choice, lambda candidate: f"for {who(candidate)}")

    def by_order(
        self, view: View, choices: Sequence[Seats], orders: Picks
    ) -> Ordered[Seats] | None:
        if orders["vote"] == "ask":
            return None
        ballot = (int(orders["vote"]),) * len(revealed(view).orders[self.seat].army)
        return Ordered(ballot) if ballot in choices else None

    def apply(self, state: State, choice: Seats, dealer: Dealer) -> None:
        if self.seat not in state.ballots:
            dealer.announce(events.Submitted(self.seat, "vote"))
        state.ballots[self.seat] = choice
        dealer.announce(events.BallotNoted(self.seat, choice))
        if len(state.ballots) == len(revealed(state).members):
            rounds.count_votes(state, dealer)


class ChangeVote(Vote, frozen=True):
    prompt = "change your vote"
    optional = True


class Gift(NamedTuple):
    to: Seat
    gold: int


class GiveGold(RoundDecision[Gift], frozen=True):
    prompt = "give gold"
    optional = True

    def question(self, view: View) -> str:
        held = view.duchies[self.seat].gold
        return f"Who gets how much of your {held} gold? Everyone will see, and no promise binds."

    def choices(self, state: State) -> list[Gift]:
        amounts = range(1, state.duchies[self.seat].gold + 1)
        return [Gift(to, gold) for to in rivals(state, self.seat) for gold in amounts]

    def label(self, view: View, choice: Gift) -> Label:
        return Label(f"{choice.gold} gold to {who(choice.to)}", group=f"To {who(choice.to)}")

    def apply(self, state: State, choice: Gift, dealer: Dealer) -> None:
        for seat, gold in ((self.seat, -choice.gold), (choice.to, choice.gold)):
            duchy = state.duchies[seat]
            state.duchies[seat] = replace(duchy, gold=duchy.gold + gold)
        dealer.announce(events.GoldGiven(self.seat, choice.to, choice.gold))


def standing_orders(view: View) -> list[Menu]:
    assert view.seat is not None
    moves = {space.value: f"Move all mine to {space}" for space in ARMY}
    favours = {str(seat): f"Vote for {who(seat)}" for seat in rivals(view, view.seat)}
    return [
        Menu(
            "tie",
            "When the army is tied",
            {"ask": "Ask me", "stay": "Stay", **moves},
            "This answers every tie until you change it.",
        ),
        Menu(
            "vote",
            "When a land is voted on",
            {"ask": "Ask me", str(view.seat): "Vote for myself", **favours},
            "All your votes go there. You are asked if your pick is not in the army.",
        ),
    ]
