"""One random game under examination, which knows the move that a check has reached."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from random import Random
from types import ModuleType

from console.contract import walk
from rules.engine import AnyDecision, AnyGame, Match, Seat, count, seat_letter
from rules.engine.chance import KeyedChance
from rules.engine.match import Move
from rules.engine.words import fill_seats

LONGEST_GAME = 20_000
NOT_REPEATED = (
    "the same dice and choices gave another game. Take all chance from the dealer, and keep "
    "nothing outside the state."
)


class Breach(Exception):
    """Its message says what is wrong, and what to mend."""


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise Breach(complaint)


class Trial:
    def __init__(
        self, game: AnyGame, seats: int, seed: int = 0, probes: ModuleType | None = None
    ) -> None:
        """`probes` may define `check_pieces`, `scramble` and `is_sealed`."""
        self.game, self.seats, self.seed, self._probes = game, seats, seed, probes
        self._rng = Random(f"{game.id} {seats} {seed}")
        self.options = {menu.id: self._rng.choice(list(menu.values)) for menu in game.options}
        self._key = self._rng.randbytes(32)
        self.positions: list[Match] = []
        """At the start, and after each act."""
        self.acts: list[walk.Act] = []
        self.move: int | None = None

    def start(self) -> Match:
        return Match.start(self.game, self.seats, self.options, KeyedChance(self._key))

    def play(self) -> None:
        """The state is copied before every act, as it is loaded at a hosted table."""
        self.move = 0
        self.positions.append(match := self.start())
        while match.waiting:
            require(
                len(self.acts) < LONGEST_GAME,
                "random play does not end. Add a limit on turns, whose ending starts with 'limit'.",
            )
            for decision in self.game.decisions(match.state):
                require(
                    decision.seat in range(self.seats),
                    f"`decisions` asks seat {decision.seat}, but the last is {self.seats - 1}.",
                )
                require(
                    decision.choices(match.state),
                    f"{decision.name} has no choices. Offer a pass, or do not ask it.",
                )
            match = walk.clone(match)
            self.acts.append(walk.random_act(match, self._rng))
            self.move = len(self.acts)
            self.acts[-1].perform(match)
            self.positions.append(match)

    @property
    def where(self) -> str:
        table = f"Seed {self.seed}, {count(self.seats, 'seat')}"
        if not self.move:
            return table if self.move is None else f"{table}, at the start"
        seat, key, order = self.acts[self.move - 1]
        return (
            f"{table}, move {self.move} ({seat_letter(seat)}: {key or '='.join(order or ['undo'])})"
        )

    def at(self, moves: Iterable[int]) -> Iterator[Match]:
        for move in moves:
            self.move = move
            yield self.positions[move]

    def every_position(self) -> Iterator[Match]:
        return self.at(range(len(self.positions)))

    def samples(self) -> Iterator[Match]:
        """Copies of a few positions in play, with every kind of question."""
        return map(walk.clone, self.at(self._sampled))

    def end(self) -> Match:
        return next(self.at([len(self.positions) - 1]))

    def check_pieces(self, state: object) -> None:
        getattr(self._probes, "check_pieces", lambda state: None)(state)

    def is_sealed(self, state: object, decision: AnyDecision) -> bool:
        return bool(getattr(self._probes, "is_sealed", lambda *_: False)(state, decision))

    @property
    def can_scramble(self) -> bool:
        return hasattr(self._probes, "scramble")

    def scrambled(self, match: Match, seat: Seat | None, rng: Random) -> object:
        """Another state that must look the same to the seat, or with None to a spectator.

        With no `scramble` it is one that the game imagines, for a seat that is being asked.
        """
        if self._probes is None or not self.can_scramble:
            imaginer = next(iter(match.waiting)) if seat is None else seat
            return self.game.imagine(match.view(imaginer), rng)
        self._probes.scramble(state := self.game.copy(match.state), seat, rng)
        self.check_pieces(state)
        return state

    @cached_property
    def _sampled(self) -> list[int]:
        return walk.sample(self.positions, spaced=5)


def told(moves: Iterable[Move], seat: Seat | None = None) -> list[str]:
    """What a seat, or with None everyone, reads of these moves."""
    events = (event for move in moves for event in move.events)
    return [fill_seats(e.text(), seat_letter) for e in events if e.audience() in (None, seat)]
