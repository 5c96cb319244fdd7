"""Labels, recaps and the warning say what then happens."""

import re
from random import Random

import pytest

from rules.engine import Dealer, seat_letter
from rules.engine.words import fill_seats
from rules.fruitflies import GAME
from rules.fruitflies.components import CORNERS, Wind
from rules.fruitflies.orchard import Target
from rules.fruitflies.play import Aim, MakeRoom, Rotate, Send, Tornado
from tests.rules.fruitflies.positions import (
    APPLE,
    BANANA,
    EAST,
    GAP,
    NE,
    NW,
    PEAR,
    SE,
    SW,
    WEST,
    blowing,
    farm,
    rotate,
)
from tests.rules.helpers import Loaded, dice, new_match, play


def label(match, choice):
    seat = match.state.turn
    return match.waiting[seat].label(match.view(seat), choice)


def warning(match):
    return fill_seats(GAME.warning(match.view(match.state.turn)), seat_letter)


def foreseen(wind, own_next, neighbours, **fields):
    """West has rotated NW and has this wind, and East will rotate NE."""
    match = farm(WEST, edition=2, **fields)
    match.state.forecast, match.state.due[EAST] = (wind, neighbours), NE
    rotate(match, NW, own_next)
    return match


def test_each_first_rotation_says_where_its_gap_goes():
    match = farm(EAST, edition=2)
    assert label(match, NE).detail == "Its gap moves to the top left, open to the wind"
    assert label(match, SE).detail == "Its gap moves to the top left, in shelter"


def test_each_fruit_to_destroy_says_where_its_gap_will_be():
    match = farm(EAST, ne="bbbb", edition=2)
    rotate(match, NE, Wind.CALM)
    assert len({label(match, Target(NE, BANANA, slot)).detail for slot in range(4)}) == 4
    assert label(match, Target(NE, BANANA, 2)).detail == (
        "Leaves 3 bananas in 1 field. The gap moves to the bottom left, in shelter"
    )
    assert play(match, EAST, Target(NE, BANANA, 2))[0] == (
        "NE was too full to rotate, so B destroyed the banana at its bottom right."
    )


def test_a_full_field_of_invaders_says_that_none_is_yours():
    match = farm(EAST, ne="aaoo", se="ppb.", edition=2)
    rotate(match, NE)
    assert "full of invaders" in match.waiting[EAST].question(match.view(EAST))


def test_an_attack_on_your_own_fruit_says_so_and_gives_its_cost():
    match = blowing(Wind.SOUTHEAST, EAST, ne="bbp.", se="bp..", edition=2)
    assert label(match, Target(SE, PEAR, 1))[:2] == (
        "Attack your SE top right pear",
        "If it succeeds, bananas will be in 2 of the 4 fields, and your pears in 1",
    )
    assert play(match, EAST, Target(SE, PEAR, 1))[0] == (
        "B attacked their own pear in SE top right with **a banana**."
    )


def test_filling_your_own_field_gives_its_cost_at_both_steps():
    match = blowing(Wind.SOUTHEAST, EAST, edition=2)
    cost = "Fills SE, so a fruit must go before it rotates"
    assert label(match, Target(SE, GAP, 3)).detail == cost
    play(match, EAST, Target(SE, GAP, 3))
    assert label(match, BANANA).detail == f"Bananas will be in 2 of the 4 fields. {cost}"


def test_a_winning_space_names_the_fruit_that_wins():
    match = blowing(Wind.SOUTHEAST, WEST, sw="ooa.", ne="bba.", edition=2)
    assert label(match, Target(SE, GAP, 3)).detail == "An apple here wins the game"
    assert label(match, Target(SE, PEAR, 1)).detail == "An apple wins the game if it succeeds"


def test_a_finished_game_has_no_next_rotation():
    match = blowing(Wind.SOUTHEAST, WEST, sw="ooa.", ne="bba.", edition=2)
    play(match, WEST, Target(SE, GAP, 3), APPLE)
    assert "next" not in GAME.describe(match.view(None))


def after(state, decision, choice):
    """With a calm wind, a successful attack, and the only fruit that can be sent."""
    state = GAME.copy(state)
    decision.apply(state, choice, Dealer(dice(6) if isinstance(decision, Send) else Loaded(0)))
    for following in GAME.decisions(state):
        if isinstance(following, Send) and following.forced(state):
            return after(state, following, following.choices(state)[0])
    return state


