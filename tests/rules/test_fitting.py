"""The tool that fits the strong players' weights."""

import importlib
import math

import pytest

from rules import GAMES
from tools.fit_prospects import SCORE, STUDIES, WIN, Career, careers, fit


def leads_in(game, games):
    played = (careers(GAMES[game], STUDIES[game], "test", number) for number in range(games))
    return [leads for each in played for career in each for leads in career.leads]


def weights_of(game):
    return importlib.import_module(f"rules.{game}.weights").WEIGHTS


def test_it_recovers_known_odds():
    played = [Career([{"lead": 1}], result) for result in (1, 1, 1, 0) * 400]
    assert fit(played, WIN)["lead"] == pytest.approx(math.log(3), abs=0.02)


def test_it_recovers_known_weights_from_a_games_positions():
    weights = weights_of("valley")
    played = [
        Career([leads], sum(weights[name] * lead for name, lead in leads.items()))
        for leads in leads_in("valley", 60)
    ]
    assert fit(played, SCORE) == pytest.approx(weights, abs=0.05)


@pytest.mark.parametrize("game", STUDIES)
def test_every_feature_in_a_game_has_a_weight(game):
    seen = {name for leads in leads_in(game, 4) for name in leads}
    assert set() < seen <= set(weights_of(game))


def test_every_game_with_weights_has_a_study():
    fitted = {game.id for game in GAMES.values() if (game.folder / "weights.py").is_file()}
    assert fitted == set(STUDIES)
