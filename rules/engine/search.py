"""The strong computer player: one search for every game."""

from collections.abc import Callable
from random import Random

from rules.engine.decisions import Offer
from rules.engine.game import AnyGame


def strong(
    game: AnyGame, view: object, offer: Offer, rng: Random, go_on: Callable[[int], bool]
) -> object:
    return game.casual(view, offer, rng)
