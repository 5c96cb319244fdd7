"""Votes that mean what they say."""

import pytest

from hosting.model.table import Status
from tests.cogs.world import answer, labels, pinged, words


@pytest.mark.parametrize("departure", ["resigns", "barred", "erased"])
async def test_a_departure_is_no_vote(world, departure):
    lobby = await world.open_lobby(seats=3)
    await world.click(world.bob, lobby, "join:")
    await world.click(world.ann, lobby, "computer:")
    await world.ann.slash(world.channel, "game end")
    if departure == "resigns":
        await world.resign(world.bob)
    elif departure == "barred":
        await world.member("Mo", manage_threads=True).slash(
            world.channel, "tables bar", member=world.bob
        )
    else:
        await world.click(world.bob, (await world.bob.user.slash("forget")).response, "forget:")
    table = await world.table()
    assert (table.status, table.proposals.votes) == (Status.PLAYING, {})


async def test_a_proposal_buzzes_those_who_must_answer_and_expires(world):
    lobby = await world.open_lobby(seats=3)
    await world.select(world.ann, lobby, "option:", "none")
    for person in (world.bob, world.cleo):
        await world.click(person, lobby, "join:")
    await world.ann.slash(world.channel, "game pause")
    proposal = world.posts()[-1]
    assert pinged(proposal) == {world.bob.id, world.cleo.id}
    assert "do you agree to pause" in answer(await world.bob.user.slash("mygames"))
    await world.click(world.bob, proposal, "Agree to pause")
    assert pinged(world.posts()[-1]) == set()
    await world.wait(days=7)
    assert "proposal expired" in words(world.posts()[-1])
    assert not any(labels(post, "vote:") for post in world.posts())
