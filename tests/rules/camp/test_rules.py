import pytest

from rules.camp import GAME
from rules.camp.components import LAST_ROUND, Cell, around
from rules.camp.state import Change, Step
from rules.camp.turn import actions, options
from tests.rules.camp.positions import (
    EMPTY,
    A,
    B,
    C,
    board_of,
    capture,
    fruit,
    key,
    labels,
    lay_spare,
    position,
    row,
    tap,
)
from tests.rules.helpers import new_match, offered, play

CROWDED_B = {(0, 0): B, (1, 0): A, (0, 1): A, (-1, 0): B}
FRUITING = {(-2, 0): B, (-1, 0): B, (0, 0): A, (1, 0): A, (2, 0): A}


def scores(match):
    return [score for (score,) in match.outcome.merit]


def fruited(pieces=FRUITING, **held):
    """A has fruited on (0, 0), and B is to move."""
    match = position(pieces, step=Step.FOLLOW_UP, **held)
    play(match, A, fruit(0, 0))
    return match


# Setting up


def test_the_first_seat_has_only_one_opening_and_is_not_asked():
    match = new_match(GAME, 2)
    assert match.state.board.hexes == {(0, 0): 1, (1, 0): 2}
    assert match.state.board.phages == {(0, 0): A}
    assert list(match.waiting) == [B]


def test_starting_phages_may_not_touch():
    match = new_match(GAME, 2)
    play(match, B, Cell(2, 0), Cell(3, 0))
    assert offered(match, B) == [(2, 0), (3, 0)]
    play(match, B, Cell(2, 0))
    board = match.state.board
    assert board.spare_hexes == (1, 1)
    assert [board.supply(A), board.supply(B)] == [3, 3]
    assert (match.state.round, list(match.waiting)) == (1, [A])


def test_the_second_hex_must_leave_room_for_the_phage():
    match = new_match(GAME, 2)
    play(match, B, Cell(-1, 0))
    assert Cell(-2, 0) in offered(match, B)
    assert set(offered(match, B)).isdisjoint(around(Cell(0, 0)))


def test_the_first_hex_may_not_leave_the_second_without_a_space():
    ring = dict.fromkeys(around(Cell(0, 0)), A)
    match = position(ring, seat=B, round=0, step=Step.LAY_STARTING_HEX, spare=3)
    assert set(match.state.board.rim) - set(offered(match, B)) == {(0, 0)}


# The main action


def test_a_phage_is_placed_at_the_end_of_a_chain_of_any_colours():
    assert board_of(row(C, A, B, EMPTY), seats=3).placements(C) == [(3, 0)]
    assert board_of(row(C, EMPTY, B, EMPTY), seats=3).placements(C) == [(1, 0)]


def test_placing_needs_a_phage_of_the_seats_own_in_supply():
    board = board_of(row(EMPTY, A, A, A, B, B), captives=((B,), (A,)))
    assert board.placements(A) == []
    assert board.placements(B) == [(0, 0)]


def test_a_phage_moves_one_step_to_an_empty_hex():
    match = position(row(EMPTY, EMPTY, A, B, EMPTY))
    assert play(match, A, Step.PICK_PHAGE) == ["A moved a phage from hex 3 to hex 2."]
    assert match.state.board.phages == {(1, 0): A, (3, 0): B}


def test_only_an_empty_hex_that_holds_nothing_together_can_be_lifted():
    assert board_of(row(A, EMPTY, B, EMPTY)).movable_hexes() == [(3, 0)]


def test_a_moved_hex_lands_somewhere_new_that_touches_the_rest():
    match = position(row(A, B, EMPTY))
    play(match, A, Step.PICK_HEX)
    touching = {*around(Cell(0, 0)), *around(Cell(1, 0))}
    assert set(offered(match, A)) == touching - {(0, 0), (1, 0), (2, 0)}
    assert play(match, A, Cell(0, 1)) == ["A moved hex 3 to a space beside 1 and 2."]


def test_the_board_may_have_a_hole():
    board = board_of({(0, 0): EMPTY, (1, 0): A} | dict.fromkeys(around(Cell(0, 0))[1:], EMPTY))
    assert (0, 0) in board.movable_hexes()
    assert (0, 0) in board.with_hex_moved(Cell(0, 0), Cell(2, 0)).rim


def test_the_main_action_cannot_be_passed_and_the_spare_hex_is_laid_once():
    match = position(row(A, EMPTY, B, EMPTY))
    assert list(labels(match, A)) == ["Place a phage", "Move a phage", "Lay a hex", "Move a hex"]
    lay_spare(match, A)
    assert list(match.waiting) == [B]
    assert Step.LAY_HEX not in actions(match.state.board, A)


