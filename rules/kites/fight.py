"""A fight. The attacker seals a card first, so that the defender's answer settles it."""

from collections.abc import Sequence

from msgspec import Struct

from rules.engine import Dealer, Decision, Label, Ordered, Picks, Seat, rival, who
from rules.kites import events, labels, turn, words
from rules.kites.components import (
    CARDS_TO_RETREAT,
    EMPTY_HANDS_PENALTY,
    UPWARD_RETREAT_AWARD,
    Card,
)
from rules.kites.movement import Manoeuvre
from rules.kites.movement_decisions import play_card
from rules.kites.orders import WHEN_ATTACKED, Defence, defence_in
from rules.kites.state import Phase, State, View, can_plunder, flight_of, wins_by_scoring


class Lay(Struct, frozen=True):
    """A fight card, or None from an empty hand."""

    card: Card | None

    @property
    def strength(self) -> int:
        return self.card.value if self.card else 0

    def detail(self, view: View, seat: Seat) -> str:
        if not self.strength:
            return "It counts as 0"
        if view.hand_sizes[rival(seat)]:
            return ""
        if wins_by_scoring(view, seat, self.strength):
            return "Wins you the game"
        return f"Scores {labels.gain(view, seat, self.strength)}"

    def named(self, hand: Sequence[Card]) -> str:
        return words.card_named(self.card, hand) if self.card else "nothing"


class Attack(Decision[State, View, Lay], frozen=True):
    prompt = "lay a fight card"
    lesson = (
        "You ended on your rival's hex, so you fight. A card is as strong as its number, "
        "and a Dragon counts as 0."
    )

    def question(self, view: View) -> str:
        token = " If that is yours, you take a token." if can_plunder(view, self.seat) else ""
        defender, cards = who(rival(self.seat)), view.hand_sizes[rival(self.seat)]
        if cards >= CARDS_TO_RETREAT:
            answer = f"You keep your card if {defender} retreats."
        else:
            answer = f"{defender} must stand, with {'one card' if cards else 'no card'}."
        return (
            f"**Which card do you fight with?** The higher card scores the difference.{token} "
            f"{answer}"
        )

    def choices(self, state: State) -> list[Lay]:
        return _lays(state.hands[self.seat])

    def label(self, view: View, choice: Lay) -> Label:
        card = choice.named(view.hand)
        move, mark = f"Fight with {card}, face down", words.card_mark(choice.card)
        return Label(f"Lay {card}", choice.detail(view, self.seat), move=move, mark=mark)

    def forced(self, state: State) -> bool:
        return len(state.hands[self.seat]) <= 1

    def apply(self, state: State, choice: Lay, dealer: Dealer) -> None:
        state.phase, state.sealed = Phase.DEFEND, choice.card
        if choice.card:
            dealer.announce(events.CardSealed(self.seat))


class Defend(Decision[State, View, Lay | Manoeuvre], frozen=True):
    """Asked even of a hand that cannot retreat, since not asking would give the hand away."""

    prompt = "stand or retreat"
    interrupts = True
    in_steps = True
    order = WHEN_ATTACKED.id
    lesson = (
        "A retreat is an ordinary move. It gives the attacker 2 points if it ends higher, "
        "or else 1. Your own turn follows the fight."
    )

    def question(self, view: View) -> str:
        stake = " for a token" if can_plunder(view, view.mover) else ""
        theirs = "theirs" if view.has_sealed else "their empty hand"
        asked = "**Do you stand or retreat?**"
        if not flight_of(view, self.seat).manoeuvres(view.hand):
            asked = "No card of yours can retreat. **Which do you stand with?**"
        return (
            f"{who(view.mover)} attacks{stake}! {asked} "
            f"To stand, spend a card against {theirs}: the higher scores the difference."
        )

    def choices(self, state: State) -> list[Lay | Manoeuvre]:
        hand = state.hands[self.seat]
        retreats = [] if self.forced(state) else flight_of(state, self.seat).manoeuvres(hand)
        return [*_lays(hand), *retreats]

    def label(self, view: View, choice: Lay | Manoeuvre) -> Label:
        if isinstance(choice, Lay):
            return Label(
                f"Stand with {choice.named(view.hand)}",
                choice.detail(view, self.seat),
                mark=words.card_mark(choice.card),
            )
        return labels.flying(view, self.seat, choice, "Retreat with")._replace(group="Retreat")

    def forced(self, state: State) -> bool:
        return len(state.hands[self.seat]) < CARDS_TO_RETREAT

    def by_order(
        self, view: View, choices: Sequence[Lay | Manoeuvre], orders: Picks
    ) -> Ordered[Lay | Manoeuvre] | None:
        lays = _lays(view.hand)
        match defence_in(orders):
            case Defence.ASK:
                return None
            case Defence.HIGHEST:
                return Ordered(lays[0])
            case Defence.LOWEST:
                return Ordered(lays[-1])
            case Defence.RETREAT:
                return Ordered(_highest_safe_retreat(view, self.seat) or lays[0])

    def apply(self, state: State, choice: Lay | Manoeuvre, dealer: Dealer) -> None:
        if isinstance(choice, Lay):
            _fight(state, Lay(state.sealed), choice, dealer)
            turn.end_turn(state, dealer)
        else:
            dealer.announce(events.RetreatBegan(self.seat))
            play_card(state, self.seat, choice, dealer)


def _lays(hand: Sequence[Card]) -> list[Lay]:
    """Strongest first."""
    return [Lay(card) for card in sorted(set(hand), reverse=True)] or [Lay(None)]


def _fight(state: State, attack: Lay, defence: Lay, dealer: Dealer) -> None:
    attacker, defender = state.mover, rival(state.mover)
    if not attack.card and not defence.card:
        state.scores = [max(0, score - EMPTY_HANDS_PENALTY) for score in state.scores]
        dealer.announce(events.BothEmptyHanded(tuple(state.scores)))
        return
    # An attacker's confirmation plays a defender's only card too, and must stop short of it.
    is_unknown = defence.card and (attack.card or len(state.hands[defender]) < CARDS_TO_RETREAT)
    shown = events.CardsShown if is_unknown else events.LoneCardShown
    if defence.card:
        turn.discard(state, defender, defence.card)
    dealer.announce(shown(defender, attack.card, defence.card))
    if attack.card:
        turn.discard(state, attacker, attack.card)
    if margin := abs(attack.strength - defence.strength):
        winner = attacker if attack.strength > defence.strength else defender
        turn.score(state, winner, margin)
        dealer.announce(events.FightWon(winner, margin, state.scores[winner]))
        turn.plunder(state, winner, dealer)
    else:
        dealer.announce(events.FightTied())


def _highest_safe_retreat(view: View, seat: Seat) -> Manoeuvre | None:
    if wins_by_scoring(view, rival(seat), UPWARD_RETREAT_AWARD):
        return None
    flight = flight_of(view, seat)

    def highest_reach(manoeuvre: Manoeuvre) -> int:
        reach = flight.after(manoeuvre).reach
        return max(target.height for target in reach if target != flight.start)

    return max(flight.manoeuvres(view.hand), key=highest_reach, default=None)
