"""A finished game of every kind can be reviewed."""

from random import Random

import pytest

from hosting.results import replay, review
from hosting.results.replay import Asked, Frame
from rules import GAMES
from rules.engine.contests import Contest, Line, Playouts
from rules.kites.play import Walk
from tests.rules.kites import positions as kites


def playouts(game, seats, number):
    return Playouts(game, seats, Random(0), lambda played: played / number)


@pytest.mark.parametrize("most", [False, True], ids=["fewest seats", "more seats"])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_a_review_runs_from_the_set_up_to_the_result(club, game, most):
    seats = min(game.seats[0] + 2 * most, game.seats[-1])
    await club.play_quickly(await club.start(game.id, seats))
    table = await club.settled()
    frames = replay.frames(table, *await club.hosting.tables.moves_and_log(table))
    found = review.review(frames, [0], playouts(game, seats, 12))
    assert len(found.chances) == len(frames)
    assert all(0 <= chance <= 1 for each in found.chances for chance in each)
    assert [seat for seat, won in enumerate(found.chances[-1]) if won] == table.winners
    assert (found.swings, found.costliest) == ([], {}), "so few playouts prove nothing"


async def test_a_round_of_sealed_orders_is_one_turn_with_everyones_choices(club):
    await club.play_quickly(await club.start("duchies", 3))
    table = await club.settled()
    _, *rounds = replay.frames(table, *await club.hosting.tables.moves_and_log(table))
    assert all({each.seat for each in frame.questions} == {0, 1, 2} for frame in rounds)


async def test_an_empty_yard_is_no_swing(club):
    await club.play_quickly(await club.start("leaves", 3))
    table = await club.settled()
    first = replay.frames(table, *await club.hosting.tables.moves_and_log(table))[:2]
    assert review.review(first, [], playouts(table.game, 3, 100)).swings == []


def test_a_planted_blunder_is_found_and_blamed_on_its_choice():
    """Both kites are one move from the apex, and the first to move walks instead."""
    match = kites.position("6 4", "1 2 3 4 5 6", kites="f16 e17")
    before, walk = match.game.copy(match.state), match.waiting[0].key(Walk(0))
    match.choose(0, walk)
    frames = [Frame(before, []), Frame(match.state, [], [Asked(before, 0, walk, 0)])]
    found = review.review(frames, [0, 1], playouts(match.game, 2, 400))
    [swing] = found.swings
    assert (swing.cause, abs(swing.after - swing.before) > 0.5) == (review.Cause.CHOICE, True)
    assert list(found.costliest) == [0]
    assert found.costliest[0].better_chance > 0.9


def test_a_roll_that_nobody_chose_is_blamed_on_luck():
    ahead, behind = (
        kites.position(hand, "1 2 3 4 5 6", kites="f16 e17") for hand in ("6 4", "1 2")
    )
    frames = [Frame(ahead.state, []), Frame(behind.state, [], rolls=1)]
    [swing] = review.review(frames, [], playouts(ahead.game, 2, 300)).swings
    assert swing.cause is review.Cause.LUCK


@pytest.mark.parametrize(
    ("trials", "before", "after", "clear"),
    [(4, 0, 4, False), (10, 0, 10, True), (50, 20, 30, False), (5000, 2500, 2800, False)],
)
def test_a_swing_must_be_large_and_clear_of_its_error(trials, before, after, clear):
    contest = Contest(Line(0), Line(1), [0], trials=trials, wins=({0: before}, {0: after}))
    assert contest.is_clear is clear
