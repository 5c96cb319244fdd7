import discord
import pytest

from hosting.model.table import Ending
from tests.cogs.world import answer, controls, pinged, silent, words


async def test_only_moderators_see_the_commands(world, mo):
    assert "tables end" in mo.available_commands(world.channel)
    assert "tables end" not in world.ann.available_commands(world.channel)
    assert "tables end" not in mo.user.available_commands()


async def test_set_up_chooses_channels_threads_and_pace_and_checks_permissions(world, mo):
    denied = {world.env.bot.user: discord.PermissionOverwrite(attach_files=False)}
    strict = world.guild.create_text_channel("strict", overwrites=denied)
    assert "**Attach Files**" in answer(await mo.slash(world.channel, "tables setup", allow=strict))
    assert f"games start in {strict.mention}" in answer(
        await world.ann.slash(world.channel, "game new", game="leaves")
    )
    await mo.slash(
        strict, "tables setup", allow=world.channel, disallow=strict, threads=True, pace="1d"
    )
    await world.open_lobby()
    (thread,) = world.channel.threads
    assert "One day a turn" in words(world.posts(thread)[0])


async def test_every_table_can_get_a_forum_post(world, mo):
    forum = world.guild.create_forum_channel("tables")
    await mo.slash(world.channel, "tables setup", forum=forum)
    await world.open_lobby()
    (post,) = forum.threads
    assert controls(world.posts(post)[-1], "join:")


async def test_each_act_is_announced_at_the_table_and_shows_no_secret(world, mo):
    office = world.guild.create_text_channel("office")
    await world.start()
    await world.take_turns(2)
    replies = [await mo.slash(office, "tables pause", table=1)]
    assert "A moderator paused" in words(world.posts()[-1])
    assert "moderator paused" in answer(await world.ann.slash(world.channel, "game resume"))
    replies += [
        await mo.slash(office, "tables list"),
        await mo.slash(office, "tables resume", table=1),
    ]
    assert "A moderator resumed" in words(world.posts()[-1])
    replies += [await mo.slash(office, each, table=1) for each in ("play", "game log", "hand")]
    state = (await world.table()).match.state
    assert not any(mission in answer(reply) for reply in replies for mission in state.missions)
    await mo.slash(office, "tables end", table=1)
    assert "A moderator ended" in words(world.posts()[-1])


async def test_the_list_is_by_idle_time_and_keeps_to_this_server(world, mo):
    await world.start()
    await world.wait(hours=1)
    await world.open_lobby(channel=world.guild.create_text_channel("b"))
    await world.wait(hours=1)
    await world.take_turn()
    listing = answer(await mo.slash(world.channel, "tables list"))
    assert listing.index("Wind #2") < listing.index("Wind #1")
    elsewhere = world.env.create_guild("Elsewhere")
    role = elsewhere.create_role("mods", permissions=discord.Permissions(manage_threads=True))
    stranger = elsewhere.add_member(mo.user, roles=[role])
    result = await stranger.slash(elsewhere.create_text_channel("c"), "tables end", table=1)
    assert "no table #1" in answer(result)


@pytest.mark.parametrize("act", ["move", "end"])
async def test_a_game_outlives_its_channel(world, mo, act):
    other = world.guild.create_text_channel("other")
    await world.start()
    world.env.backend.delete_channel(world.channel.id)
    await world.take_turn(panel=world.dms(await world.to_move())[-1])
    assert not silent(world.dms(await world.to_move())[-1])
    await mo.slash(other, f"tables {act}", table=1)
    if act == "end":
        assert (await world.table()).ending is Ending.MODERATOR
    else:
        await world.take_turn(channel=other)
        assert pinged(world.posts(other)[-1]) == {(await world.to_move()).id}


async def test_a_barred_member_loses_their_seats_and_gets_no_new_one(world, mo):
    await world.start()
    await mo.slash(world.channel, "tables bar", member=world.bob)
    assert "A moderator barred a player" in words(world.posts()[-1])
    assert await world.seated() == [world.ann]
    assert "barred" in answer(await world.bob.slash(world.channel, "game new", game="leaves"))
    assert "barred" in answer(await world.click(world.bob, world.posts()[-1], "sit:"))
    await mo.slash(world.channel, "tables unbar", member=world.bob)
    assert "looking for players" in words(await world.open_lobby(host=world.bob))


async def test_one_host_has_three_open_lobbies_at_most(world):
    for _ in range(3):
        await world.open_lobby()
    assert "already host 3" in answer(
        await world.ann.slash(world.channel, "game new", game="leaves")
    )
    assert len(world.channel.threads) == 2


async def test_disallow_does_what_it_says_or_says_why_not(world, mo):
    async def set_up(**options):
        said = answer(await mo.slash(world.channel, "tables setup", **options))
        return said, (await world.hosting.servers.get(world.guild.id)).channels

    here, other = world.channel, world.guild.create_text_channel("other")
    said, channels = await set_up(disallow=here)
    assert ("no list to take" in said, channels) == (True, [])
    await set_up(allow=here)
    for unwanted, why in ((here, "the only channel"), (other, "already cannot start")):
        said, channels = await set_up(disallow=unwanted)
        assert (why in said, channels) == (True, [here.id])
    assert (await set_up(allow=other, disallow=here))[1] == [other.id]
    assert (await set_up(anywhere=True))[1] == []


async def test_odd_requests_get_plain_answers(world, mo):
    players = f"{world.ann.mention} <@{world.env.backend.bot_user.id}>"
    opened = await mo.slash(world.channel, "tables open", game="kites", players=players)
    assert ("is a bot" in answer(opened), world.posts()) == (True, [])
    await world.start()
    for said in ("is paused", "already paused"):
        assert said in answer(await mo.slash(world.channel, "tables pause", table=1))
    await mo.slash(world.channel, "event new", game="leaves")
    withdrawn = await world.click(world.dev, world.posts()[-1], "Withdraw")
    assert "You are not in this event" in answer(withdrawn)
