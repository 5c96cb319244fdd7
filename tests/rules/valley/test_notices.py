"""What a hosted table tells its players about orders."""

import pytest

from console.contract.screens import table_at
from hosting.actions import progress
from hosting.model.changes import Change
from hosting.model.reasons import Post
from hosting.model.table_parts import Dice
from rules.valley.play import Finish
from tests.rules.helpers import play
from tests.rules.valley.positions import A, B, C, D, buried, position, tomb


def hosted(match):
    table = table_at(match)
    table.dice = Dice(b"valley".hex(), sealed=True)
    match.chance = table.dice.chance()
    match.moves.clear()
    return Change(table)


def answer(change, seat, choice):
    with progress.step(change, seat, in_person=True) as match:
        match.choose(seat, match.waiting[seat].key(choice))


def test_a_bid_that_an_order_outbids_at_once_is_posted():
    match = position(tomb(), tomb(), buried(5), buried(5))
    match.orders[C]["bid"], match.orders[D]["bid"] = "ask", "4"
    play(match, A, Finish.HOLD)
    change = hosted(match)
    answer(change, C, 1)
    assert (list(match.waiting), match.state.auction.bid) == ([C], 2)
    assert Post(change.table.id) in [each.reason for each in change.owed]


@pytest.mark.parametrize("hand", ["R1 B2 G5", ""], ids=["answered", "passing by themselves"])
def test_a_hold_runs_out_without_a_notice(hand):
    match = position(tomb(hand), tomb(), turn=B)
    (menu,) = (menu for menu in match.order_menus(A) if menu.id == "hold")
    match.give_order(A, "hold", list(menu.values)[1])
    change = hosted(match)
    while A not in match.waiting:
        answer(change, B, Finish.HOLD)
    assert not [entry for entry in change.entries if "cancelled" in entry.text]
    assert match.orders[A]["hold"] == "no"


def test_a_bid_that_is_too_low_or_too_high_says_why():
    match = position(tomb(), tomb(), buried(5), buried(5))
    play(match, A, Finish.HOLD)
    play(match, C, 2)
    why = match.waiting[D].why_not(match.view(D), ["bid", "1"])
    assert why == "A bid must be more than 2, and you hold 5 artifacts."
