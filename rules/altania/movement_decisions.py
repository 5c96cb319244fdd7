"""The decisions of Movement: which unit, and where to."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import islice

from rules.altania import aliens, city, developments, shortcuts, turn, words
from rules.altania.components import Card
from rules.altania.forces import force_of
from rules.altania.move_labels import move_label
from rules.altania.orders import COMMAND
from rules.altania.shortcuts import ONE_LIST, Finish, Send
from rules.altania.state import Position, State, View
from rules.altania.unit_words import armament
from rules.altania.units import ALIENS, Unit
from rules.engine import ASK, Dealer, Decision, Label, Ordered, Picks, Square


class Rest(StrEnum):
    """What becomes of the units that have yet to move."""

    STAY = "Done moving"
    ALGORITHM = "Let the algorithm move them"


Pick = int | developments.Play | Rest | Send | Finish
"""A number names a unit."""
Destination = Square | Card | Finish


def chosen(position: Position) -> Unit:
    assert position.turn.chosen is not None, "asked only once a unit is picked"
    return position.units[position.turn.chosen]


class PickUnit(Decision[State, View, Pick], frozen=True):
    prompt = "move your mechas"
    lesson = "Each unit may move once a turn, and one that stays put goes on mining its square."

    def question(self, view: View) -> str:
        joins = words.joins(view, self.seat)
        warning = f" {joins} if they stay." if joins else ""
        return f"You have {view.kr[self.seat]} Kr.{warning}\n**Which unit moves?**"

    def choices(self, state: State) -> list[Pick]:
        unlike = {(unit.square, unit.mechas, unit.damage): unit.id for unit in city.movable(state)}
        units, plays = list(unlike.values()), developments.plays(state, self.seat)
        room = ONE_LIST - len(units) - len(plays) - 1
        finishes = shortcuts.finishes(state, self.seat, room)
        sends = shortcuts.sends(state, units, room - len(finishes))
        return [*units, *sends, *plays, Rest.STAY, *finishes]

    def label(self, view: View, choice: Pick) -> Label:
        if isinstance(choice, Rest):
            return Label(choice, words.joins(view, view.turn.side))
        if isinstance(choice, Finish):
            return shortcuts.finish_label(view, self.seat, choice)
        if isinstance(choice, Send):
            unit = view.units[choice.unit]
            label = move_label(view, unit, choice.to)
            return label._replace(text=f"{_called(unit)} to {label.text}", group="")
        if not isinstance(choice, int):
            return developments.label(choice)
        unit = view.units[choice]
        force = force_of(unit)
        return Label(
            _called(unit),
            f"Move {unit.speed}, health {force.health}; {armament(force.weapons, force.defences)}",
            f"Column {unit.square.column}",
            f"Pick {unit.square}",
        )

    def forced(self, state: State) -> bool:
        """The last unit needs no picking, since it can still stay where it is."""
        several = len(list(islice(city.movable(state), 2))) > 1
        return not several and not developments.might_play(state, self.seat)

    def apply(self, state: State, choice: Pick, dealer: Dealer) -> None:
        if isinstance(choice, Finish):
            shortcuts.finish(state, self.seat, choice, dealer)
            return
        if isinstance(choice, Send):
            city.move(state, state.units[choice.unit], choice.to, dealer)
        elif choice is Rest.STAY:
            state.turn.unmoved = ()
        elif choice is Rest.ALGORITHM:
            aliens.move_by_algorithm(state, dealer)
        elif isinstance(choice, int):
            state.turn.chosen = choice
        else:
            developments.make(state, self.seat, choice, dealer)
        state.turn.hand_offered = isinstance(choice, int | Rest | Send)
        turn.advance(state, dealer)


class MoveUnit(Decision[State, View, Destination], frozen=True):
    """The unit's own square means that it stays, and a full one that two units swap."""

    prompt = "move your mechas"
    lesson = (
        "A square pays its green number while you hold it; friends that end together join for good."
    )

    def question(self, view: View) -> str:
        unit = chosen(view)
        return f"**Where does the {unit.name} on {unit.square} go?**"

    def choices(self, state: State) -> list[Destination]:
        unit = chosen(state)
        boost = Card.OVERDRIVE in state.hands[self.seat] and not state.turn.overdrive
        squares = sorted(
            [*(path[-1] for path in city.paths(state, unit)), *city.swaps(state, unit)]
        )
        moves: list[Destination] = [unit.square, Card.OVERDRIVE] if boost else [unit.square]
        moves += squares
        others_wait = any(other.id != unit.id for other in city.movable(state))
        if unit.side == ALIENS or state.turn.overdrive or others_wait:
            return moves
        return [*moves, *shortcuts.finishes(state, self.seat, ONE_LIST - len(moves))]

    def label(self, view: View, choice: Destination) -> Label:
        if isinstance(choice, Card):
            return developments.label(choice)
        if isinstance(choice, Finish):
            return shortcuts.finish_label(view, self.seat, choice)
        return move_label(view, chosen(view), choice)

    def apply(self, state: State, choice: Destination, dealer: Dealer) -> None:
        if isinstance(choice, Card):
            developments.spend(state, self.seat, choice, dealer)
            state.turn.overdrive = True
        elif isinstance(choice, Finish):
            shortcuts.finish(state, self.seat, choice, dealer)
        else:
            city.move(state, chosen(state), choice, dealer)
            turn.advance(state, dealer)


class PickAlien(PickUnit, frozen=True):
    prompt = "move the aliens"
    order = COMMAND.id
    lesson = "As the latest to fall you command the aliens, and win if you destroy the last base."

    def question(self, view: View) -> str:
        return f"**Which alien stack moves?**\n{words.alien_goal(view)}"

    def choices(self, state: State) -> list[Pick]:
        return [*(alien.id for alien in city.movable(state)), Rest.ALGORITHM, Rest.STAY]

    def by_order(self, view: View, choices: Sequence[Pick], orders: Picks) -> Ordered[Pick] | None:
        return None if orders[COMMAND.id] == ASK else Ordered(Rest.ALGORITHM)


class MoveAlien(MoveUnit, frozen=True):
    prompt = "move the aliens"
    order = COMMAND.id
    lesson = "Your aliens attack whoever they meet, and you win if you destroy the last base."

    def by_order(
        self, view: View, choices: Sequence[Destination], orders: Picks
    ) -> Ordered[Destination] | None:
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


def _called(unit: Unit) -> str:
    damage = f" ({unit.damage} damage)" if unit.damage else ""
    return f"{unit.square} {unit.name}{damage}"
