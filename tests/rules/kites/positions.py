"""Positions written in the game's own notation."""

from collections import Counter
from random import Random

from rules.engine.chance import QuickChance
from rules.engine.match import Match
from rules.kites import GAME
from rules.kites.components import DRAGON, Card, Direction, Hex
from rules.kites.fight import Lay
from rules.kites.movement import Manoeuvre
from tests.rules.helpers import play

at = Hex.named
STOP = None
IDLE_HANDLER = 1
"""On 3/+2, which matters only to a 3."""


def card(name):
    return DRAGON if name == "D" else Card(int(name[0]), windy=name.endswith("≈"))


def cards(names):
    return [card(name) for name in names.split()]


def fly(name, direction=None):
    return Manoeuvre(card(name), Direction(direction or card(name).value))


def lay(name):
    return Lay(card(name))


def position(a, b="D D", *, kites="f4 j2", wind=2, handler=IDLE_HANDLER, scores=(0, 0), **options):
    """A is to move, holding `a`. The sky is the wide one of edition 1, unless another is named."""
    edition = options.pop("edition", 1)
    match = Match.start(GAME, 2, options, QuickChance(Random(0)), edition)
    state = match.state
    assert state.turns == 0
    state.hands = [cards(a), cards(b)]
    state.deck = list((Counter(state.components.deck) - Counter(cards(a) + cards(b))).elements())
    state.kites = [at(name) for name in kites.split()]
    state.wind, state.handlers, state.scores = Direction(wind), [handler] * 2, list(scores)
    return match


def attacked(a, b, *, on="f8", seal=None, orders=None, **setting):
    """A has flown up onto B with a 6, and is left holding `a`."""
    below = at(on).toward(Direction.DOWN)
    match = position(f"6 {a}", b, kites=f"{below} {on}", **setting)
    match.orders[1] = dict(orders or {})
    play(match, 0, fly("6"), *[STOP] * bool(a), *([lay(seal)] if seal else []))
    return match


def kite(match, seat=0):
    return str(match.state.kites[seat])


def asked(match):
    return {seat: decision.name for seat, decision in match.waiting.items()}
