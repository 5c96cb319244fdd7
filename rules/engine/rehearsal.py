"""Trying a seat's choices on a copy of the state, as far as they can be taken back."""

from collections.abc import Iterable
from typing import Any

from rules.engine.dealer import Dealer
from rules.engine.decisions import AnyDecision, Label, Offer
from rules.engine.events import Event
from rules.engine.game import AnyGame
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


class _CannotBeUndone(Exception):
    """Stops the rules at the first roll or revelation."""


class _NoChance:
    def below(self, limit: int, /) -> int:
        raise _CannotBeUndone("A roll or a draw comes next")


class _RehearsalDealer(Dealer):
    def announce(self, event: Event) -> None:
        if event.reveals:
            raise _CannotBeUndone("Something hidden is shown next")
        super().announce(event)


class Rehearsal:
    """A draft, played out. Nothing in it depends on a roll or on a secret being revealed."""

    def __init__(self, game: AnyGame, state: object, seat: Seat, keys: Iterable[str]) -> None:
        self._game = game
        self._seat = seat
        self._state = game.copy(state)
        self._dealer = _RehearsalDealer(_NoChance())
        self.steps: list[tuple[AnyDecision, Any]] = []
        """The choices made, with the forced ones that followed them."""
        self.final = False
        """Whether the last choice commits the draft."""
        self.ends_game = False
        self.why_final = ""
        self.needs_confirming = False
        self.labels: list[Label] = []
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

    def _choose(self, key: str) -> None:
        if self.final:
            raise NotOffered(key)
        decision, choice = find_choice(self._game, self._state, self._seat, key)
        view = self.view
        self.labels.append(decision.label(view, choice))
        self._apply(decision, choice)
        self.needs_confirming = self.final and decision.needs_confirming(view, choice)

    def _apply(self, decision: AnyDecision, choice: object) -> None:
        before = self._game.waiting(self._state)
        self.steps.append((decision, choice))
        try:
            decision.apply(self._state, choice, self._dealer)
        except _CannotBeUndone as stop:
            self.final, self.why_final = True, f"{stop}, so it cannot be undone."
            return
        after = self._game.waiting(self._state)
        self.ends_game = not after
        following = after.pop(self._seat, None)
        another_must_answer = any(before.get(seat) != asked for seat, asked in after.items())
        done_in_passing = decision.optional and following == before.get(self._seat)
        if following is None or another_must_answer or done_in_passing:
            self.final = True
            if self.ends_game:
                self.why_final = "This move ends the game."
            elif done_in_passing:
                self.why_final = "It takes effect at once, so it cannot be undone."
            else:
                self.why_final = "Play then passes on, so it cannot be undone."
        elif following.forced(self._state):
            self._apply(following, following.choices(self._state)[0])
