"""West is seat A, with apples and oranges; East is seat B, with bananas and pears."""

from random import Random

from rules.engine.chance import QuickChance
from rules.engine.match import Match
from rules.fruitflies import GAME
from rules.fruitflies.components import FIELDS, Card, Fruit
from rules.fruitflies.orchard import Orchard, Target
from tests.rules.helpers import Loaded, dice, play

WEST, EAST = 0, 1
NW, SW, NE, SE = FIELDS
APPLE, ORANGE, PEAR, BANANA = Fruit
PASS = GAP = None
CARDS = {".": None} | {
    letter: Card(fruit, dormant=letter.isupper())
    for fruit in Fruit
    for letter in (fruit[0], fruit[0].upper())
}


def farm(turn, nw="aaa.", sw="ooo.", ne="bbb.", se="ppp.", edition=1):
    """Nobody has rotated yet. A field is spelled in initials, with a capital if dormant."""
    match = Match.start(GAME, 2, {}, QuickChance(Random(0)), edition)
    fields = tuple(tuple(CARDS[letter] for letter in field) for field in (nw, sw, ne, se))
    match.state.orchard = Orchard(WEST, (APPLE, ORANGE, BANANA, PEAR), fields)
    match.state.turn = turn
    return match


def spelled(match, field):
    letters = {card: letter for letter, card in CARDS.items()}
    return "".join(letters[card] for card in match.state.orchard.fields[field])


def rotate(match, field, *winds):
    match.chance = Loaded(*winds)
    return play(match, match.state.turn, field)


def blowing(wind, turn, **fields):
    """The seat has rotated its first field with a gap, and rolled this wind."""
    match = farm(turn, **fields)
    orchard = match.state.orchard
    rotate(match, next(each for each in orchard.home(turn) if not orchard.is_full(each)), wind)
    return match


def send(match, field, victim, fruit, die=None):
    seat, match.chance = match.state.turn, dice(die) if die else Loaded()
    told = play(match, seat, Target(field, victim))
    return told + play(match, seat, fruit) if match.state.target else told
