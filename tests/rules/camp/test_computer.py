"""The casual computer player."""

from rules.camp import GAME
from rules.engine.simulation import simulate


def test_the_computer_beats_random_play():
    assert simulate(GAME, ["casual", "random"], 40, 0, {}).wins_by_player[0] >= 0.75
