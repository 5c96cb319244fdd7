"""Every spell and item, and buying them."""

import pytest

from rules.magic.components import FOCUS, SCHOOLS, Item, Monster, Place, Spell
from rules.magic.duels import Challenge
from rules.magic.play import EndTurn
from rules.magic.shops import Buy
from rules.magic.spells import Attack, Enchant, Teleport, UncorkGale
from tests.rules.helpers import offered, play
from tests.rules.magic.positions import (
    HUNT,
    MONSTER,
    A,
    B,
    C,
    change,
    go,
    options,
    reach,
    rolling,
    turn_of_a,
)

GOLEM_IN_FOREST = {Place.FOREST: MONSTER["Golem"]}
GOLEMS = dict.fromkeys((Place.FOREST, Place.BRIDGE, Place.SWAMP, Place.PASS), MONSTER["Golem"])


def facing(monster, winds, **wizard):
    return turn_of_a(winds, Place.FOREST, {Place.FOREST: monster}, retreat=Place.MEADOW, **wizard)


def next_turn_of_a(match):
    for seat in (A, C, B):
        if seat in match.waiting:
            play(match, seat, EndTurn())
    play(match, match.state.chooser, A)


# Teleport


def test_teleport_goes_up_to_the_die_and_dice_never_add():
    assert reach(turn_of_a([1, 2, 2], Place.OASIS)) == {
        Place.DUNES,
        Place.HARBOUR,
        Place.DELTA,
        Place.TEMPLE,
    }


def test_a_spell_takes_the_weakest_die_that_will_do():
    match = turn_of_a([1, 3, 6])
    assert go(match, Place.FOREST) == ["A teleported from the Academy to the Forest with a 3."]
    assert match.state.turn.dice == (1, 6)


def test_a_monster_stops_a_teleport_and_allows_only_retreat():
    match = turn_of_a([6, 2, 2], monsters=GOLEMS)
    assert Place.TOWER not in reach(match)
    go(match, Place.FOREST)
    assert {Place.ACADEMY, Place.MILL} <= reach(match)
    assert Place.TOWER not in reach(match)


def test_the_way_in_is_remembered_in_later_rounds():
    match = turn_of_a([2, 2, 2], monsters=GOLEMS)
    go(match, Place.FOREST)
    next_turn_of_a(match)
    assert Place.MEADOW in reach(match)
    assert Place.TOWER not in reach(match)


def test_either_side_of_a_monster_may_be_chosen():
    match = turn_of_a([6, 6, 6], Place.MINE, GOLEM_IN_FOREST)
    sides = {each.via for each in options(match, Teleport) if each.to is Place.FOREST}
    assert sides == {Place.MEADOW, Place.TOWER}


def test_a_monster_that_appears_beneath_a_wizard_closes_no_road():
    match = turn_of_a([2, 2, 2])
    go(match, Place.FOREST)
    next_turn_of_a(match)
    assert Place.FOREST in match.state.monsters
    assert {Place.MEADOW, Place.TOWER} <= reach(match)


def test_wizards_block_nobody():
    assert Place.CAVE in reach(turn_of_a([2, 2, 2], Place.MINE))


# Combat magic


def test_the_worked_fight():
    monster = Monster("Fixture", (2, 4, 6))
    assert options(facing(monster, [3, 3, 3]), Attack) == []
    match = facing(monster, [1, 3, 4])
    assert play(match, A, Attack(Spell.FIRE, 4)) == ["A slew the Fixture: Fire 4 against 4."]
    assert offered(match, A) == [Place.MEADOW, Place.TOWER]
    play(match, A, Place.TOWER)
    state = match.state
    assert (state.monsters, state.slain, state.turn.dice) == ({}, [monster], (1, 3))
    assert (state.wizards[A].place, state.wizards[A].gold) == (Place.TOWER, 1)


@pytest.mark.parametrize(("school", "die"), [*zip(SCHOOLS, (2, 3, 4), strict=True)])
def test_each_school_faces_its_own_defence(school, die):
    match = facing(MONSTER["Bandit"], [2, 3, 4], spells=(school,))
    assert options(match, Attack) == [Attack(school, die)]


def test_a_monster_is_fought_only_in_its_own_territory():
    assert options(turn_of_a([6, 6, 6], Place.MEADOW, GOLEM_IN_FOREST), Attack) == []


@pytest.mark.parametrize("second", [Attack(Spell.DARK, 5), Attack(Spell.FIRE, 5)])
def test_a_tough_monster_takes_two_hits_of_any_schools(second):
    match = facing(MONSTER["Hydra"], [1, 3, 5], spells=SCHOOLS)
    assert play(match, A, Attack(Spell.DARK, 3)) == ["A wounded the Hydra: Dark 3 against 3."]
    assert match.state.monsters
    play(match, A, second)
    assert not match.state.monsters


