"""Reading the rules, the help and the log, and showing a reply to the channel."""

import pytest

from rules import GAMES
from tests.cogs.world import answer, controls, pinged, words


async def test_rules_help_and_the_log_turn_their_pages(world, dealt):
    rules = (await world.ann.slash(world.channel, "rules")).response
    assert "ilta" in words(rules)
    await world.click(world.ann, rules, "Next ▶")
    assert "page 2" in words(rules)
    overview = (await world.ann.user.slash("help")).response
    assert "ilta" in answer(await world.select(world.ann, overview, "learn:", "leaves"))
    await world.take_turns(24)
    log = (await world.dev.slash(world.channel, "game log")).response
    while not controls(log, "log:")[0].get("disabled"):
        assert "🔒" not in words(log)
        await world.click(world.dev, log, "◀ Previous")
    assert "The game began" in words(log)
    own = (await world.ann.slash(world.channel, "game log")).response
    await world.click(world.ann, own, "◀ Previous")
    assert "🔒 Your card" in words(own)


@pytest.mark.parametrize("command", ["rules", "stats", "game board"])
async def test_a_private_reply_can_be_shown_to_the_channel(world, command):
    await world.start()
    await world.take_turns(2)
    private = (await world.ann.slash(world.channel, command)).response
    await world.click(world.ann, private, "Show the channel")
    shared = world.posts()[-1]
    assert (words(shared), pinged(shared)) == (words(private), set())
    assert "Mission:" not in words(shared)


async def test_rules_are_searched_by_word_and_show_no_figures(world):
    found = answer(await world.ann.user.slash("rules", game="leaves", search=" MISSION "))
    assert all(
        "mission" in line.lower() or line.startswith("**") for line in found.splitlines() if line
    )
    assert "No line" in answer(await world.ann.user.slash("rules", game="leaves", search="ission"))
    for game in GAMES:
        assert "No line" in answer(
            await world.ann.user.slash("rules", game=game, search="simulate")
        )
