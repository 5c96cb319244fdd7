"""The position. Nothing in it is secret."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from msgspec import Struct

from rules.engine import Seat
from rules.fruitflies.components import Field, Fruit, Wind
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
    orchard: Orchard
    due: list[Field | None]
    """The field that each seat rotates next, or None while it may choose."""
    marks: list[Mark]
    turn: Seat = 0
    step: Step = Step.ROTATE
    wind: Wind | None = None
    target: Target | None = None
    victory: Victory | None = None


class View(Struct, frozen=True):
    orchard: Orchard
    due: tuple[Field | None, ...]
    marks: tuple[Mark, ...]
    turn: Seat
    step: Step
    wind: Wind | None
    target: Target | None
    victory: Victory | None


def view_of(state: State, seat: Seat | None) -> View:
    return View(
        orchard=state.orchard,
        due=tuple(state.due),
        marks=tuple(state.marks),
        turn=state.turn,
        step=state.step,
        wind=state.wind,
        target=state.target,
        victory=state.victory,
    )


def imagine(view: View, rng: Random) -> State:
    return State(
        orchard=view.orchard,
        due=list(view.due),
        marks=list(view.marks),
        turn=view.turn,
        step=view.step,
        wind=view.wind,
        target=view.target,
        victory=view.victory,
    )
