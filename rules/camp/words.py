"""The position in words, and what a choice would leave."""

from collections.abc import Iterable

from rules.camp.board import Board
from rules.camp.components import LAST_ROUND, Cell, around
from rules.camp.state import State, Step
from rules.engine import Seat, count, listed, who


def hexes_named(board: Board, cells: Iterable[Cell], last: str = "and") -> str:
    """'2, 5 and 7'."""
    return listed(sorted({board.hexes[cell] for cell in cells}), last)


def aftermath(after: Board, seat: Seat) -> str:
    """What the seat should know of the board that its choice would leave, if anything."""
    if not after.collapsed():
        return exposure(after, seat)
    best_rival = max(after.score(each) for each in range(after.seats) if each != seat)
    return f"Ends the game, with {after.score(seat)} for you and {best_rival} for your best rival"


def exposure(board: Board, seat: Seat) -> str:
    crowded = [cell for cell in board.crowded() if board.phages[cell] == seat]
    phages = "phages" if len(crowded) > 1 else "phage"
    return (
        f"Leaves your {phages} on hex {hexes_named(board, crowded)} open to capture"
        if crowded
        else ""
    )


def sentences(*parts: str) -> str:
    return ". ".join(filter(None, parts))


def stage(view: State) -> str:
    if view.ending:
        return "Game over"
    return f"Round {view.round} of {LAST_ROUND}" if view.round else "Setting up"


def status(view: State, seat: Seat) -> str:
    board = view.board
    return f"{count(board.score(seat), 'point')}, {count(board.supply(seat), 'phage')} in supply"


def caption(view: State) -> str:
    board = view.board
    pieces = (f"{who(seat)}: {_on_board(board, seat)}." for seat in range(board.seats))
    return " ".join([f"A board of {count(len(board.hexes), 'hex', 'hexes')}.", *pieces])


def describe(view: State) -> str:
    board = view.board
    lines = [f"{stage(view)}."]
    lines += [
        f"{who(seat)}: {_on_board(board, seat)}. {_in_hand(board, seat)}."
        for seat in range(board.seats)
    ]
    empty = board.empty_hexes()
    lines.append(f"Empty hexes: {hexes_named(board, empty) if empty else 'none'}.")
    if changes := view.changes or view.last_changes:
        when = (
            "This turn"
            if view.changes
            else "An earlier turn"
            if view.idle_turns
            else "The last turn"
        )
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
            whose = "their own" if owner == seat else f"{who(owner)}'s"
            parts.append(f"{members.count(seat)} in {whose} colony on {board.hexes[cell]}")
    return "; ".join(parts) or "no phage on the board"


def _in_hand(board: Board, seat: Seat) -> str:
    phages = count(board.supply(seat), "phage")
    hexes = count(board.spare_hexes[seat], "hex", "hexes")
    return f"Holds {phages}, {hexes} and {count(len(board.captives[seat]), 'captive')}"
