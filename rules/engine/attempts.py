"""One try at a lesson's step, played on the real engine."""

from collections.abc import Iterable
from enum import Enum, auto
from fnmatch import fnmatchcase
from random import Random

from rules.engine.chance import QuickChance
from rules.engine.decisions import Label
from rules.engine.events import Event
from rules.engine.game import AnyGame
from rules.engine.match import Match
from rules.engine.rehearsal import NotOffered, Rehearsal


class Verdict(Enum):
    RIGHT = auto()
    WRONG = auto()


class _LoadedDice:
    def __init__(self, rolls: Iterable[int]) -> None:
        self._rolls, self._rest = iter(rolls), QuickChance(Random(0))

    def below(self, limit: int, /) -> int:
        roll = next(self._rolls, None)
        return self._rest.below(limit) if roll is None else (roll - 1) % limit


class Attempt:
    def __init__(self, game: AnyGame, number: int) -> None:
        assert game.lesson is not None
        self.step, self.seat = game.lesson.steps[number], game.lesson.learner
        self.match = Match.start(game, game.lesson.seats, game.recommended, _LoadedDice(()))
        self.match.chance = _LoadedDice(self.step.dice)
        self.step.position(self.match.state)
        self.match.settle()
        for key in self.step.moves:
            if not self._make(key, range(game.lesson.seats)):
                raise NotOffered(key)
        self.match.moves.clear()
        self._told_before = len(self.draft.events)
        self._replies = list(self.step.replies)
        self._keys: list[str] = []
        self.labels: list[Label] = []
        self.verdict: Verdict | None = None

    @property
    def draft(self) -> Rehearsal:
        return self.match.draft(self.seat)

    @property
    def events(self) -> list[Event]:
        """What the learner's choices have led to, as they would be told it."""
        played = (event for move in self.match.moves for event in move.events)
        seen = [event for event in played if event.audience() in (None, self.seat)]
        return [e for e in [*seen, *self.draft.events][self._told_before :] if not e.minor]

    @property
    def won(self) -> bool:
        return self.match.outcome is not None and self.seat in self.match.outcome.winners

    def choose(self, key: str) -> None:
        """A wrong choice is judged once it has done something, or is as long as a right one."""
        if self.verdict or not self.step.answers:
            raise NotOffered(key)
        self.labels.append(self.match.preview(self.seat, key).labels[-1])
        self.match.choose(self.seat, key)
        self._keys.append(key)
        rivals = [seat for seat in range(len(self.match.drafts)) if seat != self.seat]
        while self._replies and self._make(self._replies[0], rivals):
            del self._replies[0]
        answers = [[part.strip() for part in each.split(",")] for each in self.step.answers]
        begun = [each for each in answers if all(map(fnmatchcase, self._keys, each))]
        if self.won or any(len(each) == len(self._keys) for each in begun):
            self.verdict = Verdict.RIGHT
        elif (
            self.draft.offer is None
            or len(self._keys) >= max(map(len, answers))
            or (self.match.moves and not begun)
        ):
            self.verdict = Verdict.WRONG

    def _make(self, key: str, seats: Iterable[int]) -> bool:
        for seat in seats:
            try:
                self.match.choose(seat, key)
            except NotOffered:
                continue
            return True
        return False
