"""The position. Nothing in it is secret."""

from enum import Enum, auto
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


def downwind(state: State) -> Spaces:
    """The spaces that the seat to move may pollinate now."""
    if state.wind is None or state.step not in (Step.AIM, Step.SEND):
        return {}
    return state.components.downwind[state.wind]


def as_offered(state: State, targets: list[Target]) -> list[Target]:
    """Cards of one kind in one field are one choice, where their places make no difference."""
    return targets if places_matter(state.edition) else state.orchard.by_kind(targets)


def slot_meant(state: State, target: Target) -> int:
    """Pollen lands downwind. A tornado or a full field may take a card from anywhere."""
    return state.orchard.slot_of(target, downwind(state) or EVERYWHERE)
