"""One play of a game: its state, with each seat's draft and standing orders."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from msgspec import Struct

from rules.engine.chance import Chance
from rules.engine.dealer import Dealer, Roll
from rules.engine.decisions import AnyDecision, Offer
from rules.engine.events import Event
from rules.engine.game import AnyGame, Outcome
from rules.engine.menus import Menu, Picks
from rules.engine.rehearsal import NotOffered, Rehearsal, by_order
from rules.engine.seats import Seat

_LONGEST_RUN = range(10_000)


class Move(Struct, frozen=True):
    """A committed choice and all that came of it. The set-up is a move with no decision."""

    decision: AnyDecision | None
    choice: Any
    events: Sequence[Event]
    rolls: Sequence[Roll]
    automatic: bool
    """Forced, or made by a standing order."""


@dataclass
class Match:
    game: AnyGame
    state: Any
    chance: Chance
    drafts: list[list[str]]
    orders: list[dict[str, str]]
    moves: list[Move] = field(default_factory=list)
    """What has been committed since this object was made."""

    @classmethod
    def start(
        cls, game: AnyGame, seats: int, options: Picks, chance: Chance, edition: int | None = None
    ) -> Self:
        dealer = Dealer(chance)
        state = game.set_up(seats, options, dealer, edition)
        match = cls(game, state, chance, [[] for _ in range(seats)], [{} for _ in range(seats)])
        match.moves.append(Move(None, None, dealer.events, dealer.rolls, automatic=True))
        match.settle()
        return match

    @property
    def waiting(self) -> dict[Seat, AnyDecision]:
        return self.game.waiting(self.state)

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    def view(self, seat: Seat | None) -> Any:
        """The committed position. No draft shows in it."""
        return self.game.view(self.state, seat)

    def secrets(self, seat: Seat) -> str:
        return self.game.secrets(self.view(seat)) if self.game.secrets else ""

    def offer(self, decision: AnyDecision) -> Offer:
        return Offer(decision, decision.choices(self.state))

    def extras(self, seat: Seat) -> list[Offer]:
        """What the seat may do although nobody waits for it."""
        return [
            self.offer(decision)
            for decision in self.game.decisions(self.state)
            if decision.optional and decision.seat == seat
        ]

    def order_menus(self, seat: Seat) -> Sequence[Menu]:
        return self.game.standing_orders(self.view(seat))

    def draft(self, seat: Seat) -> Rehearsal:
        """The seat's turn so far."""
        return Rehearsal(self.game, self.state, seat, self.drafts[seat])

    def preview(self, seat: Seat, key: str) -> Rehearsal:
        """The seat's turn with one more choice. Nothing changes."""
        return self.rehearse(seat, self._draft_with(seat, key))

    def rehearse(self, seat: Seat, keys: Sequence[str]) -> Rehearsal:
        """These choices and, if they are final, all that would then be played by itself."""
        rehearsal = Rehearsal(self.game, self.state, seat, keys)
        if rehearsal.final:
            rehearsal.carry_on(None if self._keeps_draft(seat, keys[-1]) else self.orders[seat])
        return rehearsal

    def preview_order(self, seat: Seat, menu_id: str, value: str) -> Rehearsal | None:
        """All that this order would play at once, if anything."""
        if self.drafts[seat] or not self._offers_order(seat, menu_id, value):
            return None
        rehearsal = self.draft(seat)
        rehearsal.carry_on({**self.orders[seat], menu_id: value})
        return rehearsal if rehearsal.ordered else None

    def choose(self, seat: Seat, key: str) -> None:
        """Add a choice to the seat's draft, and commit the draft if that makes it final."""
        keys = self._draft_with(seat, key)
        rehearsal = Rehearsal(self.game, self.state, seat, keys)
        if not rehearsal.final:
            self.drafts[seat] = keys
            return
        if not self._keeps_draft(seat, key):
            self.drafts[seat] = []
        for decision, choice in rehearsal.steps:
            self._commit(decision, choice, automatic=False)
        self.settle()

    def undo(self, seat: Seat) -> None:
        if not self.drafts[seat]:
            raise NotOffered("undo")
        self.drafts[seat].pop()

    def ordered_key(self, seat: Seat, menu_id: str, value: str) -> str | None:
        """The choice that this order would make at once, if the seat gave it now."""
        decision = self.waiting.get(seat)
        if decision is None or self.drafts[seat]:
            return None
        answer = by_order(self.game, self.state, decision, {**self.orders[seat], menu_id: value})
        return None if answer is None else decision.key(answer.choice)

    def give_order(self, seat: Seat, menu_id: str, value: str) -> None:
        """Set a standing order. It answers at once if its question is already being asked."""
        if not self._offers_order(seat, menu_id, value):
            raise NotOffered(f"{menu_id}={value}")
        self.orders[seat][menu_id] = value
        self.settle()

    def play(self, decision: AnyDecision, choice: object) -> dict[Seat, AnyDecision]:
        """For playouts: commit an offered choice with no draft or check, and say who is next."""
        self._commit(decision, choice, automatic=False)
        return self.settle()

    def drop_spoilt_drafts(self) -> None:
        for seat, draft in enumerate(self.drafts):
            if draft and not self._draft_still_holds(seat):
                self.drafts[seat] = []

    def is_extra(self, seat: Seat, key: str) -> bool:
        key = self.game.current_key(key)
        return any(offer.decision.owns(key) for offer in self.extras(seat))

    def _offers_order(self, seat: Seat, menu_id: str, value: str) -> bool:
        return any(menu.id == menu_id and value in menu.values for menu in self.order_menus(seat))

    def _keeps_draft(self, seat: Seat, key: str) -> bool:
        draft = self.drafts[seat]
        return bool(draft) and self.is_extra(seat, key) and not self.is_extra(seat, draft[0])

    def _draft_with(self, seat: Seat, key: str) -> list[str]:
        """An optional choice stands apart from the draft, so a gift commits no half-made turn."""
        return [key] if self.is_extra(seat, key) else [*self.drafts[seat], key]

    def _commit(self, decision: AnyDecision, choice: object, *, automatic: bool) -> None:
        dealer = Dealer(self.chance)
        decision.apply(self.state, choice, dealer)
        self.moves.append(Move(decision, choice, dealer.events, dealer.rolls, automatic))
        if any(self.drafts):
            self.drop_spoilt_drafts()

    def _draft_still_holds(self, seat: Seat) -> bool:
        try:
            return not self.draft(seat).final
        except NotOffered:
            return False

    def settle(self) -> dict[Seat, AnyDecision]:
        """Play on until only real decisions remain, and give those."""
        for _ in _LONGEST_RUN:
            waiting = self.game.waiting(self.state)
            if not any(map(self._answer_automatically, waiting.values())):
                return waiting
        raise RuntimeError("forced moves and standing orders go on without end")

    def _answer_automatically(self, decision: AnyDecision) -> bool:
        if decision.forced(self.state):
            self._commit(decision, decision.choices(self.state)[0], automatic=True)
            return True
        if not decision.takes_orders() or self.drafts[decision.seat]:
            return False
        orders = self.orders[decision.seat]
        if (answer := by_order(self.game, self.state, decision, orders)) is None:
            return False
        orders.update(answer.then or {})
        self._commit(decision, answer.choice, automatic=True)
        return True


def newly_waited_for(
    before: Collection[Seat], after: Collection[Seat], mover: Seat, moves: Iterable[Move]
) -> set[Seat]:
    """The seats whose wait begins with these moves.

    The mover is one of them if a new round asks everyone, or if others' turns played themselves.
    """
    arrivals = set(after) - set(before)
    new_turn = arrivals or any(_ends_turn_of(mover, move) for move in moves)
    return arrivals | {mover} if new_turn and mover in after else arrivals


def _ends_turn_of(mover: Seat, move: Move) -> bool:
    asked = move.decision
    anothers_turn = asked is not None and asked.seat != mover and not asked.interrupts
    return anothers_turn or any(event.hands_off for event in move.events)
