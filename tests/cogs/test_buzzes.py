"""Who is buzzed, where, and how often."""

from tests.cogs.steps import asleep_for
from tests.cogs.world import answer, controls, labels, pinged, silent, words


async def test_a_turn_buzzes_once_in_the_channel(world, dealt):
    first, second = dealt
    post, dm = world.posts()[-1], world.dms(first)[-1]
    headline = "Your turn · Leaves in the Wind #1 · play a wind card"
    assert dm.content.splitlines()[0] == headline
    assert post.content.splitlines()[0] == headline.replace("turn", f"turn, {first.mention}")
    assert (pinged(post), silent(post), silent(dm)) == ({first.id}, False, True)
    assert world.channel.mention in dm.content
    assert "Mission:" in words(world.dms(second)[-1])
    assert "Mission:" not in words(post)


async def test_a_player_can_be_buzzed_by_dm_instead(world, dealt):
    _, second = dealt
    settings = (await second.user.slash("settings")).response
    await world.select(second, settings, "setting:buzz_by_dm", "1")
    await world.take_turn()
    post, dm = world.posts()[-1], world.dms(second)[-1]
    assert (pinged(post), silent(post), silent(dm)) == (set(), True, False)


async def test_what_quiet_hours_held_at_several_tables_comes_as_one_buzz(world):
    world.close_dms(world.bob)
    for person in (world.ann, world.bob):
        await asleep_for(world, person, 6)
    channels = [world.guild.create_text_channel(name) for name in "abc"]
    for channel in channels:
        lobby = await world.open_lobby("duchies", channel=channel, seats=3)
        for person in (world.bob, world.cleo):
            await world.click(person, lobby, "join:")
    await world.resign(world.cleo, channels[0])
    await world.restart()
    assert world.buzzes(world.ann) == world.buzzes(world.bob) == []
    await world.wait(hours=7)
    (digest,), (ping,) = world.buzzes(world.ann), world.buzzes(world.bob)
    assert (words(digest).count("Your turn"), len(controls(digest, "play:"))) == (3, 3)
    assert (words(ping).count("Your turn"), "3 of your games" in words(ping)) == (1, True)


async def test_a_result_buzzes_each_player_but_the_one_who_ended_it_and_is_listed(world, mo):
    results = world.guild.create_text_channel("results")
    await mo.slash(world.channel, "tables setup", results=results)
    await world.start("blobs", 3)
    await world.resign(world.cleo)
    await world.ann.slash(world.channel, "game end")
    await world.click(world.bob, world.posts()[-1], "Agree to end")
    heard = [sum("Game over" in each.content for each in world.buzzes(p)) for p in world.people[:3]]
    assert heard == [1, 0, 1]
    assert [words(each)[:24] for each in world.posts(results)] == ["Game over · Blobs!!! #1 "]
    assert "Result #1" in labels((await world.ann.user.slash("mygames")).response)
    await world.wait(days=8)
    assert "no table" in answer(await world.ann.user.slash("mygames"))


async def test_a_gift_buzzes_nobody_and_its_receiver_gets_a_silent_dm(world, toy_game):
    await world.start_toy(3)
    giver, receiver, third = await world.seated()
    before = [len(world.dms(each)) for each in (receiver, third)]
    panel = await world.panel(giver)
    await world.click(giver, panel, "Give a coin")
    await world.choose(giver, panel, "Gift.1")
    assert [len(world.dms(each)) for each in (receiver, third)] == [before[0] + 1, before[1]]
    assert silent(world.dms(receiver)[-1])
    assert silent(world.posts()[-1])
