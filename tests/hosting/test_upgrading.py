"""A game that changes under a live table."""

from dataclasses import replace

import pytest

from hosting.actions import turns
from hosting.model.outbox import To
from hosting.results import replay
from rules import GAMES
from rules.engine import Upgrade
from tests import toy


@pytest.fixture
def upgrade(monkeypatch, toy_game):
    return lambda **step: monkeypatch.setitem(
        GAMES, "toy", replace(toy_game, upgrades=[Upgrade(**step)])
    )


async def half_made(club):
    await club.start("toy", 2)
    table = await club.act(1, turns.choose, 0, "Pick.2")
    return table.seat_of(1)


async def test_a_changed_rule_is_told_once(club, upgrade):
    await half_made(club)
    upgrade(rule_change="Ties go to the left.")
    for _ in range(2):
        await club.tend()
    log = await club.hosting.tables.log(await club.settled(), None)
    assert [each.text for each in log[1:]] == ["A rule has changed. Ties go to the left."]
    assert "Ties go" in club.sent[-1].entries[-1].text


async def test_a_draft_that_no_longer_holds_is_dropped_with_a_word(club, upgrade):
    seat = await half_made(club)
    upgrade(state=lambda state: state | {"width": 2})
    await club.hosting.tables.get(1)
    table = await club.settled()
    assert table.seats[seat].holder.draft == []
    assert club.sent[-1].via == (To.PLAYER, 1)
    assert "half-made" in club.sent[-1].entries[-1].text
    assert "half-made" not in str(await club.hosting.tables.log(table, 1 - seat))


async def test_renamed_keys_and_orders_go_on_working(club, upgrade, monkeypatch):
    seat = await half_made(club)
    await club.act(1, turns.give_order, "again", "once")
    await club.act(2, turns.choose, 0, "Pick.1")
    await club.act(2, turns.choose, 1, "Seal.1")
    monkeypatch.setattr(toy.Pick, "name", "Choose")
    upgrade(
        key=lambda key: key.replace("Pick.", "Choose."),
        orders=lambda orders: dict.fromkeys(orders, "always"),
    )
    table = await club.settled()
    assert (table.match.draft(seat).offer.decision.name, table.seats[seat].holder.orders) == (
        "Seal",
        {"again": "always"},
    )
    table = await club.act(1, turns.choose, table.seats[seat].counter, "Seal.1")
    assert replay.frames(table, *await club.hosting.tables.moves_and_log(table))
