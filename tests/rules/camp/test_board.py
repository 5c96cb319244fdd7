"""The numbers of hexes and the letters of spaces."""

from itertools import pairwise

from rules.camp import GAME
from rules.camp.components import Cell
from tests.rules.camp.positions import EMPTY, A, B, board_of, row
from tests.rules.probing import walk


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
