"""Why shared loot is recommended."""

import pytest

from rules.duchies import GAME
from tests.rules.duchies.positions import A, gold, play_round, table


def leads_of_a_thief_among_pillagers(seats, options):
    """For each face of the army die, how far one round puts A ahead of the best rival."""
    for face in range(1, 7):
        match = table(seats, army=face, gold=[5] * seats, **options)
        play_round(match, " ".join(["SSS>BBC"] + ["PPP"] * (seats - 1)))
        yield gold(match)[A] - max(gold(match)[1:])


@pytest.mark.parametrize("seats", GAME.seats)
def test_leaving_a_table_of_pillagers_pays_only_under_the_recommended_rules(seats):
    assert sum(leads_of_a_thief_among_pillagers(seats, {})) < 0
    assert sum(leads_of_a_thief_among_pillagers(seats, GAME.recommended)) > 0
