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
    frames = replay.frames(table, *await club.hosting.history(table))
    found = review.review(game.id, seats, frames, seconds=0.1)
    assert len(found.chances) == len(frames)
    assert all(0 <= chance <= 1 for each in found.chances for chance in each)
    assert [seat for seat, won in enumerate(found.chances[-1]) if won] == table.winners
    assert 1 <= len(found.swings) <= 3
    assert all(swing.played and swing.preferred for swing in found.swings)
