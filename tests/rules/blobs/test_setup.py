from rules.blobs import GAME
from rules.blobs.setup import TARGET
from rules.engine.match import Match
from tests.rules.blobs.positions import move, pieces, reach, squares
from tests.rules.helpers import dice, new_match, told


def rolled(seats, names):
    """A table whose dice give these squares."""
    faces = [face for x, y in squares(names) for face in (x + 1, y + 1)]
    return Match.start(GAME, seats, {}, dice(*faces))


def test_the_dice_place_blobs_seat_by_seat_and_then_four_flowers():
    match = rolled(2, "c6 a1 h8 b2 d1 d2 d3 d4")
    assert told(match.moves) == [
        "The dice put A's blobs on c6 and a1.",
        "The dice put B's blobs on h8 and b2.",
        "The first flowers grew on d1, d2, d3 and d4.",
    ]
    assert list(match.waiting) == [0]


def test_a_first_flower_is_rerolled_off_a_blob_or_a_flower():
    match = rolled(2, "c6 a1 h8 b2 c6 d1 d1 d2 d3 d4")
    assert match.state.flowers == squares("d1 d2 d3 d4")


def test_blobs_rolled_onto_one_square_start_as_a_slug():
    assert pieces(rolled(2, "c6 c6 h8 b2"), 0) == ["slug c6"]


def test_a_blob_that_lands_on_an_enemy_steps_aside_where_its_owner_chooses():
    match = rolled(3, "c6 c7 c6 h8 a1 a2")
    assert list(match.waiting) == [1]
    assert reach(match) == {"b6", "d6", "c5"}
    move(match, "d6")
    assert pieces(match, 0) == ["blobite c6", "blobite c7"]
    assert pieces(match, 1) == ["blobite d6", "blobite h8"]
    assert pieces(match, 2) == ["blobite a1", "blobite a2"]


def test_both_blobs_may_step_aside_to_one_square_and_so_form_a_slug():
    match = rolled(2, "c6 a1 c6 c6")
    move(match, "d6 d6")
    assert pieces(match, 1) == ["slug d6"]


def test_nobody_is_asked_when_there_is_one_square_to_step_to():
    match = rolled(2, "a1 a2 a1 h8")
    assert pieces(match, 1) == ["blobite b1", "blobite h8"]
    assert list(match.waiting) == [0]


def test_a_blob_with_nowhere_to_step_is_rerolled():
    match = rolled(3, "a1 a2 b1 h8 a1 e4 e5")
    assert pieces(match, 2) == ["blobite e4", "blobite e5"]


def test_the_target_is_ten_unless_the_lobby_says_otherwise():
    assert new_match(GAME, 2).state.target == 10
    assert [new_match(GAME, 2, target=each).state.target for each in TARGET.values] == [10, 7, 5]
