"""Set-up, Mining, Repair, Movement and Purchase."""

from collections import Counter

import pytest

from rules.altania import GAME
from rules.altania.components import Card, Mecha, Tile
from rules.altania.movement_decisions import Rest
from rules.altania.purchase_decisions import Other
from rules.altania.units import Unit
from rules.engine.squares import Square
from tests.rules.altania.positions import (
    A,
    B,
    asking,
    at,
    begin,
    empty_piles,
    end_turn,
    move,
    pick,
    put,
    standing,
    table,
)
from tests.rules.helpers import new_match, offered, play, told


def test_the_city_has_its_blocks_with_bases_in_corners_and_then_on_sides():
    state = new_match(GAME, 5).state
    bases = {str(square) for square, tile in state.tiles.items() if tile is Tile.BASE}
    assert bases == {"a1", "g7", "a7", "g1", "a4"}
    assert state.tiles[at("d4")] is Tile.GIANT
    assert Counter(state.tiles.values()) == {
        Tile.GIANT: 1,
        Tile.BASE: 5,
        Tile.FACTORY: 11,
        Tile.LAB: 12,
        Tile.METEOROID: 12,
        Tile.ABANDONED: 8,
    }
    assert state.tiles != new_match(GAME, 5, seed=1).state.tiles


def test_six_piles_lie_face_up_and_the_first_player_has_mined():
    state = new_match(GAME, 4).state
    assert [pile.size for pile in state.piles] == [11, 11, 5, 5, 6, 6]
    assert all(pile.top for pile in state.piles)
    assert state.kr == [15 + 3, 14, 17, 18]


@pytest.mark.parametrize(("moves", "speed"), [((3, 3, 1), 3), ((3, 3, 2, 2, 1), 2), ((3, 1), 1)])
def test_a_stack_moves_at_its_most_common_speed_and_ties_go_to_the_slower(moves, speed):
    mechas = tuple(Mecha("Test", 1, 1, each, "", "") for each in moves)
    assert Unit(1, A, at("a1"), mechas).speed == speed


def test_mining_pays_by_the_square_and_home_pays_when_empty():
    match = table()
    match.state.tiles |= {at("b1"): Tile.LAB, at("b2"): Tile.LAB, at("c1"): Tile.METEOROID}
    put(match, A, "b1", "Wasp", "Wasp", "Wasp")
    put(match, A, "c1", "Wasp")
    put(match, A, "d4", "Wasp")
    begin(match)
    assert match.state.kr[A] == 3 + 2 + 1 + 5


def test_a_garrison_adds_nothing_to_home_and_a_square_first_pays_next_turn():
    match = table(kr=4)
    match.state.tiles[at("b1")] = Tile.FACTORY
    wasp = put(match, A, "a1", "Wasp")
    begin(match)
    move(match, wasp, "b1")
    assert match.state.kr[A] == 4 + 3
    end_turn(match)
    assert "A mined 6 Kr and has 13." in end_turn(match)


@pytest.mark.parametrize(("square", "left"), [("b1", 2), ("a1", 1), ("c1", 3)])
def test_repair_is_one_at_a_factory_two_at_home_and_none_at_a_lab(square, left):
    match = table()
    match.state.tiles |= {at("b1"): Tile.FACTORY, at("c1"): Tile.LAB}
    unit = put(match, A, square, "Wasp", "Wasp", "Wasp", damage=3)
    match.state.bases[A] = 3
    begin(match)
    assert match.state.units[unit].damage == left
    assert match.state.bases[A] == 1


def test_a_move_turns_corners_but_an_enemy_ends_it():
    match = table()
    terrier = put(match, A, "a1", "Terrier")
    put(match, B, "b1", "Wasp")
    begin(match)
    pick(match, terrier)
    squares = {str(each) for each in offered(match, A) if isinstance(each, Square)}
    assert squares == {"a1", "a2", "a3", "b1", "b2"}


def test_an_empty_enemy_base_ends_a_move_too():
    match = table(5)
    wasp = put(match, A, "a3", "Wasp")
    begin(match)
    pick(match, wasp)
    assert at("a4") in offered(match, A)
    assert at("a5") not in offered(match, A)


def test_friends_can_be_crossed_but_never_overfilled():
    match = table()
    pair = put(match, A, "a1", "Terrier", "Terrier")
    four = put(match, A, "b1", *["Wasp"] * 4)
    begin(match)
    move(match, four, "b1")
    pick(match, pair)
    assert at("c1") in offered(match, A)
    assert at("b1") not in offered(match, A)


def test_two_full_stacks_swap_squares_and_both_have_then_moved():
    match = table(kr=4)
    wasps = put(match, A, "c3", *["Wasp"] * 5)
    put(match, A, "d4", *["Dart"] * 5)
    begin(match)
    pick(match, wasps)
    assert match.waiting[A].label(match.view(A), at("d4")).text == "d4: swap"
    play(match, A, at("d4"))
    assert standing(match, A) == {"d4": ["Wasp"] * 5, "c3": ["Dart"] * 5}
    assert asking(match) == (A, "Purchase")


