"""A game's lesson: staged positions, what is said of each, and the answers that count."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from rules.engine.seats import Seat

S = TypeVar("S")
HARDEST = 10


@dataclass(frozen=True, kw_only=True)
class LessonStep(Generic[S]):
    """One idea. Each step begins from a new game under the recommended rules."""

    say: str
    position: Callable[[S], None] = lambda state: None
    """Arranges that new game."""
    moves: Sequence[str] = ()
    """The keys of choices that are then made, by whoever has them, before the step is shown."""
    dice: Sequence[int] = ()
    """The rolls from there on, each counted from 1. Any further ones are always the same."""
    mark: Sequence[str] = ()
    """What the picture rings: a symbol of the game's key, or one of them as `symbol:which`."""
    task: str = ""
    """What the learner is to do, if anything. It is said again after a wrong answer."""
    answers: Sequence[str] = ()
    """Each has the keys of one right answer, with commas between. `*` stands for any letters."""
    replies: Sequence[str] = ()
    """The keys of the rivals' choices, made as soon as they are asked."""
    then: str = ""
    """What is said after a right answer."""


@dataclass(frozen=True, kw_only=True)
class Lesson(Generic[S]):
    seats: int
    steps: Sequence[LessonStep[S]]
    difficulty: int
    """From 1 to 10. The easiest are offered first."""
    learner: Seat = 0
