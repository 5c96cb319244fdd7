"""`/stats`."""

from tests.cogs.world import answer, words


async def test_stats_give_a_record_and_a_leaderboard(world, finished):
    shown = (await world.dev.slash(world.channel, "stats", player=world.bob)).response
    assert "1 game finished, 1 won" in words(shown)
    assert "replies in under a minute" in words(shown)
    assert words(shown).index("1. **Bob**") < words(shown).index("2. **Ann**")
    await world.select(world.dev, shown, "stats:", "blobs")
    assert "No rated game yet" in words(shown)
    own = answer(await world.ann.user.slash("stats"))
    assert ("1 game finished, 0 won" in own, "Bob" in own) == (True, False)


async def test_stats_page_through_everyone(world):
    people = [world.member(f"Member{n}") for n in range(12)]
    for host, guest in zip(people[::2], people[1::2], strict=True):
        await world.click(guest, await world.open_lobby(host=host, seats=2), "join:")
        await world.resign(host)
    shown = (await world.ann.slash(world.channel, "stats")).response
    first = words(shown)
    await world.click(world.ann, shown, "Next ▶")
    assert all(f"**Member{n}**" in first + words(shown) for n in range(12))
    assert "0 turns missed" in first
