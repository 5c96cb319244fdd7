"""The computer players as clowns."""

from random import Random

import pytest

from rules.ballo import GAME
from rules.engine.search import strong
from rules.engine.simulation import simulate
from tests.rules.ballo.positions import ANN, FAIR, JOKER, K, big_top, follies


def tents_chosen(match):
    view, offer = match.view(ANN), match.offer(match.waiting[ANN])
    return {strong(GAME, view, offer, Random(seed), lambda done: done < 40) for seed in range(10)}


def test_no_lucky_playout_makes_the_strong_player_bury_a_run():
    match = follies([K, 4, 4], [(8, 7, 6), (2,), (11, 10), (5, 4)])
    assert tents_chosen(match) == {1}


def test_the_strong_player_covers_the_run_that_another_tent_repeats():
    match = follies([K, 4, 4], [(11, 10), (6, 5), (7, 6, 5), (9, 8)])
    for tent in range(4):
        match.state.tent_dice = tuple(6 if each == tent else 1 for each in range(4))
        assert tents_chosen(match) == {1}


def test_casual_clowns_beat_the_joker_far_more_often_than_random_ones():
    casual, random = (simulate(GAME, [kind] * 4, 60, 1, FAIR) for kind in ("casual", "random"))
    assert casual.wins_by_seat[JOKER] < 0.5 < 0.7 < random.wins_by_seat[JOKER]


def test_a_casual_clown_remembers_one_covered_card_a_tent_and_a_strong_one_all():
    def choices(tents):
        match = big_top([7], tents, [3, 20, 20])
        view, offer = match.view(ANN), match.offer(match.waiting[ANN])
        thought = strong(GAME, view, offer, Random(0), lambda done: done < 20)
        return GAME.casual(view, offer, Random(0)).tents, thought.tents

    assert choices([[2, 8], [9, 8], [], []])[0] == (1,)
    assert choices([[11, 10, 9, 8], [2, 2, 9, 8], [], []]) == ((0,), (0,))
    casual, thought = choices([[2, 2, 9, 8], [11, 10, 9, 8], [], []])
    assert (casual, thought) == ((0,), (1,))


@pytest.mark.parametrize("seats", [3, 8])
def test_the_recommended_rules_give_the_joker_a_close_game(seats):
    report = simulate(GAME, ["casual"] * seats, 600, 1, GAME.recommended)
    assert 0.35 <= report.wins_by_seat[JOKER] <= 0.65
