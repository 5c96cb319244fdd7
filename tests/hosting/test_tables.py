"""One table, with no Discord: its options, seats, dice and places, and how it is stored."""

import sqlite3
from contextlib import closing

import pytest

from hosting.actions import endings, lobby, options, turns
from hosting.model.changes import Change
from hosting.model.errors import Refusal
from hosting.model.players import Player
from hosting.model.seats import Holder
from hosting.model.table_parts import Venue
from rules import GAMES
from rules.engine.chance import KeyedChance


async def test_a_table_is_stored_whole(club):
    await club.start("leaves", 3)
    await club.act_in(2, endings.resign)
    await club.idle()
    changed = await club.tend()
    assert await club.hosting.tables.get(1) == changed
    assert changed.dice.seed not in repr(changed)


async def test_seats_are_shuffled(club):
    tables = [await club.start("leaves", 3, channel) for channel in range(1, 16)]
    assert {table.people[0].id for table in tables} == {1, 2, 3}


async def test_every_roll_is_logged_and_follows_from_the_seed(club, tmp_path):
    table = await club.start("leaves", 2)
    for seat in (0, 1):
        counter = table.seats[seat].counter
        table = await club.act(table.people[seat].id, turns.choose, counter, "PlaceChild.None")
    with closing(sqlite3.connect(tmp_path / "slowplay.sqlite3")) as db:
        query = "SELECT value ->> 0, value ->> 1 FROM moves, json_each(rolls) ORDER BY number, key"
        rolls = db.execute(query).fetchall()
    stream = KeyedChance.of_table(bytes.fromhex(table.dice.seed), table.dice.message_id)
    assert len(rolls) == table.dice.rolls > 20
    assert all(stream.below(limit) == result for limit, result in rolls)


async def test_undo_is_refused_once_something_is_drawn(club):
    table = await club.start("leaves", 2)
    player = table.people[0].id
    table = await club.act(player, turns.choose, 0, "PlaceChild.None")
    with pytest.raises(Refusal, match="nothing to undo"):
        await club.act(player, turns.undo, table.seats[0].counter)


async def test_a_resigner_is_last_whatever_their_seat_scores(club, toy_game):
    await club.start("toy", 3)
    table = await club.act_in(0, endings.resign)
    for seat in (1, 2):
        for key in ("Pick.0", "Seal.1"):
            table = await club.settled()
            await club.act(table.people[seat].id, turns.choose, table.seats[seat].counter, key)
    table = await club.settled()
    assert table.match.outcome.winners == [0]
    assert [occupant.place for occupant in table.seats] == [3, 1, 1]


def test_a_lobby_with_only_some_house_rules_does_not_say_recommended():
    table = lobby.new_table(GAMES["kites"], Venue(1, 1, 1), Holder("Ann", Player(1)))
    table.options = {"fuse": "short"}
    _, (rules, picked), *_ = options.menus(table)
    assert rules.values[picked] == "House rule, short fuse"
    options.set_option(Change(table, 1), rules.id, picked)
    assert table.options == {"fuse": "short"}
