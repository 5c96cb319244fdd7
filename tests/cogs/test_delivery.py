"""When Discord fails or refuses."""

import pytest

from tests.cogs.world import pinged, silent, words


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_a_failing_channel_delays_no_dm_and_then_gets_one_current_post(world, status):
    await world.start()
    posts = len(world.posts())
    world.env.inject_error(
        "POST", f"/channels/{world.channel.id}/messages", status=status, times=None
    )
    for _ in range(3):
        await world.take_turn(panel=world.dms(await world.to_move())[-1])
    await world.restart()
    world.env.backend.faults.clear()
    await world.env.advance_time(60)
    (post,) = world.posts()[posts:]
    assert words(post).count("placed a child") == 2
    assert pinged(post) == {(await world.to_move()).id}


async def test_a_lost_reply_is_retried_under_the_same_nonce(world, monkeypatch):
    await world.start()
    request, path, nonces = world.env.bot.http.request, f"/channels/{world.channel.id}/messages", []

    async def lose_the_first_reply(route, **details):
        reply = await request(route, **details)
        if route.url.endswith(path):
            nonces.append(world.env.http_requests[-1].json["nonce"])
            if len(nonces) == 1:
                raise TimeoutError
        return reply

    monkeypatch.setattr(world.env.bot.http, "request", lose_the_first_reply)
    await world.take_turn()
    await world.env.advance_time(3600)
    assert len(nonces) == 2
    assert nonces[0] == nonces[1]


async def test_5_in_a_locked_thread_play_goes_on_by_dm_and_the_host_is_told(world):
    await world.start()
    path = f"/channels/{world.channel.id}/messages"
    world.env.inject_error("POST", path, status=403, code=160005, times=None)
    await world.take_turn()
    dm = world.dms(await world.to_move())[-1]
    assert not silent(dm)
    assert "cannot post in this table's channel" in words(world.dms(world.ann)[-1])
    requests = len(world.limited_requests())
    await world.env.advance_time(86_400)
    assert len(world.limited_requests()) == requests

    world.env.backend.faults.clear()
    await world.take_turn(panel=dm)
    assert words(world.posts()[-1]).count("placed a child") == 2
