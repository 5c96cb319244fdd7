"""Challenges, lost turns and theft."""

import pytest

from rules.magic.components import Item, Place, Spell
from rules.magic.duels import Challenge, StealBack
from rules.magic.play import EndTurn
from rules.magic.spells import Attack, Enchant
from tests.rules.helpers import offered, play
from tests.rules.magic.positions import (
    MONSTER,
    SILK,
    SILVER,
    A,
    B,
    C,
    change,
    go,
    meeting,
    options,
    turn_of_a,
)


def gold(match):
    return [wizard.gold for wizard in match.state.wizards[:2]]


@pytest.mark.parametrize("rolls", [(4, 3), (3, 3), (3, 4)])
def test_a_margin_under_2_does_nothing_and_costs_no_die(rolls):
    match = meeting(rolls)
    assert "nothing came of it" in play(match, A, Challenge(B))[0]
    assert (gold(match), match.state.turn.dice) == ([2, 3], (1, 1))
    assert not any(wizard.dazed for wizard in match.state.wizards)


def test_a_shielded_winner_steals_and_the_loser_misses_this_rounds_turn():
    match = meeting((4, 3), shielded=True)
    play(match, A, Challenge(B), "gold", EndTurn())
    assert gold(match) == [3, 2]
    assert "B missed a turn, dazed from a lost duel." in play(match, C, EndTurn())
    assert not match.state.wizards[B].dazed


def test_a_challenger_who_loses_is_robbed_plays_on_and_misses_the_next_round():
    match = meeting((1, 3))
    play(match, A, Challenge(B))
    assert play(match, B, "gold") == ["B took 1 gold from A."]
    assert gold(match) == [1, 4]
    for seat in (A, C, B):
        play(match, seat, EndTurn())
    play(match, match.state.chooser, A)
    assert set(match.waiting) == {C}


def test_two_lost_duels_cost_one_turn():
    match = meeting((1, 6, 1, 6))
    for seat in (B, C):
        match.give_order(seat, "theft", "gold")
    play(match, A, Challenge(B), Challenge(C))
    missed = []
    for _ in range(12):
        (seat,) = match.waiting
        missed += play(match, seat, EndTurn() if match.state.turn else seat)
    assert match.state.round > 3
    assert missed.count("A missed a turn, dazed from a lost duel.") == 1


def test_each_rival_may_be_challenged_once_a_turn():
    match = meeting((3, 3))
    play(match, A, Challenge(B))
    go(match, Place.MINE)
    go(match, Place.GLACIER)
    assert options(match, Challenge) == [Challenge(C)]


def test_a_challenge_needs_a_move_and_is_given_up_by_attacking_a_monster():
    assert options(turn_of_a([1, 1, 1], Place.GLACIER), Challenge) == []
    match = turn_of_a([1, 4, 4], Place.MEADOW, {Place.FOREST: MONSTER["Hydra"]})
    change(match, B, place=Place.FOREST)
    go(match, Place.FOREST)
    assert options(match, Challenge) == [Challenge(B)]
    play(match, A, Attack(Spell.FIRE, 4))
    assert options(match, Challenge) == []


@pytest.mark.parametrize("spell", [Spell.LUCK, Spell.SHIELD, Spell.FLY])
def test_luck_shield_and_fly_keep_the_duel_on_arrival(spell):
    match = turn_of_a([1, 1, 5], Place.MINE, spells=(Spell.FIRE, spell))
    go(match, Place.GLACIER)
    play(match, A, Enchant(spell, 5))
    assert options(match, Challenge) == [Challenge(B), Challenge(C)]


def test_the_academy_is_no_refuge_and_the_step_after_a_kill_is_a_move():
    match = turn_of_a([1, 1, 2], Place.FOREST, {Place.FOREST: MONSTER["Wolf"]})
    change(match, B, place=Place.MEADOW)
    change(match, C, place=Place.ACADEMY)
    play(match, A, Attack(Spell.FIRE, 2), Place.MEADOW)
    assert options(match, Challenge) == [Challenge(B)]
    go(match, Place.ACADEMY)
    assert options(match, Challenge) == [Challenge(C)]


def test_no_die_is_rolled_until_the_challenge_is_committed():
    preview = meeting((6, 1)).preview(A, "Act.Challenge.1")
    assert preview.final
    assert preview.events == []


def test_the_winner_may_take_one_thing_that_she_lacks_or_nothing():
    match = meeting((6, 1), items=(Item.RUBY,), cargo=(SILVER,))
    change(match, B, items=(Item.RUBY, Item.BOOTS), cargo=(SILK, SILVER))
    play(match, A, Challenge(B))
    assert offered(match, A) == ["gold", SILK, Item.BOOTS, None]
    play(match, A, Item.BOOTS)
    assert [each.items for each in match.state.wizards[:2]] == [
        (Item.RUBY, Item.BOOTS),
        (Item.RUBY,),
    ]


def test_cargo_stolen_at_its_destination_is_delivered():
    match = meeting((6, 1), Place.CASTLE)
    change(match, B, cargo=(SILK,))
    assert play(match, A, Challenge(B), SILK)[-1] == "A delivered the silk: **2 gold**."
    assert gold(match) == [4, 3]


def test_nobody_is_asked_to_rob_an_empty_purse():
    match = meeting((1, 6), gold=0)
    match.give_order(B, "theft", "ask")
    assert play(match, A, Challenge(B))[-1] == "B took nothing from A."


def test_a_winning_defender_is_asked_what_to_take():
    match = meeting((1, 6))
    play(match, A, Challenge(B))
    assert match.waiting == {B: StealBack(B, A)}
    play(match, B, None)
    assert (gold(match), set(match.waiting)) == ([2, 3], {A})


def test_a_duel_is_confirmed_once_by_each_who_chooses():
    won, lost = meeting((6, 1)), meeting((1, 6))
    for match in (won, lost):
        assert match.preview(A, "Act.Challenge.1").needs_confirming
        match.state.turn.dice, match.state.turn.challenged = (), (C,)
        play(match, A, Challenge(B))
    assert won.preview(A, "Steal.gold").final
    assert not won.preview(A, "Steal.gold").needs_confirming
    assert lost.preview(B, "StealBack.gold").needs_confirming
