"""The choices of Movement that stand for two."""

from random import Random

import pytest

from console.contract.taps import on_a_phone
from rules.altania import GAME
from rules.altania.components import Tile
from rules.altania.movement_decisions import Rest, chosen
from rules.altania.purchase_decisions import Other
from rules.altania.shortcuts import ONE_LIST, Finish, Send
from rules.engine import Dealer
from rules.engine.chance import QuickChance
from tests.rules.altania.positions import A, B, at, begin, empty_piles, move, put, table
from tests.rules.helpers import new_match, offered, play


def after(state, *choices):
    state, dealer = GAME.copy(state), Dealer(QuickChance(Random(0)))
    for choice in choices:
        (decision,) = GAME.decisions(state)
        assert choice in decision.choices(state)
        decision.apply(state, choice, dealer)
    return state, dealer.events


def long_way(state, shortcut):
    if isinstance(shortcut, Send):
        return shortcut.unit, shortcut.to
    return chosen(state).square if state.turn.chosen else Rest.STAY, shortcut.buy


@pytest.mark.parametrize("seats", [2, 4])
def test_a_shortcut_does_just_what_the_long_way_does_and_never_lengthens_a_list(seats):
    match, rng, tried = new_match(GAME, seats), Random(seats), set()
    while waiting := match.waiting:
        ((seat, decision),) = waiting.items()
        choices, state = offered(match, seat), match.state
        for shortcut in (each for each in choices if isinstance(each, Send | Finish)):
            tried.add(type(shortcut))
            assert len(choices) <= ONE_LIST
            assert after(state, shortcut) == after(state, *long_way(state, shortcut))
        match.play(decision, GAME.casual(match.view(seat), match.offer(decision), rng))
    assert tried == {Send, Finish}


def two_miners():
    match = table(kr=20)
    match.state.tiles |= {at("b1"): Tile.LAB, at("b2"): Tile.FACTORY, at("c1"): Tile.METEOROID}
    put(match, A, "b1", "Terrier")
    put(match, A, "g1", "Titan")
    put(match, B, "d1", "Wasp")
    begin(match)
    return match


def test_a_unit_is_offered_richer_mines_home_and_attacks_without_being_picked():
    sends = [each for each in offered(two_miners(), A) if isinstance(each, Send)]
    assert sends == [Send(1, at(square)) for square in ("b2", "a1", "d1")]


def test_units_that_stay_cost_no_taps_and_the_turn_is_still_confirmed():
    match = two_miners()
    for buy in (0, Other.END):
        preview = match.preview(A, match.waiting[A].key(Finish(buy)))
        assert preview.final
        assert preview.needs_confirming


def test_no_shortcut_skips_a_battle():
    match = two_miners()
    move(match, 1, "d1")
    assert not any(isinstance(each, Finish) for each in offered(match, A))


def test_ending_the_turn_warns_of_joins_and_of_the_landing():
    match = table(kr=4)
    put(match, A, "a1", "Wasp")
    put(match, A, "a1", "Dart")
    empty_piles(match, 0, 1)
    begin(match)
    detail = match.waiting[A].label(match.view(A), Finish(Other.END)).detail
    assert detail.startswith("The aliens land. Your units on a1 join for good")
    assert "A formed a Super-Mecha of 2 on a1." in play(match, A, Finish(Other.END))
    assert match.state.landing


def test_a_further_purchase_is_confirmed_only_if_it_brings_the_aliens():
    match = table(kr=99)
    assert match.preview(A, "Purchase.0").needs_confirming
    play(match, A, 0)
    assert not match.preview(A, "Purchase.0").needs_confirming
    empty_piles(match, 5)
    match.state.piles[0] = match.state.piles[0]._replace(size=1)
    assert match.waiting[A].needs_confirming(match.view(A), 0)


def test_an_own_turn_takes_under_six_taps():
    turns = on_a_phone(GAME, 4, games=4).own_turns
    assert sum(turns) / len(turns) < 6
