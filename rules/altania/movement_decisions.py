"""The decisions of Movement: which unit, and where to."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import islice

from rules.altania import aliens, city, developments, turn, words
from rules.altania.components import Card
from rules.altania.forces import force_of
from rules.altania.orders import COMMAND
from rules.altania.state import Position, State, View
from rules.altania.unit_words import armament
from rules.altania.units import ALIENS, Unit
from rules.engine import ASK, Dealer, Decision, Label, Ordered, Picks, sentence_case
from rules.engine.squares import Square


class Rest(StrEnum):
    """What becomes of the units that have yet to move."""

    STAY = "Done moving"
    ALGORITHM = "Let the algorithm move them"


Pick = int | developments.Play | Rest
"""A number names a unit."""


def chosen(position: Position) -> Unit:
    assert position.turn.chosen is not None, "asked only once a unit is picked"
    return position.units[position.turn.chosen]


class PickUnit(Decision[State, View, Pick], frozen=True):
    prompt = "move your mechas"

    def question(self, view: View) -> str:
        return "Which unit moves? Units that end on one square join for good."

    def choices(self, state: State) -> list[Pick]:
        unlike = {(unit.square, unit.mechas, unit.damage): unit.id for unit in city.movable(state)}
        return [*unlike.values(), *developments.plays(state, self.seat), Rest.STAY]

    def label(self, view: View, choice: Pick) -> Label:
        if isinstance(choice, Rest):
            return Label(choice)
        if not isinstance(choice, int):
            return developments.label(choice)
        unit = view.units[choice]
        force = force_of(unit)
        damage = f", {unit.damage} damage" if unit.damage else ""
        return Label(
            f"{unit.square} {unit.name}{damage}",
            f"Move {unit.speed}, health {force.health}; {armament(force.weapons, force.defences)}",
            f"Column {unit.square.column}",
        )

    def forced(self, state: State) -> bool:
        """The last unit needs no picking, since it can still stay where it is."""
        several = len(list(islice(city.movable(state), 2))) > 1
        return not several and not developments.might_play(state, self.seat)

    def apply(self, state: State, choice: Pick, dealer: Dealer) -> None:
        if choice is Rest.STAY:
            state.turn.unmoved = ()
        elif choice is Rest.ALGORITHM:
            aliens.move_by_algorithm(state, dealer)
        elif isinstance(choice, int):
            state.turn.chosen = choice
        else:
            developments.make(state, self.seat, choice, dealer)
        state.turn.hand_offered = isinstance(choice, int | Rest)
        turn.advance(state, dealer)


class MoveUnit(Decision[State, View, Square | Card], frozen=True):
    """The unit's own square means that it stays."""

    prompt = "move your mechas"

    def question(self, view: View) -> str:
        unit = chosen(view)
        return f"Where does the {unit.name} on {unit.square} go?"

    def choices(self, state: State) -> list[Square | Card]:
        unit = chosen(state)
        boost = Card.OVERDRIVE in state.hands[self.seat] and not state.turn.overdrive
        squares = sorted(path[-1] for path in city.paths(state, unit))
        return [unit.square, *[Card.OVERDRIVE] * boost, *squares]

    def label(self, view: View, choice: Square | Card) -> Label:
        if isinstance(choice, Card):
            return developments.label(choice)
        unit, tile = chosen(view), view.tiles[choice]
        ground = sentence_case(
            tile if unit.side == ALIENS else f"{tile}, {view.components.yields[tile]} Kr a turn"
        )
        if choice == unit.square:
            return Label(f"Stay on {choice}", ground)
        group = f"Column {choice.column}"
        if choice in city.enemies(view, unit.side):
            return Label(f"{choice}: attack", words.prospects(view, choice, unit), group)
        if friends := city.units_at(view, unit.side, choice):
            size = sum(len(each.mechas) for each in (unit, *friends))
            return Label(f"{choice}: join", f"{ground}; makes a stack of {size}", group)
        return Label(str(choice), ground, group)

    def apply(self, state: State, choice: Square | Card, dealer: Dealer) -> None:
        if isinstance(choice, Card):
            developments.spend(state, self.seat, choice, dealer)
            state.turn.overdrive = True
        else:
            city.move(state, chosen(state), choice, dealer)
            turn.advance(state, dealer)


class PickAlien(PickUnit, frozen=True):
    prompt = "move the aliens"

    def question(self, view: View) -> str:
        return "Which alien stack moves? You win if every Home Base falls."

    def choices(self, state: State) -> list[Pick]:
        return [*(alien.id for alien in city.movable(state)), Rest.ALGORITHM, Rest.STAY]

    def by_order(self, view: View, choices: Sequence[Pick], orders: Picks) -> Ordered[Pick] | None:
        return None if orders[COMMAND.id] == ASK else Ordered(Rest.ALGORITHM)


class MoveAlien(MoveUnit, frozen=True):
    prompt = "move the aliens"

    def by_order(
        self, view: View, choices: Sequence[Square | Card], orders: Picks
    ) -> Ordered[Square | Card] | None:
        if orders[COMMAND.id] == ASK:
            return None
        return Ordered(aliens.destination(view, chosen(view)))


class RunAlgorithm(Decision[State, View, None], frozen=True):
    """The aliens' move when nobody commands them.

    It is played in a seat's name so that it counts as a turn between two of a lone survivor's.
    """

    prompt = "move the aliens"

    def choices(self, state: State) -> list[None]:
        return [None]

    def forced(self, state: State) -> bool:
        return True

    def apply(self, state: State, choice: None, dealer: Dealer) -> None:
        aliens.move_by_algorithm(state, dealer)
        turn.advance(state, dealer)
