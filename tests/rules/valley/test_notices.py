"""What a hosted table tells its players about orders."""

import pytest

from hosting.actions import progress
from hosting.model.messages import CHANNEL
from rules.engine.chance import KeyedChance
from rules.valley.play import Finish
from tests.cogs.limits import table_at
from tests.rules.helpers import play
from tests.rules.valley.positions import A, B, C, D, buried, position, tomb


def hosted(match):
    match.chance = KeyedChance(b"valley")
    match.moves.clear()
    return table_at(match)


def answer(table, seat, choice):
    with progress.step(table, seat, in_person=True) as match:
        match.choose(seat, match.waiting[seat].key(choice))


def test_a_bid_that_an_order_outbids_at_once_is_posted():
    match = position(tomb(), tomb(), buried(5), buried(5))
    match.orders[C]["bid"], match.orders[D]["bid"] = "ask", "4"
    play(match, A, Finish.HOLD)
    table = hosted(match)
    before = table.delivery(CHANNEL).owed
    answer(table, C, 1)
    assert (list(match.waiting), match.state.auction.bid) == ([C], 2)
    assert table.delivery(CHANNEL).owed > before


@pytest.mark.parametrize("hand", ["R1 B2 G5", ""], ids=["answered", "passing by themselves"])
def test_a_hold_runs_out_without_a_notice(hand):
    match = position(tomb(hand), tomb(), turn=B)
    (menu,) = (menu for menu in match.order_menus(A) if menu.id == "hold")
    match.give_order(A, "hold", list(menu.values)[1])
    table = hosted(match)
    while A not in match.waiting:
        answer(table, B, Finish.HOLD)
    assert not [entry for entry in table.new_entries if "cancelled" in entry.text]
    assert match.orders[A]["hold"] == "no"


def test_a_bid_that_is_too_low_or_too_high_says_why():
    match = position(tomb(), tomb(), buried(5), buried(5))
    play(match, A, Finish.HOLD)
    play(match, C, 2)
    why = match.waiting[D].why_not(match.view(D), ["bid", "1"])
    assert why == "A bid must be more than 2, and you hold 5 artifacts."
