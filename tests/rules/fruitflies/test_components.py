"""Editions of the board."""

import render
from rules.fruitflies import GAME
from rules.fruitflies.components import COMPASS, EDITIONS, Components, Wind
from rules.fruitflies.orchard import Target
from tests.rules.fruitflies.positions import (
    APPLE,
    GAP,
    PASS,
    PEAR,
    SE,
    WEST,
    blowing,
    send,
    spelled,
)
from tests.rules.helpers import dice, offered, play


def shown(match):
    view, offer = match.view(WEST), match.draft(WEST).offer
    return offer.choices, GAME.describe(view), render.board(GAME, view, offer)


def test_a_new_edition_changes_new_tables_only(monkeypatch):
    old = blowing(Wind.SOUTHEAST, WEST)
    before = shown(old)
    board = Components(downwind={wind: {SE: (1, 2)} for wind in COMPASS})
    monkeypatch.setitem(EDITIONS, 99, board)

    new = blowing(Wind.SOUTHEAST, WEST, edition=max(EDITIONS))
    assert offered(new, WEST) == [Target(SE, PEAR, 1), Target(SE, PEAR, 2), PASS]
    assert render.board(GAME, new.view(None)) != render.board(GAME, old.view(None))
    new.chance = dice(6)
    play(new, WEST, Target(SE, PEAR, 1), APPLE)
    assert (spelled(new, SE), new.state.marks[-1].slot) == ("pAp.", 1)

    assert shown(old) == before
    assert Target(SE, GAP) in offered(old, WEST)
    send(old, SE, PEAR, APPLE, 6)
    assert spelled(old, SE) == "App."
