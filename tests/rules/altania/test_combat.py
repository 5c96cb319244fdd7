"""Battles."""

from itertools import product

import pytest

from rules.altania import GAME
from rules.altania.components import Card, Mecha, Tile
from rules.altania.components import dice as pool
from rules.altania.forces import Force, force_at, hit_chance
from rules.altania.state import Resolve, Volley
from tests.rules.altania.positions import (
    BY_NAME,
    A,
    B,
    asking,
    at,
    attack,
    begin,
    fight,
    move,
    one_round,
    put,
    standing,
    table,
)
from tests.rules.helpers import offered, play

SHIELDED = Mecha("Target", 5, 4, 2, "", "L")


@pytest.mark.parametrize(("lasers", "damage"), [((3, 3), 0), ((3, 4), 1)])
def test_a_volley_must_exceed_health(lasers, damage):
    match = attack(["Lancer"], [SHIELDED])
    one_round(match, *lasers, 2)
    assert match.state.units[2].damage == damage


def test_a_second_hit_destroys_a_lone_mecha_before_it_fires_back():
    match = attack(["Wasp"], [Mecha("Target", 5, 3, 2, "M", "")], damage=1)
    assert one_round(match, 5) == [
        "In round 1 A fired laser 5: 5 against health 3, a hit.",
        "B's Target was destroyed.",
        "Round 1: A 5 against health 3, **Target destroyed**.",
        "A won d3 in 1 round: A took no hits; B took 1 hit and lost Target.",
    ]


def test_a_defence_stops_only_its_own_weapon_and_never_goes_below_zero():
    match = attack(["Jackal"], [SHIELDED])
    story = one_round(match, 1, 4, 5)
    assert "laser 1 less shield 4 and slug 5: 5 against health 4, a hit." in story[0]


def test_an_undamaged_stack_takes_two_hits_a_mecha_and_weakens_as_it_goes():
    match = attack(["Sure"], ["Anvil", "Wasp", "Lancer"])
    story = fight(match)
    assert story[-1].endswith("B took 6 hits and lost Wasp, Lancer and Anvil.")
    healths = [line.split("health ")[1][:2] for line in story if "A fired" in line]
    assert healths == ["13", "13", "13", "13", "11", "7,"]


def test_a_battle_is_a_line_a_round_with_every_roll_in_the_log():
    match = attack(["Sure"], ["Anvil", "Wasp", "Lancer"])
    start = len(match.moves)
    fight(match)
    events = [event for each in match.moves[start:] for event in each.events]
    assert sum(not event.minor for event in events) == 1 + 6 + 1
    volleys = [event.volley for event in events if hasattr(event, "volley")]
    logged = [face for v in volleys for faces in v.attack + v.defence for face in faces]
    rolled = [result + 1 for each in match.moves[start:] for _, result in each.rolls]
    assert sorted(logged) == sorted(rolled)


def test_the_chance_of_a_hit_is_exact():
    faces = product(range(1, 7), range(1, 7), range(1, 5), range(1, 11), range(1, 9))
    volleys = [Volley(A, ((a, b), (), (m,)), ((s,), (), (p,)), 7) for a, b, s, m, p in faces]
    chance = hit_chance(Force(1, pool("LLM"), pool(""), 2), Force(7, pool(""), pool("LSM"), 2))
    assert chance == pytest.approx(sum(volley.hits for volley in volleys) / len(volleys))


def test_both_sides_and_their_chances_are_shown_before_the_attack():
    match = attack(["Wasp"], ["Terrier"])
    question = match.waiting[A].question(match.view(A))
    assert question.splitlines() == [
        "You attack <seat 1>'s Terrier on d3.",
        "You hit 67% and need 2 hits.",
        "They hit 75% and need 2 hits.",
        "**How do you attack?**",
    ]
    as_text = GAME.describe(match.view(A))
    assert "health 2; 1 laser; no defence. 67% to hit, 2 hits from destruction." in as_text
    assert "health 2; 1 slug; no defence. 75% to hit" in as_text


def test_the_rolls_are_told_outside_the_log_during_a_battle_and_after_it():
    match = attack(["Wasp"], ["Terrier"])
    one_round(match, 6, 1)
    assert match.waiting[A].question(match.view(A)).splitlines()[:2] == [
        "You rolled 6 against health 2: hit.",
        "They rolled 1 against health 2: miss.",
    ]
    start = len(match.moves)
    one_round(match, 4)
    recap = [e.text() for each in match.moves[start:] for e in each.events if not e.minor]
    assert recap[0] == "Round 2: <seat 0> 4 against health 2, **Terrier destroyed**."


def test_a_fight_is_confirmed_once_but_a_retreat_is_a_new_move():
    match = attack(["Wall"], ["Wall"])
    assert match.preview(A, "Engage.one_round").needs_confirming
    one_round(match)
    assert not match.preview(A, "PressOn.one_round").needs_confirming
    assert match.waiting[A].needs_confirming(match.view(A), at("c3"))


