"""Standing orders."""

import pytest

from rules.magic.components import Item
from rules.magic.duels import Challenge
from tests.rules.helpers import play
from tests.rules.magic.positions import SILK, SILVER, A, B, end_round, meeting, with_gold


def test_the_standing_order_to_start():
    match = with_gold(3, 1, 2)
    match.give_order(B, "starter", "me")
    assert "B chose to start." in end_round(match)
    assert (match.state.round, match.state.turn.seat) == (2, B)


@pytest.mark.parametrize(
    ("order", "owned", "taken"),
    [
        ("gold", {"cargo": (SILK,), "items": (Item.RUBY,)}, "1 gold"),
        ("cargo", {"cargo": (SILK, SILVER), "items": (Item.RUBY,)}, "the silver"),
        ("item", {"cargo": (SILK,), "items": (Item.RUBY,)}, "the Ruby Focus"),
        ("item", {"cargo": (SILK,)}, "1 gold"),
        ("gold", {"gold": 0, "cargo": (SILK,), "items": (Item.RUBY,)}, "the silk"),
    ],
)
def test_a_winning_defender_steals_by_standing_order(order, owned, taken):
    match = meeting((1, 6), **owned)
    match.give_order(B, "theft", order)
    assert play(match, A, Challenge(B))[-1] == f"B took {taken} from A."
    assert set(match.waiting) == {A}
