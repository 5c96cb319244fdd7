"""The final score."""

from rules.camp.board import Board
from rules.camp.components import CAPTIVE_POINTS, LAST_ROUND
from rules.camp.state import Ending, State
from rules.engine import Outcome, Seat, count, listed, who


def outcome(state: State) -> Outcome | None:
    if state.ending is None:
        return None
    board, seats = state.board, range(state.board.seats)
    return Outcome(
        state.ending.value,
        _summary(board, state.ending),
        merit=[(board.score(seat),) for seat in seats],
        breakdown=[_explain(board, seat) for seat in seats],
    )


def _summary(board: Board, ending: Ending) -> str:
    match ending:
        case Ending.COLLAPSE:
            return f"{listed(_collapse(board, seat) for seat in board.collapsed())}."
        case Ending.STANDSTILL:
            return "Every player in turn left the board as it was."
        case Ending.LAST_ROUND:
            return f"Nobody had collapsed after {LAST_ROUND} rounds."


def _collapse(board: Board, seat: Seat) -> str:
    if board.population(seat):
        return f"{who(seat)} has one phage on the board and none in supply"
    return f"{who(seat)} has no phage left on the board"


def _explain(board: Board, seat: Seat) -> str:
    phages, captives = len(board.phages_of(seat)), len(board.captives[seat])
    total = f"**{count(board.score(seat), 'point')}** = {count(phages, 'phage')} on the board"
    if board.population(seat) > phages:
        total += " outside colonies"
    return f"{total} + {count(captives, 'captive')} × {CAPTIVE_POINTS}" if captives else total
