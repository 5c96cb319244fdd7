"""Standing orders, and what a pause may tell."""

from itertools import product

import pytest

from rules.engine.match import newly_waited_for
from rules.engine.simulation import play_out
from rules.valley import GAME
from rules.valley.components import Wind
from rules.valley.digging import Bid
from rules.valley.orders import SCORE, WAKE
from rules.valley.play import Finish
from tests.rules.helpers import play, told
from tests.rules.valley.positions import (
    A,
    B,
    C,
    D,
    before_wind,
    buried,
    cards,
    each,
    position,
    tomb,
)

HOLD = Finish.HOLD


def hold_for(match, seat, turns):
    (menu,) = (menu for menu in match.order_menus(seat) if menu.id == "hold")
    match.give_order(seat, "hold", list(menu.values)[turns])


def test_a_buried_player_is_asked_to_bid():
    match = position(tomb(), tomb(), buried(3), buried(4))
    play(match, A, HOLD)
    assert match.waiting == {C: Bid(C, 0)}
    assert match.waiting[C].order == "bid"


def test_an_auction_between_limits_costs_no_wait():
    match = position(tomb(), tomb(), buried(3), buried(4))
    for seat in (C, D):
        match.give_order(seat, "bid", "1")
    story = play(match, A, HOLD)
    assert story[1:5] == [
        "C and D must bid for the digging team.",
        "C bid 1.",
        "D dropped out.",
        "C was dug out for 1 artifact.",
    ]
    assert newly_waited_for([A], match.waiting, A, match.moves) == {B}


def test_no_bid_of_the_computers_is_waited_for():
    games = [play_out(GAME, ["random"] * 5, {}, str(seed)).match for seed in range(30)]
    bids = [move for match in games for move in match.moves if isinstance(move.decision, Bid)]
    assert len(bids) > 10
    assert all(move.automatic for move in bids)


def test_limits_bid_by_the_smallest_raise_and_read_like_bids_by_hand():
    by_order, by_hand = (position(tomb(), tomb(), buried(5), buried(5)) for _ in range(2))
    for seat, limit in ((C, "2"), (D, "4")):
        by_order.give_order(seat, "bid", limit)
        by_hand.give_order(seat, "bid", "ask")
    play(by_order, A, HOLD)
    for seat, choice in ((A, HOLD), (C, 1), (D, 2), (C, 0)):
        play(by_hand, seat, choice)
    assert each(by_order, "artifacts") == [0, 0, 5, 3]
    assert told(by_order.moves) == told(by_hand.moves)


@pytest.mark.parametrize("wind", [Wind.SAND_SELF, Wind.SAND_OPPONENT])
@pytest.mark.parametrize("sand", [0, 1])
def test_under_no_orders_does_a_pause_show_whether_a_hand_holds_a_set(wind, sand):
    def seen_with(hand, score, turns, wake):
        match = before_wind(wind, tomb(hand, sand=sand), tomb())
        match.orders[A] = {"score": score, "wake": wake}
        hold_for(match, A, turns)
        story = play(match, B, HOLD)
        paused = dict(match.waiting)
        return paused, (story, match.view(None)) if A in paused else None

    for orders in product(SCORE.values, (0, 1), WAKE.values):
        assert seen_with("R4 B4 G4 Y4", *orders) == seen_with("R4 B4 G5 Y5", *orders)


def test_holding_a_set_reads_like_having_none():
    with_set, without = (position(tomb(hand), tomb()) for hand in ("R4 B4 G4", "R4 B4 G1"))
    assert play(with_set, A, HOLD) == play(without, A, HOLD)


def test_a_hold_counts_only_the_turns_that_it_answers_and_then_ends():
    match = position(tomb("R5"), tomb(), turn=B)
    hold_for(match, A, 2)
    for _ in range(3):
        play(match, B, HOLD)
        assert list(match.waiting) == [B]
    assert match.orders[A] == {"hold": "no"}
    play(match, B, HOLD)
    assert list(match.waiting) == [A]
    assert len(match.state.tombs[A].hand) == 5


