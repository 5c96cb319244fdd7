"""The computer players."""

from random import Random

from rules.engine.simulation import simulate
from rules.valley import GAME
from rules.valley.components import Wind
from rules.valley.play import Finish
from tests.rules.helpers import play
from tests.rules.valley.positions import A, B, C, position, tomb


def test_the_computer_beats_random_play():
    report = simulate(GAME, ["casual", "random"], games=80, seed=1, options={})
    assert report.wins_by_player[0] > 0.62


def targets_of_b(*tombs):
    """A has had this round's card and C has not, and the deck ends with a full round."""
    match = position(*tombs, deck="Y2* " + "P5 " * 28, winds=[Wind.SAND_OPPONENT])
    play(match, A, Finish.HOLD)
    offer = match.offer(match.waiting[B])
    return {GAME.casual(match.view(B), offer, Random(seed)) for seed in range(20)}


def test_a_seat_is_not_aimed_at_for_having_drawn_earlier_in_the_round():
    assert targets_of_b(tomb("R1 B2 G5 Y5"), tomb(), tomb()) == {A, C}


def test_the_wind_is_aimed_at_the_leader_or_at_a_tomb_that_it_buries():
    assert targets_of_b(tomb("R1 B2 G5 Y5"), tomb(), tomb(artifacts=1)) == {C}
    assert targets_of_b(tomb("R1 B2 G5 Y5", sand=2), tomb(), tomb(artifacts=1)) == {A}