def test_a_seat_with_no_main_action_may_still_follow_up():
    match = position(row(A, B, B, A), step=Step.FOLLOW_UP, spare=0)
    assert play(match, A, None) == ["B had no phage or hex to add or move."]
    assert offered(match, B) == [fruit(1, 0), fruit(2, 0), None]


def test_a_seat_with_nothing_at_all_to_do_is_skipped():
    match = position(row(B, A, A, C, C), seats=3, step=Step.FOLLOW_UP, spare=0)
    assert play(match, A, None)[0] == "B had no phage or hex to add or move."
    assert list(match.waiting) == [C]


def test_the_longest_turn_steps_back_and_is_public_only_when_finished():
    match = position(row(EMPTY, B, A, A, EMPTY))
    start = match.view(None)
    tap(match, A, "Move a hex", "Hex 5", f"Space {start.board.rim[2, 1]}")
    assert match.draft(A).view.changes == (Change(Cell(2, 1), (Cell(4, 0),)),)
    match.undo(A)
    assert match.draft(A).view.board == start.board
    assert match.view(None) == start
    tap(match, A, f"Space {start.board.rim[3, 1]}", "End turn")
    assert match.view(None).last_changes == (Change(Cell(3, 1), (Cell(4, 0),)),)


# Fruiting


def test_a_colony_bursts_on_its_owners_next_turn():
    match = fruited()
    assert match.state.board.phages == {(-2, 0): B, (2, 0): A}
    lay_spare(match, B)
    assert match.state.step is Step.PLACE_SPORE
    assert set(offered(match, A)) == set(match.state.board.hexes) - {(-2, 0), (2, 0)}
    play(match, A, Cell(0, 0))
    board = match.state.board
    assert [(board.population(seat), board.supply(seat)) for seat in (A, B)] == [(2, 2), (1, 3)]
    assert board.captives == ((), ())
    assert list(match.waiting) == [B]


@pytest.mark.parametrize(
    ("owners", "round", "allowed"),
    [((B, A, B), 2, False), ((B, A, A), 2, True), ((A, A, A), 2, True), ((B, A, A), 1, False)],
)
def test_fruiting_needs_kin_and_the_second_round(owners, round, allowed):
    assert options(board_of(row(*owners)), A, round, None) == [fruit(1, 0)] * allowed


def test_the_player_picks_two_neighbours_of_which_one_is_kin():
    match = fruited({(0, 0): A, (1, 0): A, (-1, 0): B, (0, -1): B})
    assert list(labels(match, A)) == ["Hexes 2 and 3", "Hexes 2 and 4"]
    assert play(match, A, (Cell(1, 0), Cell(0, -1))) == [
        "A **fruited** on hex 1, drawing in their own phage from 2 and B's phage from 4. "
        "That takes A from 2 points to 0, and B from 2 to 1."
    ]


def test_a_phage_that_did_not_move_may_fruit():
    match = position(FRUITING)
    lay_spare(match, A)
    assert offered(match, A) == [fruit(0, 0), fruit(1, 0), None]


def test_a_colony_is_inert():
    pieces = {(0, 0): A, (1, 0): A, (-1, 0): A, (0, 1): B, (-1, 1): B, (1, 1): A, (1, -1): EMPTY}
    board = board_of(pieces).with_colony(Cell(0, 0), (Cell(1, 0), Cell(-1, 0)))
    assert (0, 0) not in board.empty_hexes() + board.movable_phages(A) + board.steps(Cell(0, 1))
    assert board.crowded() == []
    assert (1, -1) not in board.placements(B)
    assert options(board, A, 3, None) == []


def test_a_new_spore_neither_starts_nor_joins_a_fruiting_until_the_next_turn():
    board = board_of(row(A, A, A))
    assert options(board, A, 3, Cell(1, 0)) == options(board, A, 3, Cell(0, 0)) == []

    match = fruited(FRUITING | {(2, -1): B})
    lay_spare(match, B)
    play(match, A, Cell(1, 0))
    assert list(match.waiting) == [B]
    assert match.state.spore is None
    assert fruit(1, 0) in options(match.state.board, A, 4, match.state.spore)


def test_a_follow_up_may_come_after_the_spore():
    match = fruited(FRUITING | {(2, -1): B, (3, -1): B})
    lay_spare(match, B)
    play(match, B, None)
    play(match, A, Cell(1, 0))
    assert offered(match, A) == [capture(2, -1), None]


def test_a_spore_bursts_only_its_own_colony():
    board = board_of(row(A, A, A, B, B, B))
    board = board.with_colony(Cell(1, 0), (Cell(0, 0), Cell(2, 0)))
    board = board.with_colony(Cell(4, 0), (Cell(3, 0), Cell(5, 0)))
    assert (4, 0) not in board.spore_sites(A)
    assert list(board.with_spore(A, Cell(0, 0)).colonies) == [B]