@pytest.mark.parametrize(
    ("winds", "kit", "offered"),
    [
        ([1, 3, 4], {}, False),
        ([1, 4, 4], {}, True),
        ([1, 2, 4], {"items": (Item.GALE,)}, True),
        ([1, 1, 4], {"items": (Item.GALE,)}, False),
        ([1, 3, 4], {"spells": (Spell.FIRE, Spell.DARK)}, True),
    ],
)
def test_a_wound_is_offered_only_if_a_kill_can_follow(winds, kit, offered):
    match = facing(MONSTER["Hydra"], winds, **kit)
    assert (Attack(Spell.FIRE, 4) in options(match, Attack)) is offered


@pytest.mark.parametrize(
    ("name", "needs"), [("Golem", "a die of 5 or more"), ("Hydra", "two dice of 4 or more")]
)
def test_the_question_says_why_a_monster_cannot_be_slain(name, needs):
    match = facing(MONSTER[name], [1, 3, 4])
    assert f"The {name} needs {needs}." in match.waiting[A].question(match.view(A))


def test_a_wound_heals_when_the_turn_ends():
    match = facing(MONSTER["Hydra"], [1, 4, 4])
    change(match, C, place=Place.FOREST)
    play(match, A, Attack(Spell.FIRE, 4), EndTurn())
    assert "wounded" in play(match, C, Attack(Spell.FIRE, 4))[0]


def test_a_kill_frees_everyone_whom_the_monster_stopped():
    match = facing(MONSTER["Wolf"], [1, 1, 2])
    change(match, C, place=Place.FOREST, retreat=Place.MEADOW)
    play(match, A, Attack(Spell.FIRE, 2), Place.MEADOW, EndTurn())
    assert Place.TOWER in reach(match)


# Luck, Fly and Shield


@pytest.mark.parametrize(("spell", "cost"), [(Spell.LUCK, 4), (Spell.SHIELD, 4), (Spell.FLY, 5)])
def test_a_fixed_cost_needs_the_spell_and_a_die_that_high(spell, cost):
    assert options(turn_of_a([1, 1, cost], spells=(spell,)), Enchant) == [Enchant(spell, cost)]
    assert options(turn_of_a([1, 1, cost - 1], spells=(spell,)), Enchant) == []
    assert options(turn_of_a([6, 6, 6]), Enchant) == []


def test_luck_cannot_make_fly_from_4_2_1():
    match = turn_of_a([4, 2, 1], spells=(Spell.LUCK, Spell.FLY))
    play(match, A, Enchant(Spell.LUCK, 4))
    assert options(match, Enchant) == []


def test_luck_turns_a_4_into_fly_and_is_then_gone():
    match = turn_of_a([4, 4, 1], Place.OASIS, spells=(Spell.LUCK, Spell.FLY))
    story = play(match, A, Enchant(Spell.LUCK, 4), Enchant(Spell.FLY, 4))
    assert story[-1] == "A cast Fly with a 5 (4 + 1 Luck)."
    assert reach(match) == {Place.DUNES, Place.DELTA}


def test_luck_can_make_7():
    match = turn_of_a([1, 4, 6], Place.OASIS, spells=(Spell.LUCK,))
    assert Place.LAKE not in reach(match)
    play(match, A, Enchant(Spell.LUCK, 4))
    assert "with a 7 (6 + 1 Luck)" in go(match, Place.LAKE)[0]


def test_a_second_luck_consumes_the_first():
    match = turn_of_a([1, 3, 4], Place.OASIS, spells=(Spell.LUCK,))
    play(match, A, Enchant(Spell.LUCK, 4), Enchant(Spell.LUCK, 3))
    assert len(reach(match)) == 4


def test_luck_and_fly_end_with_the_turn():
    match = turn_of_a([1, 4, 5], spells=(Spell.LUCK, Spell.FLY))
    play(match, A, Enchant(Spell.FLY, 5), Enchant(Spell.LUCK, 4))
    next_turn_of_a(match)
    assert (match.state.turn.lucky, match.state.turn.flying) == (False, False)


def test_luck_and_fly_are_not_offered_for_the_last_die_but_shield_is():
    match = turn_of_a([1, 1, 6], spells=tuple(Spell))
    go(match, Place.FARM)
    go(match, Place.SWAMP)
    assert options(match, Enchant) == [Enchant(Spell.SHIELD, 6)]


def test_fly_passes_monsters_all_turn_and_defeats_nothing():
    match = turn_of_a(
        [3, 3, 5], monsters=GOLEMS, missions=[HUNT[Place.FOREST]], spells=(Spell.FLY,)
    )
    play(match, A, Enchant(Spell.FLY, 5))
    assert match.state.wizards[A].place is Place.ACADEMY
    go(match, Place.TOWER)
    assert Place.ACADEMY in reach(match)
    assert (match.state.monsters, match.state.wizards[A].gold) == (GOLEMS, 1)


