"""The picture."""

import math

import pytest

import render
from render.camp.board import FIELD
from render.camp.layout import Layout
from rules.camp import GAME
from rules.camp.state import Step
from tests.rules.camp.positions import EMPTY, A, B, board_of, longest, position, row, tap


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
