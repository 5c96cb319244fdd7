"""The decisions of Combat. Whether one is asked never depends on which cards a seat holds."""

from collections.abc import Sequence

from rules.altania import battle_labels, city, combat, developments, events, turn, words
from rules.altania.components import EFFECTS, Card, Mecha
from rules.altania.orders import (
    CASUALTY,
    COMMAND,
    DEFLECTOR,
    EACH,
    FIRST_TO_LOSE,
    OPENING,
    RETREAT,
    in_attack,
    in_defence,
    opening_cards,
)
from rules.altania.state import Loss, Resolve, Stance, State, Step, View
from rules.altania.units import ALIENS
from rules.engine import ASK, Dealer, Decision, Label, Ordered, Picks, Square, listed, sentence_case

_CARELESS_UNTIL = 3
"""The last version to offer `UNTIL_DANGER` where it could not stop in time."""


class PickBattle(Decision[State, View, Square], frozen=True):
    prompt = "pick the next battle"
    order = COMMAND.id
    lesson = "Every square where you met an enemy is fought over, in the order that you pick."

    def question(self, view: View) -> str:
        return "**Which battle is fought next?**"

    def choices(self, state: State) -> list[Square]:
        return city.contested(state)

    def label(self, view: View, choice: Square) -> Label:
        target = words.target(view, choice)
        move = f"Attack {target} on {choice}"
        return Label(f"{choice}: {target}", words.prospects(view, choice), move=move)

    def by_order(
        self, view: View, choices: Sequence[Square], orders: Picks
    ) -> Ordered[Square] | None:
        delegated = view.turn.side == ALIENS and orders[COMMAND.id] != ASK
        return Ordered(choices[0]) if delegated else None

    def apply(self, state: State, choice: Square, dealer: Dealer) -> None:
        combat.begin(state, choice, dealer)
        turn.advance(state, dealer)


class Engage(Decision[State, View, Resolve | Card], frozen=True):
    prompt = "lead your attack"
    lesson = "Each round both sides fire, and a roll above the target's health is one hit."

    def question(self, view: View) -> str:
        return f"{words.briefing(view)}\n**How do you attack?**"

    def choices(self, state: State) -> list[Resolve | Card]:
        charged = self.seat in combat.current(state).overcharged
        can_charge = Card.OVERCHARGE in state.hands[self.seat] and not charged
        return [*_resolves(state), Card.OVERCHARGE] if can_charge else [*_resolves(state)]

    def withdrawn(self, state: State, version: int) -> list[Resolve | Card]:
        return [Resolve.UNTIL_DANGER] if version <= _CARELESS_UNTIL else []

    def label(self, view: View, choice: Resolve | Card) -> Label:
        if isinstance(choice, Card):
            return developments.label(choice)
        return battle_labels.fight(view, choice)

    def apply(self, state: State, choice: Resolve | Card, dealer: Dealer) -> None:
        if isinstance(choice, Card):
            combat.play_card(state, self.seat, choice, dealer)
        else:
            state.resolve = choice
            _go_on(state, dealer)


Opening = tuple[Card, ...]


class Brace(Decision[State, View, Opening], frozen=True):
    """Asked of a defender with no plan who holds any card at all."""

    prompt = "meet an attack"
    interrupts = True
    order = OPENING.id
    lesson = "A defender may play Ambush or Overcharge only before the first shot."

    def question(self, view: View) -> str:
        return f"{words.briefing(view)}\n**Do you play a card before the first shot?**"

    def choices(self, state: State) -> list[Opening]:
        openings = [(), (Card.AMBUSH,), (Card.OVERCHARGE,), (Card.AMBUSH, Card.OVERCHARGE)]
        return [each for each in openings if all(card in state.hands[self.seat] for card in each)]

    def label(self, view: View, choice: Opening) -> Label:
        if not choice:
            return Label("Play no card")
        return Label(
            f"Play {listed(choice)}", sentence_case("; ".join(EFFECTS[card] for card in choice))
        )

    def by_order(
        self, view: View, choices: Sequence[Opening], orders: Picks
    ) -> Ordered[Opening] | None:
        order = in_defence(orders, OPENING)
        return None if order is None else Ordered(opening_cards(view, order))

    def apply(self, state: State, choice: Opening, dealer: Dealer) -> None:
        for card in choice:
            combat.play_card(state, self.seat, card, dealer)
        _go_on(state, dealer)


Answer = Mecha | Card | None
"""The mecha to lose, a Deflector, or None to take the damage."""


