"""Each of Discord's refusals is handled by its cause."""

import asyncio

import aiohttp
import discord
import pytest

from cogs.delivery import membership
from cogs.delivery.courier import operator
from console import simcord_adapter
from hosting import VERSION
from hosting.model.errors import TryLater
from hosting.model.players import DAY
from hosting.model.table import Ending
from tests.cogs.world import answer, controls, pinged, silent, words


def told_operator(world):
    sent = [each.json for each in world.env.http_requests if each.method == "POST" and each.json]
    return [each["content"] for each in sent if "Discord has" in (each.get("content") or "")]


def refuse_uploads(world, monkeypatch):
    request = world.env.bot.http.request

    async def without_files(route, **details):
        if details.get("files"):
            response = type("Response", (), {"status": 403, "reason": "Forbidden"})
            raise discord.Forbidden(response, {"code": 400001, "message": "Limited"})
        return await request(route, **details)

    monkeypatch.setattr(world.env.bot.http, "request", without_files)


async def test_where_uploads_are_limited_boards_are_text(world, monkeypatch):
    await world.start()
    refuse_uploads(world, monkeypatch)
    await world.take_turns(3)
    post = world.posts()[-1]
    assert (post.attachments, pinged(post)) == ([], {(await world.to_move()).id})
    assert "Children:" in words(post)
    assert ["limited uploads" in each for each in told_operator(world)] == [True]
    world.env.inject_error("PATCH", "/webhooks/*", status=403, code=400001)
    assert "Children:" in words(await world.panel(world.ann))


async def test_a_quarantine_is_not_blamed_on_the_player(world):
    await world.start()
    for person in (world.ann, world.bob):
        await world.select(
            person, (await person.user.slash("settings")).response, "setting:buzz", "1"
        )
        path = f"/channels/{person.user.dm_channel.id}/messages"
        world.env.inject_error("POST", path, status=403, code=20026, times=None)
    requests = len(world.limited_requests())
    for _ in range(4):
        _, panel = await world.take_turn()
        assert "could not send you a DM" not in words(panel)
        assert pinged(world.posts()[-1]) == {(await world.to_move()).id}
    dms = [f"/channels/{each.user.dm_channel.id}/messages" for each in (world.ann, world.bob)]
    assert sum(each.path in dms for each in world.limited_requests()[requests:]) == 1
    assert ["quarantined" in each for each in told_operator(world)] == [True]


async def test_a_post_that_automod_blocks_goes_out_bare(world):
    await world.start()
    world.env.inject_error(
        "POST", f"/channels/{world.channel.id}/messages", status=400, code=200000
    )
    await world.take_turn()
    assert pinged(world.posts()[-1]) == {(await world.to_move()).id}
    assert controls(world.posts()[-1], "play:")
    assert not any("cannot post" in words(dm) for dm in world.dms(world.ann))


async def test_closed_dms_get_one_try_a_day_or_one_when_asked(world):
    def tries():
        return sum(
            str(world.ann.user.dm_channel.id) in each.path for each in world.limited_requests()
        )

    world.close_dms(world.ann)
    await world.start()
    await world.take_turns(8)
    assert tries() == 1
    await world.wait(days=1)
    await world.take_turns(4)
    assert tries() == 2
    world.env.backend.faults.clear()
    await world.select(
        world.ann, (await world.ann.slash(world.channel, "settings")).response, "setting:buzz", "1"
    )
    await world.take_turns(4)
    assert not silent(world.dms(world.ann)[-1])


async def test_a_connection_that_drops_while_asking_after_a_member_is_no_fault(world, monkeypatch):
    async def drop(*_, **__):
        raise aiohttp.ServerDisconnectedError

    await world.start()
    for way in ("query_members", "fetch_member"):
        monkeypatch.setattr(discord.Guild, way, drop)
    await world.wait(days=2)
    assert (await world.table()).pause is None
    assert words(world.posts()[-1]).startswith("Still your turn")


async def test_moderators_can_reach_a_table_whose_channel_the_bot_cannot_view(world, mo):
    office, hidden = (world.guild.create_text_channel(name) for name in ("office", "hidden"))
    for channel in (world.channel, hidden):
        await world.click(world.bob, await world.open_lobby(channel=channel, seats=2), "join:")
        everyone = world.env.bot.get_guild(world.guild.id).default_role
        with simcord_adapter.as_the_bot(world.env):
            await world.env.bot.get_channel(channel.id).set_permissions(
                everyone, view_channel=False
            )
        await world.env.settle()
    assert "Wind #2" in answer(await mo.slash(office, "tables list"))
    assert "has moved" in answer(await mo.slash(office, "tables move", table=1))
    await mo.slash(office, "tables end", table=2)
    assert (await world.table(2)).ending is Ending.MODERATOR
    assert "no table #2" in answer(await world.dev.slash(office, "game board", table=2))


async def new_thread(world, kind):
    with simcord_adapter.as_the_bot(world.env):
        await world.env.bot.get_channel(world.channel.id).create_thread(name="side", type=kind)
    await world.env.settle()
    return world.channel.threads[-1]


