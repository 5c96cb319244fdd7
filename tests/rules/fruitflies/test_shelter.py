"""The board on which each field has a space that no wind reaches."""

import pytest

from rules.fruitflies import GAME
from rules.fruitflies.components import COMPASS, EDITIONS, FIELDS, Wind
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
    WEST,
    blowing,
    farm,
    rotate,
    spelled,
)
from tests.rules.helpers import dice, offered, play


def test_the_same_winds_name_the_same_fields_but_miss_the_inner_corners():
    old, new = EDITIONS[1], EDITIONS[2]
    assert all(list(old.downwind[wind]) == list(new.downwind[wind]) for wind in COMPASS)
    assert [new.sheltered(field) for field in FIELDS] == [(2,), (1,), (3,), (0,)]


@pytest.mark.parametrize(("rotated", "gaps"), [(SE, []), (NE, [Target(SE, GAP, 3)])])
def test_a_rotation_can_turn_a_gap_into_shelter(rotated, gaps):
    match = farm(EAST, edition=2)
    rotate(match, rotated, Wind.CALM)
    rotate(match, NW, Wind.SOUTHEAST)
    assert [each for each in offered(match, WEST) if each and not each.fruit] == gaps


def test_a_sheltered_card_cannot_be_attacked():
    match = blowing(Wind.SOUTHEAST, EAST, se="app.", edition=2)
    assert offered(match, EAST) == [
        Target(SE, PEAR, 1),
        Target(SE, PEAR, 2),
        Target(SE, GAP, 3),
        PASS,
    ]


def test_an_attack_takes_the_space_that_was_picked():
    match = blowing(Wind.SOUTHEAST, WEST, edition=2)
    match.chance = dice(6)
    told = play(match, WEST, Target(SE, PEAR, 2), APPLE)
    assert told[0] == "A attacked a pear in SE bottom right with **an apple**."
    assert spelled(match, SE) == "ppA."


def test_a_full_field_lets_its_owner_place_the_gap():
    match = farm(EAST, ne="bbbb", edition=2)
    rotate(match, NE, Wind.CALM)
    assert offered(match, EAST) == [Target(NE, BANANA, slot) for slot in range(4)]
    play(match, EAST, Target(NE, BANANA, 2))
    assert spelled(match, NE) == "bbb."


def test_a_tornado_can_take_a_sheltered_card():
    assert Target(SE, PEAR, 0) in offered(blowing(Wind.TORNADO, EAST, edition=2), EAST)


def test_labels_say_what_a_choice_does():
    match = blowing(Wind.SOUTHEAST, WEST, edition=2)
    decision, view = match.waiting[WEST], match.view(WEST)
    assert [decision.label(view, each).text for each in offered(match, WEST)] == [
        "Attack SE top right pear",
        "Attack SE bottom right pear",
        "Plant in SE bottom left",
        "Pass",
    ]


def test_the_text_names_the_shelters_and_the_target_in_mid_move():
    match = blowing(Wind.SOUTHEAST, WEST, edition=2)
    match.choose(WEST, "Aim.se.pear.1")
    told = GAME.describe(match.draft(WEST).view)
    assert "Sheltered from every wind: NW bottom right, SW top right" in told
    assert "is aiming at the SE top right pear." in told
