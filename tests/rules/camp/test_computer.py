"""The computer players."""

from copy import copy
from dataclasses import replace
from random import Random

import pytest

from rules.camp import GAME
from rules.camp.components import around
from rules.engine.search import strong
from rules.engine.simulation import simulate
from tests.rules.helpers import new_match


def casual_player(view, offer, rng):
    return GAME.casual(view, offer, rng)


def strong_player(view, offer, rng):
    return strong(GAME, view, offer, rng, lambda done: done < 12)


def random_player(view, offer, rng):
    return rng.choice(offer.choices)


both_computers = pytest.mark.parametrize("player", [casual_player, strong_player])


def clone(match):
    return replace(match, state=copy(match.state), moves=[])


def take_turn(match, player, rng):
    turn = seat, _ = match.state.seat, match.state.round
    while match.waiting and (match.state.seat, match.state.round) == turn:
        decision = match.waiting[seat]
        match.play(decision, player(match.view(seat), match.offer(decision), rng))


def turn_ends(match):
    """Every position that the turn can end in, by the engine's own rules."""
    turn = seat, _ = match.state.seat, match.state.round
    for choice in match.offer(match.waiting[seat]).choices:
        after = clone(match)
        after.play(match.waiting[seat], choice)
        if after.waiting and (after.state.seat, after.state.round) == turn:
            yield from turn_ends(after)
        else:
            yield after


def has_lost_or_can_at_once(match, seat):
    if match.outcome:
        return seat not in match.outcome.winners
    if match.state.seat == seat:
        return False
    endings = (end.outcome for end in turn_ends(match) if end.state.seat != seat)
    return any(outcome and seat not in outcome.winners for outcome in endings)


@pytest.fixture(scope="module")
def threats():
    """From random games, turns that can lose to the very next one, and need not."""
    found, rng = [], Random(0)
    while len(found) < 20:
        match = new_match(GAME, 2)
        while match.waiting:
            before = clone(match)
            take_turn(match, random_player, rng)
            seat = before.state.seat
            if (
                match.waiting
                and has_lost_or_can_at_once(match, seat)
                and not all(has_lost_or_can_at_once(end, seat) for end in turn_ends(before))
            ):
                found.append(before)
                break
    return found


def test_the_computer_beats_random_play():
    assert simulate(GAME, ["casual", "random"], 40, 0, {}).wins_by_player[0] >= 0.75


@both_computers
def test_the_second_seat_starts_at_the_far_end_of_a_chain(player):
    for seed in range(10):
        match = new_match(GAME, 2)
        take_turn(match, player, Random(seed))
        board = match.state.board
        first, second = (set(around(cell)) & set(board.hexes) for cell in board.phages)
        assert len(first) == len(second) == 1
        assert first != second


@both_computers
@pytest.mark.parametrize("round", [2, 39])
def test_a_win_in_one_move_is_blocked(player, round, threats):
    for seed, threat in enumerate(threats):
        match = clone(threat)
        match.state.round = round
        take_turn(match, player, Random(seed))
        assert not has_lost_or_can_at_once(match, threat.state.seat)
