"""A lobby and its advert, from opening to the start."""

import discord
import pytest

from console import simcord_adapter
from hosting.model.table import Ending, Status
from tests.cogs.world import answer, controls, labels, pinged, words


async def test_the_lobby_teaches_the_game_and_seats_its_host(world):
    lobby = await world.open_lobby(name="  Friday   night ")
    for expected in [
        "#1 · Friday night",
        "Goal:",
        "A turn:",
        "Scoring:",
        "Three days",
        "Ann (host)",
    ]:
        assert expected in words(lobby)
    assert {"Join", "Leave", "Add computer", "Start"} <= set(labels(lobby))
    await world.env.advance_time(60)
    assert len(world.posts()) == 1


async def test_wrong_lobby_actions_are_refused_privately(world):
    lobby = await world.open_lobby()
    await world.ann.slash(world.channel, "mygames")
    before = await world.table()
    assert "already have a seat" in answer(await world.click(world.ann, lobby, "join:"))
    assert "needs 2 players" in answer(await world.click(world.ann, lobby, "start:"))
    assert "no seat here" in answer(await world.click(world.bob, lobby, "leave:"))
    assert "Only the host" in answer(await world.click(world.bob, lobby, "computer:"))
    assert "Only the host" in answer(await world.select(world.bob, lobby, "option:", "1d"))
    assert await world.table() == before


async def test_the_host_sets_the_pace_and_the_computers_and_starts(world):
    lobby = await world.open_lobby()
    await world.select(world.ann, lobby, "option:", "12h")
    for target in ("computer:", "computer:", "Remove computer", "start:"):
        await world.click(world.ann, lobby, target)
    table = await world.table()
    assert (table.status, len(table.seats), controls(lobby)) == (Status.PLAYING, 2, [])
    assert f"<t:{table.now + 12 * 3600}:R>" in words(world.posts()[-1])


async def test_computer_turns_fold_into_one_post(world):
    lobby = await world.open_lobby(seats=4)
    for _ in range(3):
        await world.click(world.ann, lobby, "computer:")
    await world.take_turns(2)
    before = len(world.posts())
    _, panel = await world.take_turn()
    assert len(world.posts()) == before + 1
    assert words(world.posts()[-1]).count("played a wind card") == 4
    assert pinged(world.posts()[-1]) == {world.ann.id}
    assert words(panel).startswith("Your turn")


async def test_a_leaving_host_is_replaced_and_an_empty_lobby_closes(world):
    lobby = await world.open_lobby()
    await world.click(world.bob, lobby, "join:")
    await world.click(world.ann, lobby, "leave:")
    assert "Bob (host)" in words(lobby)
    await world.click(world.bob, lobby, "leave:")
    assert (await world.table()).ending is Ending.LOBBY_CLOSED
    assert controls(await world.open_lobby(), "join:2")


@pytest.mark.parametrize("busy", [False, True])
async def test_a_table_gets_a_thread_when_asked_or_when_the_channel_is_busy(world, busy):
    if busy:
        await world.open_lobby()
    signpost = await world.open_lobby(thread=not busy, seats=2)
    (thread,) = world.channel.threads
    assert thread.mention in words(signpost)
    await world.click(world.bob, world.posts(thread)[0], "join:")
    assert words(world.posts(thread)[-1]).startswith("Your turn")
    assert "still being played" in answer(await world.ann.slash(thread, "game new", game="leaves"))


async def test_a_forum_post_holds_a_game(world):
    forum = world.guild.create_forum_channel("tables")
    await world.env.settle()
    with simcord_adapter.as_the_bot(world.env):
        await world.env.bot.get_channel(forum.id).create_thread(name="Leaves", content="Who's in?")
    (post,) = forum.threads
    await world.click(world.bob, await world.open_lobby(channel=post, seats=2), "join:")
    await world.take_turn(channel=post)
    assert "placed a child" in words(world.posts(post)[-1])


@pytest.mark.parametrize(
    ("flag", "name", "thread"),
    [
        ("attach_files", "Attach Files", False),
        ("embed_links", "Embed Links", False),
        ("send_messages", "Send Messages", False),
        ("view_channel", "View Channel", False),
        ("create_public_threads", "Create Public Threads", True),
        ("send_messages_in_threads", "Send Messages in Threads", True),
    ],
)
async def test_a_missing_permission_is_named(world, flag, name, thread):
    denied = {world.env.bot.user: discord.PermissionOverwrite(**{flag: False})}
    channel = world.guild.create_text_channel("strict", overwrites=denied)
    result = await world.ann.slash(channel, "game new", game="leaves", thread=thread)
    assert f"**{name}**" in answer(result)
    assert await world.hosting.find.latest_in(channel.id) is None


