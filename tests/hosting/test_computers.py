"""Seats that the computer plays."""

from hosting.actions import endings, lobby, seating
from hosting.model.players import Player
from hosting.model.table import Ending


async def test_the_computer_brings_its_own_orders_and_leaves_none_to_a_substitute(club):
    await club.start("altania", 3)
    await club.do(seating.vacate, 0, "A player left.")
    table = await club.settled()
    assert table.match.orders == [table.game.computer_orders, {}, {}]
    assert table.match.orders[0]["opening"] == "both"
    await club.do(seating.substitute, 0, Player(9), "P9")
    assert (await club.settled()).match.orders == [{}, {}, {}]


async def test_computers_do_not_play_on_alone(club):
    await club.lobby("leaves", 3)
    for number in (1, 2):
        await club.act(1, lobby.set_computers, number)
    await club.idle()
    assert (await club.act(1, endings.resign)).ending is Ending.RESIGNATION
