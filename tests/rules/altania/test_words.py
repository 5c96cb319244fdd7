"""Labels and text twins."""

from rules.altania import GAME
from tests.rules.altania.positions import BY_NAME, A, B, empty_piles, put, table


def test_the_best_armed_mecha_is_described_within_a_choice():
    match = table(kr=99)
    empty_piles(match, 0)
    match.state.piles[4] = match.state.piles[4]._replace(top=BY_NAME["Titan"], size=1)
    assert len(match.waiting[A].label(match.view(A), 4).detail) <= 100


def test_the_sheets_are_the_market_and_each_side():
    match = table()
    put(match, B, "d4", "Wasp", "Anvil", damage=1)
    sheets = GAME.sheets(match.view(None))
    assert list(sheets) == ["Market", "<seat 0>'s stacks", "<seat 1>'s stacks"]
    assert "Wasp and Anvil. Health 9, move 2, damage 1" in sheets["<seat 1>'s stacks"]
