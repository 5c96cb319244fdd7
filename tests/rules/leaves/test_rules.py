from functools import partial

import pytest

from rules.leaves import GAME
from rules.leaves.components import YARD, Colour
from rules.leaves.missions import mission_bonus
from rules.leaves.scoring import score
from rules.leaves.yard import blown, chase
from tests.rules.helpers import Loaded, new_match, offered, play, told
from tests.rules.leaves.positions import (
    LEAVES,
    MISSIONS,
    about_to_blow,
    any_card,
    at,
    dealt,
    leaves,
    wind,
    yard,
)


def stepped(children, squares, first=0):
    return [str(child) for child in chase([at(each) for each in children], yard(*squares), first)]


# The worked cases


def test_a_wind_blows_one_turn_late():
    match = about_to_blow("East 4", ["a1", "j10"], ["c5"])
    assert (match.state.yard[0].square, match.state.children) == (at("c5"), [at("a1"), at("j10")])
    assert len(match.state.hands[0]) == 5
    match.state.hands[1][0] = wind("North 2")
    story = play(match, 1, wind("North 2"))
    assert story == [
        "B played a wind card face down.",
        "A's wind blew: **East 4**.",
        "The children chased: B j10 to j9, A a1 to b1.",
    ]
    assert match.state.yard[0].square == at("g5")
    assert match.state.queued == {1: wind("North 2")}


def test_leaves_stop_at_the_edge():
    assert [str(blown(at(s), wind("East 4"))) for s in ("c5", "h2", "j9")] == ["g5", "j2", "j9"]


def test_leaves_pass_through_a_child_who_then_takes_the_stack():
    match = about_to_blow("North 3", ["d9", "j1"], ["d7", "d8"])
    any_card(match)
    assert match.state.children[0] == at("d10")
    assert match.state.collections[0] == list(LEAVES[:2])


def test_north_outranks_east_between_equally_near_leaves():
    assert stepped(["e5"], ["h5", "e8"]) == ["e6"]


def test_a_blocked_child_takes_an_equally_good_route():
    assert stepped(["e5", "e6"], ["e9"])[0] == "f6"


@pytest.mark.parametrize(
    ("mission", "held", "points"),
    [
        (
            "Canadian Pride",
            ["red maple 1", "red maple 2", "red maple 2", "red maple 4", "red oak 3"],
            22,
        ),
        ("Mulch", ["red oak 1", "red oak 1", "red oak 1", "red oak 3"], 9),
        ("Allergy", ["red oak 4", "red elm 2"], 12),
        ("Allergy", ["red oak 4", "red elm 2", "red sycamore 1"], 7),
    ],
)
def test_missions_before_variety(mission, held, points):
    result = score([leaves(*held)], 0, MISSIONS[mission])
    assert result.leaves + result.mission == points


# The rulings


def test_a_leaf_may_drop_on_any_empty_square():
    landings = set()
    for result in range(98):
        match = new_match(GAME, 2)
        play(match, 0, at("a1"))
        match.chance = Loaded(result)
        play(match, 1, at("e5"))
        landings.add(match.state.yard[0].square)
    assert landings == set(YARD) - {at("a1"), at("e5")}


def test_children_are_placed_in_order_before_anything_is_dealt():
    match = new_match(GAME, 3)
    play(match, 0, at("c3"))
    assert at("c3") not in offered(match, 1)
    play(match, 1, None)
    assert (match.state.yard, match.state.missions, match.state.hands) == ([], [], [[], [], []])
    play(match, 2, None)
    state = match.state
    assert len({*state.children, *(square for square, _ in state.yard)}) == 3 + 5
    assert [len(hand) for hand in state.hands] == [5, 5, 5]
    assert len(set(state.missions)) == 3
    assert list(match.waiting) == [0]


@pytest.mark.parametrize(
    ("card", "landing"), [("North 2", "e7"), ("East 2", "g5"), ("South 2", "e3"), ("West 6", "a5")]
)
def test_leaves_travel_toward_the_direction(card, landing):
    assert blown(at("e5"), wind(card)) == at(landing)


def test_a_diagonal_is_one_step():
    assert stepped(["e5"], ["e9", "b2"]) == ["d4"]


@pytest.mark.parametrize("rank", range(8))
def test_steps_follow_the_order_of_priority(rank):
    order = ["e6", "f5", "e4", "d5", "f6", "f4", "d4", "d6"]
    assert stepped(["e5"], order[rank:][::-1]) == [order[rank]]


def test_priority_ranks_steps_and_not_bearings():
    assert stepped(["e5"], ["f8"]) == ["e6"]


