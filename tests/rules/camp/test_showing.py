"""Labels, the text twin and the picture."""

import math
import re
from itertools import pairwise

import pytest

import render
from render.camp.board import FIELD
from render.camp.layout import Layout
from rules.camp import GAME
from rules.camp.components import Cell, around
from rules.camp.state import Change, Step
from rules.engine.words import fill_seats
from tests.rules.camp.positions import EMPTY, A, B, board_of, labels, position, row, tap
from tests.rules.walk import walk


def longest(direction):
    """All 24 hexes in a line, with eight seats."""
    q, r = direction
    return {(q * n, r * n): n // 3 if n % 3 < 2 else EMPTY for n in range(24)}


def test_hexes_and_spaces_keep_their_labels():
    boards = [match.state.board for match in walk(GAME, 8).positions]
    for before, after in pairwise(boards):
        assert all(after.rim.get(cell, name) == name for cell, name in before.rim.items())
        assert all(after.hexes.get(cell, n) == n for cell, n in before.hexes.items())
    assert boards[0].rim != boards[-1].rim


def test_a_moved_hex_keeps_its_number_and_no_letter_leaps():
    before = board_of(row(EMPTY, A, B))
    after = before.with_hex_moved(Cell(0, 0), Cell(3, 0))
    assert after.hexes[3, 0] == 1
    new_names = {name for cell, name in after.rim.items() if cell not in before.rim}
    assert new_names.isdisjoint(before.rim.values())


def test_the_longest_turn_steps_back_and_is_public_only_when_finished():
    match = position(row(EMPTY, B, A, A, EMPTY))
    start = match.view(None)
    tap(match, A, "Move a hex", "Hex 5", f"Space {start.board.rim[2, 1]}")
    assert match.draft(A).view.changes == (Change(Cell(2, 1), (Cell(4, 0),)),)
    match.undo(A)
    assert match.draft(A).view.board == start.board
    assert match.view(None) == start
    tap(match, A, f"Space {start.board.rim[3, 1]}", "End turn")
    assert match.view(None).last_changes == (Change(Cell(3, 1), (Cell(4, 0),)),)


def test_the_text_twin_gives_every_neighbour():
    match = position({(0, 0): A, (1, 0): EMPTY, (0, 1): B})
    twin, rim = GAME.describe(match.view(None)), match.state.board.rim
    spaces = ", ".join(rim[cell] for cell in around(Cell(0, 0))[2:])
    assert f"Hex 1: 2, 3, {spaces}." in twin
    assert set(rim.values()) <= set(re.split(r"\W+", twin))


def test_the_longest_board_fits_in_words_and_in_lists():
    match = position(longest((1, 0)), seats=8, step=Step.LAY_HEX)
    assert len(fill_seats(GAME.describe(match.view(None)), lambda seat: "x" * 66)) < 2800
    groups = [label.group for _, label in labels(match, A).values()]
    assert len(groups) == 52
    assert max(map(groups.count, groups)) <= 25


@pytest.mark.parametrize("direction", [(1, 0), (0, 1), (1, -1)])
def test_the_longest_board_fits_the_dish_with_room_for_its_labels(direction):
    board = board_of(longest(direction), seats=8)
    layout = Layout.with_rim(board.rim, FIELD)
    assert layout.radius * math.sqrt(3) >= 48
    for x, y in map(layout.centre, board.rim):
        assert FIELD.left + 27 < x < FIELD.right - 27
        assert FIELD.top + 27 < y < FIELD.bottom - 27


def test_the_picture_marks_targets_and_the_last_move():
    match = position(row(EMPTY, A, EMPTY, B), step=Step.PLACE_PHAGE)
    view = match.view(A)
    assert render.board(GAME, view, match.draft(A).offer) != render.board(GAME, view)
    tap(match, A, "Hex 1")
    marked = render.board(GAME, match.view(None))
    match.state.last_changes = ()
    assert marked != render.board(GAME, match.view(None))
