"""Editions of the board."""

import render
from rules.fruitflies import GAME
from rules.fruitflies.components import COMPASS, EDITIONS, Components, Wind
from rules.fruitflies.orchard import Target
from tests.rules.fruitflies.positions import (
    APPLE,
    GAP,
    NW,
    PASS,
    PEAR,
    SE,
    WEST,
    blowing,
    farm,
    rotate,
    send,
    spelled,
)
from tests.rules.helpers import offered


def shown(match):
    view, offer = match.view(WEST), match.draft(WEST).offer
    return offer.choices, GAME.describe(view), render.board(GAME, view, offer)


def test_a_new_edition_changes_new_tables_only(monkeypatch):
    old = blowing(Wind.SOUTHEAST, WEST)
    before = shown(old)
    monkeypatch.setitem(EDITIONS, 2, Components(downwind={wind: {SE: (1, 2)} for wind in COMPASS}))

    new = farm(WEST)
    assert rotate(new, NW, Wind.SOUTHEAST)[0].endswith("into SE (space 2 or 3).")
    assert offered(new, WEST) == [Target(SE, PEAR), PASS]
    assert render.board(GAME, new.view(None)) != render.board(GAME, old.view(None))
    send(new, SE, PEAR, APPLE, 6)
    assert (spelled(new, SE), new.state.marks[-1].slot) == ("pAp.", 1)

    assert shown(old) == before
    assert Target(SE, GAP) in offered(old, WEST)
    send(old, SE, PEAR, APPLE, 6)
    assert spelled(old, SE) == "App."
