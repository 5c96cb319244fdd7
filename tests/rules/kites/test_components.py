"""The sky, the deck and the track, and their editions."""

from collections import Counter

from msgspec.structs import replace

import render
from rules.engine.simulation import play_out
from rules.kites import GAME
from rules.kites.components import EDITIONS, Components, Direction, Space, sky_under
from rules.kites.play import Draw, Walk
from tests.rules.helpers import new_match, offered, play
from tests.rules.kites.positions import STOP, at, cards, fly, kite, position
from tests.rules.kites.probes import check_pieces

FIRST = EDITIONS[1]


def test_the_sky_is_a_pyramid_whose_apex_is_entered_only_from_below():
    heights = Counter(each.x for each in FIRST.sky)
    assert [heights[x] for x in range(-5, 6)] == [2, 4, 5, 7, 8, 10, 8, 7, 5, 4, 2]
    entries = [way for each in FIRST.sky for way in Direction if each.toward(way) == FIRST.apex]
    assert entries == [Direction.UP]


def test_opposite_directions_total_seven():
    ends = [str(at("f8").toward(way)) for way in Direction]
    assert ends == ["f6", "g7", "e7", "g9", "e9", "f10"]
    assert all(FIRST.apex.toward(way).toward(way.opposite) == FIRST.apex for way in Direction)


def test_the_deck_and_the_track():
    assert Counter(each.value for each in FIRST.deck) == {0: 4, **dict.fromkeys(range(1, 7), 8)}
    assert Counter(each.value for each in FIRST.deck if each.windy) == dict.fromkeys(range(1, 7), 2)
    assert FIRST.track == ((6, 2), (3, 2), (5, 1), (1, 1), (4, 1), (2, 2), (6, 2))


def test_the_second_edition_is_the_same_from_both_seats():
    second = EDITIONS[2]
    for hexes in (second.sky, second.tokens, second.starts):
        assert {each._replace(x=-each.x) for each in hexes} == set(hexes) <= second.sky
    values = Counter(each.value for each in second.deck)
    assert [values[value] for value in range(7)] == [4, 4, 6, 6, 12, 12, 6]


def shown(match):
    view, offer = match.view(0), match.draft(0).offer
    return offer.choices, GAME.describe(view), render.board(GAME, view, offer)


def test_a_new_edition_changes_new_tables_only(monkeypatch):
    old = position("6 4", kites="f8 g1")
    before = shown(old)
    low_sky = Components(
        sky=sky_under("d2 e5 f8 g5 h2"),
        apex=at("f8"),
        starts=(at("e1"), at("g1")),
        tokens=(at("d2"), at("h2"), at("f4")),
        deck=tuple(cards("1 3 4 5 6 6≈ D") * 4),
        track=(Space(Direction.UP, 1), Space(Direction.DOWN, 3), Space(Direction.UP_LEFT, 1)),
        track_start=1,
    )
    monkeypatch.setitem(EDITIONS, 99, low_sky)

    view = new_match(GAME, 2).view(None)
    assert (view.kites, view.handlers) == (low_sky.starts, (1, 1))
    assert "tops are d2, e5, f8, g5 and h2" in GAME.describe(view)
    assert render.board(GAME, view) != render.board(GAME, replace(view, edition=1))
    new = position("6 4", kites="f6 g1", edition=99)
    assert [each for each in offered(new, 0) if each != fly("6")] == [
        *map(Draw, (5, 4, 3, 2, 1)),
        Walk(0),
        Walk(2),
    ]
    play(new, 0, fly("6"), STOP)
    assert new.outcome.ending == "apex"
    check_pieces(play_out(GAME, ["casual"] * 2, {}, "0")[0].state)

    assert shown(old) == before
    play(old, 0, fly("6"), STOP)
    assert (kite(old), old.state.tokens[0], old.outcome) == ("f10", [at("f10")], None)
