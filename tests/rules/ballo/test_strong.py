"""The strong computer player as a clown."""

from random import Random

from rules.ballo import GAME
from rules.engine.search import strong
from tests.rules.ballo.tables import ANN, K, follies


def tents_chosen(match):
    view, offer = match.view(ANN), match.offer(match.waiting[ANN])
    return {strong(GAME, view, offer, Random(seed), lambda done: done < 40) for seed in range(10)}


def test_no_lucky_playout_makes_it_bury_a_run():
    match = follies([K, 4, 4], [(8, 7, 6), (2,), (11, 10), (5, 4)])
    assert tents_chosen(match) == {1}


def test_it_covers_the_run_that_another_tent_repeats():
    match = follies([K, 4, 4], [(11, 10), (6, 5), (7, 6, 5), (9, 8)])
    for tent in range(4):
        match.state.tent_dice = tuple(6 if each == tent else 1 for each in range(4))
        assert tents_chosen(match) == {1}
