"""Lessons through their buttons, and what a newcomer gets at a real table."""

from dataclasses import replace

import pytest

from cogs.messages import addresses as to
from console.contract.teaching import screen, ways
from rules import GAMES
from rules.engine.attempts import Verdict
from tests.cogs.world import answer, controls, labels, words

FLIES = GAMES["fruitflies"]


async def pick(world, message, key):
    await world.reach(world.ann, message, key, prefix="lesson:")


async def test_a_lesson_is_played_to_its_end_across_a_restart(world):
    shown = (await world.ann.slash(world.channel, "learn", game="fruitflies")).response
    for number, step in enumerate(FLIES.lesson.steps):
        assert not controls(shown, "find:")
        assert f"{number + 1}/{len(FLIES.lesson.steps)}" in words(shown)
        runs = {verdict: keys for _, keys, verdict in (ways(FLIES, number) if step.answers else ())}
        for verdict, sign in ((Verdict.WRONG, "Try again"), (Verdict.RIGHT, "✅")):
            for key in runs.get(verdict, ()):
                await pick(world, shown, key)
            assert verdict not in runs or sign in words(shown)
        if number == 4:
            await world.restart()
        if "Next ▶" in labels(shown):
            await world.click(world.ann, shown, "Next ▶")
    assert labels(shown) == ["Practise", "Find people to play"]
    assert world.posts() == []


@pytest.mark.parametrize(
    "stale",
    [("-", "pick", "Gone.1"), ("99", "pick", "Send.apple"), ("x", "open", "nonsense")],
    ids=["choice", "path", "bookmark"],
)
def test_an_old_tap_shows_its_step_again(stale):
    again, first = (screen(FLIES, to.Lesson(None, FLIES.id, 1, *each)) for each in (stale, ()))
    assert (again.cards, again.rows) == (first.cards, first.rows)


def test_a_step_works_with_no_picture():
    shown = screen(FLIES, to.Lesson(game=FLIES.id, step=1), text_only=True)
    assert (shown.picture, shown.cards[0].title) == (None, "The board")


async def test_the_welcome_the_rules_and_a_lobby_lead_to_the_lesson(world):
    moderator = world.member("Mo", manage_threads=True)
    post = (await moderator.slash(world.channel, "tables welcome")).response
    welcome = (await world.click(world.bob, post, "Learn")).response
    rules = (await world.bob.slash(world.channel, "rules", game="fruitflies")).response
    lobby = await world.open_lobby("fruitflies")
    assert controls(welcome, "lesson:")[0]["options"][0]["label"] == "Fruit Flies"
    for message, target in ((welcome, "Fruit Flies"), (rules, "lesson:"), (lobby, "lesson:")):
        assert "**Fruit Flies** 1/" in answer(await world.click(world.bob, message, target))


async def test_a_table_teaches_until_its_player_has_finished_the_game_once(world):
    def teaches(panel):
        return [each in words(panel) for each in ("🎯", "📖")] + [bool(controls(panel, "lesson:"))]

    await world.start("fruitflies")
    panel = await world.panel(await world.to_move())
    assert (teaches(panel), "Hint" in labels(panel)) == ([True] * 3, False)
    key = answer(await world.click(await world.to_move(), panel, "What am I looking at?"))
    assert all(line in key for line in FLIES.key.values())
    await world.take_turns(200)
    await world.start("fruitflies")
    mover, first = await world.to_move(2), await world.table()
    knows = first.seats[first.seat_of(mover.id)].holder.moved
    assert teaches(await world.panel(mover)) == [not knows] * 3


async def test_a_game_with_no_lesson_or_key_offers_neither(world, monkeypatch):
    monkeypatch.setitem(GAMES, FLIES.id, replace(FLIES, lesson=None, key={}))
    lobby = await world.open_lobby("fruitflies", seats=2)
    assert not controls(lobby, "lesson:")
    await world.click(world.bob, lobby, "join:")
    panel = await world.panel(await world.to_move())
    assert not controls(panel, "lesson:")
    assert "What am I looking at?" not in labels(panel)
    assert FLIES.pitch.goal in answer(await world.ann.slash(world.channel, "learn", game=FLIES.id))
