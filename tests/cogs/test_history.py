"""A player's finished games, the report on a server's, and the names in them."""

import discord

from tests.cogs.world import answer, labels, words


async def finish_one(world, host, guest, channel=None):
    channel = channel or world.channel
    await world.click(guest, await world.open_lobby("kites", channel, host, seats=2), "join:")
    await world.resign(guest, channel)


async def test_every_finished_game_can_be_reached_and_replayed(world):
    await world.start("fruitflies")
    await world.play_out()
    for _ in range(10):
        await finish_one(world, world.ann, world.bob)
    await world.wait(days=8)
    home = (await world.ann.user.slash("mygames")).response
    page = (await world.click(world.ann, home, "history:")).response
    assert labels(page, "play:") == [f"Result #{number}" for number in range(11, 1, -1)]
    await world.click(world.ann, page, "Next ▶")
    result = (await world.click(world.ann, page, "Result #1")).response
    assert {"Replay", "Review", "Rematch"} <= set(labels(result))
    assert "step 1 of" in answer(await world.click(world.ann, result, "Replay"))


async def test_anothers_history_has_only_what_the_reader_could_watch(world):
    hidden = {world.dev: discord.PermissionOverwrite(view_channel=False)}
    for channel in (world.channel, world.guild.create_text_channel("staff", overwrites=hidden)):
        await finish_one(world, world.ann, world.bob, channel)
    stats = (await world.dev.slash(world.channel, "stats", player=world.bob)).response
    page = (await world.click(world.dev, stats, "History")).response
    assert (labels(page, "play:"), "2nd of 2" in words(page)) == (["Result #1"], True)


async def test_the_report_counts_weeks_and_games_and_names_who_has_drifted_off(world, mo):
    await world.start("fruitflies")
    await world.take_turns(2)
    await world.wait(days=2)
    await world.play_out()
    await world.wait(days=21)
    await world.bob.user.slash("away", days=5)
    await world.cleo.slash(world.channel, "challenge")
    await world.take_turn(2, (await world.cleo.slash(world.channel, "challenge")).response)
    report = (await mo.slash(world.channel, "tables report")).response
    moved, finished = (line.split(": ")[1] for line in report.content.splitlines()[1:])
    assert (moved.endswith("0, 2, 0, 0."), finished.endswith("0, 1, 0, 0.")) == (True, True)
    assert "So far this week, 1 member moved and 0 games finished" in report.content
    games, drifted = (each.description for each in report.embeds)
    assert games == "**Fruit Flies** · 1 game, usually in about 2 days"
    assert ("Ann" in drifted, "Bob" in drifted, "Cleo" in drifted) == (True, False, False)
    assert (report.ephemeral, len(report.attachments)) == (True, 1)


async def test_two_members_with_one_name_are_told_apart(world):
    sams = [
        world.guild.add_member(world.env.create_user(each), nick="Sam") for each in ("ay", "bee")
    ]
    await finish_one(world, *sams)
    for member in sams:
        board = (await member.slash(world.channel, "stats")).response.embeds[-1].description
        assert ("**Sam**" in board, "**Sam (bee)**" in board) == (True, True)