# Capture


def test_a_crowded_rival_may_be_captured_instead_of_fruiting():
    match = position(CROWDED_B)
    lay_spare(match, A)
    assert {capture(0, 0), fruit(1, 0), None} <= set(offered(match, A))
    assert play(match, A, capture(0, 0)) == [
        "A **captured** B's phage on hex 1, crowded by 3 neighbours: 2 points."
    ]
    board = match.state.board
    assert (board.score(A), board.supply(A), board.supply(B)) == (4, 2, 2)
    assert list(match.waiting) == [B]


def test_nobody_captures_their_own_phage_or_one_with_two_neighbours():
    assert capture(0, 0) not in options(board_of(CROWDED_B), B, 3, None)
    assert board_of(CROWDED_B | {(-1, 0): EMPTY}).crowded() == []


def test_capture_is_allowed_from_afar_in_round_one_and_is_never_automatic():
    match = position(CROWDED_B | {(2, 0): EMPTY, (3, 0): C}, seats=3, seat=C, round=1)
    lay_spare(match, C)
    assert offered(match, C) == [capture(0, 0), None]


# Endings


def last_phage():
    pieces = {(0, 0): B, (1, 0): A, (0, 1): A, (-1, 0): A, (2, 0): B}
    return position(pieces, captives=((B, B), (A,)))


def test_one_phage_on_the_board_and_none_in_supply_ends_the_game():
    match = last_phage()
    lay_spare(match, A)
    play(match, A, capture(0, 0))
    assert (match.outcome.ending, scores(match)) == ("collapse", [9, 3])
    assert "one phage on the board and none in supply" in match.outcome.summary


def test_the_preview_says_which_move_ends_the_game():
    match = last_phage()
    tap(match, A, "Lay a hex", f"Space {match.state.board.rim[3, 0]}")
    assert match.preview(A, key(match, A, "Capture on hex 1")).ends_game
    assert labels(match, A)["Capture on hex 1"][1].detail.startswith(
        "Ends the game, with 9 for you and 3"
    )
    assert not match.preview(A, key(match, A, "End turn")).ends_game
    assert match.outcome is None


def test_a_seat_inside_a_rivals_colony_lives_until_it_bursts():
    match = fruited({(-1, 0): B, (0, 0): A, (1, 0): A})
    assert match.outcome is None
    assert offered(match, B) == [Step.LAY_HEX, Step.PICK_HEX]
    lay_spare(match, B)
    assert match.preview(A, key(match, A, "Hex 2")).ends_game
    tap(match, A, "Hex 2")
    assert (match.outcome.ending, scores(match)) == ("collapse", [1, 0])
    assert "no phage left on the board" in match.outcome.summary


def test_ending_on_the_main_action_forfeits_the_follow_up():
    pieces = {(-1, 0): B, (0, 0): A, (1, 0): A, (2, 0): C, (2, -1): C, (3, -1): C}
    match = fruited(pieces, seats=3)
    lay_spare(match, B)
    lay_spare(match, C)
    play(match, C, None)
    play(match, A, Cell(1, 0))
    assert options(match.state.board, A, 4, Cell(1, 0))
    assert match.outcome.winners == [C]


def test_the_seat_that_collapsed_can_win_and_equal_scores_share():
    pieces = {(0, 0): B, (1, 0): A, (0, 1): A, (-1, 0): C}
    for held, winners in (((C, C, A), [B]), ((C, C), [A, B])):
        match = position(pieces, seats=3, step=Step.FOLLOW_UP, captives=((), held, ()))
        play(match, A, capture(0, 0))
        assert match.outcome.winners == winners


def test_phages_in_a_colony_do_not_score():
    board = fruited().state.board
    assert [board.score(A), board.score(B)] == [1, 1]


def test_a_round_in_which_nothing_changes_ends_the_game():
    match = position(row(A, A, B, B), step=Step.FOLLOW_UP, spare=0)
    tap(match, A, "End turn")
    assert match.preview(B, key(match, B, "End turn")).ends_game
    tap(match, B, "End turn")
    assert (match.outcome.ending, match.outcome.winners) == ("limit of standstill", [A, B])


def test_a_move_that_leaves_everyone_stuck_is_known_to_end_the_game():
    match = position(row(B, A, B, EMPTY), spare=0)
    assert match.preview(A, key(match, A, "Place a phage")).ends_game


def test_the_game_is_scored_after_the_last_round():
    match = position(row(A, EMPTY, B), round=LAST_ROUND)
    lay_spare(match, A)
    assert match.outcome is None
    lay_spare(match, B)
    assert (match.outcome.ending, scores(match)) == ("limit of rounds", [1, 1])
