"""When Discord fails or refuses."""

import re
from collections import Counter
from types import SimpleNamespace

import discord
import pytest

from cogs.delivery import refusals, requests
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


async def test_in_a_locked_thread_play_goes_on_by_dm_and_the_host_is_told(world):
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


async def test_after_an_hour_of_every_kind_of_failure_each_table_gets_one_current_post(
    world, monkeypatch
):
    channels = [world.channel, world.guild.create_text_channel("other")]
    for channel in channels:
        await world.click(world.bob, await world.open_lobby(channel=channel, seats=2), "join:")
    before = [len(world.posts(channel)) for channel in channels]
    request, attempts = world.env.bot.http.request, []
    failing_since = world.posts(channels[-1])[-1].id

    async def fail(route, **details):
        attempts.append(route.url)
        if attempts.count(route.url) == 3 and str(channels[1].id) in route.url:
            await request(route, **details)  # it arrives, but the reply is lost
        status = [503, 429, None][attempts.count(route.url) % 3]
        if status is None:
            raise TimeoutError
        raise discord.HTTPException(SimpleNamespace(status=status, reason="Failing"), "")

    with monkeypatch.context() as patch:
        patch.setattr(world.env.bot.http, "request", fail)
        for _ in range(3):
            for number, channel in enumerate(channels, 1):
                mover = await world.to_move(number)
                await world.take_turn(number, (await mover.slash(channel, "play")).response)
            await world.env.advance_time(20 * 60)
    assert sum(str(world.channel.id) in url for url in attempts) <= 10, "retries back off"
    await world.env.advance_time(15 * 60)
    for number, (channel, earlier) in enumerate(zip(channels, before, strict=True), 1):
        assert len(world.posts(channel)) - earlier == number
        calls = world.buzzes(await world.to_move(number))  # by DM, after an hour
        late = [each for each in calls if each.id > failing_since]
        assert any(re.search(f"Your turn.* #{number}", words(each)) for each in late)
        assert (await world.table(number)).match.state.turns == 1


async def test_requests_stay_below_the_rate_limit_even_when_the_loop_wakes_late(monkeypatch):
    now, lateness, times = 0, iter([750, 0, 250]), []

    async def sleep(seconds):
        nonlocal now
        now += round(seconds * 1000) + next(lateness)

    pacer = requests.Pacer()
    monkeypatch.setattr(requests, "time", SimpleNamespace(perf_counter_ns=lambda: now * 10**6))
    monkeypatch.setattr(requests, "asyncio", SimpleNamespace(sleep=sleep))
    for _ in range(140):
        await pacer.wait(urgent=True)
        times.append(now)
    assert sorted(Counter(times).values()) == [5, 45, 45, 45]
    assert all(later - earlier > 1000 for earlier, later in zip(times, times[45:], strict=False))


@pytest.mark.parametrize("code", [40004, 40006, 40333])
def test_a_feature_that_discord_has_turned_off_is_a_passing_failure(code):
    error = discord.HTTPException(SimpleNamespace(status=403, reason=""), {"code": code})
    assert refusals.cause_of(error) is None
