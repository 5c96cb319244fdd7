"""The one question that a defender is asked: a plan for the whole battle."""

from collections.abc import Sequence
from itertools import combinations, product

from rules.altania import battle_labels, city, combat, events, turn, words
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
from rules.altania.state import Loss, Plan, Position, Stance, State, Step, View
from rules.engine import ASK, Dealer, Decision, Label, Ordered, Picks, Square

_CARDS = (Card.AMBUSH, Card.OVERCHARGE, Card.DEFLECTOR)
_SQUARELESS_UNTIL = 3
"""The last version whose plans named no square, and were offered whatever could come of them."""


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
        return f"{words.briefing(view)}\n**How do you defend?**"

    def choices(self, state: State) -> list[Plan | None]:
        plans = [
            Plan(stance, loss, cards, refuge)
            for stance in self._stances(state)
            for refuge in ([None] if stance is Stance.NEVER else combat.refuges(state))
            for loss in self._losses(state, stance)
            for cards in _subsets(self._playable(state, stance, state.hands[self.seat]))
        ]
        return [*plans, None]

    def withdrawn(self, state: State, version: int) -> list[Plan | None]:
        if version > _SQUARELESS_UNTIL or not combat.homeward(state):
            return []
        held = [card for card in _CARDS if card in state.hands[self.seat]]
        stances, losses = (Stance.DANGER, Stance.ALWAYS), self._losses(state, Stance.NEVER)
        return [Plan(*parts) for parts in product(stances, losses, _subsets(held))]

    def label(self, view: View, choice: Plan | None) -> Label:
        if choice is None:
            return Label("Go round by round", "You are asked each time, unless an order answers")
        stance, detail = self._stance_words(view, choice.stance, choice.refuge)
        parts, details = [stance], [detail]
        if len(self._losses(view, choice.stance)) > 1:
            parts.append(f"lose {choice.loss}")
            details.append(f"the {self._in_order(view, choice.loss)[0].name} goes first")
        if choice.cards:
            parts.append(f"play {', '.join(choice.cards)}")
        elif any(card in view.hand for card in _CARDS):
            parts.append("keep cards")
        if Card.DEFLECTOR in choice.cards:
            details.append("Deflector at a loss")
        group = stance if len(self._stances(view)) > 1 else ""
        return Label(", ".join(parts), "; ".join(details), group)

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
        if deflector == "loss" and Card.DEFLECTOR in view.hand:
            wanted.append(Card.DEFLECTOR)
        return Ordered(self._nearest_plan(view, Stance(stance), Loss(loss), wanted))

    def apply(self, state: State, choice: Plan | None, dealer: Dealer) -> None:
        combat.current(state).planned, state.plan = True, choice
        if choice:
            dealer.announce(events.PlanMade(self.seat, combat.current(state).square, choice))
        for card in choice.cards if choice else ():
            if card is not Card.DEFLECTOR:
                combat.play_card(state, self.seat, card, dealer)
        turn.advance(state, dealer)

    def _nearest_plan(self, view: View, stance: Stance, loss: Loss, cards: list[Card]) -> Plan:
        """The offered plan that does what these orders would."""
        stances, refuge = self._stances(view), None
        if stances == [Stance.NEVER]:
            stance = Stance.NEVER
        elif stance is not Stance.NEVER:
            stance, refuge = stance if stance in stances else Stance.ALWAYS, combat.refuges(view)[0]
        losses, wanted = self._losses(view, stance), self._in_order(view, loss)
        alike = next((each for each in losses if self._in_order(view, each) == wanted), losses[0])
        return Plan(stance, alike, tuple(self._playable(view, stance, cards)), refuge)

    def _stance_words(self, view: View, stance: Stance, refuge: Square | None) -> tuple[str, str]:
        if refuge is None:
            return "Stand", "Never retreat"
        verb = "Join" if city.settled_at(view, self.seat, refuge) else "Retreat to"
        to = battle_labels.destination(view, self.seat, refuge)
        if stance is Stance.DANGER:
            return f"{verb} {refuge} before a loss", f"When one hit from a loss: to {to}"
        if combat.current(view).round:
            return f"{verb} {refuge} early", f"After this round: to {to}"
        return f"{verb} {refuge} early", f"After round 1: to {to}"

    def _stances(self, position: Position) -> list[Stance]:
        """No plan takes a garrison off its base, or promises to leave before a loss too late."""
        if not combat.homeward(position):
            return [Stance.NEVER]
        if self._risks_loss(position, Stance.DANGER):
            return [Stance.NEVER, Stance.ALWAYS]
        return [*Stance]

    def _risks_loss(self, position: Position, stance: Stance) -> bool:
        """Whether a hit could destroy something before the stance retreats."""
        may_leave_now = combat.current(position).step is Step.DEFENDER_MAY_RETREAT
        too_late = combat.loss_is_near(position, self.seat) and not may_leave_now
        return stance is Stance.NEVER or too_late

    def _playable(self, position: Position, stance: Stance, cards: Sequence[Card]) -> list[Card]:
        """Deflector waits for a loss, so it has no part in a plan that risks none."""
        useful = _CARDS if self._risks_loss(position, stance) else (Card.AMBUSH, Card.OVERCHARGE)
        return [card for card in useful if card in cards]

    def _losses(self, position: Position, stance: Stance) -> list[Loss]:
        """Only those that would lose the mechas in different orders."""
        if not self._risks_loss(position, stance):
            return [Loss.CHEAPEST]
        unlike: dict[tuple[Mecha, ...], Loss] = {}
        for loss in Loss:
            unlike.setdefault(self._in_order(position, loss), loss)
        return list(unlike.values())

    def _in_order(self, position: Position, loss: Loss) -> tuple[Mecha, ...]:
        unit = combat.fighter(position, self.seat)
        return tuple(sorted(unit.mechas if unit else (), key=FIRST_TO_LOSE[loss]))


def _subsets(cards: Sequence[Card]) -> list[tuple[Card, ...]]:
    return [each for size in range(len(cards) + 1) for each in combinations(cards, size)]