def check_promises(state, decision, choice):
    text, detail, *_ = decision.label(GAME.view(state, decision.seat), choice)
    end = after(state, decision, choice)
    orchard, field = end.orchard, getattr(choice, "field", choice)
    assert len(detail) <= 100
    if end.target:
        return
    assert bool(end.victory) == ("the game" in detail)
    if end.victory:
        assert (end.victory.seat == decision.seat) == ("win" in detail)
    for fruit, fields in re.findall(r"(\w+)s (?:will be )?in (\d)", detail.lower()):
        assert len(orchard.reach(fruit)) == int(fields)
    if left := re.search(r"Leaves (\d+) ", detail):
        assert orchard.on_board(choice.fruit) == int(left[1])
    if gap := re.search(r"gap moves to the (\w+ \w+)", detail):
        assert orchard.fields[field][CORNERS.index(gap[1])] is None
        assert ("shelter" in detail) == (CORNERS.index(gap[1]) in end.components.sheltered(field))
    if isinstance(decision, Tornado) and not end.victory:
        assert ("shelter" in detail) == (choice.slot in end.components.sheltered(field))
    if isinstance(decision, Aim | Send) and not end.victory and choice is not None:
        target = state.target or choice
        assert ("Fills" in detail) == (not target.fruit and orchard.is_full(target.field))
    if isinstance(decision, Aim) and choice:
        assert ("your" in text) == (choice.fruit in orchard.fruits_of(decision.seat))


def test_every_label_does_what_it_says():
    asked = set()
    for seed in range(25):
        match, rng = new_match(GAME, 2, seed), Random(seed)
        while match.waiting:
            (decision,) = match.waiting.values()
            asked.add(type(decision))
            for choice in (choices := decision.choices(match.state)):
                check_promises(match.state, decision, choice)
            match.play(decision, rng.choice(choices))
    assert asked == {Rotate, MakeRoom, Tornado, Aim, Send}


def test_a_neighbour_one_field_from_winning_is_warned_of():
    assert warning(blowing(Wind.EAST, WEST, edition=2)) == ""
    match = blowing(Wind.EAST, WEST, nw="aap.", ne="bbp.", edition=2)
    assert warning(match) == "B wins if their pears reach SW."


@pytest.mark.parametrize(("wind", "warned"), [(Wind.SOUTH, True), (Wind.NORTH, False)])
def test_there_is_no_warning_if_the_forecast_misses_that_field(wind, warned):
    assert bool(warning(foreseen(Wind.EAST, Wind.EAST, wind, nw="aap.", ne="bbp."))) == warned


def test_a_calm_forecast_gives_the_neighbour_two_turns():
    assert warning(foreseen(Wind.EAST, Wind.EAST, Wind.SOUTH, ne="bbp.")) == ""
    assert warning(foreseen(Wind.EAST, Wind.CALM, Wind.SOUTH, ne="bbp.")) == (
        "Your next wind is calm, and B wins if their pears reach NW and SW."
    )


def test_your_last_card_is_warned_of():
    assert warning(blowing(Wind.EAST, WEST, sw="oo..", edition=2)) == ""
    assert warning(blowing(Wind.EAST, WEST, sw="o...", edition=2)) == (
        "You lose if your last orange goes."
    )


def test_two_cards_are_warned_of_if_an_attack_and_a_full_field_can_take_both():
    match = blowing(Wind.SOUTHEAST, WEST, sw="oppp", se="opp.", edition=2)
    assert warning(match) == "You lose if your last 2 oranges go."


def test_a_tornado_warns_of_the_card_that_it_would_leave():
    match = blowing(Wind.TORNADO, WEST, sw="o..o", edition=2)
    assert warning(match) == "You lose if your last 2 oranges go."
    assert label(match, Target(SW, "orange", 0)).detail.startswith("Leaves 1 orange")


def test_the_neighbours_last_card_is_warned_of():
    match = blowing(Wind.WEST, WEST, se=".p..", edition=2)
    assert warning(match) == "You win if B's last pear goes."


def test_an_attack_warns_of_the_last_card_that_it_would_leave():
    match = blowing(Wind.SOUTHEAST, WEST, se=".pp.", edition=2)
    assert warning(match) == ""
    play(match, WEST, Target(SE, PEAR, 1))
    assert warning(match) == "You win if B's last 2 pears go."
