"""What the last position shows."""

import render
from rules.leaves import GAME
from tests.rules.leaves.positions import dealt, leaves


def finished(*missions):
    """A has more in leaves, and B has the variety."""
    match = dealt("a1", "j10")
    state = match.state
    state.collections = [leaves("red oak 4", "red oak 4"), leaves("red elm 1", "green oak 2")]
    state.missions, state.in_bag = list(missions), 0
    return match


def test_the_last_standings_are_the_result():
    match = finished("Allergy", "Mulch")
    view = match.view(None)
    assert match.outcome.merit == [(14,), (14,)]
    assert [GAME.status(view, seat) for seat in range(2)] == ["14 points", "14 points"]
    assert "<seat 1> 14 (3 from leaves)" in GAME.describe(view)


def test_the_last_picture_counts_the_missions():
    met, missed = finished("Allergy", "Mulch"), finished("Giants", "Mulch")
    assert render.board(GAME, met.view(None)) != render.board(GAME, missed.view(None))


def test_until_then_the_standings_give_no_mission_away():
    match = finished("Allergy", "Mulch")
    match.state.in_bag = 1
    assert [GAME.status(match.view(None), seat) for seat in range(2)] == ["8 points", "3 points"]
