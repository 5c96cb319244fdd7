"""What we supplied, and its editions."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from rules.leaves import GAME
from rules.leaves.components import EDITIONS, Colour, Direction, Goal, Leaf, Mission, Species, Wind
from tests.rules.editions import opening, shown
from tests.rules.helpers import new_match
from tests.rules.leaves.positions import LEAVES, MISSIONS, WINDS


def test_the_components():
    assert list(Counter(leaf.species for leaf in LEAVES).values()) == [15, 10, 10, 10, 5]
    assert set(Counter(leaf.colour for leaf in LEAVES).values()) == {10}
    assert (len(WINDS), len(set(WINDS)), len(MISSIONS)) == (48, 24, 12)
    assert [new_match(GAME, n).state.in_bag for n in GAME.seats] == [25, 35, 40, 45, 50]


def test_a_new_edition_changes_new_games_only(monkeypatch):
    before = shown(opening(GAME, 10))
    second = replace(
        EDITIONS[1],
        leaves=(Leaf(Species.OAK, Colour.RED, 4),) * 20,
        bag_sizes={3: 20},
        winds=tuple(Wind(direction, 1) for direction in Direction) * 5,
        missions=dict.fromkeys("WXYZ", Mission("collect an oak", 9, Goal.COLLECT, 1, Species.OAK)),
    )
    monkeypatch.setitem(EDITIONS, 2, second)

    match = opening(GAME, 10)
    for state in (match.state, GAME.imagine(match.view(0), Random(0))):
        assert {leaf.size for leaf in state.box} == {4}
        assert {wind.strength for wind in state.deck + state.discards} == {1}
        assert state.in_bag <= 15
    assert "collect an oak (+9)" in match.secrets(0)
    assert shown(match) != before
    assert shown(opening(GAME, 10, edition=1)) == before
