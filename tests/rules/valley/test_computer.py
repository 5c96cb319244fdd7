"""The computer players."""

from rules.engine.simulation import simulate
from rules.valley import GAME


def test_the_computer_beats_random_play():
    report = simulate(GAME, ["casual", "random"], games=80, seed=1, options={})
    assert report.wins_by_player[0] > 0.62
