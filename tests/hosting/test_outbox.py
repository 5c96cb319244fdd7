import pytest

from hosting.model.messages import CHANNEL


@pytest.mark.parametrize("game_id", ["ballo", "valley"])
async def test_a_card_that_can_wait_comes_only_with_its_holders_turn(club, game_id):
    await club.play_out(await club.start(game_id, 5))
    dms = [each for each in club.sent if each.destination != CHANNEL]
    assert len(dms) > 5
    assert all(each.destination in each.table.match.waiting for each in dms)
