"""The position in words."""

from cogs.screens import reading
from console.contract.screens import table_at
from rules.ballo import GAME
from rules.engine import who
from tests.rules.ballo.positions import ANN, BOB, follies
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
