"""The computer players."""

import pytest

from rules.duchies import GAME
from rules.engine.simulation import simulate


@pytest.mark.parametrize("loot", ["each", "shared"])
def test_the_computer_beats_random_play(loot):
    report = simulate(GAME, ["casual", "random", "random"], 15, 1, {"loot": loot})
    assert report.wins_by_player[0] >= 0.7