def hold_of_the_first_release(match, seat, last_turn):
    match.orders[seat] = {"hold": str(last_turn)}
    for step in GAME.upgrades_since(1):
        match.orders[seat] = step.orders(match.orders[seat])
    match.settle()


@pytest.mark.parametrize(("turn", "seat", "last_turn"), [(10, A, 8), (10, B, 9), (11, B, 1)])
def test_a_hold_that_ran_out_before_an_upgrade_stays_spent(turn, seat, last_turn):
    match = position(tomb(), tomb(), turn=turn)
    hold_of_the_first_release(match, seat, last_turn)
    assert match.moves == []
    for now in range(turn, turn + 4):
        assert list(match.waiting) == [now % 2]
        play(match, now % 2, HOLD)


@pytest.mark.parametrize("turns", [1, 3, 6])
def test_a_hold_keeps_the_turns_that_it_had_left_at_an_upgrade(turns):
    match = position(tomb(), tomb(), turn=10)
    hold_of_the_first_release(match, B, 9 + 2 * turns)
    while list(match.waiting) == [A]:
        play(match, A, HOLD)
    assert match.state.turn == 11 + 2 * turns


def test_a_hold_answers_the_turn_that_is_waiting():
    match = position(tomb(), tomb())
    hold_for(match, A, 1)
    play(match, B, HOLD)
    assert list(match.waiting) == [A]


@pytest.mark.parametrize(
    ("wake", "wind", "sand", "woken"),
    [
        ("struck", Wind.SAND_SELF, 0, True),
        ("struck", Wind.SAND_OPPONENT, 2, False),
        ("danger", Wind.SAND_SELF, 0, False),
        ("danger", Wind.SAND_OPPONENT, 2, True),
        ("storm", Wind.SAND_OPPONENT, 0, True),
        ("never", Wind.SAND_SELF, 1, False),
    ],
)
def test_public_events_wake_a_holding_player(wake, wind, sand, woken):
    match = before_wind(wind, tomb(sand=sand), tomb())
    hold_for(match, A, 3)
    match.give_order(A, "wake", wake)
    play(match, B, HOLD)
    assert (A in match.waiting) == woken


def test_a_wind_in_another_turn_wakes_a_holding_player_once():
    match = before_wind(Wind.SAND_OPPONENT, tomb(), tomb())
    play(match, B, HOLD)
    hold_for(match, B, 3)
    for seat in (A, B, A):
        assert list(match.waiting) == [seat]
        play(match, seat, HOLD)
    assert list(match.waiting) == [A]


@pytest.mark.parametrize(
    ("order", "sand", "found"), [("1", 0, 6), ("2", 1, 5), ("3", 1, 3), ("3", 2, 6)]
)
def test_sets_are_played_from_a_worth_or_at_two_sand(order, sand, found):
    match = position(tomb("R1 B1 G1 R4 B4 G4 R5 B5 G5", sand=sand), tomb())
    match.give_order(A, "score", order)
    assert each(match, "artifacts") == [found, 0]
    assert list(match.waiting) == [B]


def test_a_hold_comes_before_the_order_to_play_sets():
    match = position(tomb("R1 B1 G1"), tomb(), turn=B)
    match.give_order(A, "score", "1")
    hold_for(match, A, 1)
    play(match, B, HOLD)
    assert set(cards("R1 B1 G1")) <= set(match.state.tombs[A].hand)


@pytest.mark.parametrize(("order", "sand"), [("leader", [0, 1, 0]), ("hand", [0, 0, 1])])
def test_a_wind_is_aimed_by_preference(order, sand):
    match = before_wind(Wind.SAND_OPPONENT, tomb(), tomb("R1", artifacts=2), tomb(artifacts=1))
    match.give_order(A, "target", order)
    play(match, C, HOLD)
    assert each(match, "sand") == sand
