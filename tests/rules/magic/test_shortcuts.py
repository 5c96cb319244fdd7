"""Choices that stand for several others, and the panel that they shorten."""

from random import Random

import pytest

from console.contract.taps import on_a_phone
from rules.engine import Dealer
from rules.magic import GAME
from rules.magic.components import SPELLBOOKS, Item, Place, Spell
from rules.magic.play import Act, EndTurn, Step
from rules.magic.shortcuts import Errand, Quest, Raid
from rules.magic.spells import Attack, Enchant, Teleport
from rules.magic.state import fork
from rules.magic.ways import Wayfinder
from tests.rules.helpers import Loaded, new_match, offered, play
from tests.rules.magic.positions import (
    CARRY,
    FIRST_EDITION,
    HUNT,
    MONSTER,
    SILK,
    A,
    B,
    change,
    go,
    graduated,
    label,
    options,
    rolling,
    turn_of_a,
)


def test_a_quest_fetches_slays_and_delivers():
    lairs = {Place.FOREST: MONSTER["Wolf"]}
    match = turn_of_a([1, 2, 3], Place.ACADEMY, lairs, [CARRY["honey"], CARRY["cheese"]])
    assert label(match, Quest(1)).text == "Mission 2: fetch and deliver the cheese"
    assert (
        label(match, Quest(1)).detail == "Spend 1, 2 and 3 · by Farm, Forest (slay Wolf) to Tower"
    )
    assert "A delivered the cheese: **2 gold**." in play(match, A, Quest(1))


def test_a_quest_flies_past_a_monster_that_it_cannot_slay():
    lairs = {Place.FOREST: MONSTER["Wraith"]}
    cheese = CARRY["cheese"]
    kit = {"spells": (Spell.FIRE, Spell.FLY), "cargo": (cheese,)}
    match = turn_of_a([1, 3, 5], Place.ACADEMY, lairs, [cheese], **kit)
    play(match, A, Quest(0))
    assert (match.state.wizards[A].gold, match.state.turn.dice) == (3, (1,))


def test_a_hunt_keeps_the_best_die_and_leaves_the_step_to_the_wizard():
    lairs = {Place.FOREST: MONSTER["Wolf"]}
    match = turn_of_a([2, 3, 6], Place.ACADEMY, lairs, [HUNT[Place.FOREST]])
    play(match, A, Quest(0))
    assert (match.state.wizards[A].gold, match.state.turn.dice) == (3, (6,))
    assert offered(match, A) == [Place.MEADOW, Place.TOWER]


def test_a_quest_that_falls_short_says_where_it_stops_and_why():
    lairs = {Place.FOREST: MONSTER["Golem"]}
    match = turn_of_a([1, 2, 3], Place.ACADEMY, lairs, [HUNT[Place.FOREST]], items=(Item.GALE,))
    assert label(match, Quest(0)).detail.endswith(
        "Forest (meet Golem) · it needs a die of 5 or more"
    )
    play(match, A, Quest(0))
    assert (options(match, Quest), match.state.wizards[A].items) == ([], (Item.GALE,))


@pytest.mark.parametrize("seed", range(3))
def test_every_quest_could_be_made_one_choice_at_a_time(seed):
    match, rng, checked = new_match(GAME, 4, seed), Random(seed), 0
    while match.waiting:
        decision, choices = match.offer(next(iter(match.waiting.values())))
        state = match.state
        for position, mission in enumerate(
            state.missions if isinstance(decision, Act | Step) else ()
        ):
            legs = Wayfinder.of(state, mission).best().legs if mission else ()
            if isinstance(decision, Act):
                assert bool(legs) is (Quest(position) in choices)
            at_once, by_hand = fork(state), fork(state)
            for leg in legs:
                (asked,) = GAME.decisions(by_hand)
                assert leg in asked.choices(by_hand)
                asked.apply(by_hand, leg, Dealer(Loaded()))
            if Quest(position) in choices:
                Quest(position).apply(at_once, Dealer(Loaded()))
                assert at_once == by_hand
                checked += 1
        match.play(decision, rng.choice(choices))
    assert checked > 50


def two_roads_to_the_oasis():
    lairs = {Place.BRIDGE: MONSTER["Lich"], Place.SWAMP: MONSTER["Ogre"]}
    lairs |= {Place.FOREST: MONSTER["Golem"], Place.PASS: MONSTER["Wraith"]}
    kit = {"spells": (Spell.DARK, Spell.LIFE), "cargo": (CARRY["horn"],)}
    return turn_of_a([2, 4, 6], Place.ACADEMY, lairs, [CARRY["horn"]], **kit)


