from dataclasses import replace
from enum import Enum, IntEnum

import msgspec
import pytest

from rules import GAMES
from rules.engine import Upgrade
from rules.engine.storage import Unreadable, from_plain, to_plain
from rules.engine.upgrades import replaced
from tests.rules.helpers import new_match

VALLEY = GAMES["valley"]


def test_a_field_that_the_state_lacks_is_refused_and_not_dropped():
    plain = to_plain(new_match(VALLEY, 2).state)
    for spoilt in (
        plain | {"played": ()},
        replaced(plain, "tombs.*", lambda tomb: tomb | {"x": 1}),
    ):
        with pytest.raises(Unreadable):
            VALLEY.load(msgspec.msgpack.encode(spoilt))


def test_a_member_can_be_inserted_in_an_enum():
    before, after = IntEnum("Step", "AIM FIRE"), IntEnum("Step", "LOAD AIM FIRE")
    assert from_plain(to_plain([before.FIRE]), list[after]) == [after.FIRE]


def test_an_enum_is_read_by_name_and_never_by_value():
    step = IntEnum("Step", "AIM FIRE")
    for kind in (step, step | None):
        with pytest.raises(Unreadable):
            from_plain([step.FIRE.value], list[kind])


def test_a_union_may_hold_a_number_or_a_name_beside_an_enum():
    step = Enum("Step", {"AIM": "aim"})
    assert from_plain([3, "AIM", None], list[int | step | None]) == [3, step.AIM, None]
    number = IntEnum("Number", "ONE")
    assert from_plain(["ONE", "none"], list[number | str]) == [number.ONE, "none"]


def test_steps_run_in_order_from_the_stored_version():
    state = new_match(VALLEY, 2).state
    add = Upgrade(state=lambda plain: plain | {"turn": plain["turn"] + 1})
    double = Upgrade(state=lambda plain: plain | {"turn": plain["turn"] * 2})
    later, saved = replace(VALLEY, upgrades=(*VALLEY.upgrades, add, double)), VALLEY.save(state)
    turns = [later.load(saved, VALLEY.version + skipped).turn for skipped in range(3)]
    assert turns == [(state.turn + 1) * 2, state.turn * 2, state.turn]
    with pytest.raises(Unreadable):
        VALLEY.load(saved, VALLEY.version + 1)
