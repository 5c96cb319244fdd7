"""A finished game's review: the chances through it, its clear swings, and its costly choices.

Candidates are raced against each other. Those that are left are measured by new playouts, and shown
only if they stand clear of their error.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby, pairwise
from random import Random

from hosting.results.replay import Asked, Frame
from rules import GAMES
from rules.engine import Offer, Seat
from rules.engine.contests import Contest, Line, Playouts, play_all, race
from rules.engine.rehearsal import find_choice
from rules.engine.review import Shares, chances
from rules.engine.search import strong

SECONDS = 8.0
SWINGS = 3
CANDIDATES_A_SWING, CANDIDATE_CHOICES = 4, 8
PLAYOUTS_A_SWING = 150
"""About what it takes to confirm a large one. A slow game has time for fewer swings."""
_CHART, _RACED, _MEASURED, _EXPLAINED, _ADVISED, _ADVICE_RACED = 0.22, 0.37, 0.65, 0.71, 0.77, 0.86
"""The share of the budget by which each stage ends."""


class Cause(StrEnum):
    CHOICE = "choice"
    LUCK = "luck"
    BOTH = "both"


@dataclass
class Swing:
    frame: int
    """The position after the turn."""
    seat: Seat
    before: float
    after: float
    cause: Cause
    playouts: int
    """From each of the two positions."""


@dataclass
class CostlyChoice:
    frame: int
    question: int
    """Which of the frame's questions it answered."""
    better_key: str
    chance: float
    better_chance: float


@dataclass
class Review:
    chances: list[Shares]
    """For each frame, by seat."""
    swings: list[Swing]
    costliest: dict[Seat, CostlyChoice]


def timed(
    game_id: str, seats: int, frames: Sequence[Frame], readers: Sequence[Seat], seconds: float
) -> Review:
    start = time.monotonic()
    playouts = Playouts(
        GAMES[game_id], seats, Random(0), lambda played: (time.monotonic() - start) / seconds
    )
    return review(frames, readers, playouts)


def review(frames: Sequence[Frame], readers: Sequence[Seat], playouts: Playouts) -> Review:
    chart = chances([each.state for each in frames], playouts, _CHART)
    swings = _swings(frames, chart, playouts)
    return Review(chart, swings, _costliest(frames, chart, readers, playouts))


def _swings(frames: Sequence[Frame], chart: list[Shares], playouts: Playouts) -> list[Swing]:
    """What is measured here also corrects the chart."""
    seats = range(playouts.seats)
    sizes = {
        at: max(abs(a[s] - b[s]) for s in seats) for at, (a, b) in enumerate(pairwise(chart), 1)
    }
    affordable = min(max(playouts.played // PLAYOUTS_A_SWING, 1), SWINGS)
    turns = sorted(sizes, key=sizes.__getitem__, reverse=True)[: affordable * CANDIDATES_A_SWING]
    field = {at: Contest(Line(frames[at - 1].state), Line(frames[at].state), seats) for at in turns}
    [best] = race([[*field.values()]], affordable, playouts, _RACED)
    measured = {at: each.afresh() for at, each in field.items() if any(each is b for b in best)}
    play_all([*measured.values()], playouts, _MEASURED)
    clear = {at: each for at, each in sorted(measured.items()) if each.is_clear}
    for at, each in clear.items():
        chart[at - 1], chart[at] = map(list, zip(*map(each.chances, seats), strict=True))
    choices = {at: _choices_in(frames[at], each.seat) for at, each in clear.items()}
    play_all([each for own in choices.values() for each in own], playouts, _EXPLAINED)
    return [
        Swing(at, c.seat, *c.chances(c.seat), _cause(frames[at], c, choices[at]), c.trials)
        for at, c in clear.items()
    ]


def _choices_in(frame: Frame, seat: Seat) -> list[Contest]:
    """What each run of choices between the turn's rolls was worth, whatever was then rolled."""
    runs = (list(run) for _, run in groupby(frame.questions, lambda asked: asked.rolls_before))
    return [Contest(Line(run[0].state), _as_played(run[-1]), [seat]) for run in runs if frame.rolls]


def _cause(frame: Frame, swing: Contest, choices: Sequence[Contest]) -> Cause:
    if not frame.rolls:
        return Cause.CHOICE
    share = sum(each.change(swing.seat) for each in choices) / swing.change(swing.seat)
    if any(each.trials < swing.trials / 8 for each in choices) or 1 / 3 < share < 2 / 3:
        return Cause.BOTH
    return Cause.CHOICE if share > 1 / 2 else Cause.LUCK


def _costliest(
    frames: Sequence[Frame], chart: list[Shares], readers: Sequence[Seat], playouts: Playouts
) -> dict[Seat, CostlyChoice]:
    suspects = [place for seat in readers for place in _suspects(frames, chart, seat)]
    field: dict[tuple[int, int], Contest] = {}
    for done, (at, number) in enumerate(suspects):
        asked, spent = frames[at].questions[number], playouts.spent()
        better = _advice(asked, playouts, spent + (_ADVISED - spent) / (len(suspects) - done))
        if better.key != asked.key:
            field[at, number] = Contest(_as_played(asked), better, [asked.seat], gains_only=True)
    by_reader = [[each for each in field.values() if seat in each.seats] for seat in readers]
    best = [each for own in race(by_reader, 1, playouts, _ADVICE_RACED) for each in own]
    measured = {at: each.afresh() for at, each in field.items() if any(each is b for b in best)}
    play_all([*measured.values()], playouts, 1)
    return {
        each.seat: CostlyChoice(*place, each.after.key or "", *each.chances(each.seat))
        for place, each in measured.items()
        if each.is_clear
    }


def _suspects(frames: Sequence[Frame], chart: list[Shares], seat: Seat) -> list[tuple[int, int]]:
    """The seat's questions in the turns in which its chance fell most, by frame and number."""
    turns = sorted(range(1, len(frames)), key=lambda at: chart[at][seat] - chart[at - 1][seat])
    return [
        (at, number)
        for at in turns
        for number, asked in enumerate(frames[at].questions)
        if asked.seat == seat
    ][:CANDIDATE_CHOICES]


def _advice(asked: Asked, playouts: Playouts, until: float) -> Line:
    """The computer's answer, from no more than the seat could see."""
    game, state = playouts.game, asked.state
    decision, _ = find_choice(game, state, asked.seat, asked.key)
    view, offer = game.view(state, asked.seat), Offer(decision, decision.choices(state))
    choice = strong(game, view, offer, playouts.rng, lambda more: playouts.spent(more) < until)
    return Line(state, asked.seat, decision.key(choice))


def _as_played(asked: Asked) -> Line:
    return Line(asked.state, asked.seat, asked.key)
