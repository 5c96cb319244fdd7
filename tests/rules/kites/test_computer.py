"""The casual computer player."""

from rules.engine.simulation import simulate
from rules.kites import GAME


def test_the_computer_beats_random_play():
    report = simulate(GAME, ["casual", "random"], 20, 1, {})
    assert report.wins_by_player[0] >= 0.9
