"""A full table has the most turns that pass by themselves, and each costs its player a DM."""

from random import Random

import pytest

from hosting.actions import progress
from hosting.model.messages import CHANNEL
from rules.engine.chance import KeyedChance
from rules.engine.match import Match
from rules.valley import GAME
from tests.cogs.limits import table_at


def owed(table):
    return [table.delivery(destination).owed for destination in (CHANNEL, *table.people)]


@pytest.mark.parametrize("seed", range(5))
def test_five_seats_stay_within_three_messages_a_wait(seed):
    match = Match.start(GAME, 5, {}, KeyedChance(bytes([seed])))
    table, messages = table_at(match), 0
    for occupant in table.seats:
        occupant.waits = int(occupant.waiting)
    while match.waiting:
        (seat,), before = match.waiting, owed(table)
        draft = match.draft(seat)
        choice = GAME.casual(draft.view, draft.offer, Random(0))
        with progress.step(table, seat, in_person=True):
            match.choose(seat, draft.offer.decision.key(choice))
        messages += sum(now > then for now, then in zip(owed(table), before, strict=True))
    assert 2 <= messages / sum(occupant.waits for occupant in table.seats) <= 3
