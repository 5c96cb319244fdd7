"""Labels and text twins."""

from random import Random

import pytest

from rules.altania import GAME
from rules.altania.components import Tile
from tests.rules.altania.positions import BY_NAME, A, B, at, begin, empty_piles, pick, put, table
from tests.rules.helpers import new_match, offered


def test_the_best_armed_mecha_is_described_within_a_choice():
    match = table(kr=99)
    empty_piles(match, 0)
    match.state.piles[4] = match.state.piles[4]._replace(top=BY_NAME["Titan"], size=1)
    assert len(match.waiting[A].label(match.view(A), 4).detail) <= 100


def test_the_sheets_are_the_city_the_market_and_each_side():
    match = table()
    put(match, B, "d4", "Wasp", "Anvil", damage=1)
    sheets = GAME.sheets(match.view(None))
    assert list(sheets)[:2] == ["Whole city", "Market"]
    assert list(sheets)[2:] == ["<seat 0>'s stacks", "<seat 1>'s stacks"]
    assert "Wasp and Anvil. Health 9, move 2, damage 1" in sheets["<seat 1>'s stacks"]


def labels_for_a_wasp_on_b1():
    match = table(kr=4)
    match.state.tiles |= {at("b2"): Tile.FACTORY, at("c1"): Tile.FACTORY}
    wasp = put(match, A, "b1", "Wasp")
    put(match, A, "b2", "Dart")
    put(match, B, "d1", "Terrier")
    begin(match)
    pick(match, wasp)
    view = match.view(A)
    return {str(each): match.waiting[A].label(view, each) for each in offered(match, A)}, view


def test_only_a_square_that_adds_income_promises_any():
    labels, _ = labels_for_a_wasp_on_b1()
    assert labels["c1"].detail == "Factory, 3 Kr a turn"
    assert labels["b2"].detail == "Factory, no extra Kr; makes a stack of 2 for good, if they stay"
    assert labels["a1"].detail == "Home Base, no extra Kr; repairs 2"


def test_an_attack_names_its_target_and_a_confirmation_the_whole_move():
    labels, _ = labels_for_a_wasp_on_b1()
    assert labels["d1"].text == "d1: attack <seat 1>'s Terrier"
    assert labels["c1"].move == "Wasp to c1"


def test_the_text_twin_shows_a_move_that_is_half_made():
    _, view = labels_for_a_wasp_on_b1()
    assert "The Wasp on b1 is about to move." in GAME.describe(view)


@pytest.mark.parametrize("seats", [2, 5])
def test_every_question_is_a_line_in_bold(seats):
    match, rng = new_match(GAME, seats), Random(seats)
    while waiting := match.waiting:
        ((seat, decision),) = waiting.items()
        view, choices = match.view(seat), offered(match, seat)
        (asks,) = (line for line in decision.question(view).splitlines() if "?" in line)
        assert ". " not in asks
        assert asks == f"**{asks.strip('*')}**"
        for choice in choices:
            assert len(decision.label(view, choice).detail) <= 100
        match.play(decision, rng.choice(choices))