def test_a_quest_takes_the_road_that_the_dice_can_open_and_names_it():
    match = two_roads_to_the_oasis()
    assert label(match, Quest(0))[:2] == (
        "Mission 1: deliver the horn",
        "Spend 2, 4 and 6 · by Swamp (slay Ogre) to Oasis",
    )
    assert "A delivered the horn: **3 gold**." in play(match, A, Quest(0))


def test_a_recorded_journey_still_takes_the_road_that_it_took():
    state = two_roads_to_the_oasis().state
    assert Act(A).withdrawn(state, 4) == []
    (journey,) = Act(A).withdrawn(state, 3)
    assert Act(A).key(journey) == "Act.Journey.0"
    Act(A).apply(state, journey, Dealer(Loaded()))
    assert state.wizards[A].place is Place.HARBOUR


def test_a_quest_casts_luck_if_nothing_else_would_slay():
    lairs, spells = {Place.FOREST: MONSTER["Golem"]}, (Spell.FIRE, Spell.LUCK)
    match = turn_of_a([2, 4, 4], Place.ACADEMY, lairs, [HUNT[Place.FOREST]], spells=spells)
    assert label(match, Quest(0)).detail == (
        "Spend 2, 4 and 4, with Luck · straight to Forest (slay Golem)"
    )


def somewhere(rng):
    """Any place, dice, monsters and kit, with one mission."""
    edition = FIRST_EDITION
    lairs = dict(
        zip(rng.sample(edition.encounters, 5), rng.sample(edition.monsters, 5), strict=True)
    )
    at, mission = rng.choice(edition.places), rng.choice(edition.missions)
    return turn_of_a(
        [rng.randint(1, 6) for _ in range(3)],
        at,
        lairs,
        [mission if mission.origin != at and mission.destination != at else HUNT[Place.CAVE]],
        retreat=rng.choice(edition.neighbours[at]) if at in lairs else None,
        spells=rng.choice(SPELLBOOKS),
        items=tuple(rng.sample([Item.BOOTS, Item.RUBY, Item.STAFF], 1)),
        cargo=(mission,) if mission.cargo and at not in mission and rng.random() < 0.5 else (),
    )


def lag(state, mission):
    if mission not in state.missions:
        return False, 0
    finder = Wayfinder.of(state, mission)
    return finder.lag(finder.start)


def lags_by_hand(state, mission):
    """After every series of single spells and steps."""
    (asked,) = GAME.decisions(state)
    if isinstance(asked, Act) or mission not in state.missions:
        yield lag(state, mission)
    for choice in asked.choices(state) if mission in state.missions else ():
        if isinstance(choice, Teleport | Attack | Enchant | Place):
            asked.apply(after := fork(state), choice, Dealer(Loaded()))
            yield from lags_by_hand(after, mission)


@pytest.mark.parametrize("seed", range(30))
def test_no_series_of_spells_gets_further_than_a_quest_which_does_as_it_says(seed):
    match = somewhere(Random(seed))
    state, mission = match.state, match.state.missions[0]
    furthest = min(lags_by_hand(state, mission))
    assert bool(options(match, Quest)) is (furthest < lag(state, mission))
    if options(match, Quest):
        text, said, *_ = label(match, Quest(0))
        before, wizard = dict(state.monsters), state.wizards[A]
        Quest(0).apply(state, Dealer(Loaded()))
        assert lag(state, mission) == furthest
        assert ("deliver" in text or "slay" in text) is (mission in state.completed)
        assert f"to {wizard.place}" in said or f"at {wizard.place}" in said
        assert all(at in said for at in state.turn.path[1:] if at in FIRST_EDITION.encounters)
        for at, monster in before.items():
            assert (f"slay {monster.name}" in said) is (at not in state.monsters)
            met = at == wizard.place and at in state.monsters
            assert (f"meet {monster.name}" in said) is met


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
    choice = options(at_once, Quest)[0]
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


@pytest.mark.slow
def test_a_turn_at_four_seats_takes_few_taps():
    taps = on_a_phone(GAME, 4, games=20).taps
    assert sum(taps) / len(taps) <= 4.9


def test_the_standings_show_cargo():
    match = turn_of_a([1, 1, 1], missions=[SILK])
    change(match, B, cargo=(SILK,))
    assert GAME.status(match.view(None), B) == "1 gold, Fire/Fly, carries silk"
