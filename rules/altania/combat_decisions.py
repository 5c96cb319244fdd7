"""The decisions of Combat. Whether one is asked never depends on which cards a seat holds."""

from collections.abc import Sequence

from rules.altania import city, combat, developments, turn, words
from rules.altania.components import EFFECTS, Card, Mecha
from rules.altania.forces import force_at
from rules.altania.orders import (
    CASUALTY,
    COMMAND,
    DEFLECTOR,
    FIRST_TO_LOSE,
    OPENING,
    OPENING_CARDS,
    RETREAT,
)
from rules.altania.state import Resolve, State, Step, View
from rules.altania.unit_words import statistics
from rules.altania.units import ALIENS
from rules.engine import ASK, Dealer, Decision, Label, Ordered, Picks, Seat, listed, sentence_case
from rules.engine.squares import Square, distance

_RESOLVES = {
    Resolve.ONE_ROUND: "Then decide again",
    Resolve.UNTIL_DANGER: "Decide again once the next hit would destroy one of your mechas",
    Resolve.TO_THE_END: "Never retreat; your standing orders pick any losses",
}


class PickBattle(Decision[State, View, Square], frozen=True):
    prompt = "pick the next battle"

    def question(self, view: View) -> str:
        return "Which battle is fought next?"

    def choices(self, state: State) -> list[Square]:
        return city.contested(state)

    def label(self, view: View, choice: Square) -> Label:
        return Label(str(choice), words.prospects(view, choice))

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

    def question(self, view: View) -> str:
        return f"{words.briefing(view)}\nHow do you attack?"

    def choices(self, state: State) -> list[Resolve | Card]:
        charged = self.seat in combat.current(state).overcharged
        can_charge = Card.OVERCHARGE in state.hands[self.seat] and not charged
        return [*Resolve, *[Card.OVERCHARGE] * can_charge]

    def label(self, view: View, choice: Resolve | Card) -> Label:
        return (
            developments.label(choice)
            if isinstance(choice, Card)
            else Label(choice, _RESOLVES[choice])
        )

    def apply(self, state: State, choice: Resolve | Card, dealer: Dealer) -> None:
        if isinstance(choice, Card):
            _open_with(state, self.seat, choice, dealer)
        else:
            state.resolve = choice
            _go_on(state, dealer)


Opening = tuple[Card, ...]


class Brace(Decision[State, View, Opening], frozen=True):
    """Asked of a defender who holds any card at all."""

    prompt = "meet an attack"
    interrupts = True

    def question(self, view: View) -> str:
        return f"{words.briefing(view)}\nDo you play a card before the first shot?"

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
        order = orders[OPENING.id]
        if order == ASK:
            return None
        if order == "home" and combat.current(view).square != view.components.homes[self.seat]:
            return Ordered(())
        return Ordered(tuple(card for card in OPENING_CARDS[order] if card in view.hand))

    def apply(self, state: State, choice: Opening, dealer: Dealer) -> None:
        for card in choice:
            _open_with(state, self.seat, card, dealer)
        _go_on(state, dealer)


Answer = Mecha | Card | None
"""The mecha to lose, a Deflector, or None to take the damage."""


class TakeHit(Decision[State, View, Answer], frozen=True):
    prompt = "take a hit"
    interrupts = True

    def question(self, view: View) -> str:
        return f"{words.briefing(view)}\nYou are hit. How do you take it?"

    def choices(self, state: State) -> list[Answer]:
        can_deflect = Card.DEFLECTOR in state.hands[self.seat]
        return [*dict.fromkeys(combat.casualties(state)), *[Card.DEFLECTOR] * can_deflect]

    def label(self, view: View, choice: Answer) -> Label:
        if choice is None:
            return Label("Take the hit")
        if isinstance(choice, Card):
            return developments.label(choice)
        return Label(f"Lose the {choice.name}", f"{choice.price} Kr; {statistics(choice)}")

    def forced(self, state: State) -> bool:
        return not state.hands[self.seat] and len(self.choices(state)) == 1

    def by_order(
        self, view: View, choices: Sequence[Answer], orders: Picks
    ) -> Ordered[Answer] | None:
        mechas = [choice for choice in choices if isinstance(choice, Mecha)]
        loss, deflector = orders[CASUALTY.id], orders[DEFLECTOR.id]
        if (
            (loss == ASK and len(mechas) > 1)
            or (deflector == ASK and view.hand)
            or (view.resolve is Resolve.ONE_ROUND and mechas)
        ):
            return None
        fatal = mechas or force_at(view, self.seat, combat.current(view).square).hits_left == 1
        if Card.DEFLECTOR in choices and (deflector == "always" or (deflector == "loss" and fatal)):
            return Ordered(Card.DEFLECTOR)
        return Ordered(min(mechas, key=FIRST_TO_LOSE[loss]) if len(mechas) > 1 else choices[0])

    def apply(self, state: State, choice: Answer, dealer: Dealer) -> None:
        if isinstance(choice, Card):
            developments.spend(state, self.seat, choice, dealer)
            combat.current(state).struck = None
        else:
            combat.take_hit(state, choice, dealer)
        turn.advance(state, dealer)


