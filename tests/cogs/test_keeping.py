"""`/find keep:`, and Keep me playing."""

import pytest

from tests.cogs.world import answer, labels, silent, words


async def games_of(world, member):
    return [(await world.table(n)).game_id for n in await world.hosting.find.played_by(member.id)]


async def resign(world, member, number):
    question = (await member.slash(world.channel, "game resign", table=number)).response
    await world.click(member, question, "Resign")


async def test_a_player_is_kept_in_that_many_games_of_that_kind(world):
    said = answer(await world.ann.slash(world.channel, "find", game="kites", keep=2))
    assert "keeping you in 2 games of Dragon Kite Fight" in said
    assert await games_of(world, world.ann) == ["kites", "kites"]
    await world.ann.slash(world.channel, "find", game="kites", keep=2)
    await world.wait(days=2)
    await world.restart()
    await resign(world, world.ann, 1)
    assert await world.hosting.find.played_by(world.ann.id) == [2, 3]
    told = world.dms(world.ann)[-1]
    assert (silent(told), "I have seated you at **Dragon Kite Fight #3" in words(told)) == (
        True,
        True,
    )
    await world.click(world.ann, told, "Stop keeping me playing")
    await resign(world, world.ann, 2)
    assert await world.hosting.find.played_by(world.ann.id) == [3]


async def test_those_who_tap_keep_me_playing_meet_at_another_game(world):
    await world.start("blobs")
    await world.play_out()
    await world.click(world.ann, world.posts()[-1], "Keep me playing")
    by_dm = (await world.bob.user.slash("play", table=1)).response
    for _ in range(2):
        assert "1 game of any kind" in answer(await world.click(world.bob, by_dm, "keep:"))
    assert await games_of(world, world.bob) == ["leaves"]
    await world.wait(days=1)
    await world.play_out(2)
    assert set(await world.seated(3)) == {world.ann, world.bob}
    assert "Stop keeping me playing" in labels((await world.bob.user.slash("mygames")).response)


async def test_it_waits_while_the_player_is_away(world):
    await world.ann.slash(world.channel, "find", keep=1)
    await world.wait(days=2)
    await world.ann.user.slash("away", days=3)
    await resign(world, world.ann, 1)
    await world.wait(days=2, hours=23)
    assert await games_of(world, world.ann) == []
    await world.wait(hours=1)
    assert await games_of(world, world.ann) == ["leaves"]


async def test_someone_who_leaves_a_lobby_is_left_alone_for_a_day(world):
    await world.ann.slash(world.channel, "find", keep=1)
    await world.click(world.ann, world.posts(world.channel.threads[0])[0], "Leave")
    await world.wait(hours=23)
    assert await games_of(world, world.ann) == []
    await world.wait(hours=1)
    assert await games_of(world, world.ann) == ["blobs"]


@pytest.mark.parametrize("cause", ["keep:0", "a lapse", "leaving", "a bar", "/forget"])
async def test_what_stops_it(world, mo, cause):
    await world.ann.slash(world.channel, "find", keep=1)
    await world.wait(days=2)
    if cause == "keep:0":
        assert "won't seat you again" in answer(
            await world.ann.slash(world.channel, "find", keep=0)
        )
    elif cause == "a lapse":
        await world.wait(days=3, hours=1)
        last = words(world.buzzes(world.ann)[-1])
        assert ("has your seat" in last, "stopped finding you games" in last) == (True, True)
    elif cause == "leaving":
        world.guild.remove_member(world.ann)
    elif cause == "a bar":
        await mo.slash(world.channel, "tables bar", member=world.ann)
    else:
        await world.click(world.ann, (await world.ann.user.slash("forget")).response, "forget:")
    await mo.slash(world.channel, "tables end", table=1)
    await world.wait(days=2)
    assert await games_of(world, world.ann) == []
    assert await world.hosting.finder.keeps(world.ann.id, None) == []


async def test_after_a_lapse_keep_me_playing_asks_for_no_more_games_than_before(world):
    await world.ann.slash(world.channel, "find", keep=1)
    await world.wait(days=5, hours=1)
    again = await world.click(world.ann, world.buzzes(world.ann)[-1], "Keep me playing")
    assert "keeping you in 1 game of" in answer(again)


async def test_a_request_for_any_game_is_said_to_count_the_others(world):
    await world.ann.slash(world.channel, "find", keep=2)
    said = answer(await world.ann.slash(world.channel, "find", keep=1, game="kites"))
    assert "1 game of Dragon Kite Fight and at least 2 games in all" in said
