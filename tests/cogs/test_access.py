"""Who may see a table, join it, show it to others or open its seats."""

import discord
import pytest

from console import simcord_adapter
from hosting.actions import seating
from hosting.model.changes import Change
from hosting.model.errors import Refusal
from tests.cogs.events import opened
from tests.cogs.steps import asleep_for
from tests.cogs.world import answer, controls, words


def channel_where(world, target, **rule):
    overwrites = {target: discord.PermissionOverwrite(**rule)}
    return world.guild.create_text_channel("staff", overwrites=overwrites)


@pytest.mark.parametrize("permission", ["view_channel", "read_message_history"])
async def test_a_table_is_hidden_from_whoever_cannot_read_its_channel(world, permission):
    await world.start(channel=channel_where(world, world.dev, **{permission: False}))
    assert "Wind #1" in answer(await world.cleo.slash(world.channel, "game board", table=1))
    assert "no table #1" in answer(await world.dev.slash(world.channel, "game board", table=1))


async def test_a_hidden_channels_board_cannot_be_shown_in_an_open_one(world):
    staff = channel_where(world, world.dev, view_channel=False)
    await world.start(channel=staff)
    for channel, buttons in ((staff, 1), (world.channel, 0)):
        shown = (await world.ann.slash(channel, "game board", table=1)).response
        assert len(controls(shown, "shareboard:")) == buttons


async def test_the_bot_does_not_post_for_someone_who_may_not(world):
    news = channel_where(world, world.ann, send_messages=False)
    rules = (await world.ann.slash(news, "rules", game="leaves")).response
    assert "cannot post" in answer(await world.click(world.ann, rules, "Show the channel"))
    assert world.posts(news) == []


async def test_a_button_in_a_dm_seats_nobody_who_has_lost_sight_of_the_channel(world):
    staff = channel_where(world, world.dev, view_channel=False)
    await world.open_lobby(channel=staff)
    advert = next(post for post in world.posts(staff) if controls(post, "join:"))
    with simcord_adapter.as_the_bot(world.env):
        view = discord.ui.View(timeout=None)
        view.add_item(
            discord.ui.Button(label="Join", custom_id=controls(advert, "join:")[0]["custom_id"])
        )
        for person in (world.dev, world.bob):
            await (await world.env.bot.fetch_user(person.id)).send(view=view)
        view.stop()
    for person in (world.dev, world.bob):
        await world.click(person, world.dms(person)[0], "Join")
    assert await world.seated() == [world.ann, world.bob]


async def test_only_the_host_or_a_moderator_opens_a_lapsed_seat(world):
    await world.start(players=3)
    async with world.changing() as change:
        table = change.table
        seat = table.seat_of(world.cleo.id)
        table.seats[seat].holder.lapsed = True
        for person in (world.bob, world.dev):
            with pytest.raises(Refusal):
                seating.open_seat(Change(table, person.id), seat, moderator=False)
        assert seating.may_open(table, seat, world.ann.id, moderator=False)
        assert seating.may_open(table, seat, world.dev.id, moderator=True)


async def test_what_spectators_get_is_the_same_whatever_the_players_hold(world):
    await world.start()
    await world.take_turns(2)

    async def public():
        world.forget_pictures()
        async with world.changing() as change:
            change.post()
            change.announce("Again.")
        post = world.posts()[-1]
        board = (await world.dev.slash(world.channel, "game board")).response
        text = (await world.click(world.dev, post, "As text")).response
        return world.everything_in([post, board, text])

    before = await public()
    async with world.changing() as change:
        table = change.table
        state = table.match.state
        state.hands.reverse()
        table.state = table.game.save(state)
    assert await public() == before
    assert not any("🔒" in said for said, *_ in before)


@pytest.mark.parametrize("also_hidden", [False, True])
async def test_a_result_goes_only_where_all_readers_could_watch_the_game(world, also_hidden):
    hidden = {world.cleo: discord.PermissionOverwrite(view_channel=False)}
    staff = world.guild.create_text_channel("staff", overwrites=hidden)
    results = world.guild.create_text_channel("results", overwrites=hidden if also_hidden else {})
    mo = world.member("Mo", manage_threads=True)
    await mo.slash(world.channel, "tables setup", results=results)
    await world.click(world.bob, await world.open_lobby("blobs", channel=staff, seats=2), "join:")
    await world.resign(world.bob, staff)
    assert len(world.posts(results)) == also_hidden


async def test_a_moderators_list_leaves_out_tables_that_they_cannot_see(world):
    mo = world.member("Mo", manage_threads=True)
    await world.open_lobby(channel=channel_where(world, mo, view_channel=False))
    await world.open_lobby()
    listing = answer(await mo.slash(world.channel, "tables list"))
    assert ("Wind #1" in listing, "Wind #2" in listing) == (False, True)


async def test_an_organiser_sets_no_result_in_another_server(world):
    await opened(world, 2, game="fruitflies", format="knockout")
    await world.mo.slash(world.channel, "event start")
    elsewhere = world.env.create_guild("Elsewhere")
    role = elsewhere.create_role("mods", permissions=discord.Permissions(manage_threads=True))
    stranger, channel = (
        elsewhere.add_member(world.mo.user, roles=[role]),
        elsewhere.create_text_channel("c"),
    )
    assert "no table #1" in answer(
        await stranger.slash(channel, "event result", table=1, reason="Mine.")
    )
    assert (await world.table()).ending is None


async def test_a_resigner_in_a_restricted_channel_gets_the_result_and_a_call_on_waking(world):
    staff = channel_where(world, world.dev, view_channel=False)
    await world.start(players=3, channel=staff)
    await world.resign(world.ann, staff)
    await asleep_for(world, world.ann, 6)
    before = len(world.buzzes(world.ann))
    await world.resign(world.bob, staff)
    await world.click(world.bob, await world.open_lobby("leaves", seats=2), "join:")
    if await world.to_move(2) == world.bob:
        await world.take_turn(2)
    assert len(world.buzzes(world.ann)) == before
    await world.wait(hours=7)
    (digest,) = world.buzzes(world.ann)[before:]
    assert all(each in words(digest) for each in ("Cleo wins", "Your turn"))