class PressOn(Decision[State, View, Resolve | Square], frozen=True):
    prompt = "fight on or retreat"
    interrupts = True

    def question(self, view: View) -> str:
        return f"{words.briefing(view)}\nDo you fight on?"

    def choices(self, state: State) -> list[Resolve | Square]:
        back = combat.way_back(state)
        return [*Resolve, back] if back else [*Resolve]

    def label(self, view: View, choice: Resolve | Square) -> Label:
        if isinstance(choice, Square):
            return _retreat_label(view, self.seat, choice)
        return Label(choice, _RESOLVES[choice])

    def by_order(
        self, view: View, choices: Sequence[Resolve | Square], orders: Picks
    ) -> Ordered[Resolve | Square] | None:
        if view.resolve is Resolve.TO_THE_END:
            return Ordered(Resolve.TO_THE_END)
        if view.resolve is Resolve.UNTIL_DANGER and not _near_loss(view, self.seat):
            return Ordered(Resolve.UNTIL_DANGER)
        return None

    def apply(self, state: State, choice: Resolve | Square, dealer: Dealer) -> None:
        if isinstance(choice, Square):
            combat.retreat(state, self.seat, choice, dealer)
            turn.advance(state, dealer)
        else:
            state.resolve = choice
            _go_on(state, dealer)


class HoldGround(Decision[State, View, Square | None], frozen=True):
    """The choice None stands and fights."""

    prompt = "stand or retreat"
    interrupts = True

    def question(self, view: View) -> str:
        return f"{words.briefing(view)}\nThe attack goes on. Do you stand?"

    def choices(self, state: State) -> list[Square | None]:
        return [None, *combat.ways_out(state)]

    def label(self, view: View, choice: Square | None) -> Label:
        return _retreat_label(view, self.seat, choice) if choice else Label("Stand and fight")

    def by_order(
        self, view: View, choices: Sequence[Square | None], orders: Picks
    ) -> Ordered[Square | None] | None:
        order, home = orders[RETREAT.id], view.components.homes[self.seat]
        if order == ASK:
            return None
        flees = order == "always" or (order == "danger" and _near_loss(view, self.seat))
        if not flees or combat.current(view).square == home:
            return Ordered(None)
        return Ordered(min(filter(None, choices), key=lambda square: distance(square, home)))

    def apply(self, state: State, choice: Square | None, dealer: Dealer) -> None:
        combat.current(state).step = Step.FIRST_VOLLEY
        if choice:
            combat.retreat(state, self.seat, choice, dealer)
        turn.advance(state, dealer)


def _open_with(state: State, seat: Seat, card: Card, dealer: Dealer) -> None:
    battle = combat.current(state)
    developments.spend(state, seat, card, dealer)
    if card is Card.AMBUSH:
        battle.ambush = True
    else:
        battle.overcharged += (seat,)


def _go_on(state: State, dealer: Dealer) -> None:
    """Leave the step that was waiting for this answer."""
    combat.carry_on(state, dealer)
    turn.advance(state, dealer)


def _near_loss(view: View, seat: Seat) -> bool:
    unit = combat.fighter(view, seat)
    return unit is not None and unit.near_loss


def _retreat_label(view: View, seat: Seat, square: Square) -> Label:
    tile = view.tiles[square]
    joins = any(not unit.new for unit in city.units_at(view, seat, square))
    ground = f"{sentence_case(tile)}, {view.components.yields[tile]} Kr a turn"
    return Label(f"Retreat to {square}", ground + "; joins your unit there" * joins)
