"""Computer players seldom form slugs, so every rule about them is tried here."""

import render
from rules.blobs import GAME
from tests.rules.blobs.positions import (
    at,
    labels,
    move,
    pieces,
    position,
    reach,
    slug_to_move,
    split,
)
from tests.rules.helpers import Loaded

# Merging and splitting


def test_blobites_merge_eat_one_flower_and_later_split():
    match = position("a1 e1", "h8 h7", flowers="c1")
    assert "A's blobites merged into a **slug** on c1." in move(match, "c1 c1")
    assert (pieces(match, 0), match.state.eaten) == (["slug c1"], [1, 0])
    assert list(match.waiting) == [1], "merging gives no further move"
    move(match, "h8 h7")
    split(match)
    assert "c4" not in reach(match)
    move(match, "a1 c3")
    assert pieces(match, 0) == ["blobite a1", "blobite c3"]


def test_a_split_is_declared_before_anything_grows():
    match = position("c1", "h8 h7")
    assert match.state.drawn is None
    match.chance = Loaded(0, 2, 5)
    assert split(match) == [
        "A's slug on c1 split into two blobites.",
        "A drew a flower and rolled 3 and 6, so it grew on c6.",
    ]


def test_split_blobites_cannot_push_but_may_rejoin():
    match = position("c1", "c2 h7")
    split(match)
    assert "c2" not in reach(match)
    move(match, "d1")
    assert labels(match)["d1"].text == "d1: merge"
    move(match, "d1")
    assert pieces(match, 0) == ["slug d1"]


# Moving


def test_a_slug_goes_up_to_three_steps_in_one_choice():
    match = slug_to_move("d4", "h8 h7")
    assert len(reach(match)) == 25
    assert {"d4", "d7", "f5"} <= reach(match)
    move(match, "f5")
    assert list(match.waiting) == [1]


def test_an_enemy_slug_blocks_a_slug():
    assert reach(slug_to_move("a1", "a2")) == {"a1", "b1", "c1", "d1", "b2", "c2", "b3"}


def test_a_boxed_in_slug_stays_without_being_asked():
    match = slug_to_move("a1", "a2", "b1")
    assert (list(match.waiting), pieces(match, 0)) == ([1], ["slug a1"])


def test_a_slug_gets_past_a_blobite_only_by_pushing_it():
    match = slug_to_move("a1", "a2 h8")
    assert "a3" not in reach(match)
    move(match, "a2 b2 a4")
    assert pieces(match, 0) == ["slug a4"]


# Pushing


def test_one_blobite_is_pushed_three_times_and_misses_one_move():
    match = slug_to_move("a4", "b4 h8")
    story = move(match, "b4 c4 c4 d4 d4 d5")
    assert pieces(match, 0) == ["slug d4"]
    assert pieces(match, 1) == ["blobite h8", "stunned blobite d5"]
    assert "A's slug pushed B's blobite to d5, leaving it **stunned**." in story
    assert story[-1] == "B's blobite on d5 is stunned, and misses its move."
    move(match, "h6")
    assert pieces(match, 1) == ["blobite d5", "blobite h6"]


def test_a_push_goes_any_way_including_back():
    match = slug_to_move("c4", "d4 h8")
    move(match, "d4")
    assert reach(match) == {"c4", "e4", "d3", "d5"}


def test_a_push_never_goes_off_the_board_or_onto_any_blob():
    match = slug_to_move("b4", "a4 a5", "a3")
    move(match, "a4")
    assert pieces(match, 1) == ["blobite a5", "stunned blobite b4"]


def test_the_way_to_a_victim_costs_steps_and_the_push_does_not():
    match = slug_to_move("a1", "c1 h8")
    assert labels(match)["c1"][:2] == ("c1: push", "Stun <seat 1>'s blobite, with 1 step left")
    move(match, "c1 c2")
    assert reach(match) == {"b1", "c1", "d1", "c2"}


def test_a_slug_eats_only_where_it_stops():
    for stop, eaten in (("b4", 1), ("b3", 0)):
        match = slug_to_move("a4", "b4 h8", flowers="b4")
        move(match, f"b4 c4 {stop}")
        assert match.state.eaten == [eaten, 0]


def test_a_blobite_pushed_onto_a_flower_eats_it_on_its_own_turn():
    match = slug_to_move("a4", "d4 h8", flowers="e4")
    move(match, "d4")
    assert "flower" in labels(match)["e4"].detail
    move(match, "e4")
    assert match.state.eaten == [0, 0]
    move(match, "h8")
    assert match.state.eaten == [0, 1]


def test_a_turn_with_both_blobites_stunned_plays_itself_with_growing_and_eating():
    match = slug_to_move("a4", "b4 c4")
    move(match, "b4 b5 c4 c5")
    match.chance = Loaded(0, 1, 4)
    move(match, "c4")
    assert (list(match.waiting), match.state.eaten) == ([0], [0, 1])
    assert pieces(match, 1) == ["blobite b5", "blobite c5"]


def test_a_push_stays_marked_through_a_turn_in_which_nothing_can_move():
    match = slug_to_move("a4", "b4 c4")
    move(match, "b4 b5 c4 c5 c4")
    assert "<seat 1> was pushed from c4 to c5" in GAME.describe(match.view(None))


def test_pushes_by_two_slugs_cost_one_move_and_a_later_push_another():
    match = slug_to_move("a4", "h4", "d4 h8")
    move(match, "d4 e4")
    split(match, False)
    move(match, "e4 e5 h7")
    assert pieces(match, 2) == ["blobite e5", "blobite h7"]
    split(match, False)
    move(match, "e5 e6 e5")
    assert pieces(match, 2) == ["blobite h7", "stunned blobite e6"]


def test_a_slug_formed_on_a_stunned_blobite_moves_normally():
    match = slug_to_move("a4", "d4 g4")
    move(match, "d4 e4")
    move(match, "e4")
    assert pieces(match, 1) == ["slug e4"]
    split(match, False)
    move(match, "a4")
    split(match, False)
    assert "h4" in reach(match)


def test_a_push_can_be_drawn_and_undone_and_the_victim_is_never_asked():
    match = slug_to_move("a4", "b4 h8")
    before = match.draft(0).view
    pictures = set()
    for square in ("b4", "c4", "c4"):
        match.choose(0, match.draft(0).offer.decision.key(at(square)))
        pictures.add(render.board(GAME, match.draft(0).view, match.draft(0).offer))
        assert (list(match.waiting), match.view(1)) == ([0], before)
    assert len(pictures) == 3
    for _ in range(3):
        match.undo(0)
    assert match.draft(0).view == before
