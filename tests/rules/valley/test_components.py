"""The decks, and their editions."""

from collections import Counter
from random import Random

from msgspec.structs import replace

import render
from rules.engine.chance import QuickChance
from rules.engine.match import Match
from rules.valley import GAME
from rules.valley.components import EDITIONS, TOMB_CARDS, Card, Colour, Wind
from tests.rules.helpers import told


def test_the_decks():
    for colour in Colour:
        numbers = [card.number for card in TOMB_CARDS if card.colour is colour]
        assert numbers == [1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 5]
        assert [card.number for card in EDITIONS[1].sandstorms if card.colour is colour] == [1, 2]
    assert len(TOMB_CARDS) == 55
    assert Counter(EDITIONS[1].winds) == {
        Wind.SAND_OPPONENT: 7,
        Wind.SAND_SELF: 7,
        Wind.BURY_OPPONENT: 2,
        Wind.BURY_SELF: 1,
        Wind.SAND_EVERYONE: 3,
    }


def opening(edition=None):
    """The first moves of a game between casual players."""
    match, rng = Match.start(GAME, 3, {}, QuickChance(Random(0)), edition), Random(0)
    for _ in range(8):
        seat, decision = min(match.waiting.items())
        match.play(decision, GAME.casual(match.view(seat), match.offer(decision), rng))
    return match


def shown(match):
    view = match.view(None)
    sheets = [(text, render.sheet(GAME, view, title)) for title, text in GAME.sheets(view).items()]
    return told(match.moves), GAME.describe(view), render.board(GAME, view), sheets


def test_a_new_edition_changes_new_games_only(monkeypatch):
    before = shown(opening())
    fives = tuple(Card(5, colour) for colour in Colour)
    second = replace(EDITIONS[1], sandstorms=fives, winds=(Wind.SAND_EVERYONE,) * 6)
    monkeypatch.setitem(EDITIONS, 2, second)

    match = opening()
    assert {card.number for card, sandstorm in match.state.deck if sandstorm} == {5}
    assert match.view(None).sandstorms_left + len(match.state.gusts) == 5
    assert set(GAME.imagine(match.view(0), Random(0)).winds) == {Wind.SAND_EVERYONE}
    assert shown(opening(edition=1)) == before
