"""A finished game's review: the chances through it, and the turns that swung it most."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from hosting.results.replay import Frame
from rules import GAMES
from rules.engine import AnyGame, Offer, Seat
from rules.engine.rehearsal import find_choice
from rules.engine.review import chances
from rules.engine.search import strong

SWINGS = 3
SECONDS = 8.0
_SHARE_FOR_ADVICE = 0.2


@dataclass
class Swing:
    frame: int
    """The position after the turn."""
    seat: Seat
    played: str
    preferred: str
    """The computer's answer to the turn's first real question."""


@dataclass
class Review:
    chances: list[list[float]]
    """For each frame, by seat."""
    swings: list[Swing]


def review(game_id: str, seats: int, frames: Sequence[Frame], seconds: float) -> Review:
    game, rng = GAMES[game_id], Random(0)
    end = time.monotonic() + seconds * (1 - _SHARE_FOR_ADVICE)
    found = chances(
        game, [each.state for each in frames], seats, rng, lambda: time.monotonic() < end
    )
    sizes = {
        at: max(abs(a - b) for a, b in zip(before, after, strict=True))
        for at, (before, after) in enumerate(pairwise(found), 1)
        if frames[at].first_choice
    }
    largest = sorted(sorted(sizes, key=sizes.__getitem__)[-SWINGS:])
    thinking = seconds * _SHARE_FOR_ADVICE / SWINGS
    return Review(found, [_swing(game, at, frames[at], thinking, rng) for at in largest])


def _swing(game: AnyGame, at: int, frame: Frame, seconds: float, rng: Random) -> Swing:
    assert frame.first_choice is not None
    state, seat, key = frame.first_choice
    decision, played = find_choice(game, state, seat, key)
    view, end = game.view(state, seat), time.monotonic() + seconds
    offer = Offer(decision, decision.choices(state))
    preferred = strong(game, view, offer, rng, lambda playouts: time.monotonic() < end)
    labels = (decision.label(view, choice) for choice in (played, preferred))
    return Swing(at, seat, *(label.move or label.text for label in labels))
