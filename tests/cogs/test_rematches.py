"""Rematches, and invitations that are turned down."""

import pytest

from hosting.model.table import Status
from tests.cogs.world import answer, controls, pinged, words


async def test_a_rematch_against_computers_has_the_same_ones_and_begins(world):
    lobby = await world.open_lobby("blobs", seats=3)
    for button in ("Add computer", "Add strong computer"):
        await world.click(world.ann, lobby, button)
    await world.resign(world.ann)
    await world.click(world.ann, world.posts()[-1], "rematch:")
    table = await world.table(2)
    assert table.status is Status.PLAYING
    assert sorted((each.name, each.strong) for each in table.holders) == [
        ("Ann", False),
        ("Computer", False),
        ("Strong computer", True),
    ]


async def test_it_is_offered_wherever_the_result_is_and_a_second_tap_on_it_joins(world):
    await world.start("kites")
    while (await world.table()).under_way:
        last, by_dm = await world.take_turn(panel=world.dms(await world.to_move())[-1])
    (other,) = {world.ann, world.bob} - {last}
    assert "It waits for" in answer(await world.click(last, by_dm, "rematch:"))
    home = (await other.user.slash("mygames")).response
    result = (await world.click(other, home, "Result #1")).response
    assert "seat in the rematch" in answer(await world.click(other, result, "rematch:"))
    table = await world.table(2)
    assert (table.status, table.channel_id) == (Status.PLAYING, world.channel.id)


@pytest.mark.parametrize("rematch", [True, False])
async def test_a_refusal_closes_a_lobby_that_cannot_start_and_its_host_hears(world, rematch):
    if rematch:
        await world.start()
        await world.resign(world.bob)
        await world.click(world.ann, world.posts()[-1], "rematch:")
    else:
        await world.open_lobby(invite_only=True)
        await world.ann.slash(world.channel, "game invite", player=world.bob)
    assert "You have a seat" in answer(await world.ann.slash(world.channel, "find"))
    await world.click(world.bob, world.buzzes(world.bob)[-1], "No, thanks")
    assert "too few of its players want to play" in world.buzzes(world.ann)[-1].content
    assert (await world.table(2 if rematch else 1)).status is Status.OVER


async def test_a_refusal_by_dm_is_told_and_the_others_play(world):
    settings = (await world.cleo.user.slash("settings")).response
    await world.select(world.cleo, settings, "setting:buzz", "1")
    await world.start("blobs", 3)
    await world.play_out()
    lobby = (await world.click(world.ann, world.posts()[-1], "rematch:")).response
    await world.click(world.bob, lobby, "join:")
    await world.click(world.cleo, world.dms(world.cleo)[-1], "No, thanks")
    assert f"{world.cleo.mention} has turned down" in world.buzzes(world.ann)[-1].content
    await world.wait(days=1)
    assert (set(await world.seated(2)), controls(lobby)) == ({world.ann, world.bob}, [])


@pytest.mark.parametrize(
    ("reply", "told"),
    [("Agree to pause", "was agreed"), ("Play on", "was turned down"), (None, "not answered")],
)
async def test_a_proposer_hears_what_came_of_it(world, reply, told):
    lobby = await world.open_lobby("blobs", seats=2)
    await world.select(world.ann, lobby, "option:", "none")
    await world.click(world.bob, lobby, "join:")
    await world.ann.slash(world.channel, "game pause")
    await (world.click(world.bob, world.posts()[-1], reply) if reply else world.wait(days=7))
    heard = [[told in words(each) for each in world.buzzes(p)] for p in (world.ann, world.bob)]
    assert [sum(each) for each in heard] == [1, 0]


async def test_a_rematch_is_for_its_players_and_calls_them(world):
    lobby = await world.open_lobby(invite_only=True)
    for person in (world.bob, world.cleo):
        await world.ann.slash(world.channel, "game invite", player=person)
        await world.click(person, lobby, "join:")
    await world.ann.slash(world.channel, "game remove", player=world.cleo)
    await world.click(world.ann, lobby, "start:")
    await world.resign(world.ann)
    last = world.posts()[-1]
    assert "Only its players" in answer(await world.click(world.dev, last, "rematch:"))
    rematch = (await world.click(world.bob, last, "rematch:")).response
    invitation = world.posts()[-1]
    assert pinged(invitation) == {world.ann.id}
    assert "host's guests" in answer(await world.click(world.cleo, rematch, "join:"))
    await world.click(world.ann, invitation, "join:")
    assert (await world.table(2)).status is Status.PLAYING
    assert controls(invitation) == controls(rematch) == []


async def test_a_bystander_cannot_take_the_seat_that_a_rematch_keeps(world):
    await world.start()
    await world.resign(world.ann)
    rematch = (await world.click(world.bob, world.posts()[-1], "rematch:")).response
    assert "host's guests" in answer(await world.click(world.dev, rematch, "join:"))
    await world.click(world.ann, rematch, "join:")
    assert (await world.table(2)).status is Status.PLAYING


async def test_a_silent_guest_has_a_turns_time_and_then_the_others_play(world):
    await world.start("blobs", 3)
    await world.play_out()
    lobby = (await world.click(world.ann, world.posts()[-1], "rematch:")).response
    await world.click(world.bob, lobby, "join:")
    assert "Starts by itself" in words(lobby)
    await world.bob.slash(world.channel, "find")
    assert await world.seated(3) == [world.bob]
    await world.wait(days=2, hours=23)
    assert (await world.table(2)).status is Status.LOBBY
    await world.wait(hours=1)
    assert set(await world.seated(2)) == {world.ann, world.bob}
    assert (await world.table(2)).status is Status.PLAYING


async def test_a_lobby_of_invited_friends_waits_for_them_all(world):
    lobby = await world.open_lobby("blobs", invite_only=True)
    for person in (world.bob, world.cleo):
        await world.ann.slash(world.channel, "game invite", player=person)
    await world.click(world.bob, lobby, "join:")
    await world.wait(days=5)
    assert (await world.table()).status is Status.LOBBY


async def test_a_rematch_that_no_guest_accepts_does_not_start_against_its_computer(world):
    lobby = await world.open_lobby("blobs", seats=3)
    await world.click(world.bob, lobby, "join:")
    await world.click(world.ann, lobby, "Add computer")
    await world.play_out()
    await world.click(world.ann, world.posts()[-1], "rematch:")
    await world.wait(days=4)
    await world.click(world.bob, world.buzzes(world.bob)[-1], "No, thanks")
    await world.wait(days=2)
    assert (await world.table(2)).status is Status.LOBBY


async def test_a_computer_stands_in_for_a_silent_guest_whom_the_game_needs(world):
    await world.start("duchies", 3)
    await world.play_out()
    lobby = (await world.click(world.ann, world.posts()[-1], "rematch:")).response
    await world.click(world.bob, lobby, "join:")
    assert "with 1 computer player if nobody else comes" in words(lobby)
    await world.wait(days=3)
    table = await world.table(2)
    assert table.status is Status.PLAYING
    assert sorted(each.name for each in table.holders) == ["Ann", "Bob", "Computer"]


@pytest.mark.parametrize("erased", ["ann", "bob"])
async def test_a_rematch_closes_when_one_of_its_two_players_is_erased(world, erased):
    await world.start()
    await world.resign(world.bob)
    await world.click(world.ann, world.posts()[-1], "rematch:")
    person = getattr(world, erased)
    await world.click(person, (await person.user.slash("forget")).response, "forget:")
    assert (await world.table(2)).status is Status.OVER
    assert "invited" not in answer(await world.bob.user.slash("mygames"))
