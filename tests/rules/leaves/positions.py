"""Positions to test from."""

from rules.engine.squares import Square
from rules.leaves import GAME
from rules.leaves.components import EDITIONS, Colour, Direction, Leaf, Species, Wind
from rules.leaves.state import Fallen
from tests.rules.helpers import new_match, offered, play

LEAVES, WINDS, MISSIONS = EDITIONS[1].leaves, EDITIONS[1].winds, EDITIONS[1].missions
at = Square.named


def wind(name):
    direction, strength = name.split()
    return Wind(Direction(direction), int(strength))


def leaves(*names):
    return [Leaf(Species(s), Colour(c), int(n)) for c, s, n in map(str.split, names)]


def yard(*squares):
    return [Fallen(at(square), leaf) for square, leaf in zip(squares, LEAVES, strict=False)]


def dealt(*children):
    match = new_match(GAME, len(children))
    for seat, square in enumerate(children):
        play(match, seat, at(square))
    return match


def about_to_blow(card, children, squares):
    """A has played `card`, and B is to move."""
    match = dealt(*children)
    match.state.yard = yard(*squares)
    match.state.hands[0][0] = wind(card)
    play(match, 0, wind(card))
    return match


def any_card(match):
    (seat,) = match.waiting
    return play(match, seat, offered(match, seat)[0])
