"""The shape of a turn: a main action, a follow-up if there is one, and the next seat."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple, TypeVar

from rules.camp import events
from rules.camp.board import Board
from rules.camp.components import FIRST_FRUITING_ROUND, LAST_ROUND, Cell
from rules.camp.state import Change, Ending, State, Step
from rules.engine import Dealer, Decision, Seat

C = TypeVar("C")

_ANNOUNCED_ROUNDS = (1, FIRST_FRUITING_ROUND, LAST_ROUND - 4, LAST_ROUND)


class Question(Decision[State, State, C], frozen=True):
    """Nothing is hidden, so a question with one answer is never asked."""

    def forced(self, state: State) -> bool:
        return len(self.choices(state)) == 1


class Deed(StrEnum):
    CAPTURE = "Capture"
    FRUIT = "Fruit"


class Option(NamedTuple):
    """Something to do after the main action, and the phage to do it to."""

    deed: Deed
    phage: Cell


def actions(board: Board, seat: Seat) -> Iterator[Step]:
    """The first step of each main action that the seat can take."""
    if board.placements(seat):
        yield Step.PLACE_PHAGE
    if board.movable_phages(seat):
        yield Step.PICK_PHAGE
    if board.spare_hexes[seat]:
        yield Step.LAY_HEX
    if any(map(board.can_lift, board.empty_hexes())):
        yield Step.PICK_HEX


def options(board: Board, seat: Seat, round: int, spore: Cell | None) -> list[Option]:
    fruiting = board.phages_of(seat) if round >= FIRST_FRUITING_ROUND else []
    return [
        *(Option(Deed.CAPTURE, cell) for cell in board.crowded() if board.phages[cell] != seat),
        *(Option(Deed.FRUIT, cell) for cell in fruiting if board.partners(cell, spore)),
    ]


def finishes(board: Board, seat: Seat, round: int, spore: Cell | None) -> list[Board]:
    """The boards that a turn can end with, once its main action has made this one."""
    choices = [] if board.collapsed() else options(board, seat, round, spore)
    return [after for choice in (None, *choices) for after in followed(board, seat, choice, spore)]


def followed(board: Board, seat: Seat, option: Option | None, spore: Cell | None) -> list[Board]:
    if option is None:
        return [board]
    if option.deed is Deed.CAPTURE:
        return [board.with_capture(seat, option.phage)]
    return [board.with_colony(option.phage, pair) for pair in board.partners(option.phage, spore)]


def change(state: State, board: Board, what: Change) -> None:
    state.board = board
    state.changes += (what,)
    state.picked = None


def offer_follow_up(state: State, dealer: Dealer) -> None:
    """The main action is over. If it ended the game, nothing follows it."""
    if not state.board.collapsed() and options(state.board, state.seat, state.round, state.spore):
        state.step = Step.FOLLOW_UP
    else:
        end_turn(state, dealer)


def end_turn(state: State, dealer: Dealer) -> None:
    state.idle_turns = 0 if state.changes else state.idle_turns + 1
    state.last_changes = state.changes or state.last_changes
    state.changes, state.spore = (), None
    state.ending = _ending(state)
    if state.ending:
        return
    state.seat = (state.seat + 1) % state.board.seats
    if state.seat == 0:
        state.round += 1
        if state.round in _ANNOUNCED_ROUNDS:
            dealer.announce(events.RoundBegan(state.round))
    _begin_turn(state, dealer)


def _begin_turn(state: State, dealer: Dealer) -> None:
    if state.round == 0:
        state.step = Step.LAY_STARTING_HEX
    elif state.seat in state.board.colonies:
        state.step = Step.PLACE_SPORE
    elif state.board.spare_hexes[state.seat] or any(actions(state.board, state.seat)):
        state.step = Step.CHOOSE_ACTION
    else:
        dealer.announce(events.Stuck(state.seat))
        offer_follow_up(state, dealer)


def _ending(state: State) -> Ending | None:
    seats = state.board.seats
    if state.round > 0 and state.board.collapsed():
        return Ending.COLLAPSE
    if state.idle_turns == seats:
        return Ending.STANDSTILL
    if state.round == LAST_ROUND and state.seat == seats - 1:
        return Ending.LAST_ROUND
    return None
