"""The casual computer player."""

from random import Random

from rules.blobs import GAME
from rules.engine.simulation import simulate
from tests.rules.blobs.positions import position


def test_the_computer_stays_a_slug_to_push_through_to_a_flower():
    match = position("a1", "b1 h8", flowers="d1")
    while match.state.mover == 0:
        offer = match.draft(0).offer
        match.play(offer.decision, GAME.casual(match.view(0), offer, Random(0)))
    assert match.state.eaten == [1, 0]


def test_the_computer_beats_random_play():
    assert simulate(GAME, ["casual", "random"], 20, 0, {}).wins_by_player[0] >= 0.75
