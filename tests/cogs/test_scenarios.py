"""Faults that players of other game bots have reported. Races are in tests/hosting."""

import asyncio
import sqlite3
import threading
from random import Random

import pytest

import render
from cogs.messages.addresses import Move
from cogs.screens import answers
from hosting.actions import clocks, turns
from hosting.model.players import DAY
from hosting.storage import tables
from hosting.use_cases.tables import Tap
from tests.cogs.world import answer, controls, pinged, words
from tests.rules.leaves.probes import scramble


async def test_old_buttons_work_in_a_new_process(world):
    lobby = await world.open_lobby(seats=2)
    await world.restart()
    await world.click(world.bob, lobby, "join:")
    await world.restart()
    await world.take_turn()
    await world.restart()
    await world.take_turn(panel=world.dms(await world.to_move())[-1])
    assert len((await world.table()).match.state.children) == 2


async def test_a_click_on_an_earlier_turn_changes_nothing(world):
    await world.start()
    person = await world.to_move()
    old = world.dms(person)[-1]
    await world.take_turns(2)
    before = await world.table()
    await world.click(person, old, "Surprise me")
    assert await world.table() == before
    assert "earlier question" in words(old)
    assert "Which wind" in words(old)


async def test_a_click_at_the_deadline_has_one_outcome(world):
    await world.start()
    person = await world.to_move()
    panel = world.dms(person)[-1]
    await world.click(person, panel, "Surprise me")
    await world.wait(days=3)
    assert "ran out of time" in words(world.posts()[-1])
    await world.click(person, panel, "Confirm")
    assert len((await world.table()).match.state.children) == 1
    assert "Nothing changed" in words(panel)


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


@pytest.mark.parametrize("closed_after", [0, 4])
async def test_closed_dms_stop_nothing_and_leak_nothing(world, closed_after):
    if not closed_after:
        world.close_dms(world.ann)
    await world.start()
    await world.take_turns(closed_after)
    world.close_dms(world.ann)
    advice = 0
    for _ in range(6):
        panel = await world.panel(await world.to_move())
        advice += "could not send you a DM" in words(panel)
        await world.take_turn(panel=panel)
    table = await world.table()
    mission = table.match.state.missions[table.seat_of(world.ann.id)]
    assert advice == 1
    assert mission in answer(await world.ann.slash(world.channel, "hand"))
    assert not any(mission in words(post) for post in world.posts())
    requests = len(world.limited_requests())
    await world.env.advance_time(DAY)
    assert len(world.limited_requests()) == requests, "a refused DM is not retried"


async def test_a_buzz_that_a_closed_dm_loses_goes_to_the_channel(world):
    await world.start()
    _, second = await world.seated()
    await world.select(second, (await second.user.slash("settings")).response, "setting:buzz", "1")
    world.close_dms(second)
    before = len(world.posts())
    await world.take_turn()
    assert [id for post in world.posts()[before:] for id in pinged(post)] == [second.id]


@pytest.mark.parametrize(("width", "grouped"), [(25, "no"), (26, "no"), (200, "no"), (200, "yes")])
async def test_every_one_of_many_choices_can_be_made(world, toy_game, width, grouped):
    await world.start_toy(width=str(width), grouped=grouped)
    table = await world.table()
    draft, reachable, places = table.match.draft(0), set(), [answers.START]
    for place in places:
        for row in answers.lay_out(
            table, Move(table.id, 0), draft.view, draft.offer, place, answers.Space("", 2, 200)
        ).rows:
            steps = (
                [o.value for o in row.options]
                if hasattr(row, "options")
                else [str(b.address) for b in row]
            )
            for action, subject in (step.split(":")[-2:] for step in steps):
                if action == "pick":
                    reachable.add(subject)
                elif answers.Bookmark.read(subject) not in places:
                    places.append(answers.Bookmark.read(subject))
    assert reachable == {f"Pick.{number}" for number in range(width)}

    await world.choose(world.ann, await world.panel(world.ann), f"Pick.{width - 1}")
    table = await world.table()
    assert table.seats[table.seat_of(world.ann.id)].holder.draft == [f"Pick.{width - 1}"]
    (last,) = await world.bob.autocomplete(world.channel, "move", "choice", f"number {width - 1}")
    assert last["name"] == f"Number {width - 1}"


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


async def test_one_seats_secrets_change_nothing_that_others_get(world):
    await world.start(players=3)
    await world.take_turns(5)
    _, second, third = await world.seated()

    async def seen_by_others():
        async with world.changing() as change:
            change.post()
            clocks.owe_panel(change, 2)
        shown = [world.posts()[-1], world.dms(third)[-1]]
        for person in (third, world.dev):
            for command in ("play", "hand", "game board", "game log"):
                shown.append((await person.slash(world.channel, command)).response)
            for button in ("As text", "Collections"):
                shown.append((await world.click(person, shown[0], button)).response)
        typed = await third.autocomplete(world.channel, "move", "choice", "")
        return world.everything_in(shown), typed

    await seen_by_others()
    before, own = await seen_by_others(), answer(await second.slash(world.channel, "hand"))
    async with world.changing() as change:
        table = change.table
        scramble(table.match.state, 2, Random(1))
        table.state = table.game.save(table.match.state)
    assert await seen_by_others() == before
    assert answer(await second.slash(world.channel, "hand")) != own


async def test_a_draw_cannot_be_undone(world):
    await world.start()
    await world.take_turns(2)
    _, panel = await world.take_turn()
    assert controls(panel, "undo:") == []
    assert "you drew" in words(panel)
    assert (await world.table()).seats[0].holder.draft == []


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


async def test_the_recap_holds_just_the_moves_that_were_missed(world):
    await world.start(players=2)
    await world.take_turns(4)
    first, second = await world.seated()
    for _ in range(3):  # a longer recap may be cut
        hand = (await world.table()).match.state.hands[1]
        orders = await world.panel(second)
        await world.click(second, orders, "Standing orders")
        await world.select(second, orders, "orders:1:next", str(hand[0]))
        await world.take_turn()
    recap = words(await world.panel(second))
    assert recap.count("played a wind card") == 6
    assert recap.count("Your card is") == 3
    assert "placed a child" not in recap
    assert words(await world.panel(first)).count("played a wind card") == 1
