"""Worked cases, rulings and both endings."""

from collections import Counter

import pytest

from rules.fruitflies import GAME
from rules.fruitflies.components import Card, Fruit, Wind
from rules.fruitflies.orchard import Target
from tests.rules.fruitflies.positions import (
    APPLE,
    BANANA,
    EAST,
    GAP,
    NE,
    NW,
    PASS,
    PEAR,
    SE,
    SW,
    WEST,
    blowing,
    farm,
    rotate,
    send,
    spelled,
)
from tests.rules.helpers import Loaded, dice, new_match, offered, play


def result(match):
    return match.outcome.ending, match.outcome.winners


# Set-up and rotation


def test_each_field_starts_with_three_of_its_own_fruit_and_a_gap():
    orchard = new_match(GAME, 2).state.orchard
    for cards, fruit in zip(orchard.fields, orchard.crops, strict=True):
        assert Counter(cards) == {Card(fruit): 3, None: 1}
    assert [orchard.spares(fruit) for fruit in Fruit] == [7] * 4


def test_sides_fruits_and_gaps_are_random():
    orchards = [new_match(GAME, 2, seed).state.orchard for seed in range(40)]
    assert {orchard.west for orchard in orchards} == {0, 1}
    assert {orchard.crops[NW] for orchard in orchards} == set(Fruit)
    assert {orchard.fields[SE].index(None) for orchard in orchards} == {0, 1, 2, 3}


def test_calm_ends_the_turn_but_the_rotation_stands():
    match = farm(EAST, ne="pbb.")
    assert rotate(match, NE, Wind.CALM) == [
        "B rotated NE and rolled 0: **no wind**, so the turn ended."
    ]
    assert (spelled(match, NE), match.state.due[EAST]) == (".pbb", SE)
    assert offered(match, WEST) == [NW, SW]


def test_after_the_first_turn_fields_alternate_and_the_wind_is_rolled_without_asking():
    match = blowing(Wind.CALM, EAST)
    told = rotate(match, SW, *[Wind.CALM] * 4, Wind.NORTH)
    assert [line[:12] for line in told] == [
        "A rotated SW",
        "B rotated SE",
        "A rotated NW",
        "B rotated NE",
        "A rotated SW",
    ]


def test_a_full_field_loses_an_own_fruit_chosen_before_the_roll():
    match = farm(EAST, ne="bapb")
    rotate(match, NE, Wind.CALM)
    assert match.state.wind is None
    assert offered(match, EAST) == [Target(NE, BANANA), Target(NE, PEAR)]
    play(match, EAST, Target(NE, PEAR))
    assert spelled(match, NE) == "bba."


def test_a_full_field_with_one_kind_to_lose_asks_nothing():
    match = farm(EAST, ne="bbab")
    told = rotate(match, NE, Wind.CALM)
    assert told[0] == "NE was too full to rotate, so B destroyed one banana there."


def test_only_the_field_that_rotates_needs_a_gap():
    assert spelled(blowing(Wind.CALM, EAST, se="pppp"), SE) == "pppp"


def test_a_field_full_of_invaders_loses_an_awake_one():
    match = farm(EAST, ne="Oaaa", se="pb..")
    rotate(match, NE, Wind.NORTH)
    assert spelled(match, NE) == "aO.a"


# Pollinating


@pytest.mark.parametrize("seat", [WEST, EAST])
@pytest.mark.parametrize(
    ("roll", "fields"),
    list(enumerate([{NW, NE}, {NE}, {NE, SE}, {SE}, {SW, SE}, {SW}, {NW, SW}, {NW}], 1)),
)
def test_the_wind_names_the_same_fields_for_both_players(seat, roll, fields):
    *targets, last = offered(blowing(roll, seat), seat)
    assert ({target.field for target in targets}, last) == (fields, PASS)


def test_planting_takes_a_spare_and_rolls_nothing():
    match = blowing(Wind.SOUTHEAST, EAST)
    assert send(match, SE, GAP, PEAR) == ["B planted **a pear** in SE."]
    assert (spelled(match, SE), match.state.orchard.spares(PEAR)) == ("pppp", 6)
    assert match.moves[-1].rolls == []
    assert list(match.waiting) == [WEST]


def test_a_lone_gap_is_never_planted_without_asking():
    match = blowing(Wind.SOUTHEAST, EAST, nw="aab.", ne="p...")
    assert offered(match, EAST) == [Target(SE, GAP), PASS]
    assert play(match, EAST, PASS) == ["B chose not to pollinate."]


def test_a_turn_with_no_target_passes_by_itself():
    match = farm(EAST, nw="aab.", ne="p...", se="pppp")
    assert rotate(match, NE, Wind.SOUTHEAST)[-1] == "B had no way to pollinate there."
    assert list(match.waiting) == [WEST]


@pytest.mark.parametrize(("die", "after"), [(1, "app."), (4, "app."), (5, "ppp."), (6, "ppp.")])
def test_an_attack_needs_5_or_6_and_may_ignore_a_gap(die, after):
    match = blowing(Wind.SOUTHEAST, EAST, se="app.")
    send(match, SE, APPLE, PEAR, die)
    assert spelled(match, SE) == after
    assert match.state.orchard.spares(APPLE) == 7 - after.count("a")


