"""Drawing holds nothing up, and is not done twice."""

import asyncio
import threading

import render
from hosting.actions import turns
from hosting.use_cases.tables import Tap
from tests.cogs.world import words


async def test_slow_drawing_delays_no_acknowledgement_and_no_other_table(world, monkeypatch):
    await world.start()
    other = world.guild.create_text_channel("other")
    lobby = await world.open_lobby(channel=other, seats=2)
    await world.click(world.bob, lobby, "join:")
    loop, draw, seen = asyncio.get_running_loop(), render.board, []
    interactions = world.env.backend.interactions

    async def move_elsewhere():
        mover = Tap(2, (await world.hosting.tables.get(2)).people[0].id)
        change = await world.hosting.tables.act(mover, turns.choose, 0, "PlaceChild.None")
        seen.append(change.table.move_count)

    def stuck(*arguments):
        if not seen:
            seen.append(list(interactions.values())[-1].responded)
            assert threading.current_thread().name.startswith("drawing")
            asyncio.run_coroutine_threadsafe(move_elsewhere(), loop).result(10)
        return draw(*arguments)

    monkeypatch.setattr(render, "board", stuck)
    world.forget_pictures()
    moves = (await world.table(2)).move_count
    await world.panel(world.ann)
    assert seen == [True, moves + 1]


async def test_an_unchanged_picture_is_neither_drawn_nor_uploaded_again(world, dealt, monkeypatch):
    first, _ = dealt
    panel = await world.panel(first)
    (uploaded,) = panel.attachments
    monkeypatch.setattr("render.board", lambda *_: 1 / 0)
    async with world.changing() as change:
        table = change.table
        table.seats[0].counter += 1
    await world.click(first, panel, "move:")
    assert "earlier question" in words(panel)
    assert [each.id for each in panel.attachments] == [uploaded.id]
    assert len((await world.panel(first)).attachments) == 1
