"""Deliveries, hunts and trophies."""

from rules.magic.components import Place, Spell
from rules.magic.play import EndTurn
from rules.magic.spells import Attack
from tests.rules.helpers import play
from tests.rules.magic.positions import CARRY, HUNT, MONSTER, A, B, C, change, go, turn_of_a

FLOUR, PELT = CARRY["flour"], CARRY["pelt"]
WOLF_IN_FOREST = {Place.FOREST: MONSTER["Wolf"]}


def test_a_delivery_pays_the_first_to_arrive_and_takes_every_copy():
    match = turn_of_a([1, 4, 6], missions=[FLOUR])
    change(match, B, cargo=(FLOUR,))
    assert go(match, Place.MILL)[-1] == "A picked up the flour, bound for the Harbour."
    assert go(match, Place.HARBOUR)[-2] == "A delivered the flour: **2 gold**."
    assert [(each.gold, each.cargo) for each in match.state.wizards] == [(3, ()), (1, ()), (1, ())]
    assert match.state.missions == [None] * 3


def test_passing_through_neither_picks_up_nor_delivers():
    match = turn_of_a([2, 6, 6], missions=[FLOUR, CARRY["pearl"]], cargo=(CARRY["pearl"],))
    change(match, A, place=Place.FARM)
    go(match, Place.PASS)
    assert match.state.wizards[A].cargo == (CARRY["pearl"],)


def test_the_destination_pays_nothing_without_the_cargo():
    match = turn_of_a([3, 3, 3], missions=[FLOUR])
    go(match, Place.HARBOUR)
    assert (match.state.wizards[A].gold, match.state.missions[0]) == (1, FLOUR)


def test_starting_a_turn_at_the_cargo_picks_it_up_whatever_else_is_carried():
    ice = CARRY["blue ice"]
    match = turn_of_a([1, 1, 1], missions=[FLOUR, PELT, ice])
    change(match, C, cargo=(FLOUR, PELT))
    play(match, A, EndTurn())
    assert [each.cargo for each in match.state.wizards] == [(), (), (FLOUR, PELT, ice)]


def test_one_kill_serves_a_hunt_and_a_trophy():
    missions = [HUNT[Place.FOREST], PELT, HUNT[Place.CAVE]]
    match = turn_of_a([2, 2, 6], monsters=WOLF_IN_FOREST, missions=missions)
    wizard = match.state.wizards[A]
    go(match, Place.FOREST)
    assert (wizard.gold, wizard.cargo) == (1, ())
    play(match, A, Attack(Spell.FIRE, 2), Place.MEADOW)
    assert (wizard.gold, wizard.cargo) == (3, (PELT,))
    go(match, Place.TEMPLE)
    assert (wizard.gold, match.state.missions) == (6, [None, None, HUNT[Place.CAVE]])


def test_an_empty_lair_gives_no_trophy():
    match = turn_of_a([2, 2, 6], missions=[HUNT[Place.FOREST], PELT])
    assert len(go(match, Place.FOREST)) == 1


def test_the_step_after_a_kill_is_an_arrival():
    match = turn_of_a([1, 1, 2], Place.FOREST, WOLF_IN_FOREST, [CARRY["star chart"]])
    play(match, A, Attack(Spell.FIRE, 2), Place.TOWER)
    assert match.state.wizards[A].cargo == (CARRY["star chart"],)
