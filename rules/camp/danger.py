"""The warning that the game can end before the player's next turn."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.camp.board import Board
from rules.camp.components import CROWD, LAST_ROUND, PHAGES_EACH, Cell, around
from rules.camp.state import State, Step
from rules.camp.turn import finishes, options
from rules.engine import Seat, who

PATIENCE = 100
"""How many main actions are tried. A collapse that they have not ruled out is warned of."""


def warning(view: State) -> str:
    """For the seat to move, since nobody else is ever asked."""
    if view.ending:
        return ""
    if view.round == 0:
        # Starting phages do not touch, so it takes two turns to crowd one.
        return "A capture could end the game before your first turn." if view.seat >= 2 else ""
    if view.round == LAST_ROUND:
        return "This is the last round, so the game is scored before your next turn."
    return _of_bursts(view) or _of_captures(view) or _of_standstill(view)


def _of_bursts(view: State) -> str:
    board = view.board
    for seat in filter(board.is_swallowed, _in_turn(view)):
        whose = "Your" if seat == view.seat else f"{who(seat)}'s"
        if board.population(seat) > 1:
            return f"{whose} last phages are in rival colonies, whose bursts end the game."
        owner = next(each for each, colony in board.colonies.items() if seat in colony.members)
        host = "your" if owner == view.seat else f"{who(owner)}'s"
        return f"{whose} last phage is in {host} colony, whose burst ends the game."
    return ""


def _of_captures(view: State) -> str:
    board, search = view.board, _Search(view)
    for seat in sorted(_in_turn(view), key=lambda seat: _captures_to_collapse(board, seat)):
        if search.can_collapse(seat):
            needed = _captures_to_collapse(board, seat)
            subject = "You are" if seat == view.seat else f"{who(seat)} is"
            distance = "one capture" if needed == 1 else f"{needed} captures"
            return f"{subject} {distance} from collapse, which ends the game."
    return ""


def _of_standstill(view: State) -> str:
    """Only a full board leaves everyone with no main action."""
    board = view.board
    turns_to_fill = len(board.hexes) - len(board.phages) + 2 * sum(board.spare_hexes)
    if not turns_to_fill and not view.changes:
        return "The board is full. The game ends if everyone in turn changes nothing."
    will_be_asked = options(board, view.seat, view.round + 1, None)
    if turns_to_fill <= board.seats - _has_acted(view) and not will_be_asked:
        return "Once the board is full, a round that changes nothing ends the game."
    return ""


class _Search:
    """Tries the rest of this turn and each rival's next one, however careless."""

    def __init__(self, view: State) -> None:
        self._view, self._tried = view, 0

    def can_collapse(self, victim: Seat) -> bool:
        """In a rival's turn. A collapse in this one is told by its confirmation."""
        view, (seat, *rivals) = self._view, _in_turn(self._view)
        acted = [(view.board, view.spore)] if _has_acted(view) else _main_actions(view.board, seat)
        ends = (end for board, spore in acted for end in finishes(board, seat, view.round, spore))
        return any(not end.collapsed() and self._follows(end, rivals, victim) for end in ends)

    def _follows(self, board: Board, turns: Sequence[Seat], victim: Seat) -> bool:
        if board.collapsed():
            return victim in board.collapsed()
        if not turns or _captures_to_collapse(board, victim) > _most_captures(board, turns, victim):
            return False
        seat, *later = turns
        round = self._view.round + (seat < self._view.seat)
        for acted, spore in _main_actions(board, seat, new_hexes=bool(later)):
            self._tried += 1
            ends = finishes(acted, seat, round, spore)
            if self._tried > PATIENCE or any(self._follows(end, later, victim) for end in ends):
                return True
        return False


def _main_actions(
    board: Board, seat: Seat, *, new_hexes: bool = True
) -> Iterator[tuple[Board, Cell | None]]:
    """Each with its spore. A hex that is moved counts as one added, which rules nothing out."""
    if seat in board.colonies:
        yield from ((board.with_spore(seat, site), site) for site in board.spore_sites(seat))
        return
    for cell in board.placements(seat):
        yield board.with_phage(seat, cell), None
    for phage in board.phages_of(seat):
        yield from ((board.with_phage_moved(phage, cell), None) for cell in board.steps(phage))
    yield board, None
    if new_hexes and (board.spare_hexes[seat] or board.movable_hexes()):
        spaces = {each for cell in board.phages for each in around(cell)} - board.hexes.keys()
        for space in sorted(spaces):
            yield replace(board, hexes={**board.hexes, space: len(board.hexes) + 1}), None


def _captures_to_collapse(board: Board, seat: Seat) -> int:
    """Once the colonies have burst."""
    standing = len(board.phages_of(seat)) + (seat in board.colonies)
    return min(standing, PHAGES_EACH - 1 - sum(board.captives, ()).count(seat))


def _most_captures(board: Board, turns: Sequence[Seat], victim: Seat) -> int:
    """An upper bound. The victim's own turn can put one phage straight into a crowd."""
    waits, taken = sorted(_turns_to_crowd(board, cell) for cell in board.phages_of(victim)), 0
    for turn, seat in enumerate(turns, 1):
        if seat == victim:
            waits.insert(0, 0)
        elif waits and waits[0] <= turn:
            del waits[0]
            taken += 1
    return taken


def _turns_to_crowd(board: Board, cell: Cell) -> int:
    """Each phage that is missing beside it takes a turn, and so does each hex."""
    hexes = sum(each in board.hexes for each in around(cell))
    return max(CROWD - len(board.phages_beside(cell)), 0) + max(CROWD - hexes, 0)


def _has_acted(view: State) -> bool:
    return view.step in (Step.FOLLOW_UP, Step.PICK_PARTNERS)


def _in_turn(view: State) -> list[Seat]:
    seats = view.board.seats
    return [(view.seat + step) % seats for step in range(seats)]
