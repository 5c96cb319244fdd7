"""A finished game's review: the chances through it, and the turns that swung it most."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from hosting.results.replay import Asked, Frame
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
    """The computer's first other answer in that turn or, if it has none, the same as `played`."""
    question: int = 0
    """Which of the frame's questions that is."""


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
        if frames[at].questions
    }
    largest = sorted(sorted(sizes, key=sizes.__getitem__)[-SWINGS:])
    thinking = seconds * _SHARE_FOR_ADVICE / SWINGS
    return Review(found, [_swing(game, found, at, frames[at], thinking, rng) for at in largest])


def _swing(
    game: AnyGame, found: list[list[float]], at: int, frame: Frame, seconds: float, rng: Random
) -> Swing:
    """Of those who chose in that turn, it is about the one whose chance moved most."""
    choosers = dict.fromkeys(each.seat for each in frame.questions)
    seat = max(choosers, key=lambda each: abs(found[at][each] - found[at - 1][each]))
    own = {number: each for number, each in enumerate(frame.questions) if each.seat == seat}
    agreed = []
    for number, asked in own.items():
        played, preferred = _second_opinion(game, asked, seconds / len(own), rng)
        if played != preferred:
            return Swing(at, seat, played, preferred, number)
        agreed.append(played)
    return Swing(at, seat, " → ".join(agreed), " → ".join(agreed), min(own))


def _second_opinion(game: AnyGame, asked: Asked, seconds: float, rng: Random) -> list[str]:
    """The answer given and the computer's, in words."""
    decision, played = find_choice(game, *asked)
    view, end = game.view(asked.state, asked.seat), time.monotonic() + seconds
    offer = Offer(decision, decision.choices(asked.state))
    preferred = strong(game, view, offer, rng, lambda playouts: time.monotonic() < end)
    labels = (decision.label(view, choice) for choice in (played, preferred))
    return [label.move or label.text for label in labels]
