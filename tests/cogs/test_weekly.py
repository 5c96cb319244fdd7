"""The weekly post, and calls to those who asked to be kept posted."""

from collections import Counter

import discord

from hosting.model.players import HOUR
from hosting.model.weeks import Week
from tests.cogs.steps import asleep_for
from tests.cogs.world import answer, controls, labels, pinged, silent, words


def weekly_posts(world, channel=None):
    return [each for each in world.posts(channel) if "**This week:**" in each.content]


async def until_the_week_turns(world, early=0):
    now = int(world.env.now().timestamp())
    await world.wait(minutes=(Week.of(world.guild.id, now).end - now - early) / 60)


async def test_it_has_the_week_and_buzzes_only_idle_subscribers(world, welcome, mo):
    hidden = {world.dev: discord.PermissionOverwrite(view_channel=False)}
    staff = world.guild.create_text_channel("staff", overwrites=hidden)
    for number, channel in enumerate((world.channel, staff), 1):
        await world.click(world.bob, await world.open_lobby("kites", channel, seats=2), "join:")
        await world.play_out(number)
    await world.cleo.slash(world.channel, "challenge")
    await world.play_out(3)
    await until_the_week_turns(world, early=HOUR)
    for channel in (world.channel, staff):
        await world.open_lobby("magic", channel)
    await mo.slash(world.channel, "event new", game="leaves")
    for member in (world.ann, world.dev):
        await world.click(member, welcome, "Tell me of new tables")
    await world.restart()
    await world.wait(hours=1)
    (post,) = weekly_posts(world)
    said = words(post)
    assert (pinged(post), silent(post), len(post.attachments)) == ({world.dev.id}, False, 1)
    for fact in (
        "Fight #1:",
        "Magic #4",
        "goes to **Cleo**",
        "Blobs!!! is the",
        "open for entries",
        "Leading",
    ):
        assert fact in said
    assert ("Fight #2" in said, "Magic #5" in said, "🏆" in said) == (False, False, False)
    assert controls((await world.click(world.dev, post, "Play the challenge")).response, "move:")
    assert "won't tell you" in answer(await world.click(world.dev, post, "Stop telling me"))
    await world.wait(days=7)
    assert world.dev.id not in pinged(weekly_posts(world)[1])


async def test_a_call_that_quiet_hours_hold_comes_by_dm_and_leads_to_the_challenge(world, welcome):
    await world.click(world.ann, welcome, "Tell me of new tables")
    await until_the_week_turns(world, early=HOUR)
    await asleep_for(world, world.ann, 6)
    await world.wait(hours=7)
    (post,), (call,) = weekly_posts(world), world.buzzes(world.ann)
    assert (silent(post), "Stop telling me" in labels(call)) == (True, True)
    assert "Fruit Flies" in answer(await world.click(world.ann, call, "challenge:"))
    assert "You have a seat" in answer(await world.click(world.ann, call, "Find a game"))
    assert controls(world.posts(world.channel.threads[0])[0], "join:")


async def test_it_stops_after_an_idle_month_and_starts_again_with_play(world, welcome):
    await world.wait(days=60)
    assert len(weekly_posts(world)) in (4, 5)
    before = len(weekly_posts(world))
    await world.start("blobs")
    await world.take_turn()
    await world.wait(days=7)
    assert len(weekly_posts(world)) == before + 1


async def test_a_moderator_moves_it_and_turns_it_off(world, welcome, mo):
    news = world.guild.create_text_channel("news")
    said = answer(await mo.slash(world.channel, "tables setup", weekly_channel=news))
    assert f"weekly post:** in {news.mention}" in said
    await world.wait(days=7)
    await mo.slash(world.channel, "tables setup", weekly_post=False)
    await mo.slash(world.channel, "tables welcome")
    await world.wait(days=7)
    assert (len(weekly_posts(world)), len(weekly_posts(world, news))) == (0, 1)


async def test_five_ignored_calls_are_the_last_until_the_bot_is_used(world, welcome, mo):
    await world.click(world.bob, welcome, "Tell me of new tables")

    async def open_a_table():
        await world.open_lobby()
        await world.ann.slash(world.channel, "game end")
        await world.wait(days=1)

    for _ in range(9):
        await open_a_table()
    await mo.slash(world.channel, "event new", game="leaves")
    assert len(world.buzzes(world.bob)) == 5
    assert all("Stop telling me" in labels(each) for each in world.buzzes(world.bob))
    await world.bob.user.slash("help")
    await open_a_table()
    assert len(world.buzzes(world.bob)) == 6


def test_a_thousand_servers_weeks_turn_throughout_a_day():
    for step in (1, 2**22 * 86_400_000 + 2**22 * 977):
        turns = [Week(10**17 + n * step // 1000 * 1000 + n, 3000).start for n in range(1000)]
        assert max(Counter(each // 60 for each in turns).values()) <= 8
        assert max(turns) - min(turns) < 24 * HOUR


async def test_subscribers_hear_of_tables_that_they_can_see_once_a_day(world, welcome, mo):
    for person in (world.bob, world.cleo, world.dev, world.people[4]):
        picker = (await world.click(person, welcome, "Tell me of new tables")).response
    await world.select(world.people[4], picker, "subscribe:", "kites")
    await mo.slash(world.channel, "tables bar", member=world.dev)
    hidden = {world.cleo: discord.PermissionOverwrite(view_channel=False)}
    staff = world.guild.create_text_channel("staff", overwrites=hidden)
    for _ in range(2):
        await world.open_lobby(channel=staff)
    assert [len(world.dms(each)) for each in world.people[:5]] == [0, 1, 0, 0, 0]
    await world.click(world.bob, world.dms(world.bob)[0], "Join #1")
    assert await world.seated() == [world.ann, world.bob]
    await world.click(world.bob, world.dms(world.bob)[0], "Leave")
    await world.wait(days=1)
    await world.open_lobby("kites")
    assert "Fight #3" in words(world.dms(world.bob)[-1])
    assert [len(world.dms(each)) for each in world.people[2:5]] == [1, 0, 1]


async def test_someone_in_a_game_hears_of_tables_weekly_and_only_at_their_usual_pace(
    world, welcome
):
    for person in (world.bob, world.cleo, world.dev):
        await world.click(person, welcome, "Tell me of new tables")
    await world.hosting.players.change(world.dev.id, usual_pace="7d")
    lobby = await world.open_lobby(seats=2)
    await world.select(world.ann, lobby, "option:", "none")
    await world.click(world.bob, lobby, "join:")
    for day in range(1, 9):
        await world.wait(days=1)
        await world.cleo.user.slash("mygames")
        await world.open_lobby(host=world.member(f"Host {day}"))
    heard = [
        sum("A table has opened" in words(each) for each in world.dms(person))
        for person in (world.bob, world.cleo, world.dev)
    ]
    assert heard == [2, 9, 0]


async def test_an_event_calls_nobody_whose_usual_pace_is_slower(world, welcome, mo):
    for person, pace in ((world.ann, "1d"), (world.bob, "7d")):
        await world.click(person, welcome, "Tell me of new tables")
        await world.hosting.players.change(person.id, usual_pace=pace)
    await mo.slash(world.channel, "event new", game="leaves")
    assert [len(world.buzzes(each)) for each in (world.ann, world.bob)] == [1, 0]
