"""Names stay text, follow a new nickname, and say who held a seat at the time."""

import pytest

from tests.cogs.world import answer, pinged, words


@pytest.mark.parametrize(
    ("hostile", "shown"),
    [
        ("@everyone", "@\u200beveryone"),
        ("**big** `x` ||y||", r"\*\*big\*\* \`x\` \|\|y\|\|"),
        ("[a](https://b.example)", r"\[a\](https\:\/\/b.example)"),
        ("<@123> <seat 1>", "\\<@\u200b123\\> \\<seat 1\\>"),
        ("'; DROP TABLE seats; --", "'; DROP TABLE seats; --"),
    ],
)
async def test_names_and_titles_stay_text(world, hostile, shown):
    host = world.member(hostile)
    world.people.append(host)
    lobby = await world.open_lobby(host=host, name=hostile, seats=2)
    assert words(lobby).count(shown) == 2
    await world.click(world.bob, lobby, "join:")
    await world.take_turns(2)
    post = world.posts()[-1]
    assert shown in words(post)
    assert pinged(post) == {(await world.to_move()).id}
    assert not any(each.message.mention_everyone for each in world.posts())


async def test_a_new_nickname_shows_from_the_next_tap(world):
    await world.start()
    world.env.backend.guilds[world.guild.id].members[world.bob.id].nick = "Robert"
    assert "Robert" in words(await world.panel(world.bob))
    assert "Robert" in answer(await world.ann.slash(world.channel, "game board"))


async def test_each_line_of_the_log_names_who_held_the_seat_then(world):
    await world.start()
    await world.take_turns(2)
    leaver, _ = await world.seated()
    await world.click(
        leaver, (await leaver.slash(world.channel, "game substitute")).response, "offer:"
    )
    await world.click(world.cleo, world.posts()[-1], "sit:")
    log = answer(await world.dev.slash(world.channel, "game log"))
    for line in (
        f"{leaver.name} placed a child",
        f"{leaver.name}'s seat is open",
        "Cleo took over",
    ):
        assert line in log
    assert "A substitute has taken your seat" in words(world.dms(leaver)[-1])
    await world.click(leaver, (await leaver.user.slash("forget")).response, "forget:")
    assert leaver.name not in answer(await world.dev.slash(world.channel, "game log"))