def test_a_child_may_enter_a_square_just_left():
    assert stepped(["a1", "b2"], ["d4"], first=1) == ["b2", "c3"]
    assert stepped(["a1", "b2"], ["d4"], first=0) == ["a1", "c3"]


def test_a_leaf_under_another_child_still_attracts_and_blocks():
    assert stepped(["e5", "e6", "e8"], ["e6", "e3"]) == ["e5", "e6", "e7"]


def test_each_collected_leaf_is_replaced_on_an_empty_square():
    match = about_to_blow("North 3", ["d9", "j9"], ["d7", "d8", "j8", "a1", "a2"])
    in_bag = match.state.in_bag
    story = any_card(match)
    state = match.state
    assert (len(state.yard), state.in_bag) == (5, in_bag - 3)
    assert len({*state.children, *(square for square, _ in state.yard)}) == 2 + 5
    assert [line.split()[0] for line in story[-3:]] == ["B's", "A's", "Leaves"]


def test_the_game_ends_as_the_last_leaf_leaves_the_bag():
    match = about_to_blow("North 3", ["d9", "j1"], ["d7", "d8"])
    match.state.in_bag = 1
    any_card(match)
    assert match.outcome.ending == "empty bag"
    assert len(match.state.collections[0]) == 2
    assert len(match.state.yard) == 1
    assert match.outcome.winners == [0]


def test_discards_are_reshuffled_without_the_face_down_cards():
    match = about_to_blow("East 4", ["a1", "j10"], ["c5"])
    match.state.deck, match.state.discards = [], [wind("West 1")]
    any_card(match)
    assert match.state.hands[1][-1] == wind("West 1")
    assert (match.state.deck, match.state.discards) == ([], [wind("East 4")])


def test_tied_leaders_each_get_the_whole_bonus():
    held = [leaves("red oak 1", "green oak 1"), leaves("red oak 1", "green elm 1"), []]
    bonuses = [score(held, seat, MISSIONS["Giants"])[1:3] for seat in range(3)]
    assert bonuses == [(5, 0), (5, 5), (0, 0)]


def test_no_leaves_earn_no_bonus_and_a_tie_is_shared():
    match = dealt("a1", "j10")
    match.state.in_bag, match.state.missions = 0, ["Giants", "Bonfire"]
    assert match.outcome.merit == [(0,), (0,)]
    assert match.outcome.winners == [0, 1]


@pytest.mark.parametrize(
    ("mission", "points", "enough"),
    [
        ("Canadian Pride", 10, ["red maple 1"] * 4),
        ("Acorn Hunter", 8, ["red oak 1"] * 3),
        ("Paper Maker", 8, ["red birch 1"] * 3),
        ("Elm Street", 8, ["red elm 1"] * 3),
        ("Bonfire", 8, ["red elm 1", "red oak 2", "red birch 3"]),
        ("Rainbow", 5, [f"{colour} oak 1" for colour in Colour]),
        ("Nesting Set", 4, [f"red oak {size}" for size in (1, 2, 3, 4)]),
        ("Giants", 6, ["red oak 4"] * 3),
        ("Matching Outfit", 7, ["brown oak 2"] * 4),
    ],
)
def test_a_mission_needs_its_count_and_pays_once(mission, points, enough):
    bonus = partial(mission_bonus, MISSIONS[mission])
    assert [bonus(leaves(*held)) for held in (enough[1:], enough, enough * 2)] == [
        0,
        points,
        points,
    ]


def test_an_empty_collection_avoids_everything():
    met = {name for name, each in MISSIONS.items() if mission_bonus(each, [])}
    assert met == {"Allergy", "True Autumn"}
    assert mission_bonus(MISSIONS["True Autumn"], leaves("red oak 1")) == 8
    assert mission_bonus(MISSIONS["True Autumn"], leaves("green oak 1")) == 0


def test_the_position_is_scored_at_turn_200():
    match = about_to_blow("East 4", ["a1", "j10"], ["c5"])
    match.state.turns = 199
    any_card(match)
    assert match.outcome.ending.startswith("limit")


# Secrets


def test_a_preview_neither_draws_nor_blows():
    match = about_to_blow("East 4", ["a1", "j10"], ["c5"])
    card = offered(match, 1)[0]
    preview = match.preview(1, match.waiting[1].key(card))
    assert (len(preview.view.hand), preview.view.queued, preview.view.gust) == (4, card, None)


def test_only_its_owner_hears_of_a_drawn_card():
    match = about_to_blow("East 4", ["a1", "j10"], ["c5"])
    assert told(match.moves[-1:], 1) == ["A played a wind card face down."]
    assert told(match.moves[-1:], 0)[1].startswith("Your card is East 4, and you drew ")
