"""Editions of the city and the decks."""

from random import Random

from msgspec.structs import replace

import render
from rules.altania import GAME
from rules.altania.components import EDITIONS, Card, Mecha, Tile, Weight
from rules.engine.simulation import play_out
from tests.rules.altania.positions import FIRST, A, at, standing
from tests.rules.altania.probes import check_pieces
from tests.rules.helpers import new_match, play


def shown(match):
    view, offer = match.view(A), match.draft(A).offer
    imagined = GAME.imagine(view, Random(0))
    return (
        offer.choices,
        GAME.describe(view),
        GAME.sheets(view),
        imagined,
        render.board(GAME, view, offer),
    )


def test_a_new_edition_changes_new_tables_only(monkeypatch):
    old = new_match(GAME, 2)
    before = shown(old)
    all_labs = replace(
        FIRST,
        homes=(at("b2"), at("f6")),
        starting_kr={2: (30, 31)},
        blocks={Tile.FACTORY: 2, Tile.LAB: 46},
        yields={**FIRST.yields, Tile.BASE: 1, Tile.LAB: 4},
        mechas={**FIRST.mechas, Weight.LIGHT: (Mecha("Gnat", 7, 3, 2, "LL", ""),)},
        pile_sizes=dict.fromkeys(Weight, (1, 1)),
        alien_deck=(Mecha("Mite", 0, 2, 1, "L", ""),) * 11,
        development_deck=(Card.PATCH,) * 3,
        card_price=9,
    )
    monkeypatch.setitem(EDITIONS, max(EDITIONS) + 1, all_labs)

    new = new_match(GAME, 2)
    assert new.state.kr == [30 + 1, 31]
    assert set(new.state.tiles.values()) == {Tile.GIANT, Tile.BASE, Tile.LAB}
    assert [pile.size for pile in new.state.piles] == [3] * 6
    play(new, A, 0)
    assert standing(new, A) == {"b2": ["Gnat"]}
    view = new.view(A)
    assert "Development cards: 3 left, at 9 Kr." in GAME.sheets(view)["Market"]
    assert render.board(GAME, view) != render.board(GAME, replace(view, edition=1))
    check_pieces(GAME.imagine(view, Random(0)))
    check_pieces(play_out(GAME, ["casual"] * 2, {}, "0")[0].state)

    assert shown(old) == before
    play(old, A, 0)
    assert list(standing(old, A)) == ["a1"]
