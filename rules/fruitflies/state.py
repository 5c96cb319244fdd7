"""The position. Nothing in it is secret."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from msgspec import Struct

from rules.engine import Seat
from rules.fruitflies.components import (
    EDITIONS,
    EVERYWHERE,
    Components,
    Field,
    Fruit,
    Spaces,
    Wind,
    places_matter,
)
from rules.fruitflies.orchard import Orchard, Target


class Step(Enum):
    ROTATE = auto()
    MAKE_ROOM = auto()
    TORNADO = auto()
    AIM = auto()
    SEND = auto()


class Deed(Enum):
    PLANTED = auto()
    ATTACKED = auto()
    DESTROYED = auto()


class Mark(NamedTuple):
    """Something that a seat did in its latest turn, for the picture. It turns with its field."""

    seat: Seat
    field: Field
    slot: int
    deed: Deed
    fruit: Fruit
    die: int | None = None


class Victory(NamedTuple):
    seat: Seat
    fruit: Fruit
    """The winner's fruit that reached every field, or the loser's that was wiped out."""


class State(Struct):
    edition: int
    orchard: Orchard
    due: list[Field | None]
    """The field that each seat rotates next, or None while it may choose."""
    marks: list[Mark]
    turn: Seat = 0
    step: Step = Step.ROTATE
    wind: Wind | None = None
    target: Target | None = None
    victory: Victory | None = None
    forecast: tuple[Wind, ...] = ()
    """Each seat's next wind, under the house rule that rolls it a turn ahead."""
    turns: int = 0
    """How many have ended. Edition 1 was released without a count, and keeps none."""

    @property
    def components(self) -> Components:
        return EDITIONS[self.edition]


class View(Struct, frozen=True):
    edition: int
    orchard: Orchard
    due: tuple[Field | None, ...]
    marks: tuple[Mark, ...]
    turn: Seat
    step: Step
    wind: Wind | None
    target: Target | None
    victory: Victory | None
    forecast: tuple[Wind, ...]
    turns: int

    @property
    def components(self) -> Components:
        return EDITIONS[self.edition]


def downwind(position: State | View) -> Spaces:
    """The spaces that the seat to move may pollinate now."""
    if position.wind is None or position.step not in (Step.AIM, Step.SEND):
        return {}
    return position.components.downwind[position.wind]


def as_offered(state: State, targets: list[Target]) -> list[Target]:
    """Cards of one kind in one field are one choice, where their places make no difference."""
    return targets if places_matter(state.edition) else state.orchard.by_kind(targets)


def slot_meant(position: State | View, target: Target) -> int:
    """Pollen lands downwind. A tornado or a full field may take a card from anywhere."""
    return position.orchard.slot_of(target, downwind(position) or EVERYWHERE)


def view_of(state: State, seat: Seat | None) -> View:
    return View(
        edition=state.edition,
        orchard=state.orchard,
        due=tuple(state.due),
        marks=tuple(state.marks),
        turn=state.turn,
        step=state.step,
        wind=state.wind,
        target=state.target,
        victory=state.victory,
        forecast=state.forecast,
        turns=state.turns,
    )


def imagine(view: View, rng: Random) -> State:
    return State(
        edition=view.edition,
        orchard=view.orchard,
        due=list(view.due),
        marks=list(view.marks),
        turn=view.turn,
        step=view.step,
        wind=view.wind,
        target=view.target,
        victory=view.victory,
        forecast=view.forecast,
        turns=view.turns,
    )