def test_an_attacker_with_no_orders_picks_each_loss_and_is_offered_its_deflector():
    match = attack(["Mule", "Wasp"], ["Sure"])
    match.orders[A], match.state.hands[A] = {}, [Card.DEFLECTOR]
    fight(match)
    assert match.state.battle.round == 3
    assert offered(match, A) == [BY_NAME["Mule"], BY_NAME["Wasp"], Card.DEFLECTOR]


def test_a_square_that_would_be_attacked_is_offered_with_the_chances():
    match = table()
    wasp = put(match, A, "c3", "Wasp")
    put(match, B, "d3", "Terrier")
    begin(match)
    play(match, A, wasp)
    label = match.waiting[A].label(match.view(A), at("d3"))
    assert label.detail.startswith("You hit 67% and need 2 hits; they hit 75% and need 2.")


def test_units_that_attack_together_join_first_and_the_mover_orders_the_battles():
    match = table()
    units = [put(match, A, square, "Wasp") for square in ("c3", "d2", "c5")]
    put(match, B, "d3", "Wasp")
    put(match, B, "d5", "Wasp")
    begin(match)
    for unit, square in zip(units, ("d3", "d3", "d5"), strict=True):
        story = move(match, unit, square)
    assert "A formed a Super-Mecha of 2 on d3." in story
    assert offered(match, A) == [at("d3"), at("d5")]
    assert play(match, A, at("d5")) == [
        "**Battle on d5:** A's Wasp attacked B's Wasp, with 67% to hit against 67%."
    ]


def test_the_attacker_retreats_to_the_last_square_of_its_path_with_room():
    match = attack(["Wall"], ["Wall"])
    one_round(match)
    assert offered(match, A)[-1] == at("c3")
    put(match, A, "c3", *["Wasp"] * 5)
    play(match, A, at("b3"))
    assert standing(match, A)["b3"] == ["Wall"]
    assert asking(match) == (A, "Purchase")


def test_a_stalled_attack_is_called_off_after_fifteen_rounds():
    match = attack(["Wall"], ["Wall"])
    assert fight(match)[-1].startswith("B won d3 in 15 rounds")
    assert standing(match, A) == {"c3": ["Wall"]}


def test_with_no_way_back_there_is_no_retreat_until_the_limit():
    match = attack(["Wall"], ["Wall"])
    put(match, A, "b3", *["Wasp"] * 5)
    put(match, A, "c3", *["Wasp"] * 5)
    assert "A's Wall retreated to d2." in one_round(match)


def test_an_attacker_may_fight_until_a_loss_is_near():
    match = attack(["Mule", "Mule"], ["Sure"])
    fight(match, Resolve.UNTIL_DANGER)
    assert asking(match) == (A, "PressOn")
    assert match.state.battle.round == match.state.units[1].damage == 2


def test_an_attacker_fighting_round_by_round_picks_the_loss():
    match = attack(["Mule", "Wasp"], ["Sure"])
    fight(match, Resolve.UNTIL_DANGER)
    play(match, A, Resolve.ONE_ROUND, BY_NAME["Wasp"])
    assert standing(match, A) == {"d3": ["Mule"]}


def test_a_base_lends_its_dice_but_not_its_health():
    alone, guarded = attack(["Wall"], [], "g7"), attack(["Wall"], ["Firefly"], "g7")
    assert force_at(alone.state, B, at("g7")) == Force(7, pool("LS"), pool("LSM"), 4)
    assert force_at(guarded.state, B, at("g7")) == Force(2, pool("LLS"), pool("LLSM"), 6)


def test_new_mechas_join_when_attacked():
    match = table(kr=99)
    begin(match, B)
    play(match, B, 0, 1)
    wall = put(match, A, "f7", "Wall")
    begin(match)
    assert "B formed a Super-Mecha of 2 on g7." in move(match, wall, "g7")


def test_a_base_falls_to_four_hits_after_its_garrison_and_takes_everything_with_it():
    match = attack(["Sure"], ["Wasp"], "g7", hand=[Card.PATCH], seats=3)
    put(match, B, "d4", "Titan")
    assert "A won g7 in 6 rounds: A took no hits; B took 6 hits and lost Wasp." in fight(match)
    state = match.state
    assert (standing(match, B), state.hands[B], state.kr[B]) == ({}, [], 0)
    assert state.tiles[at("g7")] is Tile.ABANDONED
    assert B not in state.to_play


def test_a_base_fights_on_when_its_garrison_leaves():
    match = attack(["Sure"], ["Wasp"], "g7", seats=3, retreat="each")
    fight(match)
    assert "A won g7 in 5 rounds: A took no hits; B took 5 hits." in play(match, B, at("g6"))
