"""The computer players."""

from rules.engine.simulation import simulate
from rules.kites import GAME
from rules.kites.prospects import prospects
from tests.rules.kites.positions import at, position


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
