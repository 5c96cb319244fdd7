"""The whole position, and the part of it that a seat may see."""

from enum import StrEnum
from random import Random
from typing import NamedTuple

from msgspec import Struct

from rules.engine import Seat, unseen
from rules.kites.components import (
    DRAGON_TOKENS,
    EDITIONS,
    TURN_LIMIT,
    Card,
    Components,
    Direction,
    Hex,
)
from rules.kites.movement import Flight, Path


class Phase(StrEnum):
    ACT = "act"
    STALL = "stall"
    ATTACK = "attack"
    DEFEND = "defend"


class Route(StrEnum):
    """The three ways to win."""

    APEX = "apex"
    TOKENS = "tokens"
    POINTS = "points"


class Victory(NamedTuple):
    seat: Seat
    route: Route


class State(Struct):
    edition: int
    target: int
    wind: Direction
    kites: list[Hex]
    trails: list[Path]
    """The hexes of each kite's latest move, from where it began."""
    handlers: list[int]
    """Places on the track, counted from its left end."""
    tokens: list[list[Hex]]
    """The tokens that each seat has collected."""
    scores: list[int]
    hands: list[list[Card]]
    deck: list[Card]
    discards: list[Card]
    turns: int = 0
    phase: Phase = Phase.ACT
    flight: Flight | None = None
    sealed: Card | None = None
    """The attacker's fight card. It stays in the hand unless the defender stands."""
    victory: Victory | None = None
    plunder: bool = False
    """The house rule by which an attacker who scores also takes a dragon token."""

    @property
    def components(self) -> Components:
        return EDITIONS[self.edition]

    @property
    def mover(self) -> Seat:
        return self.turns % 2

    @property
    def over(self) -> bool:
        return self.victory is not None or self.turns == TURN_LIMIT


class View(Struct, frozen=True):
    edition: int
    seat: Seat | None
    target: int
    wind: Direction
    kites: tuple[Hex, ...]
    trails: tuple[Path, ...]
    handlers: tuple[int, ...]
    tokens: tuple[tuple[Hex, ...], ...]
    scores: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    discards: tuple[Card, ...]
    turns: int
    mover: Seat
    phase: Phase
    """Never STALL, which would tell of a hand before the stall shows it."""
    flight: Flight | None
    victory: Victory | None
    plunder: bool
    over: bool
    hand: tuple[Card, ...]
    sealed: Card | None
    """This seat's own fight card."""

    @property
    def components(self) -> Components:
        return EDITIONS[self.edition]

    @property
    def fighting(self) -> bool:
        return self.phase in (Phase.ATTACK, Phase.DEFEND) and not self.over

    @property
    def has_sealed(self) -> bool:
        """Whether the attacker has a card face down."""
        return self.fighting and self.phase is Phase.DEFEND and self.hand_sizes[self.mover] > 0


def tokens_aloft(position: State | View) -> list[Hex]:
    return [
        token
        for token in position.components.tokens
        if all(token not in held for held in position.tokens)
    ]


def can_plunder(position: State | View, seat: Seat) -> bool:
    """Whether scoring in a fight would now win the seat a token."""
    return position.plunder and seat == position.mover


def wins_by_plunder(position: State | View, seat: Seat) -> bool:
    return can_plunder(position, seat) and len(position.tokens[seat]) == DRAGON_TOKENS - 1


def wins_by_scoring(position: State | View, seat: Seat, points: int) -> bool:
    """Whether these points in the present fight, with any plunder, win the game."""
    reaches_target = position.scores[seat] + points >= position.target
    return points > 0 and (reaches_target or wins_by_plunder(position, seat))


def next_plunder(position: State | View) -> Hex:
    """The token that is plundered from a defender who holds none."""
    return max(tokens_aloft(position), key=lambda token: token.height)


def flight_of(position: State | View, seat: Seat) -> Flight:
    """The seat's move so far, or else the one that it is about to begin."""
    return position.flight or Flight(
        position.edition,
        seat,
        position.wind,
        position.components.track[position.handlers[seat]],
        retreat=seat != position.mover,
        path=(position.kites[seat],),
    )


def view_of(state: State, seat: Seat | None) -> View:
    return View(
        edition=state.edition,
        seat=seat,
        target=state.target,
        wind=state.wind,
        kites=tuple(state.kites),
        trails=tuple(state.trails),
        handlers=tuple(state.handlers),
        tokens=tuple(map(tuple, state.tokens)),
        scores=tuple(state.scores),
        hand_sizes=tuple(map(len, state.hands)),
        discards=tuple(state.discards),
        turns=state.turns,
        mover=state.mover,
        phase=Phase.ACT if state.phase is Phase.STALL else state.phase,
        flight=state.flight,
        victory=state.victory,
        plunder=state.plunder,
        over=state.over,
        hand=() if seat is None else tuple(sorted(state.hands[seat], reverse=True)),
        sealed=state.sealed if seat == state.mover else None,
    )


def unseen_cards(view: View) -> list[Card]:
    in_flight = view.flight.cards if view.flight else ()
    return unseen(view.components.deck, view.hand, view.discards, in_flight)


def imagine(view: View, rng: Random) -> State:
    deck = unseen_cards(view)
    rng.shuffle(deck)
    hands = [
        list(view.hand) if seat == view.seat else [deck.pop() for _ in range(size)]
        for seat, size in enumerate(view.hand_sizes)
    ]
    return State(
        edition=view.edition,
        target=view.target,
        wind=view.wind,
        kites=list(view.kites),
        trails=list(view.trails),
        handlers=list(view.handlers),
        tokens=[list(held) for held in view.tokens],
        scores=list(view.scores),
        hands=hands,
        deck=deck,
        discards=list(view.discards),
        turns=view.turns,
        phase=view.phase,
        flight=view.flight,
        sealed=(view.sealed or hands[view.mover][0]) if view.has_sealed else None,
        victory=view.victory,
        plunder=view.plunder,
    )
