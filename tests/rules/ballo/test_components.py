"""What we supplied, and its editions."""

from random import Random

from msgspec.structs import replace

import render
from rules.ballo import GAME
from rules.ballo.components import EDITIONS
from rules.engine.chance import QuickChance
from rules.engine.match import Match
from tests.rules.helpers import play, told


def opening(edition=None):
    """The first moves of a game between casual players."""
    match, rng = Match.start(GAME, 3, {}, QuickChance(Random(0)), edition), Random(0)
    for _ in range(8):
        seat, decision = min(match.waiting.items())
        match.play(decision, GAME.casual(match.view(seat), match.offer(decision), rng))
    return match


def shown(match):
    view = match.view(None)
    return told(match.moves), GAME.describe(view), render.board(GAME, view)


def test_a_new_edition_changes_new_games_only(monkeypatch):
    before = shown(opening())
    second = replace(EDITIONS[1], above_the_joker=range(40, 46))
    monkeypatch.setitem(EDITIONS, 2, second)

    match = opening()
    assert "the Joker comes out after 40 to 45" in GAME.describe(match.view(None))
    assert shown(match)[2] != before[2]
    while not match.state.big_top:
        play(match, match.state.turn, 0)
    assert len(match.state.car) <= 12
    assert shown(opening(edition=1)) == before
