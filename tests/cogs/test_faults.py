"""Faults in the bot's own machine: a full disk, and a game that breaks."""

import sqlite3

import pytest

from hosting.model.table import Ending, Pause
from hosting.storage import tables
from rules import GAMES
from rules.leaves import play
from tests.cogs.world import answer, pinged, words


async def test_a_full_disk_refuses_the_move_and_says_so(world):
    await world.start()
    await world.take_turn()
    person = await world.to_move()
    panel, before = await world.panel(person), await world.table()
    await world.click(person, panel, "Surprise me")
    async with world.store.database.transaction() as db:
        await db.executescript(
            "PRAGMA max_page_count = 1; CREATE TEMP TRIGGER fill AFTER INSERT ON moves"
            " BEGIN UPDATE tables SET name = zeroblob(100000); END;"
        )
    world.expected_errors = 1
    assert "disk is full" in answer(await world.click(person, panel, "Confirm"))
    assert await world.table() == before


@pytest.mark.parametrize("damage", [{"state": b"\xc1 not a state"}, {"state_version": 99}])
async def test_a_game_that_cannot_be_loaded_is_kept_reported_and_can_be_ended(world, damage):
    other = world.guild.create_text_channel("other")
    await world.start()
    await world.click(world.bob, await world.open_lobby(channel=other, seats=2), "join:")
    async with world.changing() as change:
        table = change.table
        vars(table).update(damage)
    await world.wait(days=2)
    report = next(post for post in world.posts() if "hit a fault" in post.content)
    assert pinged(report) == {world.ann.id}
    assert "hit a fault" in answer(await world.bob.slash(world.channel, "play"))
    await world.take_turn(2, channel=other)
    await world.wait(days=2)
    world.expected_errors = 1
    table = await world.table()
    assert (table.pause, [occupant.missed for occupant in table.holders]) == (Pause.FAULT, [0, 0])
    await world.ann.slash(world.channel, "game end")
    table = await world.table()
    assert table.ending is Ending.FAULT
    assert damage.items() <= vars(table).items()
    assert "Game over" in words(world.posts()[-1])


@pytest.mark.parametrize("mover", ["person", "computer"])
async def test_rules_that_raise_pause_their_table_until_they_are_mended(
    world, monkeypatch, caplog, mover
):
    await world.start()
    person, before = await world.to_move(), await world.table()
    with monkeypatch.context() as patch:
        patch.setattr(play.PlaceChild, "apply", lambda *_: {}["".join(["North", " 4"])])
        if mover == "person":
            reply = await world.click(person, await world.panel(person), "Surprise me")
            assert "Nothing was lost" in answer(reply)
        await world.wait(days=9)
    world.expected_errors = 1
    table = await world.table()
    assert (table.pause, table.state) == (Pause.FAULT, before.state)
    assert world.ann.id in set().union(*map(pinged, world.posts()[-2:]))
    assert "KeyError" in caplog.text
    assert "North 4" not in caplog.text
    await world.click((await world.seated())[1], world.posts()[-1], "Resume")
    await world.take_turn()
    assert (await world.table()).state != before.state


async def test_a_queued_move_that_is_overtaken_is_cancelled_and_its_owner_told(world):
    await world.start("ballo", 3)
    _, first, second = await world.seated()
    orders = await world.panel(second)
    await world.click(second, orders, "Standing orders")
    await world.select(second, orders, "orders:1:tent", "trip 1, tent 1, height 0")
    await world.choose(first, await world.panel(first), "Place.0")
    assert await world.to_move() == second
    assert "no longer applies, so it was cancelled" in words(world.dms(second)[-1])
    assert "cancelled" not in answer(await first.slash(world.channel, "game log"))
    assert (await world.table()).seats[2].holder.orders == {}


async def test_a_queued_tent_is_played_with_no_wait(world):
    await world.start("ballo", 3)
    _, first, second = await world.seated()
    orders = await world.panel(second)
    await world.click(second, orders, "Standing orders")
    await world.select(second, orders, "orders:1:tent", "trip 1, tent 2, height 0")
    await world.choose(first, await world.panel(first), "Place.0")
    assert pinged(world.posts()[-1]) == {first.id}
    assert (await world.table()).match.state.trip == 2


async def test_a_whole_game_is_played_with_pictures_off(world):
    for person in (world.ann, world.bob):
        await world.select(
            person, (await person.user.slash("settings")).response, "setting:text", "1"
        )
    await world.start("fruitflies")
    while person := await world.to_move():
        table, panel = await world.table(), await world.panel(person)
        assert panel.attachments == []
        assert all(fruit in words(panel) for fruit in table.match.state.orchard.crops)
        await world.take_turn(panel=panel)
    assert (await world.table()).ending is Ending.PLAYED_OUT


async def test_a_long_log_at_a_full_table_is_all_there(world):
    world.people = [world.member(f"{number}{'_' * 31}") for number in range(8)]
    world.ann = world.people[0]
    await world.start("duchies", GAMES["duchies"].seats[-1])
    async with world.changing() as change:
        for number in range(500):
            change.announce(f"<seat {number % 8}> made move {number}.")
    assert "The start of this is in the Log" in words(world.posts()[-1])
    log, pages = (await world.ann.slash(world.channel, "game log")).response, []
    while "page 1 of" not in (pages[-1] if pages else ""):
        if pages:
            await world.click(world.ann, log, "◀ Previous")
        pages.append(words(log))
    assert all(f"made move {number}." in "".join(pages) for number in range(500))


async def test_a_table_that_cannot_be_drawn_can_be_ended_and_is_then_left_alone(world, monkeypatch):
    await world.start("blobs")
    monkeypatch.setattr("render.board", lambda *_: 1 / 0)
    world.forget_pictures()
    await world.wait(days=2)
    await world.ann.slash(world.channel, "game end")
    await world.wait(days=1)
    world.expected_errors = 2
    assert words(world.posts()[-1]).startswith("Game over")


async def test_a_draw_that_cannot_be_saved_is_never_shown(world, monkeypatch):
    await world.start()
    await world.take_turns(2)
    person = await world.to_move()
    panel, before = await world.panel(person), await world.table()
    await world.click(person, panel, "move:")
    shown, posts, save = world.everything_in([panel]), len(world.posts()), tables.save

    async def fail_at_the_end(*arguments):
        await save(*arguments)
        raise sqlite3.OperationalError("disk I/O error")

    world.expected_errors = 1
    with monkeypatch.context() as patch:
        patch.setattr(tables, "save", fail_at_the_end)
        assert "went wrong" in answer(await world.click(person, panel, "Confirm"))
    assert (world.everything_in([panel]), len(world.posts())) == (shown, posts)
    assert await world.table() == before
    await world.click(person, panel, "Confirm")
    assert "you drew" in words(panel)
