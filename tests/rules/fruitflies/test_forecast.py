"""The house rule that rolls each wind a turn ahead."""

from random import Random

import render
from rules.engine.search import strong
from rules.fruitflies import GAME
from rules.fruitflies.components import Wind
from rules.fruitflies.orchard import Target
from tests.rules.fruitflies.positions import EAST, GAP, NW, SW, WEST, farm, rotate
from tests.rules.helpers import new_match


def foreseen(west, east, **fields):
    match = farm(WEST, edition=2, **fields)
    match.state.forecast = (west, east)
    return match


def test_it_is_off_by_default_and_recommended():
    assert new_match(GAME, 2).state.forecast == ()
    assert len(new_match(GAME, 2, **GAME.recommended).state.forecast) == 2


def test_the_forecast_wind_blows_and_the_next_is_rolled_at_once():
    match = foreseen(Wind.EAST, Wind.CALM)
    assert rotate(match, NW, Wind.TORNADO) == [
        "A rotated NW. As forecast: the wind blew **east**, into NE and SE.",
        "The forecast for A's next turn: tornado.",
    ]
    assert (match.state.wind, match.state.forecast) == (Wind.EAST, (Wind.TORNADO, Wind.CALM))


def test_everyone_is_shown_the_forecast():
    one, other = (foreseen(Wind.EAST, wind).view(None) for wind in (Wind.NORTH, Wind.SOUTH))
    assert "next wind: north." in GAME.describe(one)
    assert render.board(GAME, one) != render.board(GAME, other)


def test_the_strong_player_fills_the_gap_that_would_lose_next_turn():
    match = foreseen(Wind.SOUTH, Wind.SOUTHWEST, nw="aap.", sw="ooo.", ne="bbp.")
    match.state.due[EAST] = match.state.orchard.home(EAST)[0]
    rotate(match, NW, Wind.CALM)
    view, offer = match.view(WEST), match.draft(WEST).offer
    assert GAME.casual(view, offer, Random(0)) != Target(SW, GAP, 3)
    assert strong(GAME, view, offer, Random(0), lambda done: done < 100) == Target(SW, GAP, 3)
