"""The position and the hints in words."""

from cogs.screens import reading
from rules.ballo import GAME
from rules.engine import who
from tests.cogs.limits import table_at
from tests.rules.ballo.positions import ANN, BOB, big_top, follies
from tests.rules.helpers import play


def test_as_text_holds_the_readers_card_and_no_other():
    table = table_at(follies([12, 13]))
    twin = " ".join(card.text for card in reading.text_twin(table, ANN).cards)
    assert "**queen**" in twin
    assert "king" not in twin


def test_the_text_twin_gives_the_trip_and_the_last_move():
    match = follies([5, 8])
    play(match, ANN, 2)
    twin = GAME.describe(match.view(BOB))
    assert "trip 1" in twin
    assert f"{who(ANN)} last placed a card in tent 3." in twin


def test_no_hint_gives_away_a_covered_card():
    def reasons(match):
        decision, choices = match.offer(match.waiting[ANN])
        return [decision.reason(match.view(ANN), choice) for choice in choices]

    one, other = ([[covered, 8], [covered, 2], [covered, 9], []] for covered in (10, 3))
    assert reasons(follies([7, 4], one)) == reasons(follies([7, 4], other))
    assert reasons(big_top([7], one, [5, 9, 9])) == reasons(big_top([7], other, [5, 9, 9]))
