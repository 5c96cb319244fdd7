"""Positions to test from. Cards are written by colour and number: 'R1 B2'."""

from rules.engine import Dealer
from rules.engine.match import Match
from rules.valley import GAME
from rules.valley.components import Card, Colour
from rules.valley.state import Gust, Phase, Tomb, Undrawn
from tests.rules.helpers import Loaded

COLOURS = {colour[0].upper(): colour for colour in Colour}
NO_SET = "R1 B2 G5"
A, B, C, D = range(4)


def cards(written):
    return tuple(sorted(Card(int(each[1]), COLOURS[each[0]]) for each in written.split()))


def tomb(hand=NO_SET, **facts):
    return Tomb(list(cards(hand)), **facts)


def buried(artifacts):
    return tomb("", buried=True, artifacts=artifacts)


class Stacked:
    """Chance under which both decks are drawn from the top."""

    def below(self, limit):
        return 0


def position(*tombs, deck="P5 " * 30, winds=(), turn=0):
    """The active seat is about to play sets. In the deck, a star marks a sandstorm."""
    state = GAME.set_up(len(tombs), {}, Dealer(Loaded()))
    state.tombs, state.winds, state.turn, state.phase = list(tombs), list(winds), turn, Phase.SCORE
    state.deck = [Undrawn(*cards(each), each.endswith("*")) for each in deck.split()]
    return Match(GAME, state, Stacked(), [[] for _ in tombs], [{} for _ in tombs])


def before_wind(wind, *tombs):
    """The last seat is about to end its turn, and A will then draw this wind."""
    return position(*tombs, deck="Y2* " + "P5 " * 30, winds=[wind], turn=len(tombs) - 1)


def after_sandstorms(match, number, wind):
    match.state.gusts = [Gust(-9, A, wind)] * number
    return match


def each(match, fact):
    return [getattr(tomb, fact) for tomb in match.state.tombs]
