"""What the contract suite must know about this game, written without its views."""

from collections import Counter

from rules.camp.components import around, linked


def check_pieces(state):
    """No seat has more than its pieces, and the board is whole, numbered and lettered."""
    board = state.board
    seats = len(board.captives)
    assert len(board.hexes) + sum(board.spare_hexes) == 3 * seats
    assert list(board.hexes.values()) == list(range(1, len(board.hexes) + 1))
    assert linked(list(board.hexes)[:1], board.hexes) == set(board.hexes)
    assert set(board.rim) == {x for cell in board.hexes for x in around(cell)} - set(board.hexes)
    assert len(set(board.rim.values())) == len(board.rim)

    used = Counter(board.phages.values())
    for owner, colony in board.colonies.items():
        assert len(colony.members) == 3
        assert colony.members.count(owner) >= 2
        used.update(colony.members)
    for seat, held in enumerate(board.captives):
        assert seat not in held
        used.update(held)
    assert all(number <= 4 for number in used.values())
    occupied = [*board.phages, *(colony.cell for colony in board.colonies.values())]
    assert len(set(occupied)) == len(occupied)
    assert set(occupied) <= set(board.hexes)


def scramble(state, seat, rng):
    """Nothing is hidden."""


def is_sealed(state, decision):
    return False
