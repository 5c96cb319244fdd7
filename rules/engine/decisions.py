"""Decisions: a question for one seat, its choices, and what each does."""

from collections.abc import Sequence
from enum import Enum
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

import msgspec

from rules.engine.dealer import Dealer
from rules.engine.menus import Picks
from rules.engine.seats import Seat

S = TypeVar("S")
V = TypeVar("V")
C = TypeVar("C")


class Label(NamedTuple):
    text: str
    """Plain text, unique within the decision."""
    detail: str = ""
    """What the choice would do, shown beside it."""
    group: str = ""
    """The first step of choosing when the choices are too many for one list."""
    move: str = ""
    """How a confirmation names the choice, if `text` says too little without its question."""
    mark: str = ""
    """What the picture shows for it, which `/move` also takes, if `text` spells that out."""


class Ordered(NamedTuple, Generic[C]):
    """A standing order's answer."""

    choice: C
    then: Picks | None = None
    """Orders that change by being used, such as a queued move or a countdown."""


class Decision(msgspec.Struct, Generic[S, V, C], frozen=True):
    """One kind of question, over a game's state `S`, view `V` and choices `C`.

    A choice is an immutable value: a number, string, enum, None, tuple or frozen struct.
    A decision's own fields are shown to its seat, so they hold no other seat's secret.
    """

    seat: Seat

    prompt: ClassVar[str]
    """A few public words for the notification, such as 'play a wind card'."""
    optional: ClassVar[bool] = False
    """The seat may do this at any time, and nobody waits for it."""
    revises: ClassVar[bool] = False
    """It is optional, and lets the seat change an answer that it has sealed."""
    interrupts: ClassVar[bool] = False
    """Asked in the middle of another seat's turn, which goes on afterwards."""
    in_steps: ClassVar[bool] = False
    """More than a few choices are asked by their groups, although one list could hold them."""
    order: ClassVar[str] = ""
    """The id of the standing order to offer beside this question."""
    lesson: ClassVar[str] = ""
    """One sentence for a practice game, shown the first time that this kind of question comes."""

    def question(self, view: V) -> str:
        """With the one sentence that asks in **bold**, apart from those that explain."""
        raise NotImplementedError

    def choices(self, state: S) -> Sequence[C]:
        raise NotImplementedError

    def withdrawn(self, state: S, version: int) -> Sequence[C]:
        """Choices withdrawn since that version of the game. Only records may still make them."""
        return ()

    def label(self, view: V, choice: C) -> Label:
        raise NotImplementedError

    def apply(self, state: S, choice: C, dealer: Dealer) -> None:
        raise NotImplementedError

    def why_not(self, view: V, words: Sequence[str]) -> str:
        """A sentence on why these typed words, in lower case, are no choice."""
        return ""

    def needs_confirming(self, view: V, choice: C) -> bool:
        """False for a final choice that only carries on with what has been confirmed."""
        return True

    def forced(self, state: S) -> bool:
        """Whether public facts leave nothing to decide. The engine then plays the first choice."""
        return False

    def by_order(self, view: V, choices: Sequence[C], orders: Picks) -> Ordered[C] | None:
        """The answer that the seat's standing orders give, or None to ask the player."""
        return None

    @classmethod
    def takes_orders(cls) -> bool:
        return cls.by_order is not Decision.by_order

    @property
    def name(self) -> str:
        return type(self).__name__

    def key(self, choice: C) -> str:
        """The choice's stable name in buttons, drafts and records."""
        return f"{self.name}.{_spell(choice)}"

    def owns(self, key: str) -> bool:
        return key.startswith(f"{self.name}.")


AnyDecision = Decision[Any, Any, Any]


class Offer(NamedTuple):
    """A decision with its legal choices, as its seat receives it."""

    decision: AnyDecision
    choices: Sequence[Any]


def _spell(value: object) -> str:
    match value:
        case Enum():
            return value.name.lower()
        case tuple():
            return ".".join(map(_spell, value))
        case msgspec.Struct():
            return _spell((type(value).__name__, *msgspec.structs.astuple(value)))
        case _:
            return str(value)
