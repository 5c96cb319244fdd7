"""Standing orders, on the panel and beside a question."""

import pytest

from cogs.screens import orders
from rules.engine import Ordered
from tests import toy
from tests.cogs.world import words
from tests.rules.helpers import new_match


async def test_optional_choices_and_standing_orders_are_on_the_panel(world, toy_game):
    await world.start_toy()
    first, second = await world.seated()
    panel = await world.panel(first)
    await world.click(first, panel, "Give a coin")
    await world.choose(first, panel, "Gift.1")
    assert f"gave a coin to Ⓑ {second.name}" in words(world.posts()[-1])
    await world.click(first, panel, "Standing orders")
    await world.select(first, panel, "orders:1:again", "always")
    assert "**After a round:** Go on" in words(panel)
    await world.take_turns(2)
    assert (await world.table()).match.state.round == 2


async def test_an_order_for_the_open_question_is_beside_it_and_is_confirmed(world, toy_game):
    await world.start_toy()
    first, _ = await world.seated()
    while (await world.table()).match.state.step == "seal":
        person = await world.to_move()
        panel = await world.panel(person)
        for key in ("Pick.1", "Seal.1"):
            await world.choose(person, panel, key)
    panel = await world.panel(first)
    await world.select(first, panel, "always:", "always")
    assert "Confirm: Again?" in words(panel)
    assert (
        (await world.table()).match.state.round,
        (await world.table()).seats[0].holder.orders,
    ) == (
        1,
        {},
    )
    await world.click(first, panel, "Confirm")
    table = await world.table()
    assert (table.match.state.round, table.seats[0].holder.orders) == (2, {"again": "always"})


def test_undo_never_commits(toy_game, monkeypatch):
    order = lambda self, view, choices, orders: Ordered(0) if orders["again"] == "always" else None  # noqa: E731
    monkeypatch.setattr(toy.Pick, "by_order", order)
    match = new_match(toy_game, 2)
    match.choose(0, "Pick.1")
    match.give_order(0, "again", "always")
    match.undo(0)
    assert (match.state.picked, match.drafts[0]) == ({}, [])


async def test_an_order_cannot_move_for_someone_who_may_not_move(world, toy_game):
    await world.start_toy()
    first, second = await world.seated()
    while (await world.table()).match.state.step == "seal":
        panel = await world.panel(person := await world.to_move())
        for key in ("Pick.1", "Seal.1"):
            await world.choose(person, panel, key)
    for person in (second, first):
        await person.user.slash("away", days=3, computer=True)
    moves, panel = (await world.table()).move_count, await world.panel(first)
    await world.click(first, panel, "Standing orders")
    await world.select(first, panel, "orders:1:again", "always")
    assert (await world.table()).move_count == moves


@pytest.mark.parametrize("game_id", ["altania", "valley"])
async def test_an_order_beside_a_question_always_answers_it(club, game_id):
    table, offered = await club.start(game_id, 3), 0
    while table.match.waiting:
        seat = next(iter(table.match.waiting))
        for select in orders.for_this_question(table, seat, table.match.draft(seat).offer):
            offered += 1
            menu = select.address.menu
            assert all(table.match.ordered_key(seat, menu, each.value) for each in select.options)
        table = await club.move(table, seat)
    assert offered
