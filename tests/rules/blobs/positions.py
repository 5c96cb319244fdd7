"""Positions written as on the rules page."""

from rules.blobs import GAME
from rules.blobs.components import Blob, Form
from rules.blobs.state import State
from rules.blobs.turn import begin_turn
from rules.engine import Dealer
from rules.engine.match import Match
from rules.engine.squares import Square
from tests.rules import helpers

at = Square.named


class NothingGrows:
    """The last thing in the hat is a decoy."""

    def below(self, limit):
        return limit - 1


def squares(names):
    return [at(name) for name in names.split()]


def position(*seats, flowers="", eaten=None, target=10):
    """A is to move. Two squares are a seat's blobites, and one square is its slug."""
    blobs = [
        Blob(seat, square, Form.BLOBITE if " " in names else Form.SLUG)
        for seat, names in enumerate(seats)
        for square in squares(names)
    ]
    state = State(target, eaten or [0] * len(seats), blobs, squares(flowers))
    begin_turn(state, Dealer(NothingGrows()))
    return Match(GAME, state, NothingGrows(), [[] for _ in seats], [{} for _ in seats])


def slug_to_move(*seats, **more):
    match = position(*seats, **more)
    split(match, False)
    return match


def split(match, choice=True):
    return helpers.play(match, match.state.mover, choice)


def move(match, names):
    """Pick these squares, each for whoever is then to move. Returns what everyone was told."""
    return [
        line for square in squares(names) for line in helpers.play(match, match.state.mover, square)
    ]


def reach(match):
    return {str(square) for square in helpers.offered(match, match.state.mover)}


def labels(match):
    decision, choices = match.draft(match.state.mover).offer
    return {str(choice): decision.label(match.view(None), choice) for choice in choices}


def pieces(match, seat):
    return sorted(
        f"{'stunned ' * blob.stunned}{blob.form} {blob.square}"
        for blob in match.state.blobs
        if blob.seat == seat
    )
