"""A finished game of every kind can be reviewed."""

import pytest

from hosting.results import replay, review
from rules import GAMES


@pytest.mark.parametrize("most", [False, True], ids=["fewest seats", "more seats"])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_a_review_runs_from_the_set_up_to_the_result(club, game, most):
    seats = min(game.seats[0] + 2 * most, game.seats[-1])
    await club.play_quickly(await club.start(game.id, seats))
    table = await club.settled()
    frames = replay.frames(table, *await club.hosting.tables.history(table))
    found = review.review(game.id, seats, frames, seconds=0.1)
    assert len(found.chances) == len(frames)
    assert all(0 <= chance <= 1 for each in found.chances for chance in each)
    assert [seat for seat, won in enumerate(found.chances[-1]) if won] == table.winners
    assert 1 <= len(found.swings) <= 3
    assert all(swing.played and swing.preferred for swing in found.swings)


async def test_a_round_of_sealed_orders_is_one_turn_with_everyones_choices(club):
    await club.play_quickly(await club.start("duchies", 3))
    table = await club.settled()
    _, *rounds = replay.frames(table, *await club.hosting.tables.history(table))
    assert all({each.seat for each in frame.questions} == {0, 1, 2} for frame in rounds)


async def test_a_swing_names_the_first_choice_that_the_computer_would_change(club, monkeypatch):
    def agree_at_first(game, asked, seconds, rng):
        firsts = (frame.questions[0] for frame in frames if frame.questions)
        return ["Played", "Played" if any(asked is each for each in firsts) else "Better"]

    await club.play_quickly(await club.start("blobs", 2))
    table = await club.settled()
    frames = replay.frames(table, *await club.hosting.tables.history(table))
    frames = [frames[0], *(each for each in frames if len(each.questions) > 1)]
    monkeypatch.setattr(review, "_second_opinion", agree_at_first)
    swings = review.review("blobs", 2, frames, seconds=0.1).swings
    assert [(each.preferred, each.question) for each in swings] == [("Better", 1)] * 3