async def test_a_private_thread_needs_the_bot_in_it_and_stays_private(world, mo):
    thread = await new_thread(world, discord.ChannelType.private_thread)
    with simcord_adapter.as_the_bot(world.env):
        for person in (world.ann, world.bob):
            await world.env.bot.get_channel(thread.id).add_user(discord.Object(person.id))
    world.bot_may(manage_threads=False)
    world.env.inject_error("GET", "/channels/*/thread-members/*", status=403, code=50001)
    assert "Mention" in answer(await world.ann.slash(thread, "game new", game="leaves"))
    await world.click(world.bob, await world.open_lobby(channel=thread, seats=2), "join:")
    assert pinged(world.posts(thread)[-1])
    for command in ("game board", "game log", "play"):
        assert "no table #1" in answer(await world.dev.slash(world.channel, command, table=1))
    assert "Wind #1" not in answer(await world.dev.slash(world.channel, "game list"))
    assert await world.dev.autocomplete(world.channel, "game board", "table", "") == []
    assert "Wind #1" in answer(await mo.slash(world.channel, "game board", table=1))
    own = (await world.ann.slash(world.channel, "game board", table=1)).response
    assert controls(own, "shareboard:") == []


async def test_a_forum_that_requires_a_tag_gets_one(world, mo, monkeypatch):
    forum = world.guild.create_forum_channel("tables")
    await mo.slash(world.channel, "tables setup", forum=forum)
    tags = [discord.ForumTag(name="Staff", moderated=True), discord.ForumTag(name="Games")]
    monkeypatch.setattr(discord.ForumChannel, "available_tags", tags)
    monkeypatch.setattr(discord.ForumChannel, "flags", discord.ChannelFlags(require_tag=True))
    create, applied = discord.ForumChannel.create_thread, []

    async def note_tags(self, *, applied_tags, **rest):
        applied.extend(tag.name for tag in applied_tags)
        return await create(self, **rest)

    monkeypatch.setattr(discord.ForumChannel, "create_thread", note_tags)
    await world.open_lobby()
    assert applied == ["Games"]
    world.bot_may(manage_threads=False)
    tags.pop()
    assert "a tag that anyone may use" in answer(await mo.slash(world.channel, "tables setup"))


async def test_a_table_moves_to_an_archived_thread_and_leaves_a_pointer(world, mo):
    await world.start()
    thread = await new_thread(world, discord.ChannelType.public_thread)
    with simcord_adapter.as_the_bot(world.env):
        await world.env.bot.get_channel(thread.id).edit(archived=True)
    await world.env.settle()
    assert world.env.bot.get_channel(thread.id) is None
    assert "has moved" in answer(await mo.slash(world.channel, "tables move", table=1, to=thread))
    assert f"has moved to {thread.mention}" in words(world.posts()[-1])
    assert "moved the table" in words(world.posts(thread)[-1])


async def test_a_bare_set_up_erases_no_channel_that_is_not_yet_known(world, mo, monkeypatch):
    await mo.slash(world.channel, "tables setup", allow=world.channel)
    monkeypatch.setattr(discord.Guild, "get_channel", lambda *_: None)
    await mo.slash(world.channel, "tables setup")
    assert (await world.hosting.servers.get(world.guild.id)).channels == [world.channel.id]


async def test_help_gives_the_version_and_whom_to_tell(world):
    shown = answer(await world.ann.user.slash("help"))
    assert f"Slowplay {VERSION}" in shown
    assert f"tell <@{operator(world.env.bot)}>" in shown


async def test_asking_after_a_member_is_not_cancelled_while_it_waits_out_a_limit(
    world, monkeypatch
):
    limit_over, answered = asyncio.Event(), asyncio.Event()

    async def limited(*_):
        await limit_over.wait()
        answered.set()

    monkeypatch.setattr(discord.Guild, "fetch_member", limited)
    monkeypatch.setattr(world.env.bot, "get_shard", lambda _: None)
    monkeypatch.setattr(membership, "PATIENCE", 0)
    with pytest.raises(TryLater):
        await membership.member(world.env.bot, world.guild.id, world.ann.id)
    limit_over.set()
    await asyncio.sleep(0)
    assert answered.is_set()


@pytest.mark.parametrize("closed_after", [0, 4])
async def test_closed_dms_stop_nothing_and_leak_nothing(world, closed_after):
    if not closed_after:
        world.close_dms(world.ann)
    await world.start()
    await world.take_turns(closed_after)
    world.close_dms(world.ann)
    advice = 0
    for _ in range(6):
        panel = await world.panel(await world.to_move())
        advice += "could not send you a DM" in words(panel)
        await world.take_turn(panel=panel)
    table = await world.table()
    mission = table.match.state.missions[table.seat_of(world.ann.id)]
    assert advice == 1
    assert mission in answer(await world.ann.slash(world.channel, "hand"))
    assert not any(mission in words(post) for post in world.posts())
    requests = len(world.limited_requests())
    await world.env.advance_time(DAY)
    assert len(world.limited_requests()) == requests, "a refused DM is not retried"


async def test_a_buzz_that_a_closed_dm_loses_goes_to_the_channel(world):
    await world.start()
    _, second = await world.seated()
    await world.select(second, (await second.user.slash("settings")).response, "setting:buzz", "1")
    world.close_dms(second)
    before = len(world.posts())
    await world.take_turn()
    assert [id for post in world.posts()[before:] for id in pinged(post)] == [second.id]
