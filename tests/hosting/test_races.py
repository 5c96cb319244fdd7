import asyncio

import pytest

from hosting.actions import clocks, endings, lobby, seating, turns
from hosting.model.changes import Change
from hosting.model.errors import Refusal
from hosting.model.players import Player
from hosting.scheduling import computer


async def refusals(*actions):
    results = await asyncio.gather(*actions, return_exceptions=True)
    assert all(isinstance(each, Refusal) or not isinstance(each, Exception) for each in results)
    return sum(isinstance(each, Refusal) for each in results)


async def test_a_click_that_arrives_twice_is_one_move(club):
    table = await club.start("leaves", 2)
    click = (table.people[0].id, turns.choose, 0, "PlaceChild.None")
    assert await refusals(club.act(*click), club.act(*click)) == 1
    assert len((await club.hosting.tables.get(1)).match.state.children) == 1


async def test_the_last_two_sealed_orders_make_one_reveal(club, toy_game):
    await club.start("toy", 2)
    for player in (1, 2):
        await club.act(player, turns.choose, 0, "Pick.1")
    assert await refusals(*(club.act(player, turns.choose, 1, "Seal.1") for player in (1, 2))) == 0
    log = await club.hosting.tables.log(await club.hosting.tables.get(1), None)
    assert sum(entry.text.startswith("The numbers were") for entry in log) == 1


@pytest.mark.parametrize("click_first", [True, False])
async def test_a_click_and_its_deadline_make_one_move(club, click_first):
    table = await club.start("leaves", 2)
    club.now = clocks.deadline(table, 0)
    click, tick = club.act(table.people[0].id, turns.choose, 0, "PlaceChild.4.4"), club.tend()
    assert await refusals(*((click, tick) if click_first else (tick, click))) == (not click_first)
    assert len((await club.settled()).match.state.children) == 1


async def test_two_people_cannot_take_the_last_seat(club):
    await club.lobby("leaves", 2)
    assert await refusals(*(club.do(lobby.join, Player(n), "P") for n in (2, 3))) == 1


async def test_a_double_tap_adds_one_computer(club):
    await club.lobby("leaves", 4)
    assert await refusals(*(club.act(1, lobby.set_computers, 1) for _ in range(2))) == 1


async def test_a_channel_holds_one_live_table(club):
    assert await refusals(club.lobby("leaves", 2), club.lobby("leaves", 2)) == 1


async def test_a_plan_is_dropped_if_the_table_moved_on(club):
    table = await club.start("leaves", 3)
    endings.resign(change := Change(table, table.people[0].id))
    plan = await computer.Thinker().plan(table)
    for _ in range(2):
        computer.carry_out(change, plan)
    assert len(table.match.state.children) == 1


async def test_an_order_confirmed_for_an_earlier_question_is_refused(club, toy_game):
    table = await club.start("toy", 2)
    stale = table.seats[0].counter
    for seat in (0, 0, 1, 1):
        table = await club.move(table, seat)
    with pytest.raises(Refusal, match="earlier question"):
        await club.act_in(0, turns.give_order, "again", "always", stale)
    table = await club.act_in(0, turns.give_order, "again", "always", table.seats[0].counter)
    assert table.match.state.round == 2


async def test_a_substitute_answers_no_question_that_was_put_to_the_leaver(club, toy_game):
    asked = (await club.start("toy", 2)).seats[0].counter
    await club.act_in(0, seating.open_seat, 0, moderator=False)
    await club.do(seating.substitute, 0, Player(9), "P9")
    with pytest.raises(Refusal, match="earlier question"):
        await club.act(9, turns.choose, asked, "Pick.1")