@pytest.mark.parametrize(
    ("friends", "square"),
    [([["Titan"] * 5], "c1"), ([["Dart"] * 4, ["Wasp"]], "b1")],
    ids=["too slow", "no room even then"],
)
def test_a_swap_must_be_a_legal_move_for_both(friends, square):
    match = table(kr=4)
    wasps = put(match, A, "a1", *["Wasp"] * 5)
    for mechas in friends:
        put(match, A, square, *mechas)
    begin(match)
    pick(match, wasps)
    assert at(square) not in offered(match, A)


def test_ending_a_turn_is_confirmed_unless_a_purchase_was_or_the_aliens_would_land():
    match = table(kr=99)
    assert match.preview(A, "Purchase.end").needs_confirming
    play(match, A, 0)
    assert not match.preview(A, "Purchase.end").needs_confirming
    empty_piles(match, 4, 5)
    assert match.preview(A, "Purchase.end").needs_confirming


def test_units_that_end_together_join_with_their_damage():
    match = table(kr=4)
    lone = put(match, A, "c1", "Terrier", damage=1)
    put(match, A, "b1", *["Wasp"] * 4, damage=2)
    begin(match)
    move(match, lone, "b1")
    assert "A formed a Super-Mecha of 5 on b1." in play(match, A, at("b1"))
    (stack,) = match.state.units.values()
    assert (len(stack.mechas), stack.damage) == (5, 3)


def test_a_unit_that_leaves_before_the_phase_ends_does_not_join():
    match = table(kr=4)
    wasp, dart = put(match, A, "c1", "Wasp"), put(match, A, "b1", "Dart")
    begin(match)
    move(match, wasp, "b1")
    move(match, dart, "b2")
    assert standing(match, A) == {"b1": ["Wasp"], "b2": ["Dart"]}


def test_new_mechas_wait_a_turn_and_stay_apart_until_their_movement_ends():
    match = table(kr=99)
    play(match, A, 0, 2, 4)
    assert asking(match) == (A, "Purchase")
    end_turn(match)
    end_turn(match)
    assert [len(unit.mechas) for unit in match.state.units.values()] == [1, 1, 1]
    move(match, 1, "a2")
    play(match, A, Rest.STAY)
    assert [len(unit.mechas) for unit in match.state.units.values()] == [1, 2]


def test_each_purchase_is_paid_for_and_turns_up_the_next_card():
    match = table(kr=30)
    bought = match.state.piles[2].top
    play(match, A, 2)
    assert match.state.kr[A] == 30 - bought.price
    assert standing(match, A) == {"a1": [bought.name]}
    assert match.state.piles[2].top
    assert match.state.piles[2].size == 2


def test_a_full_base_takes_no_more_mechas():
    match = table(kr=999)
    play(match, A, 0, 0, 0, 1, 1)
    assert offered(match, A) == [Other.END, Other.CARD]


def test_a_bought_card_is_named_only_to_its_buyer():
    match = table(kr=4)
    assert play(match, A, Other.CARD) == ["A bought a development card."]
    (card,) = match.state.hands[A]
    assert card in told(match.moves[-1:], A)[-1]
    assert card in match.secrets(A)
    assert match.secrets(B) == ""
    assert match.state.kr[A] == 0


def test_nobody_is_asked_about_a_turn_with_nothing_to_decide():
    match = table()
    assert "B ended the turn with 3 Kr." in end_turn(match)
    assert asking(match) == (B, "Purchase")
    assert match.state.round == 2


def test_a_lone_unit_needs_no_picking_and_one_with_nowhere_to_go_is_left_out():
    match = table(kr=4)
    boxed_in = put(match, B, "g7", "Titan")
    put(match, B, "f7", *["Wasp"] * 5)
    put(match, B, "g6", *["Wasp"] * 5)
    wasp = put(match, A, "a1", "Wasp")
    end_turn(match)
    assert sum(isinstance(each, int) for each in offered(match, B)) == 2
    assert boxed_in not in offered(match, B)
    end_turn(match)
    assert asking(match) == (A, "MoveUnit")
    assert match.state.turn.chosen == wasp


def test_an_unplayable_card_does_not_add_a_question_to_every_turn():
    match = table()
    match.state.hands[A] = [Card.AMBUSH]
    wasp = put(match, A, "a1", "Wasp")
    begin(match)
    assert "A ended the turn with 3 Kr." in move(match, wasp, "a2")


def test_a_turn_can_be_undone_up_to_the_first_roll():
    match = table(kr=4)
    wasp = put(match, A, "c3", "Wasp")
    put(match, B, "d3", "Wasp")
    begin(match)
    match.choose(A, f"PickUnit.{wasp}")
    match.choose(A, "MoveUnit.3.2")
    assert match.draft(A).offer.decision.name == "Engage"
    assert standing(match, A) == {"c3": ["Wasp"]}
    assert match.preview(A, "Engage.one_round").final
    match.undo(A)
    assert match.draft(A).offer.decision.name == "MoveUnit"
