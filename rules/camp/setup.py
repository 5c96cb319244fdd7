"""The set-up: each seat lays two hexes and places one phage.

All of the first seat's openings are one shape, turned around, so that seat is not asked.
"""

from collections.abc import Iterable

from rules.camp.board import Board
from rules.camp.components import HEXES_EACH, STARTING_HEXES, Cell, around
from rules.camp.main_action import HexQuestion, SpaceQuestion, lay_hex, place_phage
from rules.camp.state import State, Step
from rules.camp.turn import end_turn
from rules.engine import Dealer, Picks, Seat


def start(seats: int, options: Picks, dealer: Dealer) -> State:
    return State(Board.bare(seats))


class LayStartingHex(SpaceQuestion, frozen=True):
    prompt = "lay two hexes and place a phage"
    lesson = (
        "Everyone adds two hexes to the board. Lay yours in a chain that leads away "
        "from the rivals' stones, called phages, to leave room for your own."
    )
    phrase = "Lay a hex on"

    def question(self, view: State) -> str:
        if _hexes_to_lay(view.board, self.seat) > 1:
            return "You start by laying two hexes. **On which lettered space does the first go?**"
        return "**Where does your second hex go?** Your phage will need a hex clear of all others."

    def choices(self, state: State) -> list[Cell]:
        """The spaces that leave, or can still be made to leave, room for the seat's phage."""
        board = state.board
        if _clear(board, board.hexes):
            return list(board.rim)
        if _hexes_to_lay(board, self.seat) == 1:
            return _clear(board, board.rim)
        if _clear(board, board.rim):
            return list(board.rim)
        return [space for space in board.rim if _clear(board, around(space))]

    def forced(self, state: State) -> bool:
        return self.seat == 0 or super().forced(state)

    def apply(self, state: State, choice: Cell, dealer: Dealer) -> None:
        lay_hex(state, choice, dealer)
        if not _hexes_to_lay(state.board, self.seat):
            state.step = Step.PLACE_STARTING_PHAGE


class PlaceStartingPhage(HexQuestion, frozen=True):
    prompt = "place your first phage"
    lesson = (
        "The game ends if anyone loses their last phage on the board, "
        "so start yours at least two empty hexes from any rival's."
    )
    phrase = "Place your phage on"

    def question(self, view: State) -> str:
        return "**On which hex does your first phage (your stone) go?** It may not touch another."

    def choices(self, state: State) -> list[Cell]:
        return _clear(state.board, state.board.hexes)

    def forced(self, state: State) -> bool:
        return self.seat == 0 or super().forced(state)

    def apply(self, state: State, choice: Cell, dealer: Dealer) -> None:
        place_phage(state, choice, dealer)
        end_turn(state, dealer)


def _hexes_to_lay(board: Board, seat: Seat) -> int:
    return STARTING_HEXES - (HEXES_EACH - board.spare_hexes[seat])


def _clear(board: Board, cells: Iterable[Cell]) -> list[Cell]:
    """Those with no phage on or beside them."""
    return [cell for cell in cells if cell not in board.phages and not board.phages_beside(cell)]
