"""Each development card."""

import pytest

from rules.altania.components import Card, Tile, dice
from rules.altania.developments import Patch
from rules.altania.forces import force_at
from rules.altania.state import Resolve
from tests.rules.altania.positions import (
    A,
    B,
    asking,
    at,
    attack,
    begin,
    fight,
    firers,
    move,
    pick,
    put,
    standing,
    table,
)
from tests.rules.helpers import offered, play


def holding(*cards):
    match = table(kr=4)
    match.state.hands[A] = list(cards)
    return match


def test_super_duper_mecha_allows_a_stack_of_six():
    match = holding(Card.SUPER_DUPER)
    pair = put(match, A, "a1", "Wasp", "Wasp")
    put(match, A, "b1", *["Wasp"] * 4)
    begin(match)
    play(match, A, Card.SUPER_DUPER)
    move(match, pair, "b1")
    assert standing(match, A) == {"b1": ["Wasp"] * 6}


@pytest.mark.parametrize(
    ("attackers", "defenders", "hunter"), [(["Sure"], ["Wasp"] * 2, A), (["Wasp"] * 2, ["Sure"], B)]
)
def test_bounty_pays_for_each_mecha_destroyed_in_attack_or_defence(attackers, defenders, hunter):
    match = attack(attackers, defenders)
    match.state.upgrades = [(Card.BOUNTY,), (Card.BOUNTY,)]
    expected = [kr + 6 * (seat == hunter) for seat, kr in enumerate(match.state.kr)]
    fight(match)
    assert match.state.kr == expected


def test_refinery_adds_to_home_once_revealed_and_a_duplicate_does_nothing():
    match = holding(Card.REFINERY, Card.REFINERY)
    begin(match)
    assert match.state.kr[A] == 4 + 3
    play(match, A, Card.REFINERY)
    assert Card.REFINERY not in offered(match, A)
    begin(match)
    assert match.state.kr[A] == 4 + 3 + 4


def test_field_crew_repairs_where_nothing_else_would():
    match = holding(Card.FIELD_CREW)
    match.state.tiles[at("b1")] = Tile.FACTORY
    play(match, A, Card.FIELD_CREW)
    for square in ("a1", "b1", "c1"):
        put(match, A, square, "Wasp", "Wasp", "Wasp", damage=3)
    begin(match)
    assert [unit.damage for unit in match.state.units.values()] == [1, 2, 2]


def test_bastion_gives_the_base_a_missile():
    match = holding(Card.BASTION)
    play(match, A, Card.BASTION)
    assert force_at(match.state, A, at("a1")).weapons == dice("LSM")


def test_ambush_lets_the_defender_fire_first_for_the_whole_battle():
    match = attack(["Wasp"], ["Sure"], hand=[Card.AMBUSH], opening="each")
    fight(match)
    assert firers(play(match, B, (Card.AMBUSH,))) == "BAB"
    assert (match.state.hands[B], match.state.discards) == ([], [Card.AMBUSH])


def test_overdrive_moves_one_unit_two_squares_farther():
    match = holding(Card.OVERDRIVE, Card.OVERDRIVE)
    first, second = put(match, A, "a1", "Titan"), put(match, A, "a5", "Titan")
    begin(match)
    play(match, A, first, Card.OVERDRIVE)
    assert not {at("e1"), Card.OVERDRIVE} & set(offered(match, A))
    play(match, A, at("d1"))
    pick(match, second)
    assert at("c5") not in offered(match, A)


def test_overcharge_adds_a_laser_for_one_battle_on_either_side():
    match = attack(["Wall"], ["Wall"], hand=[Card.OVERCHARGE], opening="overcharge")
    match.state.hands[A] = [Card.OVERCHARGE] * 2
    play(match, A, Card.OVERCHARGE)
    assert Card.OVERCHARGE not in offered(match, A)
    assert sum("fired laser" in line for line in fight(match)) == 30
    assert force_at(match.state, B, at("d3")).weapons == dice("")


def test_patch_removes_two_damage_from_a_unit_or_the_base():
    match = holding(Card.PATCH, Card.PATCH)
    stack = put(match, A, "c3", "Wasp", "Wasp", "Wasp", damage=3)
    match.state.bases[A] = 3
    begin(match)
    play(match, A, Patch(at("c3")), Patch(None))
    assert (match.state.units[stack].damage, match.state.bases[A]) == (1, 0)


def test_deflector_cancels_one_hit():
    match = attack(["Sure"], ["Wasp"], hand=[Card.DEFLECTOR], deflector="each")
    fight(match)
    assert offered(match, B) == [None, Card.DEFLECTOR]
    assert play(match, B, Card.DEFLECTOR)[-1].startswith("A won d3 in 3 rounds")


def test_an_attacker_is_offered_its_deflector_before_losing_a_mecha():
    match = attack(["Wasp"], ["Sure"])
    match.state.hands[A] = [Card.DEFLECTOR]
    play(match, A, Resolve.ONE_ROUND, Resolve.ONE_ROUND, Card.DEFLECTOR)
    assert asking(match) == (A, "PressOn")
    assert standing(match, A) == {"d3": ["Wasp"]}
