"""What the last turns and the last position show."""

import pytest

import render
from rules.leaves import GAME
from rules.leaves.components import TURN_LIMIT
from tests.rules.leaves.positions import about_to_blow, any_card, dealt, leaves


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


@pytest.mark.parametrize(
    ("in_bag", "turns", "said"),
    [
        (11, 0, ""),
        (10, 0, "The game ends when the bag is empty, and it is down to 10 leaves."),
        (1, 0, "The game ends when the bag is empty, and it is down to 1 leaf."),
        (11, TURN_LIMIT - 3, ""),
        (11, TURN_LIMIT - 2, "This is your last turn: the game is scored after 200."),
    ],
)
def test_the_warning_says_how_near_the_end_is(in_bag, turns, said):
    match = dealt("a1", "j10")
    match.state.in_bag, match.state.turns = in_bag, turns
    assert GAME.warning(match.view(0)) == said


@pytest.mark.parametrize(("in_bag", "sure"), [(6, True), (5, False)])
def test_a_card_is_only_promised_to_blow_if_the_game_must_last_that_long(in_bag, sure):
    match = about_to_blow("North 1", ["e5", "j10"], ["e4"] * 5)
    match.state.in_bag = in_bag
    assert ("if the game goes on" not in match.waiting[1].question(match.view(1))) is sure
    any_card(match)
    assert bool(match.waiting) is sure


def test_a_recap_counts_the_bag_down():
    match = about_to_blow("North 1", ["e5", "j10"], ["e4", "a1"])
    assert any_card(match)[-1].endswith(". The bag holds 19.")
