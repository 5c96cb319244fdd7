"""The text twin."""

import re

from rules.camp import GAME
from rules.camp.components import Cell, around
from rules.camp.state import Step
from rules.engine.words import fill_seats
from tests.rules.camp.positions import EMPTY, A, B, labels, longest, position, tap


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


def test_the_text_twin_follows_a_move_in_the_making():
    match = position({(0, 0): A, (1, 0): EMPTY, (0, 1): EMPTY, (2, 0): B, (3, 0): EMPTY})
    tap(match, A, "Move a phage")
    assert "The phage on hex 1 is about to move." in GAME.describe(match.draft(A).view)
    tap(match, A, "Hex 3")
    assert "The last turn changed hex 3." in GAME.describe(match.view(B))
