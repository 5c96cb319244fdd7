"""`/avoid`."""

import pytest

from hosting.model.errors import Refusal
from tests.cogs.world import answer, controls, words
from tests.hosting.club import person


@pytest.mark.parametrize("avoider_asks_first", [True, False])
async def test_find_never_seats_the_two_together(world, avoider_asks_first):
    said = answer(await world.ann.user.slash("avoid", player=world.bob.user))
    assert ("You avoid **Bob**" in said, "not govern open lobbies or events" in said) == (
        True,
        True,
    )
    first, second = (world.ann, world.bob) if avoider_asks_first else (world.bob, world.ann)
    await first.slash(world.channel, "find")
    await second.slash(world.channel, "find", keep=2)
    assert [await world.seated(number) for number in (1, 2, 3)] == [[first], [second], [second]]


async def test_an_invitation_does_not_arrive_and_its_sender_sees_nothing_different(world):
    await world.ann.slash(world.channel, "avoid", player=world.bob)
    lobby = await world.open_lobby(host=world.bob)
    reply = answer(await world.bob.slash(world.channel, "game invite", player=world.ann))
    await world.wait(days=1)
    assert (world.ann.mention in reply, world.ann.mention in words(lobby)) == (True, True)
    assert world.buzzes(world.ann) == world.dms(world.ann) == []
    assert controls((await world.ann.user.slash("mygames")).response, "join:") == []
    assert "You avoid nobody" in answer(await world.bob.user.slash("avoid"))


async def test_it_outlasts_the_others_erasure_and_ends_from_the_list(world):
    await world.ann.slash(world.channel, "avoid", player=world.bob)
    await world.click(world.bob, (await world.bob.user.slash("forget")).response, "forget:")
    files = b"".join(each.read_bytes() for each in world.database.parent.glob("*.sqlite3*"))
    assert b"Bob" not in files
    await world.bob.slash(world.channel, "find", game="leaves")
    assert "#2" in answer(await world.ann.slash(world.channel, "find", game="leaves"))
    listing = (await world.ann.user.slash("avoid")).response
    await world.click(world.ann, listing, "Former player")
    assert "You avoid nobody" in words(listing)
    await world.bob.slash(world.channel, "find", game="valley")
    assert "#3" in answer(await world.ann.slash(world.channel, "find", game="valley"))


async def test_the_list_holds_25_others(club):
    players = club.hosting.players
    for other in [*range(2, 27), 2]:
        await players.avoid(1, person(other))
    for other, reason in ((27, "25 players at most"), (1, "That is you")):
        with pytest.raises(Refusal, match=reason):
            await players.avoid(1, person(other))
    assert len(await players.avoided(1)) == 25


async def test_the_invitation_is_posted_as_ever_but_makes_no_sound(world):
    await world.ann.slash(world.channel, "avoid", player=world.bob)
    await world.open_lobby(host=world.bob)
    await world.bob.slash(world.channel, "game invite", player=world.ann)
    assert f"{world.ann.mention}, you are invited" in world.posts()[-1].content
    assert world.buzzes(world.ann) == []


async def test_a_lobby_that_the_two_already_share_is_pointed_out(world):
    for each in (world.ann, world.bob):
        await each.slash(world.channel, "find")
    reply = (await world.ann.slash(world.channel, "avoid", player=world.bob)).response
    await world.click(world.ann, reply, "Leave #1")
    assert await world.seated() == [world.bob]
