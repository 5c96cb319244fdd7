"""The computer players."""

import math
from collections import Counter

import pytest

from rules.engine.simulation import simulate
from rules.kites import GAME
from rules.kites.prospects import facts, prospects
from rules.kites.weights import WEIGHTS
from tests.rules.kites.positions import at, position
from tools.fit_prospects import fit, played


def test_the_computer_beats_random_play():
    report = simulate(GAME, ["casual", "random"], 20, 1, {})
    assert report.wins_by_player[0] >= 0.9


def test_a_token_and_a_six_below_the_apex_each_improve_a_kites_prospects():
    level, holding, poised = (
        position("4 5 6", "4 5 6", kites=kites, wind=6, edition=2)
        for kites in ("e1 g1", "e1 g1", "f16 g1")
    )
    holding.state.tokens[0] = [at("f4")]
    assert prospects(level.state, 0) < prospects(holding.state, 0) < prospects(poised.state, 0)
    assert prospects(poised.state, 0) > 0.9


def test_the_fit_recovers_known_odds():
    games = [([Counter(lead=1)], result) for result in (1, 1, 1, 0) * 200]
    assert fit(games)["lead"] == pytest.approx(math.log(3), abs=0.02)


def test_every_fact_in_a_game_has_a_fitted_weight():
    leads = [lead for number in range(6) for lead in played(GAME, facts, number)[0]]
    assert {name for lead in leads for name in lead} <= set(WEIGHTS)
