"""Telling whether one position is really better for a seat than another, by casual playouts."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple, Self

from rules.engine.chance import QuickChance
from rules.engine.game import AnyGame
from rules.engine.match import Match
from rules.engine.rehearsal import find_choice
from rules.engine.seats import Seat

CLEAR = 4
"""Standard errors. At this many, a difference is very seldom under half of what was measured."""
LEAST_DIFFERENCE = 0.1


class Line(NamedTuple):
    """A position to play on from, perhaps by a given choice."""

    state: object
    seat: Seat = 0
    key: str | None = None


class Playouts:
    def __init__(
        self, game: AnyGame, seats: int, rng: Random, spent: Callable[[int], float]
    ) -> None:
        """`spent` turns a number of playouts into the share of the budget that has gone."""
        self.game, self.seats, self.rng = game, seats, rng
        self._spent, self.played = spent, 0

    def spent(self, more: int = 0) -> float:
        return self._spent(self.played + more)

    def winners(self, line: Line) -> list[Seat]:
        game, seats = self.game, range(self.seats)
        orders = [dict(game.computer_orders) for _ in seats]
        state = game.copy(line.state)
        match = Match(game, state, QuickChance(self.rng), [[] for _ in seats], orders)
        if line.key:
            match.play(*find_choice(game, state, line.seat, line.key))
        waiting = match.settle()
        while waiting:
            asked = next(iter(waiting.values()))
            choice = game.casual(match.view(asked.seat), match.offer(asked), self.rng)
            waiting = match.play(asked, choice)
        self.played += 1
        assert match.outcome is not None
        return match.outcome.winners


@dataclass
class Contest:
    """Two lines, and how often each seat has won from each."""

    before: Line
    after: Line
    seats: Sequence[Seat]
    """Those whose chance is in question."""
    gains_only: bool = False
    trials: int = 0
    wins: tuple[dict[Seat, int], dict[Seat, int]] = field(default_factory=lambda: ({}, {}))

    def play(self, playouts: Playouts) -> None:
        for line, wins in zip((self.before, self.after), self.wins, strict=True):
            for seat in playouts.winners(line):
                wins[seat] = wins.get(seat, 0) + 1
        self.trials += 1

    def chances(self, seat: Seat) -> tuple[float, float]:
        before, after = (each.get(seat, 0) / max(self.trials, 1) for each in self.wins)
        return before, after

    def change(self, seat: Seat) -> float:
        before, after = self.chances(seat)
        return after - before

    @property
    def seat(self) -> Seat:
        """Whose chance changes most. Between equals, the one who gains."""
        return max(self.seats, key=lambda seat: (abs(self.change(seat)), self.change(seat)))

    @property
    def size(self) -> float:
        change = self.change(self.seat)
        return change if self.gains_only else abs(change)

    @property
    def is_clear(self) -> bool:
        """A win and a loss are added to each line, so that a short run of one proves nothing."""
        trials = self.trials + 2
        shares = ((each.get(self.seat, 0) + 1) / trials for each in self.wins)
        error = math.sqrt(sum(share * (1 - share) for share in shares) / trials)
        return self.size * self.trials / trials >= max(LEAST_DIFFERENCE, CLEAR * error)

    def afresh(self) -> Self:
        """The playouts that picked it out flatter it, so none of them is kept."""
        return type(self)(self.before, self.after, [self.seat], self.gains_only)


def play_all(contests: Sequence[Contest], playouts: Playouts, until: float) -> None:
    while contests and playouts.spent() < until:
        min(contests, key=lambda each: each.trials).play(playouts)


def race(
    fields: Sequence[Sequence[Contest]], keep: int, playouts: Playouts, until: float
) -> list[list[Contest]]:
    """The largest few of each field. The fields are halved at even steps of the budget."""
    running = [list(each) for each in fields]
    while (longest := max(map(len, running), default=0)) > keep:
        halvings, spent = math.ceil(math.log2(longest / keep)), playouts.spent()
        everyone = [contest for each in running for contest in each]
        play_all(everyone, playouts, spent + (until - spent) / halvings)
        for each in running:
            each.sort(key=lambda contest: -contest.size)
            del each[max(keep, math.ceil(longest / 2)) :]
    return running
