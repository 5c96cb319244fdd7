"""The picture."""

import io
import math

import pytest
from PIL import Image, ImageChops

import render
from render.camp.board import FIELD, _layout, _perch, _phage_size, draw_board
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


@pytest.mark.parametrize("tail", range(4))
def test_the_label_of_a_capture_covers_no_phage(tail):
    crowd = {(0, 0): B, (1, 0): A, (-1, 1): A, (0, 1): A, (0, -1): B}
    match = position(crowd | {(2 + q, 0): EMPTY for q in range(tail)}, step=Step.FOLLOW_UP)
    view = match.view(A)
    marked, plain = (draw_board(view, offer).png() for offer in (match.draft(A).offer, None))
    marked, plain = (Image.open(io.BytesIO(png)).convert("RGB") for png in (marked, plain))
    layout = _layout(view.board, {}, ())
    for cell in view.board.phages:
        (x, y), reach = _perch(layout, cell), _phage_size(layout) * 0.28
        body = x - reach, y - reach, x + reach, y + reach
        difference = ImageChops.difference(marked.crop(body), plain.crop(body)).convert("L")
        assert difference.getextrema()[1] < 60
