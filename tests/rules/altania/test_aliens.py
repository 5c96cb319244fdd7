"""The landing, the algorithm, a player in command, and the endings."""

import pytest

from rules.altania import GAME, aliens
from rules.altania.components import Card
from rules.altania.movement_decisions import Rest
from rules.altania.state import Landing, Resolve
from rules.altania.units import ALIENS
from rules.engine.match import newly_waited_for
from tests.rules.altania.positions import (
    BY_NAME,
    A,
    B,
    C,
    asking,
    at,
    attack,
    begin,
    commanded,
    empty_piles,
    end_turn,
    fight,
    invaded,
    move,
    put,
    run_aliens,
    standing,
    table,
)
from tests.rules.helpers import offered, play


def walled(seats):
    """No alien can hurt these garrisons, or be hurt by much."""
    match = table(seats, kr=4)
    for seat, home in enumerate(("a1", "g7", "a7")[:seats]):
        put(match, seat, home, "Wall")
    return match


def test_one_empty_pile_does_nothing_and_the_second_lands_fourteen_aliens_who_attack_at_once():
    match = walled(3)
    empty_piles(match, 0)
    end_turn(match)
    assert not match.state.landing
    match.state.piles[1] = match.state.piles[1]._replace(size=1)
    play(match, B, at("g7"))
    assert match.waiting[B].label(match.view(B), 1).detail.startswith("Brings aliens!")
    match.state.kr[B] = 99
    play(match, B, 1)
    assert not match.state.landing
    story = end_turn(match)
    assert [line[12:14] for line in story if line.startswith("**Battle")] == ["a1", "a7", "g7"]
    assert sum("The aliens on" in line for line in story) == 4
    assert len(match.state.alien_deck) == 32 - 14
    assert len(standing(match, ALIENS)["d4"]) == 5


def test_the_five_stack_fights_whoever_holds_the_centre():
    match = walled(2)
    put(match, B, "d4", "Mule")
    empty_piles(match, 0, 5)
    battle = "**Battle on d4:** the aliens' stack of 5 attacked B's Mule,"
    assert any(line.startswith(battle) for line in end_turn(match))


def test_the_aliens_first_move_after_all_humans_in_the_next_round():
    match = walled(2)
    empty_piles(match, 0, 1)
    turns = []
    for _ in range(4):
        end_turn(match)
        turns.append(match.state.alien_turns)
    assert turns == [0, 0, 0, 1]


def test_the_aliens_land_after_round_fifteen_at_the_latest():
    match = walled(2)
    match.state.round = 15
    end_turn(match)
    assert not match.state.landing
    end_turn(match)
    assert match.state.landing is Landing.ROUND_LIMIT


def test_a_lone_survivor_brings_the_aliens_whose_commander_wins_with_them():
    match = attack(["Sure"], [], "g7")
    fight(match)
    end_turn(match)
    assert match.state.landing is Landing.LONE_SURVIVOR
    assert match.outcome.ending.startswith("bases destroyed")
    assert match.outcome.winners == [B]


def test_the_last_player_eliminated_before_the_landing_commands():
    match = attack(["Sure"], [], "g7", seats=4)
    fight(match)
    sure = put(match, A, "b7", "Sure")
    begin(match)
    move(match, sure, "a7")
    play(match, A, at("g7"), Resolve.TO_THE_END)
    assert (match.state.fallen, match.state.commander) == ([B, C], C)
    assert [len(match.order_menus(seat)) for seat in (A, B, C)] == [4, 0, 1]


def test_the_fallen_are_knocked_out_unless_they_command_the_aliens():
    match = attack(["Sure"], [], "g7", seats=4)
    assert GAME.knocked_out(match.state) == []
    fight(match)
    assert (match.state.fallen, GAME.knocked_out(match.state)) == ([B], [])
    sure = put(match, A, "b7", "Sure")
    begin(match)
    move(match, sure, "a7")
    play(match, A, at("g7"), Resolve.TO_THE_END)
    assert (GAME.knocked_out(match.state), match.outcome) == ([B], None)


def undefended(edition=None):
    """The aliens land on three empty bases, which all fall."""
    match = table(3, kr=4, edition=edition)
    match.state.alien_deck = [BY_NAME["Sure"]] * 14
    empty_piles(match, 0, 1)
    return match


def test_the_last_base_to_fall_wins_nothing_and_the_one_before_it_commands():
    match = undefended()
    story = end_turn(match)
    assert [line[-26:] for line in story if "now commands" in line] == [
        "A now commands the aliens.",
        "B now commands the aliens.",
    ]
    assert match.outcome.ending == "bases destroyed"
    assert match.outcome.places() == [3, 1, 2]


