"""Positions made to order. Hexes are numbered in the order given."""

from msgspec.structs import replace

from rules.camp import GAME
from rules.camp.board import Board
from rules.camp.components import Cell
from rules.camp.state import State, Step
from rules.camp.turn import Deed, Option
from tests.rules.helpers import new_match, play

A, B, C = range(3)
EMPTY = None


def board_of(pieces, seats=2, spare=1, captives=None):
    board = Board.bare(seats)
    for at, owner in pieces.items():
        board = board.with_hex(A, Cell(*at))
        if owner is not EMPTY:
            board = board.with_phage(owner, Cell(*at))
    return replace(board, spare_hexes=(spare,) * seats, captives=captives or board.captives)


def row(*owners):
    return {(q, 0): owner for q, owner in enumerate(owners)}


def position(pieces, *, seat=A, round=3, step=Step.CHOOSE_ACTION, **held):
    board = board_of(pieces, **held)
    match = new_match(GAME, board.seats)
    match.state = State(board, seat=seat, round=round, step=step)
    return match


def fruit(q, r):
    return Option(Deed.FRUIT, Cell(q, r))


def capture(q, r):
    return Option(Deed.CAPTURE, Cell(q, r))


def lay_spare(match, seat):
    """A main action that disturbs no phage: a hex at the board's far end."""
    if match.state.step is Step.CHOOSE_ACTION:
        play(match, seat, Step.LAY_HEX)
    return play(match, seat, max(match.state.board.rim))


def labels(match, seat):
    draft = match.draft(seat)
    decision, choices = draft.offer
    return {
        (label := decision.label(draft.view, choice)).text: (decision.key(choice), label)
        for choice in choices
    }


def key(match, seat, text):
    return labels(match, seat)[text][0]


def tap(match, seat, *texts):
    """Choose as a player does, by label and through the draft."""
    for text in texts:
        match.choose(seat, key(match, seat, text))


def longest(direction):
    """All 24 hexes in a line, with eight seats."""
    q, r = direction
    return {(q * n, r * n): n // 3 if n % 3 < 2 else EMPTY for n in range(24)}
