"""A fight. The attacker seals a card first, so that the defender's answer settles it."""

from collections.abc import Sequence

from msgspec import Struct

from rules.engine import Dealer, Decision, Label, Ordered, Picks, Seat, rival, who
from rules.kites import events, turn, words
from rules.kites.components import (
    CARDS_TO_RETREAT,
    EMPTY_HANDS_PENALTY,
    UPWARD_RETREAT_AWARD,
    Card,
)
from rules.kites.movement import Manoeuvre
from rules.kites.movement_decisions import play_card
from rules.kites.orders import WHEN_ATTACKED, Defence, defence_in
from rules.kites.state import Phase, State, View, can_plunder, flight_of, wins_by_plunder


class Lay(Struct, frozen=True):
    """A fight card, or None from an empty hand."""

    card: Card | None

    @property
    def strength(self) -> int:
        return self.card.value if self.card else 0

    @property
    def warning(self) -> str:
        return "" if self.strength else "It counts as 0"

    def named(self, hand: Sequence[Card]) -> str:
        return words.card_named(self.card, hand) if self.card else "nothing"


class Attack(Decision[State, View, Lay], frozen=True):
    prompt = "lay a fight card"
    lesson = (
        "You ended on your rival's hex, so you fight. A card is as strong as its number, "
        "and a Dragon counts as 0."
    )

    def question(self, view: View) -> str:
        token = " Yours would also take a token." if can_plunder(view, self.seat) else ""
        return (
            f"**Which card do you fight with?** The higher card scores the difference.{token} "
            f"You keep yours if {who(rival(self.seat))} retreats."
        )

    def choices(self, state: State) -> list[Lay]:
        return _lays(state.hands[self.seat])

    def label(self, view: View, choice: Lay) -> Label:
        card = choice.named(view.hand)
        move, mark = f"Fight with {card}, face down", words.card_mark(choice.card)
        return Label(f"Lay {card}", choice.warning, move=move, mark=mark)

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
        "Stand, and the higher card scores the difference. Retreat, and the attacker scores "
        "2 if you fly upward, or else 1."
    )

    def question(self, view: View) -> str:
        stake = " for a token" if can_plunder(view, view.mover) else ""
        return (
            f"{who(view.mover)} attacks{stake}! **Do you stand or retreat?** "
            "Your own turn comes next."
        )

    def choices(self, state: State) -> list[Lay | Manoeuvre]:
        hand = state.hands[self.seat]
        retreats = [] if self.forced(state) else flight_of(state, self.seat).manoeuvres(hand)
        return [*_lays(hand), *retreats]

    def label(self, view: View, choice: Lay | Manoeuvre) -> Label:
        if isinstance(choice, Lay):
            return Label(
                f"Stand with {choice.named(view.hand)}",
                choice.warning,
                mark=words.card_mark(choice.card),
            )
        flight = flight_of(view, self.seat)
        return Label(
            f"Retreat with {words.manoeuvre_named(view, self.seat, choice)}",
            f"Stopping there gives the attacker {words.price(view, flight.after(choice))}",
            group="Retreat",
            mark=words.card_mark(choice.card),
        )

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
    if defence.card:
        turn.discard(state, defender, defence.card)
    dealer.announce(events.CardsShown(defender, attack.card, defence.card))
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
    attacker = rival(seat)
    if view.scores[attacker] + UPWARD_RETREAT_AWARD >= view.target or wins_by_plunder(
        view, attacker
    ):
        return None
    flight = flight_of(view, seat)

    def highest_reach(manoeuvre: Manoeuvre) -> int:
        reach = flight.after(manoeuvre).reach
        return max(target.height for target in reach if target != flight.start)

    return max(flight.manoeuvres(view.hand), key=highest_reach, default=None)
