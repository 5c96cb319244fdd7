"""The standing order for a defender."""

import pytest

from tests.rules.helpers import play, told
from tests.rules.kites.positions import STOP, asked, at, attacked, fly, kite, position


@pytest.mark.parametrize(
    ("order", "hand", "score", "scores", "end"),
    [
        ("highest", "6 4 1", 0, [0, 3], "f8"),
        ("lowest", "6 4 1", 0, [2, 0], "f8"),
        ("retreat", "6 4 1", 0, [2, 0], "f10"),
        ("retreat", "3 1", 0, [2, 0], "e11"),
        ("retreat", "6 4 1", 10, [10, 3], "f8"),
    ],
)
def test_an_order_always_answers_an_attack(order, hand, score, scores, end):
    match = attacked("3", hand, scores=(score, 0), orders={"defence": order})
    assert (match.state.scores, kite(match, 1)) == (scores, end)
    assert asked(match) == {1: "TakeTurn"}


def test_an_order_to_retreat_stands_if_no_card_can_fly():
    match = attacked("3", "5 6", on="e15", orders={"defence": "retreat"})
    assert match.state.scores == [0, 3]


def test_an_order_to_retreat_leaves_ordinary_moves_alone():
    match = position("3 6")
    match.give_order(0, "defence", "retreat")
    play(match, 0, fly("3"), at("e3"))
    assert asked(match) == {0: "SecondCard"}


def test_a_defence_by_order_reads_like_one_by_hand():
    by_hand = attacked("3", "6 4")
    play(by_hand, 1, fly("6"), STOP)
    by_order = attacked("3", "6 4", orders={"defence": "retreat"})
    assert told(by_order.moves) == told(by_hand.moves)


@pytest.mark.parametrize("order", ["highest", "lowest", "retreat"])
def test_an_order_spares_the_pause_whether_or_not_the_hand_can_retreat(order):
    for hand in ("5 6", "5 5"):
        match = attacked("4", hand, orders={"defence": order})
        assert "Defend" in [move.decision.name for move in match.moves[1:] if move.automatic]
