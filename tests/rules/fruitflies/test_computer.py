"""The casual computer player."""

from rules.engine.simulation import simulate
from rules.fruitflies import GAME


def test_the_computer_wins_three_games_in_four_against_random_play():
    assert simulate(GAME, ["casual", "random"], 100, 1, {}).wins_by_player[0] >= 0.75
