"""The whole position. Nothing is hidden, so every seat has the same view of it."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from rules.camp.board import Board
from rules.camp.components import Cell
from rules.engine import Seat


class Step(StrEnum):
    """The question that the turn has reached."""

    LAY_STARTING_HEX = "lay starting hex"
    PLACE_STARTING_PHAGE = "place starting phage"
    CHOOSE_ACTION = "choose action"
    PLACE_PHAGE = "place phage"
    PICK_PHAGE = "pick phage"
    MOVE_PHAGE = "move phage"
    LAY_HEX = "lay hex"
    PICK_HEX = "pick hex"
    MOVE_HEX = "move hex"
    PLACE_SPORE = "place spore"
    FOLLOW_UP = "follow up"
    PICK_PARTNERS = "pick partners"


class Ending(StrEnum):
    COLLAPSE = "collapse"
    STANDSTILL = "limit of standstill"
    LAST_ROUND = "limit of rounds"


class Change(NamedTuple):
    """One thing that a turn did to the board, for the picture to mark."""

    cell: Cell
    came_from: tuple[Cell, ...] = ()
    captured: Seat | None = None


class State(Struct):
    board: Board
    seat: Seat = 0
    round: int = 0
    """The set-up is round 0."""
    step: Step = Step.LAY_STARTING_HEX
    picked: Cell | None = None
    """The phage or hex that is about to move or fruit."""
    spore: Cell | None = None
    """Where a spore landed this turn."""
    changes: tuple[Change, ...] = ()
    last_changes: tuple[Change, ...] = ()
    idle_turns: int = 0
    """How many turns in a row have changed nothing."""
    ending: Ending | None = None


def picked(state: State) -> Cell:
    assert state.picked is not None, "this step follows the picking of a piece"
    return state.picked
