"""Trying a seat's choices on a copy of the state, as far as its own view can foresee."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto
from typing import Any

from rules.engine.dealer import Dealer
from rules.engine.decisions import AnyDecision, Label, Offer, Ordered
from rules.engine.events import Event
from rules.engine.game import AnyGame
from rules.engine.menus import Picks, with_defaults
from rules.engine.seats import Seat


class NotOffered(Exception):
    """The key names no choice that this seat has now."""


def find_choice(game: AnyGame, state: object, seat: Seat, key: str) -> tuple[AnyDecision, Any]:
    key = game.current_key(key)
    for decision in game.decisions(state):
        if decision.seat == seat and decision.owns(key):
            for choice in decision.choices(state):
                if decision.key(choice) == key:
                    return decision, choice
    raise NotOffered(key)


def by_order(
    game: AnyGame, state: object, decision: AnyDecision, orders: Picks
) -> Ordered[Any] | None:
    view, choices = game.view(state, decision.seat), decision.choices(state)
    answer = decision.by_order(view, choices, with_defaults(game.standing_orders(view), orders))
    if answer is not None and answer.choice not in choices:
        raise ValueError(f"a standing order made up an answer to {decision.name}")
    return answer


class Final(Enum):
    """Why a draft goes no further."""

    ROLL = auto()
    REVELATION = auto()
    GAME_OVER = auto()
    PASSED_ON = auto()
    DONE_IN_PASSING = auto()
    ORDERED = auto()
    SEALED = auto()
    """It is handed in, but the seat may still change it."""


class _CannotBeUndone(Exception):
    """Stops the rules at the first roll or revelation."""

    def __init__(self, why: Final) -> None:
        self.why = why


class _NoChance:
    def below(self, limit: int, /) -> int:
        raise _CannotBeUndone(Final.ROLL)


class _RehearsalDealer(Dealer):
    def announce(self, event: Event) -> None:
        if event.reveals:
            raise _CannotBeUndone(Final.REVELATION)
        super().announce(event)


class Rehearsal:
    """A draft, played out. Nothing in it depends on a roll or on a secret being revealed."""

    def __init__(self, game: AnyGame, state: object, seat: Seat, keys: Iterable[str]) -> None:
        self._game = game
        self._seat = seat
        self._state = game.copy(state)
        self._asked_before = game.waiting(state)
        self._dealer = _RehearsalDealer(_NoChance())
        self.steps: list[tuple[AnyDecision, Any]] = []
        """The choices made, with the forced ones that followed them."""
        self.labels: list[Label] = []
        self.ordered: list[Label] = []
        """What the seat's standing orders then choose."""
        self.final: Final | None = None
        """Set if the last choice commits the draft."""
        self.needs_confirming = False
        for key in keys:
            self._choose(key)

    @property
    def view(self) -> Any:
        return self._game.view(self._state, self._seat)

    @property
    def events(self) -> list[Event]:
        return [event for event in self._dealer.events if event.audience() in (None, self._seat)]

    @property
    def offer(self) -> Offer | None:
        """The question that the seat must answer next."""
        decision = None if self.final else self._game.waiting(self._state).get(self._seat)
        return None if decision is None else Offer(decision, decision.choices(self._state))

    @property
    def prompt(self) -> str:
        """That of the question which the seat must answer next."""
        return self._game.waiting(self._state)[self._seat].prompt

    @property
    def ends_game(self) -> bool:
        return self.final is Final.GAME_OVER

    @property
    def winners(self) -> list[Seat]:
        """Of the game that it ends. Empty if a secret could have a say in that."""
        if not self.ends_game or (self._game.secrets and self._game.secrets_can_score):
            return []
        outcome = self._game.outcome(self._state)
        return outcome.winners if outcome else []

    def carry_on(self, orders: Picks | None) -> None:
        """Play what follows a commit by itself: forced moves, and the seat's standing orders."""
        own = None if orders is None else dict(orders)
        while self.final not in (Final.ROLL, Final.REVELATION, Final.GAME_OVER):
            if not (waiting := self._game.waiting(self._state)):
                self.final = Final.GAME_OVER
            elif not self._answer_automatically(waiting, own):
                return

    def _choose(self, key: str) -> None:
        if self.final:
            raise NotOffered(key)
        decision, choice = find_choice(self._game, self._state, self._seat, key)
        view = self.view
        self.labels.append(decision.label(view, choice))
        self._take_step(decision, choice)
        self.needs_confirming = bool(self.final) and decision.needs_confirming(view, choice)

    def _take_step(self, decision: AnyDecision, choice: object) -> None:
        before = self._game.waiting(self._state)
        self.steps.append((decision, choice))
        self.final = self._apply(decision, choice)
        if self.final:
            return
        after = self._game.waiting(self._state)
        following = after.get(self._seat)
        others = (seat for seat in after if seat != self._seat)
        if not after:
            self.final = Final.GAME_OVER
        elif decision.optional and not decision.revises and following == before.get(self._seat):
            self.final = Final.DONE_IN_PASSING
        elif following is None and self._may_revise():
            self.final = Final.SEALED
        elif following is None or any(before.get(seat) != after[seat] for seat in others):
            self.final = Final.PASSED_ON
        elif following.forced(self._state):
            self._take_step(following, following.choices(self._state)[0])

    def _apply(self, decision: AnyDecision, choice: object) -> Final | None:
        try:
            decision.apply(self._state, choice, self._dealer)
        except _CannotBeUndone as stop:
            return stop.why
        return None

    def _may_revise(self) -> bool:
        open_to_it = (each for each in self._game.decisions(self._state) if each.seat == self._seat)
        return any(each.revises for each in open_to_it)

    def _answer_automatically(
        self, waiting: Mapping[Seat, AnyDecision], orders: dict[str, str] | None
    ) -> bool:
        """In the order that a `Match` would. False if nothing more can be foreseen."""
        for seat, decision in waiting.items():
            if decision.forced(self._state):
                return self._foresee(decision, decision.choices(self._state)[0])
            if not decision.takes_orders():
                continue
            if seat != self._seat and decision != self._asked_before.get(seat):
                return False  # a rival's orders are secret, and may answer it
            if seat != self._seat or orders is None:
                continue
            if answer := by_order(self._game, self._state, decision, orders):
                orders.update(answer.then or {})
                self.ordered.append(decision.label(self.view, answer.choice))
                self.final = self.final or Final.ORDERED
                foreseen = self._foresee(decision, answer.choice)
                if self.final is Final.ORDERED and self._may_revise():
                    self.final = Final.SEALED
                return foreseen
        return False

    def _foresee(self, decision: AnyDecision, choice: object) -> bool:
        """A rival's move is shown whole or not at all."""
        state, told = self._game.copy(self._state), len(self._dealer.events)
        stop = self._apply(decision, choice)
        if stop and decision.seat == self._seat:
            self.final = stop
        elif stop:
            self._state = state
            del self._dealer.events[told:]
        return stop is None
