"""The position in words."""

from console.contract.screens import LONGEST_NAME
from rules.duchies import GAME
from rules.engine.words import fill_seats
from tests.rules.duchies.positions import A, play_round, seal, table


def test_the_text_twin_fits_when_eight_duchies_each_rob_three():
    match = table(8, gold=[100] * 8, lands=[10] * 8)
    play_round(match, " ".join(["SSS>FGH"] * 4 + ["SSS>ABC"] * 4))
    for seat in range(7):
        seal(match, seat, "SSS>FGH" if seat < 4 else "SSS>ABC")
    escaped_name = "A " + LONGEST_NAME * 2
    assert len(fill_seats(GAME.describe(match.view(A)), lambda seat: escaped_name)) < 2800
