"""The decks, and their editions."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from rules.valley import GAME
from rules.valley.components import EDITIONS, TOMB_CARDS, Card, Colour, Wind
from tests.rules.editions import opening, shown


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


def test_a_new_edition_changes_new_games_only(monkeypatch):
    before = shown(opening(GAME, 8))
    fives = tuple(Card(5, colour) for colour in Colour)
    second = replace(EDITIONS[1], sandstorms=fives, winds=(Wind.SAND_EVERYONE,) * 6)
    monkeypatch.setitem(EDITIONS, 2, second)

    match = opening(GAME, 8)
    assert {card.number for card, sandstorm in match.state.deck if sandstorm} == {5}
    assert match.view(None).sandstorms_left + len(match.state.gusts) == 5
    assert set(GAME.imagine(match.view(0), Random(0)).winds) == {Wind.SAND_EVERYONE}
    assert shown(opening(GAME, 8, edition=1)) == before
