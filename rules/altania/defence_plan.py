"""The one question that a defender is asked: a plan for the whole battle."""

from collections.abc import Sequence
from itertools import combinations, product

from rules.altania import combat, turn, words
from rules.altania.components import Card, Mecha
from rules.altania.orders import (
    CASUALTY,
    DEFLECTOR,
    FIRST_TO_LOSE,
    OPENING,
    RETREAT,
    in_defence,
    opening_cards,
)
from rules.altania.state import Loss, Plan, Position, Stance, State, View
from rules.engine import ASK, Dealer, Decision, Label, Ordered, Picks, listed

_CARDS = (Card.AMBUSH, Card.OVERCHARGE, Card.DEFLECTOR)
_STANCES = {
    Stance.NEVER: "Stand",
    Stance.DANGER: "Retreat before a loss",
    Stance.ALWAYS: "Retreat early",
}
_STANCE_DETAILS = {
    Stance.NEVER: "Fight to the end",
    Stance.DANGER: "Step homeward when one hit from a loss",
    Stance.ALWAYS: "Step homeward after the first round",
}
_STANCE_REASONS = {
    Stance.NEVER: "Standing keeps the square for as long as you last",
    Stance.DANGER: "You fire back while it is safe, and leave before a mecha is lost",
    Stance.ALWAYS: "Leaving after one round risks only one volley",
}


class Defend(Decision[State, View, Plan | None], frozen=True):
    """The choice None makes no plan, and leaves each question to orders or to the player."""

    prompt = "plan your defence"
    interrupts = True
    in_steps = True
    order = RETREAT.id
    lesson = (
        "When attacked, you pick one plan for the whole battle, and the attacker cannot see it."
    )

    def question(self, view: View) -> str:
        return f"{words.briefing(view)}\nHow do you defend?"

    def choices(self, state: State) -> list[Plan | None]:
        held = [card for card in _CARDS if card in state.hands[self.seat]]
        plays = [cards for size in range(len(held) + 1) for cards in combinations(held, size)]
        parts = product(self._stances(state), self._losses(state), plays)
        return [*(Plan(*each) for each in parts), None]

    def label(self, view: View, choice: Plan | None) -> Label:
        if choice is None:
            return Label("Go round by round", "You are asked each time, unless an order answers")
        parts, details = [_STANCES[choice.stance]], [_STANCE_DETAILS[choice.stance]]
        if len(self._losses(view)) > 1:
            parts.append(f"lose {choice.loss}")
            details.append(f"the {self._in_order(view, choice.loss)[0].name} goes first")
        if choice.cards:
            parts.append(f"play {listed(choice.cards)}")
        elif any(card in view.hand for card in _CARDS):
            parts.append("keep cards")
        if Card.DEFLECTOR in choice.cards:
            details.append("Deflector waits for a loss")
        group = _STANCES[choice.stance] if len(self._stances(view)) > 1 else ""
        return Label(", ".join(parts), "; ".join(details), group)

    def reason(self, view: View, choice: Plan | None) -> str:
        if choice is None:
            return "You see each round's dice before you choose a card, a loss or a retreat."
        cards = f", with help from {listed(choice.cards)}" if choice.cards else ""
        return f"{_STANCE_REASONS[choice.stance]}{cards}; {words.odds(view, self.seat)}."

    def by_order(
        self, view: View, choices: Sequence[Plan | None], orders: Picks
    ) -> Ordered[Plan | None] | None:
        if orders[RETREAT.id] == ASK:
            return None
        stance, loss, opening, deflector = (
            in_defence(orders, menu) for menu in (RETREAT, CASUALTY, OPENING, DEFLECTOR)
        )
        if not (stance and loss and opening) or deflector not in ("keep", "loss"):
            return Ordered(None)
        wanted = list(opening_cards(view, opening))
        if deflector == "loss":
            wanted.append(Card.DEFLECTOR)
        losses = self._in_order(view, Loss(loss))
        return Ordered(
            Plan(
                Stance(stance) if stance in self._stances(view) else Stance.NEVER,
                next(each for each in Loss if self._in_order(view, each) == losses),
                tuple(card for card in wanted if card in view.hand),
            )
        )

    def apply(self, state: State, choice: Plan | None, dealer: Dealer) -> None:
        combat.current(state).planned, state.plan = True, choice
        for card in choice.cards if choice else ():
            if card is not Card.DEFLECTOR:
                combat.play_card(state, self.seat, card, dealer)
        turn.advance(state, dealer)

    def _stances(self, position: Position) -> list[Stance]:
        """No plan takes a garrison off its base."""
        return [*Stance] if combat.flight(position, Stance.ALWAYS) else [Stance.NEVER]

    def _losses(self, position: Position) -> list[Loss]:
        """Only those that would lose the mechas in different orders."""
        unlike: dict[tuple[Mecha, ...], Loss] = {}
        for loss in Loss:
            unlike.setdefault(self._in_order(position, loss), loss)
        return list(unlike.values())

    def _in_order(self, position: Position, loss: Loss) -> tuple[Mecha, ...]:
        unit = combat.fighter(position, self.seat)
        return tuple(sorted(unit.mechas if unit else (), key=FIRST_TO_LOSE[loss]))