class TakeHit(Decision[State, View, Answer], frozen=True):
    prompt = "take a hit"
    interrupts = True
    order = CASUALTY.id
    lesson = (
        "A hit adds damage, until a unit has as much damage as mechas; then each hit destroys one."
    )

    def question(self, view: View) -> str:
        return f"{words.briefing(view)}\n**How do you take the hit?**"

    def choices(self, state: State) -> list[Answer]:
        answers: list[Answer] = [*dict.fromkeys(combat.casualties(state))]
        if Card.DEFLECTOR in state.hands[self.seat]:
            answers.append(Card.DEFLECTOR)
        return answers

    def label(self, view: View, choice: Answer) -> Label:
        if isinstance(choice, Card):
            return developments.label(choice)
        return battle_labels.hit(view, self.seat, choice)

    def needs_confirming(self, view: View, choice: Answer) -> bool:
        return False

    def forced(self, state: State) -> bool:
        return not state.hands[self.seat] and len(self.choices(state)) == 1

    def by_order(
        self, view: View, choices: Sequence[Answer], orders: Picks
    ) -> Ordered[Answer] | None:
        mechas = [choice for choice in choices if isinstance(choice, Mecha)]
        fatal = combat.loss_is_near(view, self.seat)
        if view.resolve is None:
            loss, deflector = in_defence(orders, CASUALTY), in_defence(orders, DEFLECTOR)
        elif view.resolve is Resolve.ONE_ROUND and mechas:
            return None
        else:
            loss, deflector = in_attack(orders, fatal=fatal)
        if (loss is None and len(mechas) > 1) or (deflector is None and view.hand):
            return None
        if Card.DEFLECTOR in choices and (deflector == "always" or (deflector == "loss" and fatal)):
            return Ordered(Card.DEFLECTOR)
        return Ordered(
            min(mechas, key=FIRST_TO_LOSE[Loss(loss)]) if loss and mechas else choices[0]
        )

    def apply(self, state: State, choice: Answer, dealer: Dealer) -> None:
        if isinstance(choice, Card):
            combat.play_card(state, self.seat, choice, dealer)
        else:
            combat.take_hit(state, choice, dealer)
        turn.advance(state, dealer)


class PressOn(Decision[State, View, Resolve | Square], frozen=True):
    prompt = "fight on or retreat"
    interrupts = True
    lesson = "After each round an attacker may fight on, or go back the way it came."

    def question(self, view: View) -> str:
        return f"{words.briefing(view)}\n**Do you fight on?**"

    def choices(self, state: State) -> list[Resolve | Square]:
        resolves, back = _resolves(state), combat.way_back(state)
        if self.forced(state):
            resolves.sort(key=lambda resolve: resolve is not state.resolve)
        return [*resolves, back] if back else [*resolves]

    def withdrawn(self, state: State, version: int) -> list[Resolve | Square]:
        return [Resolve.UNTIL_DANGER] if version <= _CARELESS_UNTIL else []

    def label(self, view: View, choice: Resolve | Square) -> Label:
        if isinstance(choice, Square):
            return battle_labels.retreat(view, self.seat, choice)
        return battle_labels.fight(view, choice)

    def needs_confirming(self, view: View, choice: Resolve | Square) -> bool:
        return isinstance(choice, Square)

    def forced(self, state: State) -> bool:
        """The attacker has already answered. No order could say so in the middle of a draft."""
        if state.resolve is Resolve.UNTIL_DANGER:
            return not combat.loss_is_near(state, self.seat)
        return state.resolve is Resolve.TO_THE_END

    def apply(self, state: State, choice: Resolve | Square, dealer: Dealer) -> None:
        if isinstance(choice, Square):
            combat.retreat(state, self.seat, choice, dealer)
            turn.advance(state, dealer)
        else:
            if self.forced(state):
                dealer.announce(events.FoughtOn(self.seat))
            state.resolve = choice
            _go_on(state, dealer)


class HoldGround(Decision[State, View, Square | None], frozen=True):
    """The choice None stands and fights."""

    prompt = "stand or retreat"
    interrupts = True
    order = RETREAT.id
    lesson = (
        "After each round a defender may stand, or step to a neighbouring square free of enemies."
    )

    def question(self, view: View) -> str:
        return f"{words.briefing(view)}\n**Do you stand your ground?**"

    def choices(self, state: State) -> list[Square | None]:
        return [None, *combat.ways_out(state)]

    def label(self, view: View, choice: Square | None) -> Label:
        if choice is None:
            return Label("Stand and fight", "For one more round")
        return battle_labels.retreat(view, self.seat, choice)

    def needs_confirming(self, view: View, choice: Square | None) -> bool:
        return choice is not None

    def by_order(
        self, view: View, choices: Sequence[Square | None], orders: Picks
    ) -> Ordered[Square | None] | None:
        order = orders[RETREAT.id]
        if order in (ASK, EACH):
            return None
        flees = combat.takes_flight(view, Stance(order))
        return Ordered(combat.refuges(view)[0] if flees else None)

    def apply(self, state: State, choice: Square | None, dealer: Dealer) -> None:
        combat.current(state).step = Step.FIRST_VOLLEY
        if choice:
            combat.retreat(state, self.seat, choice, dealer)
        turn.advance(state, dealer)


def _go_on(state: State, dealer: Dealer) -> None:
    """Leave the step that was waiting for this answer."""
    combat.carry_on(state, dealer)
    turn.advance(state, dealer)


def _resolves(state: State) -> list[Resolve]:
    """A fight can stop short of a loss only if none is near yet, and there is a way back."""
    can_stop = combat.way_back(state) and not combat.loss_is_near(state, state.turn.side)
    return [*Resolve] if can_stop else [Resolve.ONE_ROUND, Resolve.TO_THE_END]
