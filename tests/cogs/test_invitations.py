"""Inviting named players to a table."""

from hosting.model.table import Status
from tests.cogs.steps import asleep_for
from tests.cogs.world import answer, controls, labels, pinged, words


async def test_an_invitation_goes_to_the_hosts_own_lobby_says_so_and_can_be_withdrawn(world, mo):
    await world.open_lobby(host=world.dev)
    await world.open_lobby()
    await mo.slash(world.channel, "tables bar", member=world.cleo)
    (thread,) = world.channel.threads
    assert "barred" in answer(
        await world.ann.slash(world.channel, "game invite", player=world.cleo)
    )
    reply = answer(await world.ann.slash(world.channel, "game invite", player=world.bob))
    lobby, invitation = world.posts(thread)
    for said in (reply, words(lobby)):
        assert ("#2" in said, "closed" in said, world.bob.mention in said) == (True, True, True)
    assert "Join #2" in labels((await world.bob.user.slash("mygames")).response)
    await world.ann.slash(world.channel, "game remove", player=world.bob)
    assert (controls(invitation), world.bob.mention in words(lobby)) == ([], False)
    await world.click(world.ann, lobby, "Open to all")
    await world.click(world.people[4], lobby, "join:")
    assert len(await world.seated(2)) == 2
    await world.open_lobby()
    assert "Say which" in answer(
        await world.ann.slash(world.channel, "game invite", player=world.bob)
    )


async def test_an_invitation_waits_for_quiet_hours_to_end(world):
    await asleep_for(world, world.bob, 5)
    await world.open_lobby()
    await world.ann.slash(world.channel, "game invite", player=world.bob)
    await world.wait(hours=4)
    assert world.buzzes(world.bob) == []
    await world.wait(hours=1)
    (call,) = world.buzzes(world.bob)
    await world.click(world.bob, call, "join:")
    assert await world.seated() == [world.ann, world.bob]


async def test_a_moderator_opens_a_table_for_named_players(world, mo):
    assert "pick each player" in answer(
        await mo.slash(world.channel, "tables open", game="kites", players="Ann, Bob")
    )
    await mo.slash(
        world.channel,
        "tables open",
        game="kites",
        players=f"{world.ann.mention}, {world.bob.mention}",
    )
    invitation = world.posts()[-1]
    assert pinged(invitation) == {world.ann.id, world.bob.id}
    assert "host's guests" in answer(await world.click(mo, invitation, "join:"))
    for person in (world.ann, world.bob):
        await world.click(person, invitation, "join:")
    assert (await world.table()).status is Status.PLAYING
