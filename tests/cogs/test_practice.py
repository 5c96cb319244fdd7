"""Playing against the computer: practice, hints and the strong player."""

from dataclasses import replace

import pytest

from console import simcord_adapter
from hosting.actions import turns
from hosting.model.kinds import Kind
from hosting.model.players import Person
from hosting.model.table import Ending
from hosting.scheduling import computer
from rules import GAMES
from tests import toy
from tests.cogs.world import answer, controls, stored, words


async def test_practice_is_played_in_dms_with_hints_and_counts_for_nothing(world, monkeypatch):
    monkeypatch.setattr(computer, "SECONDS_A_HINT", 0.05)
    rules = (await world.ann.slash(world.channel, "rules", game="leaves")).response
    await world.click(world.ann, rules, "practice:")
    _, panel = await world.take_turn(panel=world.dms(world.ann)[-1])
    assert len(world.dms(world.ann)) == 1
    await world.click(world.ann, panel, "Hint")
    hand = (await world.table()).match.view((await world.table()).seat_of(world.ann.id)).hand
    assert any(f"would choose **{card}**" in words(panel) for card in hand)
    assert world.posts() == []
    question = (await world.click(world.ann, rules, "practice:")).response
    await world.click(world.ann, question, "End it and start anew")
    assert [(await world.table(n)).ending for n in (1, 2)] == [Ending.AGREEMENT, None]
    await world.click(world.ann, (await world.ann.user.slash("game resign")).response, "Resign")
    assert "no finished game" in answer(await world.ann.user.slash("stats"))


async def test_a_hint_keeps_my_last_move_and_holds_while_it_is_followed(world, monkeypatch):
    monkeypatch.setattr(computer, "SECONDS_A_HINT", 0.05)
    rules = (await world.ann.user.slash("rules", game="blobs")).response
    await world.click(world.ann, rules, "practice:")
    await world.take_turn(panel=world.dms(world.ann)[-1])
    _, panel = await world.take_turn(panel=world.dms(world.ann)[-1])
    before, table = stored(panel).content, await world.table()
    await world.click(world.ann, panel, "Hint")
    assert stored(panel).content.startswith(before)
    seat = table.seat_of(world.ann.id)
    first, *rest = plan = turns.hinted(await world.table(), seat)
    await world.choose(world.ann, panel, first)
    await world.restart()
    await world.click(world.ann, panel, "Hint")
    assert turns.hinted(await world.table(), seat) == plan or not rest


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_every_game_can_be_practised(world, game):
    await world.click(
        world.ann, (await world.ann.user.slash("rules", game=game.id)).response, "practice:"
    )
    assert {"move", "hint"} <= {
        c["custom_id"].split(":")[0] for c in controls(world.dms(world.ann)[-1])
    }


async def test_a_strong_computer_thinks_in_another_process(world, monkeypatch):
    monkeypatch.setattr(computer, "SECONDS_A_TURN", 0.05)
    unusable = replace(GAMES["leaves"], casual=None, imagine=None)
    monkeypatch.setitem(GAMES, "leaves", unusable)
    await world.click(world.ann, await world.open_lobby(seats=2), "Add strong computer")
    await world.choose(world.ann, await world.panel(world.ann), "PlaceChild.None")
    assert "Strong computer placed a child" in answer(
        await world.ann.slash(world.channel, "game log")
    )


async def test_practice_explains_a_question_once_and_leads_on_at_the_end(
    world, toy_game, monkeypatch
):
    monkeypatch.setattr(toy.Pick, "lesson", "The highest number takes a coin.")
    with simcord_adapter.as_the_bot(world.env):
        await world.hosting.lobbies.practise(toy_game, Person(world.ann.id, "Ann"))
    await world.env.settle()
    panel = world.dms(world.ann)[-1]
    assert "📖 The highest number" in panel.embeds[-1].description
    for label in ("Number 1", "Undo"):
        await world.click(world.ann, panel, label)
    assert "📖" not in words(panel)
    while await world.to_move():
        await world.take_turn(panel=panel)
    assert words(panel).startswith("Game over")
    await world.click(world.ann, panel, "Practise again")
    assert (await world.table(2)).kind is Kind.PRACTICE
