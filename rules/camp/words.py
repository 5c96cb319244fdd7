"""The position in words."""

from collections.abc import Iterable

from rules.camp.board import Board
from rules.camp.components import LAST_ROUND, Cell, around
from rules.camp.state import Step, View
from rules.engine import Seat, count, listed, who


def hexes_named(board: Board, cells: Iterable[Cell], last: str = "and") -> str:
    """'2, 5 and 7'."""
    return listed(sorted({board.hexes[cell] for cell in cells}), last)


def stage(view: View) -> str:
    if view.ending:
        return "Game over"
    return f"Round {view.round} of {LAST_ROUND}" if view.round else "Setting up"


def status(view: View, seat: Seat) -> str:
    board = view.board
    return f"{count(board.score(seat), 'point')}, {count(board.supply(seat), 'phage')} in supply"


def caption(view: View) -> str:
    board = view.board
    pieces = (f"{who(seat)}: {_on_board(board, seat)}." for seat in range(board.seats))
    return " ".join([f"A board of {count(len(board.hexes), 'hex', 'hexes')}.", *pieces])


def describe(view: View) -> str:
    board = view.board
    lines = [f"{stage(view)}."]
    lines += [
        f"{who(seat)}: {_on_board(board, seat)}. {_in_hand(board, seat)}."
        for seat in range(board.seats)
    ]
    lines.append(f"Empty hexes: {hexes_named(board, board.empty_hexes())}.")
    if changes := view.changes or view.last_changes:
        when = "This turn" if view.changes else "The last turn"
        lines.append(f"{when} changed hex {hexes_named(board, [each.cell for each in changes])}.")
    if view.picked:
        deed = "fruit" if view.step is Step.PICK_PARTNERS else "move"
        piece = "The phage on hex" if view.picked in board.phages else "Hex"
        lines.append(f"{piece} {board.hexes[view.picked]} is about to {deed}.")
    if view.spore:
        lines.append(f"The new spore on hex {board.hexes[view.spore]} cannot fruit this turn.")
    lines.append(
        "What each hex touches, clockwise from its lower right. "
        "Numbers are hexes, and letters are spaces where a hex could go."
    )
    names = {**board.hexes, **board.rim}
    lines += [
        f"Hex {number}: {', '.join(str(names[each]) for each in around(cell))}."
        for cell, number in board.hexes.items()
    ]
    return "\n".join(lines)


def _on_board(board: Board, seat: Seat) -> str:
    parts = []
    if phages := board.phages_of(seat):
        parts.append(f"{'phages' if len(phages) > 1 else 'phage'} on {hexes_named(board, phages)}")
    for owner, (cell, members) in board.colonies.items():
        if seat in members:
            whose = "their own" if owner == seat else "a rival's"
            parts.append(f"{members.count(seat)} in {whose} colony on {board.hexes[cell]}")
    return "; ".join(parts) or "no phage on the board"


def _in_hand(board: Board, seat: Seat) -> str:
    phages = count(board.supply(seat), "phage")
    hexes = count(board.spare_hexes[seat], "hex", "hexes")
    return f"Holds {phages}, {hexes} and {count(len(board.captives[seat]), 'captive')}"
