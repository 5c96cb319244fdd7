"""The turn: a card, perhaps a wind, and then sets."""

from collections.abc import Sequence
from enum import Enum

from rules.engine import ASK, AnyDecision, Dealer, Decision, Label, Ordered, Picks, count, listed
from rules.valley import events
from rules.valley.components import SMALLEST_SET, Cards, named
from rules.valley.digging import Bid, call_digging_team
from rules.valley.orders import SCORE, counted_down, holds, in_danger
from rules.valley.scoring import claim_last_hands
from rules.valley.sets import best_sets, combination, sets_in, worth
from rules.valley.state import Phase, State, View
from rules.valley.winds import AimWind, draw_wind


def decisions(state: State) -> list[AnyDecision]:
    match state.phase:
        case Phase.DRAW:
            return [DrawCard(state.active)]
        case Phase.AIM:
            return [AimWind(state.active)]
        case Phase.SCORE:
            return [PlaySets(state.active)]
        case Phase.AUCTION:
            assert state.auction is not None
            return [Bid(state.auction.bidders[0], state.auction.bid)]
        case Phase.OVER:
            return []


class DrawCard(Decision[State, View, str], frozen=True):
    prompt = "draw a card"

    def choices(self, state: State) -> list[str]:
        return ["draw"]

    def label(self, view: View, choice: str) -> Label:
        return Label("Draw")

    def forced(self, state: State) -> bool:
        return True

    def apply(self, state: State, choice: str, dealer: Dealer) -> None:
        tomb = state.tombs[self.seat]
        tomb.haul = ()
        if tomb.buried:
            dealer.announce(events.TurnLost(self.seat))
            _end_turn(state, dealer)
            return
        card, sandstorm = dealer.draw(state.deck)
        tomb.hand.append(card)
        dealer.announce(events.CardDrawn(self.seat, len(tomb.hand)))
        dealer.announce(events.CardSeen(self.seat, card))
        if sandstorm:
            draw_wind(state, dealer)
        else:
            state.phase = Phase.SCORE


class Finish(Enum):
    """The ways to end a turn."""

    HOLD = "hold"
    PLAY_ALL = "play all"


Play = Cards | Finish


class PlaySets(Decision[State, View, Play], frozen=True):
    """Asked of a hand with no set too, since passing it by would tell the table so."""

    prompt = "play a set or hold"
    order = SCORE.id
    lesson = (
        "Equal numbers, runs and cards of one colour make sets that pay artifacts; "
        "bigger sets pay more, but a burial costs every card that you hold."
    )

    def question(self, view: View) -> str:
        if not best_sets(view.hand):
            sets = "no other set" if view.tombs[self.seat].haul else "no set"
            return f"You have {sets}, so hold your cards. You are asked so that nobody can tell."
        if view.tombs[self.seat].haul:
            return "**Play another set, or keep the rest?**"
        return "**Play a set, or hold out for a better one?**"

    def choices(self, state: State) -> list[Play]:
        if self.forced(state):
            return [Finish.HOLD]
        hand = state.tombs[self.seat].hand
        sets = sets_in(hand)
        if len(hand) >= 2 * SMALLEST_SET and len(best_sets(hand)) > 1:
            return [Finish.HOLD, Finish.PLAY_ALL, *sets]
        return [Finish.HOLD, *sets]

    def label(self, view: View, choice: Play) -> Label:
        if choice is Finish.HOLD:
            at_risk = in_danger(view.tombs[self.seat]) and view.sandstorms_left
            risk = " One more sand would cost you them all." if at_risk else ""
            return Label(f"Hold {count(len(view.hand), 'card')}", f"Ends your turn.{risk}")
        if choice is Finish.PLAY_ALL:
            best = best_sets(view.hand)
            kept = count(len(view.hand) - sum(map(len, best)), "card")
            pays = listed(worth([cards]) for cards in best)
            detail = f"The most you can get now: sets worth {pays}. Keeps {kept}; ends your turn."
            return Label(f"Play all {len(best)} sets for {worth(best)}", detail)
        kind, kept = combination(choice), count(len(view.hand) - len(choice), "card")
        pays = count(kind.worth, "artifact")
        return Label(
            f"Play {named(choice)}",
            f"{pays} for {kind.name}. Keeps {kept}.",
            group=f"{pays} for {kind.name}",
        )

    def forced(self, state: State) -> bool:
        """Hand size is public. After the last sandstorm, no play beats the final scoring."""
        return len(state.tombs[self.seat].hand) < SMALLEST_SET or not state.sandstorms_left

    def by_order(self, view: View, choices: Sequence[Play], orders: Picks) -> Ordered[Play] | None:
        if holds(view, self.seat, orders):
            return Ordered(Finish.HOLD, then=counted_down(orders))
        wanted = orders[SCORE.id]
        return None if wanted == ASK else Ordered(self.holding_out_for(view, int(wanted)))

    def holding_out_for(self, view: View, wanted: int) -> Play:
        """A set worth this much, or any set if one more sand would bury the tomb."""
        sets = best_sets(view.hand, 1 if in_danger(view.tombs[self.seat]) else wanted)
        return sets[0] if sets else Finish.HOLD

    def apply(self, state: State, choice: Play, dealer: Dealer) -> None:
        tomb = state.tombs[self.seat]
        if choice is Finish.HOLD:
            if not tomb.haul and not self.forced(state):
                dealer.announce(events.HandHeld(self.seat))
            _end_turn(state, dealer)
        elif choice is Finish.PLAY_ALL:
            for cards in best_sets(tomb.hand):
                _play_set(state, cards, dealer)
            _end_turn(state, dealer)
        else:
            _play_set(state, choice, dealer)


def _play_set(state: State, cards: Cards, dealer: Dealer) -> None:
    tomb = state.tombs[state.active]
    for card in cards:
        tomb.hand.remove(card)
    state.discards += cards
    tomb.haul += (cards,)
    tomb.artifacts += worth([cards])
    dealer.announce(events.SetPlayed(state.active, cards))


def _end_turn(state: State, dealer: Dealer) -> None:
    if state.deck:
        call_digging_team(state, dealer)
    else:
        claim_last_hands(state, dealer)
