"""Replays of finished games."""

from tests.cogs.world import answer, words


async def test_a_replay_steps_through_the_game_with_its_secrets_open(world, finished):
    missions = (await world.table()).match.state.missions
    replay = (await world.click(world.dev, finished, "Replay")).response
    assert "step 1 of 6" in words(replay)
    await world.click(world.dev, replay, "End ⏭")
    end = world.everything_in([replay])[0][2]
    assert end == world.everything_in([finished])[0][2]
    await world.click(world.dev, replay, "◀ Back")
    assert "step 5 of 6" in words(replay)
    assert "Your card is" in words(replay)
    assert all(mission in words(replay) for mission in missions)


async def test_a_game_that_no_longer_replays_shows_its_full_log(world, finished, monkeypatch):
    monkeypatch.setattr("rules.leaves.play.HAND_SIZE", 4)
    log = answer(await world.click(world.dev, finished, "Replay"))
    assert "full log" in log
    assert log.count("Your card is") == 3
