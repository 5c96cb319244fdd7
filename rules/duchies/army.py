"""What the army is asked: the tie loop, and the vote on a land."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.duchies import details, events, turn
from rules.duchies.components import ARMY, Seats, Space, Spaces
from rules.duchies.round_decision import RoundDecision
from rules.duchies.spreads import labelled, spelled, spreads
from rules.duchies.state import State, View, revealed
from rules.engine import ASK, Dealer, Label, Ordered, Picks, who


class Switch(RoundDecision[Spaces], frozen=True):
    """A turn in the tie loop. The choice is where the seat's army soldiers end up."""

    prompt = "stay or switch in the tied army"
    order = "tie"
    lesson = (
        "The whole army does what its fullest space says. "
        "In a tie, each member in turn may move their soldiers to settle it."
    )

    def question(self, view: View) -> str:
        army = spelled(revealed(view).army)
        later = view.to_switch[1:]
        then = f"{who(later[0])} is next" if later else "a die decides"
        return f"The army is tied: {army}. **Do you move your soldiers?** If it stays tied, {then}."

    def choices(self, state: State) -> list[Spaces]:
        stay = revealed(state).orders[self.seat].army
        return [stay, *(spread for spread in spreads(ARMY, len(stay)) if spread != stay)]

    def label(self, view: View, choice: Spaces) -> Label:
        result = details.of_switch(view, self.seat, choice)
        if choice == revealed(view).orders[self.seat].army:
            return Label("Stay", result, move=f"Stay with {spelled(choice)}")
        return Label(spelled(choice), result, move=f"Switch to {spelled(choice)}")

    def by_order(
        self, view: View, choices: Sequence[Spaces], orders: Picks
    ) -> Ordered[Spaces] | None:
        stay = revealed(view).orders[self.seat].army
        if orders["tie"] == ASK:
            return None
        return Ordered(stay if orders["tie"] == "stay" else (Space(orders["tie"]),) * len(stay))

    def apply(self, state: State, choice: Spaces, dealer: Dealer) -> None:
        orders = list(revealed(state).orders)
        before = orders[self.seat]
        orders[self.seat] = before.with_army(choice)
        state.reveal = replace(revealed(state), orders=tuple(orders))
        state.to_switch.remove(self.seat)
        dealer.announce(events.Switched(self.seat, before.army, choice, state.reveal.army))
        turn.choose_action(state, dealer)


class Vote(RoundDecision[Seats], frozen=True):
    prompt = "vote on the land"
    order = "vote"
    lesson = (
        "Each soldier in the army has a secret vote on who gets the land, "
        "which pays 1 gold in every later round."
    )

    def question(self, view: View) -> str:
        reveal = revealed(view)
        votes = f"{len(reveal.orders[self.seat].army)} of the {len(reveal.army)} votes"
        return f"**Who gets the land?** You have {votes}. In a tie nobody gets it."

    def choices(self, state: State) -> Sequence[Seats]:
        reveal = revealed(state)
        return spreads(reveal.members, len(reveal.orders[self.seat].army))

    def label(self, view: View, choice: Seats) -> Label:
        label = labelled(choice, lambda candidate: f"for {who(candidate)}")
        # Only an undivided ballot has the word "vote", so that a typed "vote bob" means that one.
        if self.revises:
            verb = "Change votes to" if label.group else "Change vote to"
        else:
            verb = "Split votes:" if label.group else "Vote"
        return label._replace(move=f"{verb} {label.text}")

    def by_order(
        self, view: View, choices: Sequence[Seats], orders: Picks
    ) -> Ordered[Seats] | None:
        if orders["vote"] == ASK:
            return None
        ballot = (int(orders["vote"]),) * len(revealed(view).orders[self.seat].army)
        return Ordered(ballot) if ballot in choices else None

    def apply(self, state: State, choice: Seats, dealer: Dealer) -> None:
        if self.seat not in state.ballots:
            dealer.announce(events.Submitted(self.seat, "vote"))
        state.ballots[self.seat] = choice
        dealer.announce(events.BallotNoted(self.seat, choice))
        if len(state.ballots) == len(revealed(state).members):
            turn.count_votes(state, dealer)


class ChangeVote(Vote, frozen=True):
    prompt = "change your vote"
    optional = True
    revises = True
    order = ""
    lesson = "You may change your vote until the last one is in."