def test_fly_escapes_past_a_monster_and_a_flier_may_still_fight():
    match = facing(MONSTER["Wolf"], [1, 2, 5], spells=(Spell.FIRE, Spell.FLY))
    play(match, A, Enchant(Spell.FLY, 5))
    assert Place.TOWER in reach(match)
    assert options(match, Attack) == [Attack(Spell.FIRE, 2)]


def test_shield_defends_until_the_round_ends_and_does_not_stack():
    match = turn_of_a([1, 4, 4], Place.MINE, spells=(Spell.SHIELD,))
    play(match, A, Enchant(Spell.SHIELD, 4))
    assert options(match, Enchant) == []
    play(match, A, EndTurn())
    go(match, Place.MINE)
    assert "5 against 4 (3 + 1 Shield). Neither" in play(rolling(match, 5, 3), C, Challenge(A))[0]
    next_turn_of_a(match)
    assert not match.state.wizards[A].shielded


# Items


def test_swift_boots_lengthen_one_teleport_a_turn():
    match = turn_of_a([1, 1, 1], Place.OASIS, items=(Item.BOOTS,))
    go(match, Place.DELTA)
    assert "with a 2 (1 + 1 Swift Boots)" in go(match, Place.DUNES)[0]
    assert reach(match) == {Place.HARBOUR, Place.OASIS}
    next_turn_of_a(match)
    assert any(teleport.in_boots for teleport in options(match, Teleport))


def test_swift_boots_may_save_a_die_or_be_kept_for_later():
    match = turn_of_a([1, 2, 6], Place.OASIS, items=(Item.BOOTS,))
    ways = {
        (each.die, each.in_boots) for each in options(match, Teleport) if each.to is Place.TEMPLE
    }
    assert ways == {(1, True), (2, False)}


@pytest.mark.parametrize(("school", "focus"), FOCUS.items())
def test_a_focus_strengthens_its_own_school_only(school, focus):
    match = facing(MONSTER["Ogre"], [1, 3, 3], spells=SCHOOLS, items=(focus,))
    assert options(match, Attack) == [Attack(school, 3)]
    assert f"4 (3 + 1 {focus}) against 4" in play(match, A, Attack(school, 3))[0]


def test_the_duelling_staff_adds_to_shield():
    match = turn_of_a([1, 1, 1], Place.MINE, items=(Item.STAFF,), shielded=True)
    go(match, Place.GLACIER)
    (story,) = play(rolling(match, 3, 3), A, Challenge(B))
    assert "5 (3 + 1 Shield + 1 Duelling Staff) against 3. B lost" in story


def test_the_waking_charm_is_spent_in_place_of_a_turn():
    match = turn_of_a([1, 1, 1])
    change(match, C, dazed=True, items=(Item.CHARM,))
    assert play(match, A, EndTurn())[-1] == "C used up a Waking Charm instead of missing a turn."
    assert set(match.waiting) == {C}
    assert (match.state.wizards[C].items, match.state.wizards[C].dazed) == ((), False)


def test_the_bottled_gale_adds_2_to_one_spell_and_returns_to_stock():
    match = turn_of_a([1, 1, 3], Place.MARKETPLACE, items=(Item.GALE,), spells=(Spell.FLY,))
    change(match, B, items=(Item.GALE,))
    story = play(match, A, UncorkGale(), Enchant(Spell.FLY, 3))
    assert story[-1] == "A cast Fly with a 5 (3 + 2 Bottled Gale)."
    assert reach(match) == {Place.ACADEMY, Place.BRIDGE}
    assert Buy(Item.GALE) in options(match, Buy)


# Shops


def test_the_academy_teaches_new_spells_that_work_at_once():
    match = turn_of_a([1, 1, 5], gold=2)
    assert {buy.ware for buy in options(match, Buy)} == set(Spell) - {Spell.FIRE}
    play(match, A, Buy(Spell.FLY), Buy(Spell.DARK))
    assert (match.state.wizards[A].gold, match.state.turn.dice) == (0, (1, 1, 5))
    assert options(match, Buy) == []
    assert options(match, Enchant) == [Enchant(Spell.FLY, 5)]


def test_the_marketplace_sells_two_of_each_item_and_one_to_a_wizard():
    match = turn_of_a([1, 1, 1], Place.MARKETPLACE, items=(Item.RUBY,))
    change(match, B, items=(Item.BOOTS, Item.STAFF))
    change(match, C, items=(Item.BOOTS,))
    assert {buy.ware for buy in options(match, Buy)} == set(Item) - {Item.BOOTS, Item.RUBY}


def test_shopping_needs_a_shop_but_no_die():
    match = turn_of_a([1, 1, 1], Place.SWAMP)
    for place in (Place.FARM, Place.ACADEMY, Place.MARKETPLACE):
        assert bool(options(match, Buy)) == (place is Place.MARKETPLACE)
        go(match, place)
    assert play(match, A, Buy(Item.CHARM)) == ["A bought the Waking Charm for 1 gold."]
