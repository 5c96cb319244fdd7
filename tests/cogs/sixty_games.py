"""Run by `test_added_games.py`, with 50 copies of Pig installed."""

import asyncio
import tempfile
from pathlib import Path

from rules import GAMES
from tests.cogs.world import World, answer, controls, words


async def try_everything(world):
    ann, channel, mo = world.ann, world.channel, world.member("Mo", manage_threads=True)
    welcome = (await mo.slash(channel, "tables welcome")).response
    for label in ("Learn", "Practise"):
        assert controls((await world.click(ann, welcome, label)).response)[0]["options"]
    picker = (await world.click(ann, welcome, "Tell me of new tables")).response
    await world.select(ann, picker, f"among:{world.guild.id}:50", "pig9")
    assert len(await world.hosting.players.subscriptions(world.guild.id, ann.id)) == 51
    manual, listed = (await ann.slash(channel, "help")).response, ""
    for _ in range(4):
        listed += words(manual)
        await world.click(ann, manual, "Next ▶")
    assert all(f"**{game.title}**" in listed + words(manual) for game in GAMES.values())
    for command in ("game new", "find", "stats", "rules", "learn", "event new", "tables open"):
        assert len(await mo.autocomplete(channel, command, "game", "")) == 25
        assert [e["value"] for e in await mo.autocomplete(channel, command, "game", "G49")] == [
            "pig49"
        ]
    assert "Pig9" in answer(await ann.slash(channel, "stats", game="pig9"))
    assert "not one game's name" in answer(await ann.slash(channel, "rules", game="pig"))
    assert "Leaves" in answer(await ann.slash(channel, "rules", game=" leaves in the WIND"))
    await world.start("pig49")
    await world.play_out()
    assert "1 game finished" in answer(await ann.slash(channel, "stats"))
    world.check_discord_rules()


async def main():
    with tempfile.TemporaryDirectory() as folder:
        async with World.running(Path(folder) / "slowplay.sqlite3") as world:
            await try_everything(world)


assert len(GAMES) == 60, GAMES.left_out
asyncio.run(main())
