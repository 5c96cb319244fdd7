"""Choices that stand for several others, and the panel that they shorten."""

from random import Random

import pytest

from rules.engine import Dealer
from rules.magic import GAME
from rules.magic.components import Item, Place, Spell
from rules.magic.play import Act, EndTurn, Step
from rules.magic.shortcuts import Errand, Journey, Raid
from rules.magic.state import fork
from rules.magic.ways import Wayfinder
from tests.cogs.taps import on_a_phone
from tests.rules.helpers import Loaded, new_match, offered, play
from tests.rules.magic.positions import (
    CARRY,
    HUNT,
    MONSTER,
    SILK,
    A,
    B,
    change,
    go,
    graduated,
    options,
    rolling,
    turn_of_a,
)


def label(match, choice):
    (seat,) = match.waiting
    return match.waiting[seat].label(match.view(seat), choice)


def test_a_journey_fetches_slays_and_delivers():
    lairs = {Place.FOREST: MONSTER["Wolf"]}
    match = turn_of_a([1, 2, 3], Place.ACADEMY, lairs, [CARRY["honey"], CARRY["cheese"]])
    assert label(match, Journey(1)).text == "Mission 2: fetch and deliver the cheese"
    assert (
        label(match, Journey(1)).detail == "Spend the 1, 2 and 3 to slay the Wolf · stop at Tower"
    )
    assert "A delivered the cheese: **2 gold**." in play(match, A, Journey(1))


def test_a_journey_flies_past_a_monster_that_it_cannot_slay():
    lairs = {Place.FOREST: MONSTER["Wraith"]}
    cheese = CARRY["cheese"]
    kit = {"spells": (Spell.FIRE, Spell.FLY), "cargo": (cheese,)}
    match = turn_of_a([1, 3, 5], Place.ACADEMY, lairs, [cheese], **kit)
    play(match, A, Journey(0))
    assert (match.state.wizards[A].gold, match.state.turn.dice) == (3, (1,))


def test_a_hunt_keeps_the_best_die_and_leaves_the_step_to_the_wizard():
    lairs = {Place.FOREST: MONSTER["Wolf"]}
    match = turn_of_a([2, 3, 6], Place.ACADEMY, lairs, [HUNT[Place.FOREST]])
    play(match, A, Journey(0))
    assert (match.state.wizards[A].gold, match.state.turn.dice) == (3, (6,))
    assert offered(match, A) == [Place.MEADOW, Place.TOWER]


def test_a_journey_that_falls_short_says_where_it_stops_and_why():
    lairs = {Place.FOREST: MONSTER["Golem"]}
    match = turn_of_a([1, 2, 3], Place.ACADEMY, lairs, [HUNT[Place.FOREST]], items=(Item.GALE,))
    assert label(match, Journey(0)).detail.endswith("Forest · the Golem needs a die of 5 or more")
    play(match, A, Journey(0))
    assert (options(match, Journey), match.state.wizards[A].items) == ([], (Item.GALE,))


@pytest.mark.parametrize("seed", range(3))
def test_every_journey_could_be_made_one_choice_at_a_time(seed):
    match, rng, checked = new_match(GAME, 4, seed), Random(seed), 0
    while match.waiting:
        decision, choices = match.offer(next(iter(match.waiting.values())))
        state = match.state
        for position, mission in enumerate(
            state.missions if isinstance(decision, Act | Step) else ()
        ):
            legs = Wayfinder(state).best(mission).legs if mission else ()
            if isinstance(decision, Act):
                assert bool(legs) is (Journey(position) in choices)
            at_once, by_hand = fork(state), fork(state)
            for leg in legs:
                (asked,) = GAME.decisions(by_hand)
                assert leg in asked.choices(by_hand)
                asked.apply(by_hand, leg, Dealer(Loaded()))
            if legs:
                Journey(position).apply(at_once, Dealer(Loaded()))
                assert at_once == by_hand
                checked += 1
        match.play(decision, rng.choice(choices))
    assert checked > 50


def test_a_raid_teleports_and_then_rolls_only_once_it_is_confirmed():
    match = rolling(turn_of_a([1, 2, 6], Place.QUARRY), 6, 1)
    preview = match.preview(A, "Act.Raid.1")
    assert (preview.needs_confirming, preview.view.wizards[A].place) == (True, Place.GLACIER)
    assert "B lost" in play(match, A, Raid(B))[1]
    assert match.state.turn.dice == (1, 6)


def test_an_errand_teleports_to_the_shop_and_buys():
    match = turn_of_a([2, 3, 6], Place.FARM)
    play(match, A, Errand(Item.BOOTS))
    wizard = match.state.wizards[A]
    assert (wizard.place, wizard.items, wizard.gold) == (Place.MARKETPLACE, (Item.BOOTS,), 0)
    assert options(match, Errand) == []


def test_the_poorest_starts_by_making_a_first_choice():
    at_once, in_steps = graduated(), graduated()
    seat = at_once.state.chooser
    choice = options(at_once, Journey)[0]
    assert play(at_once, seat, choice) == play(in_steps, seat, seat, choice)
    assert at_once.state == in_steps.state


def test_ending_a_turn_is_its_own_confirmation_only_after_a_spell():
    match = turn_of_a([1, 1, 1])
    assert label(match, EndTurn()).text == "End turn"
    assert match.preview(A, "Act.EndTurn").needs_confirming
    go(match, Place.FARM)
    assert label(match, EndTurn()).text == "Confirm and end turn"
    assert not match.preview(A, "Act.EndTurn").needs_confirming


def test_teleports_spells_and_items_are_each_behind_a_step():
    match = turn_of_a([4, 5, 6], Place.MARKETPLACE, missions=[CARRY["silver"]])
    labels = [label(match, choice) for choice in offered(match, A)]
    assert match.waiting[A].in_steps
    assert len(labels) > 25
    assert {each.group for each in labels} == {
        "",
        "Teleport to a place",
        "Buy an item",
        "Learn a spell",
    }
    assert sum(not each.group for each in labels) <= 6


def test_a_turn_at_four_seats_takes_few_taps():
    taps = on_a_phone(GAME, 4, games=20).taps
    assert sum(taps) / len(taps) <= 4.9


def test_the_standings_show_cargo():
    match = turn_of_a([1, 1, 1], missions=[SILK])
    change(match, B, cargo=(SILK,))
    assert GAME.status(match.view(None), B) == "1 gold, Fire/Fly, carries silk"
