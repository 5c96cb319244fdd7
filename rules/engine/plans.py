"""The computer's whole turn for a seat, as far as the first roll or revelation."""

from collections.abc import Callable
from random import Random

from rules.engine.decisions import Offer
from rules.engine.game import AnyGame
from rules.engine.rehearsal import Rehearsal
from rules.engine.seats import Seat


def plan(
    game: AnyGame, view: object, seat: Seat, rng: Random, choose: Callable[[object, Offer], object]
) -> list[str]:
    """The keys of its choices. Any state that fits the view rehearses them alike."""
    world, keys = game.imagine(view, rng), list[str]()
    while offer := (draft := Rehearsal(game, world, seat, keys)).offer:
        choice = choose(draft.view, offer) if len(offer.choices) > 1 else offer.choices[0]
        keys.append(offer.decision.key(choice))
    return keys
