"""Standing orders."""

import pytest

from rules.engine.rehearsal import NotOffered
from tests.rules.ballo.positions import ANN, BOB, CLEO, JOKER, big_top, follies
from tests.rules.helpers import play


def order(match, seat, words):
    (menu,) = match.order_menus(seat)
    (value,) = [value for value, text in menu.values.items() if text.startswith(words)]
    match.give_order(seat, menu.id, value)
    return value


def test_an_order_places_the_card_if_the_top_is_unchanged_and_reads_like_a_move_by_hand():
    ordered, by_hand = (follies([5, 8, 3], [[], [], [9], []]) for _ in range(2))
    order(ordered, BOB, "In tent 3 if its top is still this 9")
    assert play(ordered, ANN, 0) == play(by_hand, ANN, 0) + play(by_hand, BOB, 2)
    assert list(ordered.waiting) == [CLEO]


def test_an_order_asks_if_the_top_has_changed():
    match = follies([5, 8, 3], [[], [], [9], []])
    order(match, BOB, "In tent 3 if")
    play(match, ANN, 2)
    assert list(match.waiting) == [BOB]


def test_an_order_can_ignore_the_top():
    match = follies([5, 8, 3], [[], [], [9], []])
    order(match, BOB, "In tent 3, whatever")
    play(match, ANN, 2)
    assert match.state.tents[2] == [9, 5, 8]


@pytest.mark.parametrize("words", ["In tent 3 if", "In tent 3, whatever"])
@pytest.mark.parametrize("used", [True, False])
def test_an_order_never_carries_over_to_a_later_card(words, used):
    match = follies([5, 9], [[], [], [9], []])
    value = order(match, BOB, words)
    if not used:
        match.orders[BOB].clear()
    play(match, ANN, 0)
    if not used:
        play(match, BOB, 0)
        match.orders[BOB]["tent"] = value
    play(match, ANN, 0)
    assert (match.state.trip, list(match.waiting)) == (2, [BOB])
    with pytest.raises(NotOffered):
        match.give_order(BOB, "tent", value)


def test_a_clown_with_no_card_has_no_order_to_give():
    match = follies([5, 8])
    play(match, ANN, 0)
    assert match.order_menus(ANN) == []


def jokers_turn(chips, order=None):
    """Ann and Bob have each paid 1, and a card still fits the Big Top."""
    match = big_top([7], [[8], [], [], []], chips, dice=(1, 1))
    if order:
        match.give_order(JOKER, "showdown", order)
    play(match, ANN, None)
    play(match, BOB, None)
    return match


@pytest.mark.parametrize(
    ("order", "when_level", "when_ahead"),
    [(None, [ANN], [JOKER]), ("ask", [JOKER], [JOKER]), ("when ahead", [ANN], [])],
)
def test_the_joker_is_asked_before_a_showdown_unless_he_gave_an_order(
    order, when_level, when_ahead
):
    assert list(jokers_turn([6, 5, 5], order).waiting) == when_level
    assert list(jokers_turn([7, 5, 5], order).waiting) == when_ahead


def test_the_joker_is_offered_his_order_beside_the_question():
    match = jokers_turn([7, 5, 5])
    order = match.waiting[JOKER].order
    assert match.ordered_key(JOKER, order, "when ahead") == "PassOrCall.showdown"