def test_an_attacker_that_wins_abroad_lies_dormant():
    match = blowing(Wind.SOUTHEAST, WEST)
    send(match, SE, PEAR, APPLE, 5)
    assert spelled(match, SE) == "App."


def test_own_fruit_can_be_attacked_but_only_with_the_other_kind():
    match = blowing(Wind.SOUTHEAST, EAST)
    match.chance = dice(6)
    told = play(match, EAST, Target(SE, PEAR))
    assert told[0] == "B attacked their own pear in SE with **a banana**."
    assert spelled(match, SE) == "bpp."


def test_a_source_must_be_at_home_in_either_field_and_have_a_spare():
    assert farm(EAST, ne="....", se="pb..").state.orchard.sources(EAST) == [BANANA, PEAR]
    assert farm(EAST, nw="aab.", ne="aa..").state.orchard.sources(EAST) == [PEAR]
    assert farm(EAST, nw="appp", ne="bppp", se="pppp").state.orchard.sources(EAST) == [BANANA]


def test_an_invader_is_safe_for_one_turn_of_its_host_and_sleeps_as_it_rotates():
    match = blowing(Wind.SOUTHEAST, WEST)
    send(match, SE, GAP, APPLE)
    assert spelled(match, SE) == "pppA"
    rotate(match, SE, Wind.SOUTHEAST)
    assert spelled(match, SE) == "A.pp"
    assert Target(SE, APPLE) not in offered(match, EAST)
    match.chance = Loaded(Wind.CALM, Wind.SOUTHEAST)
    assert "The dormant apple in SE woke up." in play(match, EAST, PASS)
    assert Target(SE, APPLE) in offered(match, EAST)


def test_a_move_can_be_undone_until_the_die_is_rolled():
    match = blowing(Wind.SOUTHEAST, WEST)
    match.choose(WEST, "Aim.se.pear")
    preview = match.preview(WEST, "Send.apple")
    assert preview.final
    assert preview.view.orchard == match.state.orchard
    match.undo(WEST)
    assert match.draft(WEST).offer.decision.name == "Aim"


# The tornado


def test_a_tornado_takes_an_own_fruit_at_home_and_ends_the_turn():
    match = blowing(Wind.TORNADO, EAST, nw="aab.", se="ppa.")
    assert offered(match, EAST) == [Target(NE, BANANA), Target(SE, PEAR)]
    play(match, EAST, Target(SE, PEAR))
    assert (spelled(match, SE), list(match.waiting)) == (".pa.", [WEST])


def test_a_tornado_with_one_kind_to_take_asks_nothing():
    match = blowing(Wind.TORNADO, EAST, nw="aab.", ne="....")
    assert (spelled(match, SE), list(match.waiting)) == (".pp.", [WEST])


def test_a_tornado_reaches_abroad_when_nothing_is_at_home():
    match = blowing(Wind.TORNADO, EAST, nw="abb.", sw="opp.", ne="a...", se="....")
    assert offered(match, EAST) == [Target(NW, BANANA), Target(SW, PEAR)]


# Winning


def test_one_fruit_in_all_four_fields_wins():
    match = blowing(Wind.NORTHEAST, EAST, nw="aap.", sw="oop.")
    send(match, NE, GAP, PEAR)
    assert result(match) == ("spread", [EAST])


def test_a_dormant_card_counts_at_once():
    match = blowing(Wind.NORTHWEST, EAST, sw="oop.", ne="bbp.")
    send(match, NW, GAP, PEAR)
    assert (spelled(match, NW), result(match)) == ("aaaP", ("spread", [EAST]))


def test_two_fruits_that_cover_the_fields_between_them_do_not_win():
    match = blowing(Wind.NORTHWEST, EAST, sw="oop.")
    send(match, NW, GAP, BANANA)
    assert match.outcome is None


def test_ousting_the_last_card_of_a_fruit_wins():
    match = blowing(Wind.SOUTHEAST, EAST, nw="ooo.", se="ppa.")
    send(match, SE, APPLE, PEAR, 6)
    assert result(match) == ("elimination", [EAST])


def test_losing_your_own_last_card_to_a_tornado_loses():
    match = blowing(Wind.TORNADO, EAST, ne="b...")
    label = match.waiting[EAST].label(match.view(EAST), Target(NE, BANANA))
    assert "you lose" in label.detail
    play(match, EAST, Target(NE, BANANA))
    assert result(match) == ("elimination", [WEST])


def test_a_full_field_can_end_the_game_before_the_roll():
    match = farm(EAST, ne="baao")
    rotate(match, NE)
    assert (result(match), match.state.wind) == (("elimination", [WEST]), None)


def test_a_change_that_would_do_for_both_players_wins_for_the_mover():
    match = blowing(Wind.NORTHEAST, EAST, nw="aap.", sw="oop.", ne="b...")
    send(match, NE, BANANA, PEAR, 5)
    assert result(match) == ("spread", [EAST])
