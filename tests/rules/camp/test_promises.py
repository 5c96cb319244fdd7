"""Labels, recaps and the warning say what then happens."""

import re
from random import Random

import pytest

from rules.camp import GAME
from rules.camp.components import LAST_ROUND
from rules.camp.state import Step
from rules.engine import Dealer, seat_letter
from rules.engine.words import fill_seats
from tests.rules.camp.positions import EMPTY, A, B, C, fruit, labels, position, row, tap
from tests.rules.helpers import Loaded, new_match, play, told


def detail(match, seat, text):
    return fill_seats(labels(match, seat)[text][1].detail, seat_letter)


def warning(match):
    return fill_seats(GAME.warning(match.draft(match.state.seat).view), seat_letter)


def question(match):
    draft = match.draft(match.state.seat)
    return draft.offer.decision.question(draft.view)


def swallowed(**held):
    match = position(row(B, A, A, EMPTY, A, EMPTY), step=Step.FOLLOW_UP, **held)
    tap(match, A, "Fruit on hex 2")
    return match


def test_fruiting_gives_its_cost_before_and_after():
    match = position(row(A, A, A, EMPTY, B, B), step=Step.FOLLOW_UP)
    assert (
        detail(match, A, "Fruit on hex 2")
        == "Draws in the phages on 1 and 3. It costs you 3 points"
    )
    tap(match, A, "Fruit on hex 2")
    assert told(match.moves)[-1].endswith("That takes A from 3 points to 0.")


def test_each_pair_of_partners_gives_its_own_cost():
    match = position(row(A, A, B, B) | {(1, -1): A}, step=Step.FOLLOW_UP)
    assert detail(match, A, "Fruit on hex 2").endswith("It costs you 2 or 3 points")
    tap(match, A, "Fruit on hex 2")
    assert detail(match, A, "Hexes 1 and 5") == "It costs you 3 points"
    assert detail(match, A, "Hexes 1 and 3") == "It costs you 2 points, and B 1"
    tap(match, A, "Hexes 1 and 3")
    assert told(match.moves)[-1].endswith("That takes A from 3 points to 1, and B from 2 to 1.")


def test_swallowing_a_last_phage_says_what_follows():
    match = position(row(B, A, A, EMPTY), step=Step.FOLLOW_UP)
    assert detail(match, A, "Fruit on hex 2").endswith("dooms B to collapse")


@pytest.mark.parametrize(("spare", "left"), [(1, "lay or move a hex"), (0, "move a hex")])
def test_a_swallowed_player_is_told_why_only_hexes_are_left_and_that_the_end_is_near(spare, left):
    match = swallowed(spare=spare)
    assert question(match).startswith(f"With no phage outside a colony, you can only {left}.")
    assert warning(match) == "Your last phage is in A's colony, whose burst ends the game."
    assert "B: 1 in A's colony on 2." in fill_seats(GAME.describe(match.view(B)), seat_letter)


def test_a_player_who_is_boxed_in_is_told_why_only_a_hex_is_left():
    match = position(row(A, A, B, B), step=Step.LAY_HEX)
    assert question(match).startswith("With no phage to place or move, you can only lay a hex.")


def test_a_question_names_only_what_is_offered():
    match = position(row(A, A, A, B), step=Step.FOLLOW_UP)
    assert question(match) == "**Do you fruit before your turn ends?**"


def test_a_move_into_a_crowd_says_that_it_can_be_captured():
    match = position(row(B, EMPTY, B) | {(1, -1): A, (1, 1): EMPTY, (0, -1): EMPTY})
    tap(match, A, "Place a phage")
    assert detail(match, A, "Hex 2") == "Leaves your phage on hex 2 open to capture"
    assert detail(match, A, "Hex 6") == ""


def test_the_text_twin_does_not_put_a_change_in_a_turn_that_made_none():
    match = position(row(A, EMPTY, EMPTY, B), step=Step.PLACE_PHAGE)
    tap(match, A, "Hex 2")
    match.state.idle_turns = 1
    assert "An earlier turn changed hex 2." in GAME.describe(match.view(None))


def after(state, decision, choice):
    """With the forced choices that follow in the same turn."""
    state = GAME.copy(state)
    decision.apply(state, choice, Dealer(Loaded()))
    for following in GAME.decisions(state):
        if following.seat == decision.seat and following.forced(state):
            return after(state, following, following.choices(state)[0])
    return state


def check_promises(state, decision, choice):
    seat, before = decision.seat, state.board
    said = decision.label(GAME.view(state, seat), choice).detail
    end = after(state, decision, choice)
    board = end.board
    assert len(said) <= 100
    if board == before and end.seat == seat:
        return
    if cost := re.search(r"costs you (\d) points", said):
        assert before.score(seat) - board.score(seat) == int(cost[1])
    assert bool(cost) == (seat in board.colonies)
    if rival := re.search(r"<seat (\d)> 1", said):
        assert before.score(int(rival[1])) - board.score(int(rival[1])) == 1
    if doomed := re.search(r"dooms <seat (\d)>", said):
        assert not board.phages_of(int(doomed[1]))
        assert int(doomed[1]) not in board.colonies
    if result := re.search(r"Ends the game, with (\d+) for you and (\d+)", said):
        scores = [merit[0] for merit in GAME.outcome(end).merit]
        assert [scores.pop(seat), max(scores)] == [int(result[1]), int(result[2])]
    assert bool(result) == bool(board.collapsed() and state.round)
    exposed = [board.hexes[cell] for cell in board.crowded() if board.phages[cell] == seat]
    if not result and not cost:
        warned = re.search(r"phages? on hex (.*) open to capture", said)
        assert exposed == ([*map(int, re.findall(r"\d+", warned[1]))] if warned else [])


@pytest.mark.parametrize("seats", [2, 3, 5])
def test_every_label_does_what_it_says(seats):
    for seed in range(8):
        match, rng = new_match(GAME, seats, seed), Random(seed)
        while match.waiting:
            (decision,) = match.waiting.values()
            choices = decision.choices(match.state)
            for choice in rng.sample(choices, min(len(choices), 4)):
                check_promises(match.state, decision, choice)
            match.play(decision, rng.choice(choices))


def test_a_lone_phage_is_warned_of_only_where_a_crowd_can_be_made():
    assert warning(position(row(A, EMPTY, EMPTY, B))) == ""
    match = position(row(B, A, B) | {(1, -1): EMPTY, (2, -1): EMPTY})
    assert warning(match) == "You are one capture from collapse, which ends the game."


def test_a_rival_whom_a_third_player_can_finish_is_warned_of():
    crowd = {(0, 0): C, (1, 0): B, (-1, 0): B, (0, 1): EMPTY}
    far = {(2, 0): EMPTY, (3, 0): A, (4, 0): A, (5, 0): A}
    assert warning(position(crowd | far, seats=3)) == (
        "C is one capture from collapse, which ends the game."
    )


def test_the_stalemate_limits_are_warned_of():
    assert "last round" in warning(position(row(A, EMPTY, EMPTY, B), round=LAST_ROUND))
    assert warning(position(row(A, EMPTY, EMPTY, B), round=LAST_ROUND - 1)) == ""
    match = position(row(A, A, A, B, B, B), spare=0, step=Step.FOLLOW_UP)
    assert warning(match).startswith("The board is full.")
    play(match, A, None)
    assert fruit(4, 0) in match.draft(B).offer.choices
    assert warning(match).startswith("The board is full.")
    play(match, B, None)
    assert match.outcome.ending == "limit of standstill"
