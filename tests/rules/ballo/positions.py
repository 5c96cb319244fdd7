"""Positions to start a test from. Seat 0 is the Joker, and tents count from 0."""

from rules.ballo import GAME
from rules.ballo.components import Rank
from tests.rules.helpers import new_match

JOKER, ANN, BOB, CLEO = range(4)
J, Q, K, A = 11, 12, 13, 14
FAIR = {"fair-fight": "on"}


def ranks(cards):
    return [Rank(card) for card in cards]


def follies(hands, tents=((), (), (), ()), **options):
    match = new_match(GAME, len(hands) + 1, **options)
    match.state.hands = dict(enumerate(ranks(hands), ANN))
    match.state.tents = [ranks(cards) for cards in tents]
    return match


def big_top(stacks, tents, chips, dice=(5, 3), **options):
    """Ann is to build or pay. Each tent is listed from the bottom up."""
    match = new_match(GAME, len(chips), **options)
    state = match.state
    state.hands = {}
    state.big_top = [ranks([card]) for card in stacks]
    state.tents = [ranks(cards) for cards in tents]
    state.chips, state.big_top_dice = list(chips), list(dice)
    return match
