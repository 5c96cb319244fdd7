"""The computer players."""

import pytest

from rules.engine.simulation import simulate
from rules.leaves import GAME
from rules.leaves.prospects import read_hidden_wind
from tests.rules.leaves.positions import about_to_blow, any_card, wind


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