async def test_a_refused_thread_is_explained_privately(world):
    world.env.inject_error(
        "POST", "/channels/*/threads", status=400, message="Too many threads", times=2
    )
    result = await world.ann.slash(world.channel, "game new", game="leaves", thread=True)
    assert "would not make a thread" in answer(result)
    assert (await world.table()).ending is Ending.LOBBY_CLOSED


async def test_a_lobby_whose_reply_fails_is_posted_anyway(world):
    world.expected_errors = 1
    world.env.inject_error("PATCH", "/webhooks/*", status=503)
    await world.open_lobby()
    await world.env.advance_time(31)
    assert controls(world.posts()[-1], "join:")


async def test_bad_requests_for_a_lobby(world):
    assert "seats 2, 3, 4, 5 or 6" in answer(
        await world.ann.slash(world.channel, "game new", game="leaves", seats=8)
    )
    assert "in a server" in answer(await world.ann.user.slash("game new", game="leaves"))


async def test_lists_logs_and_boards_keep_to_channels_that_one_can_read(world):
    overwrites = {
        world.guild.default_role: discord.PermissionOverwrite(view_channel=False),
        world.ann: discord.PermissionOverwrite(view_channel=True),
        world.env.bot.user: discord.PermissionOverwrite(view_channel=True),
    }
    await world.open_lobby(channel=world.guild.create_text_channel("staff", overwrites=overwrites))
    await world.open_lobby(channel=world.guild.create_text_channel("open"))
    listing = answer(await world.bob.slash(world.channel, "game list"))
    assert ("Wind #1" in listing, "Wind #2" in listing) == (False, True)
    for command in ("game board", "game log", "play", "game end"):
        hidden = answer(await world.bob.slash(world.channel, command, table=1))
        absent = answer(await world.bob.slash(world.channel, command, table=9))
        assert hidden == absent.replace("#9", "#1")
    assert "looking for players" in answer(
        await world.bob.slash(world.channel, "game board", table=2)
    )
    assert "no table #2" in answer(await world.bob.user.slash("game board", table=2))


async def test_joining_from_a_private_copy_of_the_lobby_shows_in_public(world):
    await world.open_lobby()
    await world.click(world.bob, (await world.bob.slash(world.channel, "play")).response, "join:")
    assert "2 of 6" in words(world.posts()[-1])


@pytest.mark.parametrize("held_by", [None, "seats", "guest", "button"])
async def test_a_lobby_with_enough_players_starts_a_day_after_the_last_join(world, held_by):
    lobby = await world.open_lobby(**({"seats": 4} if held_by == "seats" else {}))
    await world.click(world.bob, lobby, "join:")
    assert (pinged(world.posts()[-1]), "enough players" in words(world.posts()[-1])) == (
        {world.ann.id},
        True,
    )
    await world.wait(hours=20)
    await world.click(world.cleo, lobby, "join:")
    if held_by == "guest":
        await world.ann.slash(world.channel, "game invite", player=world.dev)
    if held_by == "button":
        await world.click(world.ann, lobby, "Don't start by itself")
    assert ("Starts by itself <t:" in words(lobby)) is (held_by is None)
    await world.wait(hours=23)
    assert (await world.table()).status is Status.LOBBY
    await world.wait(hours=1)
    assert (await world.table()).status is (Status.LOBBY if held_by else Status.PLAYING)
    assert sum("Your turn" not in each.content for each in world.buzzes(world.ann)) == 1


@pytest.mark.parametrize("fate", ["has begun", "was closed", "expired"])
async def test_an_advert_is_joinable_and_stays_true(world, fate):
    advert = await world.open_lobby("magic", thread=True, seats=3)
    assert "You have a seat" in answer(await world.click(world.bob, advert, "join:"))
    lobby = world.posts(world.channel.threads[0])[0]
    assert "2 of 3" in words(advert)
    assert "2 of 3" in words(lobby)
    if fate == "has begun":
        await world.click(world.cleo, lobby, "join:")
    elif fate == "was closed":
        await world.ann.slash(world.channel, "game end", table=1)
    else:
        await world.wait(days=7)
    for message in (advert, lobby):
        assert (fate in words(message), controls(message, "join:")) == (True, [])
