"""The strong computer player: one search for every game.

It imagines a world that fits its view, plays several choices out in that world with the same
luck, and does so again until it is stopped. It keeps the casual player's choice unless another
has done clearly better.
"""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from rules.engine.decisions import AnyDecision, Offer
from rules.engine.game import AnyGame, Foresight
from rules.engine.match import Match
from rules.engine.seats import Seat

WARY = 1.3
"""The caution for playouts that are mostly luck. One lucky playout alone cannot overcome it."""
CURIOSITY = 1.5
"""How many standard errors of benefit of the doubt a choice gets toward another playout."""
FINALISTS = 2
"""The fewest challengers that are played out in each world."""


def strong(
    game: AnyGame, view: object, offer: Offer, rng: Random, go_on: Callable[[int], bool]
) -> object:
    """One of the offered choices. `go_on` is asked at every move, with the playouts finished."""
    favourite = game.casual(view, offer, rng)
    challengers = [_Challenger(choice) for choice in offer.choices if choice != favourite]
    if not challengers:
        return favourite
    rng.shuffle(challengers)
    foresight = game.foresight or _to_the_end(game)
    search = _Search(game, foresight, view, offer, go_on)
    try:
        worlds = 0
        while True:
            search.compare(favourite, _most_promising(challengers, worlds), rng.getrandbits(64))
            worlds += 1
    except _Stopped:
        best = max(challengers, key=lambda challenger: challenger.sure_gain(foresight.caution))
        return best.choice if best.sure_gain(foresight.caution) > 0 else favourite


def share_of_win(scores: Sequence[float], seat: Seat, doubt: float) -> float:
    """A guess at a seat's chance, if a lead of `doubt` makes it e times as likely to win."""
    top = max(scores)
    weights = [math.exp((score - top) / doubt) for score in scores]
    return weights[seat] / sum(weights)


def fitted_chance(
    weights: Mapping[str, float], features: Iterable[Mapping[str, float]], seat: Seat
) -> float:
    """A seat's chance, from each seat's features and their weights in log odds."""
    standings = [
        sum(weights.get(name, 0) * amount for name, amount in own.items()) for own in features
    ]
    return share_of_win(standings, seat, doubt=1)


@dataclass
class _Challenger:
    """A choice, and what it has gained on the casual one in the same worlds."""

    choice: object
    trials: int = 1
    """It starts with one trial that gained nothing, so that a lucky first one proves little."""
    total: float = 0.0
    squares: float = 0.0

    def record(self, gain: float) -> None:
        self.trials += 1
        self.total += gain
        self.squares += gain * gain

    @property
    def gain(self) -> float:
        return self.total / self.trials

    @property
    def variance(self) -> float:
        return max(self.squares - self.total * self.gain, 0) / max(self.trials - 1, 1)

    def sure_gain(self, caution: float) -> float:
        return self.gain - caution * math.sqrt(self.variance / self.trials)


def _most_promising(challengers: list[_Challenger], worlds: int) -> list[_Challenger]:
    """The field halves as the worlds double, but a choice that was left out can come back."""
    usual = sum(each.variance for each in challengers) / len(challengers)

    def hope(challenger: _Challenger) -> tuple[float, int]:
        error = math.sqrt((usual + challenger.variance) / 2 / challenger.trials)
        return challenger.gain + CURIOSITY * error, -challenger.trials

    field = max(FINALISTS, math.ceil(len(challengers) / max(worlds, 1)))
    return sorted(challengers, key=hope, reverse=True)[:field]


class _Stopped(Exception):
    """`go_on` said no."""


class _Luck:
    """A stream that restarts whenever the clock moves, so one extra roll shifts no later turn."""

    def __init__(self, seed: int, clock: Callable[[], int]) -> None:
        self._seed, self._clock = seed, clock
        self._time = clock()
        self._rng = Random(seed + self._time)

    @property
    def rng(self) -> Random:
        if (time := self._clock()) != self._time:
            self._time = time
            self._rng.seed(self._seed + time)
        return self._rng

    def below(self, limit: int, /) -> int:
        return int(self.rng.random() * limit)


class _Search:
    def __init__(
        self,
        game: AnyGame,
        foresight: Foresight[Any, Any],
        view: object,
        offer: Offer,
        go_on: Callable[[int], bool],
    ) -> None:
        self._game, self._view, self._offer, self._go_on = game, view, offer, go_on
        self._seat = offer.decision.seat
        self._foresight = foresight
        self._policy = self._foresight.policy or game.casual
        self._playouts = 0

    def compare(self, favourite: object, challengers: list[_Challenger], seed: int) -> None:
        rng = Random(seed)
        world = self._imagine(rng)
        seeds = rng.getrandbits(64), rng.getrandbits(64)
        par = self._play_out(world, favourite, *seeds)
        for challenger in challengers:
            challenger.record(self._play_out(world, challenger.choice, *seeds) - par)

    def _imagine(self, rng: Random) -> object:
        """Rivals who are being asked at the same time answer here, once for all the playouts."""
        decision, choices = self._offer
        state = self._game.imagine(self._view, rng)
        if decision.optional:
            return state
        self._foresight.unseal(state, self._seat)
        match = self._match(state, rng.getrandbits(64))
        while rivals := [each for seat, each in match.waiting.items() if seat != self._seat]:
            self._answer(match, rivals[0], rng)
            if match.waiting.get(self._seat) != decision or decision.choices(state) != choices:
                return self._game.imagine(self._view, rng)
        return state

    def _play_out(self, world: object, choice: object, dice_seed: int, whim_seed: int) -> float:
        self._check()
        state, clock = self._game.copy(world), self._foresight.clock
        end = clock(state) + self._foresight.horizon
        match, whims = self._match(state, dice_seed), _Luck(whim_seed, lambda: clock(state))
        match.play(self._offer.decision, choice)
        while clock(state) < end and (waiting := match.waiting):
            self._answer(match, next(iter(waiting.values())), whims.rng)
        self._playouts += 1
        return self._foresight.prospects(state, self._seat)

    def _match(self, state: object, seed: int) -> Match:
        """A `Match` plays the forced decisions, and gives everyone the computer's orders."""
        seats = range(self._game.seats[-1])
        dice = _Luck(seed, lambda: self._foresight.clock(state))
        orders = [dict(self._game.computer_orders) for _ in seats]
        return Match(self._game, state, dice, [[] for _ in seats], orders)

    def _answer(self, match: Match, decision: AnyDecision, rng: Random) -> None:
        self._check()
        match.play(decision, self._policy(match.view(decision.seat), match.offer(decision), rng))

    def _check(self) -> None:
        if not self._go_on(self._playouts):
            raise _Stopped


def _to_the_end(game: AnyGame) -> Foresight[Any, Any]:
    def share(state: object, seat: Seat) -> float:
        outcome = game.outcome(state)
        assert outcome is not None, "a game that waits for nobody is over"
        winners = outcome.winners
        return (seat in winners) / len({game.side(winner) for winner in winners})

    return Foresight(prospects=share, clock=lambda state: 0, caution=WARY)
