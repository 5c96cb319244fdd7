"""Growing, blobites, eating and the end."""

import pytest

from rules.blobs.components import ROUND_LIMIT, Token, hat
from tests.rules.blobs.positions import labels, move, pieces, position, reach, squares
from tests.rules.helpers import Loaded

# Growing


def test_a_flower_grows_under_a_blob_and_waits_for_its_owners_turn():
    match = position("c6 a1", "h8 h7")
    move(match, "c6 a1 h8")
    match.chance = Loaded(0, 2, 5)
    assert move(match, "h7")[-1] == "A drew a flower and rolled 3 and 6, so it grew on c6."
    assert (match.state.flowers, match.state.eaten) == (squares("c6"), [0, 0])
    move(match, "c6 a1")
    assert match.state.eaten == [1, 0]


def test_only_the_mover_eats():
    match = position("a1 a2", "h8 h7", flowers="h8")
    move(match, "a1 a2")
    assert match.state.eaten == [0, 0]


def test_a_flower_is_rerolled_off_another_flower():
    match = position("a1 a2", "h8 h7", flowers="c6")
    match.chance = Loaded(0, 2, 5, 3, 3)
    move(match, "a1 a2")
    assert match.state.flowers == squares("c6 d4")


@pytest.mark.parametrize(
    ("out", "flowers", "total"), [("", 4, 6), ("d1", 3, 5), ("d1 d2", 2, 4), ("d1 d2 d3", 1, 3)]
)
def test_one_draw_is_made_from_two_decoys_and_the_flowers_that_are_not_out(out, flowers, total):
    match = position("a1 a2", "h8 h7", flowers=out)
    assert move(match, "a1 a2")[-1] == "B drew a decoy, so nothing grew."
    assert match.moves[-1].rolls == [(total, total - 1)]
    assert hat(match.state.flowers) == [Token.FLOWER] * flowers + [Token.DECOY] * 2


def test_with_four_flowers_out_there_is_no_draw():
    match = position("a1 a2", "h8 h7", flowers="d1 d2 d3 d4")
    move(match, "a1 a2")
    assert match.moves[-1].rolls == []


def test_the_next_growth_is_not_shown_until_the_move_is_final():
    match = position("a1 e1", "h8 h7", flowers="f1")
    match.chance = Loaded(0, 2, 5)
    match.choose(0, "MoveBlobite.0.1")
    preview = match.preview(0, "MoveBlobite.5.0")
    assert preview.final
    assert (preview.view.eaten, preview.view.flowers, preview.view.drawn) == ([1, 0], [], None)
    assert match.chance.results == [0, 2, 5]
    match.choose(0, "MoveBlobite.5.0")
    assert (match.state.flowers, match.drafts[0]) == (squares("c6"), [])


# Blobites


def test_a_blobite_goes_up_to_two_steps_and_may_turn_or_stay():
    match = position("d4 h1", "a8 b8")
    assert " ".join(sorted(reach(match))) == "b4 c3 c4 c5 d2 d3 d4 d5 d6 e3 e4 e5 f4"


@pytest.mark.parametrize("enemy", ["a2 h8", "a2"])
def test_an_enemy_blocks_a_blobite(enemy):
    assert reach(position("a1 h1", enemy)) == {"a1", "b1", "c1", "b2"}


def test_a_partner_and_a_flower_block_nothing():
    assert {"a3", "c1"} <= reach(position("a1 a2", "h8 h7", flowers="b1"))


def test_a_flower_that_is_passed_over_is_not_eaten():
    match = position("a1 h1", "h8 h7", flowers="b1")
    move(match, "c1 h1")
    assert match.state.eaten == [0, 0]


def test_blobites_that_only_meet_in_passing_do_not_merge():
    match = position("a1 c1", "h8 h7")
    move(match, "c1 a1")
    assert pieces(match, 0) == ["blobite a1", "blobite c1"]


def test_a_boxed_in_blobite_stays_without_being_asked():
    match = position("e4 a1", "a2 b1")
    assert "A's blobite stayed on a1." in move(match, "e5")
    assert list(match.waiting) == [1]


def test_labels_say_what_a_move_would_do_and_fit_on_buttons():
    match = position("a1 c1", "h8 h7", flowers="b1")
    first = labels(match)
    assert [first[name].text for name in ("a1", "b1", "c1")] == ["a1: stay", "b1: eat", "c1"]
    move(match, "b1")
    assert labels(match)["b1"].text == "b1: merge"
    assert all(len(label.text) <= 14 and not label.detail for label in labels(match).values())


# The end


def test_a_double_meal_wins_at_once():
    match = position("c3 f6", "a8 b8", flowers="c5 h6", eaten=[8, 9])
    assert move(match, "c5 h6")[-1] == "A ate the flowers on c5 and h6: **10 of 10**."
    assert (match.outcome.ending, match.outcome.winners) == ("target", [0])
    assert hat(match.state.flowers).count(Token.FLOWER) == 4


def test_a_lower_target_may_be_overshot():
    match = position("c3 f6", "a8 b8", flowers="c5 h6", eaten=[4, 0], target=5)
    move(match, "c5 h6")
    assert match.outcome.merit == [(6,), (0,)]


@pytest.mark.parametrize(("eaten", "winners"), [([2, 3], [1]), ([3, 3], [0, 1])])
def test_the_most_flowers_win_when_the_last_round_is_complete(eaten, winners):
    match = position("a1 a2", "h8 h7", eaten=eaten)
    match.state.round = ROUND_LIMIT
    move(match, "a1 a2")
    assert match.outcome is None
    move(match, "h8 h7")
    assert (match.outcome.ending, match.outcome.winners) == ("limit", winners)
