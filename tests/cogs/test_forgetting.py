"""`/forget`."""

from tests.cogs.steps import asleep_for
from tests.cogs.world import answer


async def test_forget_asks_first_and_then_erases(world, finished):
    warning = (await world.bob.user.slash("forget")).response
    assert "Bob" in answer(await world.dev.slash(world.channel, "game board"))
    await world.click(world.bob, warning, "Erase my data")
    assert "Former player wins" in answer(await world.dev.slash(world.channel, "game board"))


async def test_forget_erases_notes_subscriptions_and_held_notices(world, welcome):
    await world.click(world.bob, welcome, "Tell me of new tables")
    await asleep_for(world, world.bob, 6)
    await world.start()
    await world.bob.slash(world.channel, "note", text="zebra crossing")
    await world.click(world.bob, (await world.bob.user.slash("forget")).response, "forget:")
    files = b"".join(each.read_bytes() for each in world.database.parent.glob("*.sqlite3*"))
    for trace in (b"zebra", str(world.bob.id).encode(), world.bob.id.to_bytes(8, "big")):
        assert trace not in files
