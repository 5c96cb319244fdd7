"""The computer players."""

import pytest

from rules.engine.simulation import simulate
from rules.leaves import GAME
from rules.leaves.prospects import prospects, read_hidden_wind
from tests.rules.helpers import new_match, play
from tests.rules.leaves.positions import about_to_blow, any_card, at, wind


def test_the_computer_beats_random_play():
    assert simulate(GAME, ["casual", "random"], 40, 0, {}).wins_by_player[0] >= 0.7


@pytest.mark.parametrize("turns_before", [0, 1])
def test_the_strong_player_imagines_a_hidden_wind_that_suits_its_owner(turns_before):
    match = about_to_blow("North 1", ["a5", "j5"], ["e5"])
    for _ in range(turns_before):
        any_card(match)
    state, owner = match.state, turns_before
    toward, away = ("West", "East") if owner == 0 else ("East", "West")
    held = [wind(f"{away} 4"), wind(f"{toward} 4"), wind(f"{away} 6")]
    state.hands[owner], state.queued[owner] = list(held), wind("South 2")
    state.deck = [wind("North 1"), wind("South 1")]
    read_hidden_wind(state, 1 - owner)
    assert state.queued == {owner: held[1]}
    assert state.hands[owner] == [held[0], wind("South 2"), held[2]]


@pytest.mark.parametrize("seats", GAME.seats)
def test_placing_a_child_hardly_moves_the_prospects(seats):
    match = new_match(GAME, seats)
    for seat, square in enumerate(["e5", "a1", "h8", "e6", "j3"][: seats - 1]):
        play(match, seat, at(square))
        chances = [prospects(match.state, each) for each in range(seats)]
        assert sum(chances) == pytest.approx(1)
        assert chances == pytest.approx([1 / seats] * seats, abs=0.05)


def test_the_prospects_still_tell_a_good_first_square_from_a_bad_one():
    def after(square):
        match = new_match(GAME, 4)
        play(match, 0, at("c3"))
        play(match, 1, at(square))
        return prospects(match.state, 1)

    assert after("h8") > max(after("j10"), after("d4"))