def test_at_a_first_edition_table_nobody_takes_command_after_the_landing():
    match = undefended(edition=1)
    end_turn(match)
    assert match.state.commander is None
    assert match.outcome.places() == [3, 2, 1]


def test_the_cheapest_garrison_is_attacked_first_so_an_open_base_does_not_keep_command():
    match = undefended()
    put(match, A, "a1", "Titan")
    put(match, C, "a7", "Wasp")
    end_turn(match)
    assert (match.state.fallen, match.outcome.winners) == ([B, C, A], [C])


def test_a_player_who_falls_after_the_landing_takes_over_and_moves_the_aliens():
    match = commanded()
    put(match, ALIENS, "f7", "Sure")
    end_turn(match)
    move(match, 3, "g7")
    play(match, C, Rest.STAY)
    assert (match.state.commander, GAME.knocked_out(match.state)) == (B, [C])
    assert [len(match.order_menus(seat)) for seat in (A, B, C)] == [4, 1, 0]
    end_turn(match)
    assert asking(match) == (B, "PickAlien")


@pytest.mark.parametrize(
    ("start", "roams", "humans", "goal"),
    [
        ("c3", False, ["c4"], "a3"),
        ("f6", False, [], "g7"),
        ("d4", True, ["e4", "d6"], "e4"),
        ("d4", True, ["f4", "d6", "d2"], "d2"),
        ("e5", True, [], "e7"),
    ],
)
def test_raiders_make_for_bases_and_the_roamer_for_units(start, roams, humans, goal):
    match = invaded()
    alien = put(match, ALIENS, start, "Glare", roams=roams)
    for square in humans:
        put(match, A, square, "Wasp")
    assert aliens.destination(match.state, match.state.units[alien]) == at(goal)


def test_between_equally_near_targets_the_aliens_pick_the_richer():
    match = invaded()
    alien = put(match, ALIENS, "d4", "Glare", roams=True)
    put(match, A, "c4", "Wasp")
    put(match, B, "e4", "Wasp")
    match.state.kr[B] += 1
    assert aliens.destination(match.state, match.state.units[alien]) == at("e4")


def test_aliens_never_join_or_repair():
    match = invaded()
    put(match, ALIENS, "a5", "Wall", damage=1)
    put(match, ALIENS, "a3", "Wall")
    run_aliens(match)
    assert [len(stack) for stack in standing(match, ALIENS).values()] == [1, 1]
    assert match.state.units[1].square != at("a3")
    assert match.state.units[1].damage == 1


def test_aliens_lose_their_newest_card_first_and_the_richest_survivor_wins():
    match = invaded(3)
    del match.state.bases[C]
    match.state.fallen, match.state.kr = [C], [0, 9, 0]
    sure = put(match, A, "c4", "Sure", "Terrier")
    put(match, ALIENS, "d4", "Glare", "Swarm", "Glare", "Horror")
    match.state.hands[B] = [Card.BOUNTY]
    begin(match)
    move(match, sure, "d4")
    assert fight(match)[-1].endswith("lost Horror, Glare, Swarm and Glare.")
    assert match.outcome.ending == "aliens destroyed"
    assert [merit[0] for merit in match.outcome.merit] == [3 + 6.5, 9, 0]
    assert match.outcome.places() == [1, 2, 3]
    assert "still held Bounty" in match.outcome.breakdown[B]


def test_the_survivors_score_after_fifteen_alien_turns_and_share_a_tie():
    match = invaded()
    put(match, ALIENS, "d4", "Wall")
    match.state.alien_turns = 14
    run_aliens(match)
    assert match.outcome.ending == "limit of alien turns"
    assert match.outcome.winners == [A, B]


def test_the_commander_moves_the_aliens_anywhere_and_orders_their_battles():
    match = commanded()
    end_turn(match)
    assert asking(match) == (C, "PickAlien")
    move(match, 2, "g7")
    assert at("e1") in offered(match, C)
    move(match, 1, "a1")
    assert play(match, C, at("g7"))[0].startswith("**Battle on g7:**")
    assert asking(match) == (A, "Purchase")


def test_each_turn_of_a_lone_survivor_is_a_turn_of_its_own():
    match = invaded()
    del match.state.bases[B]
    match.state.fallen, match.state.to_play = [B], [ALIENS]
    put(match, ALIENS, "g7", "Wall")
    start = len(match.moves)
    end_turn(match)
    assert newly_waited_for([A], match.waiting, A, match.moves[start:]) == {A}
