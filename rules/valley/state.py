"""The whole position, and the part of it that a seat may see."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from random import Random
from typing import NamedTuple

from msgspec import Struct

from rules.engine import Seat, unseen
from rules.valley.components import EDITIONS, TOMB_CARDS, Card, Cards, Components, Wind


class Phase(StrEnum):
    DRAW = "draw"
    AIM = "aim"
    SCORE = "score"
    AUCTION = "auction"
    OVER = "over"


class Undrawn(NamedTuple):
    """A card in the deck. Its icon matters only at the moment when it is drawn."""

    card: Card
    sandstorm: bool


def tomb_deck(storms: Iterable[Card], plain: Iterable[Card]) -> list[Undrawn]:
    return [Undrawn(card, True) for card in storms] + [Undrawn(card, False) for card in plain]


class Gust(NamedTuple):
    """A wind card that has been drawn."""

    turn: int
    drawer: Seat
    wind: Wind
    struck: tuple[Seat, ...] = ()


class Auction(NamedTuple):
    bidders: tuple[Seat, ...]
    """Those still in, beginning with the next to speak."""
    bid: int = 0
    leader: Seat | None = None


class Tomb(Struct):
    hand: list[Card] = []
    """In the order drawn."""
    sand: int = 0
    buried: bool = False
    artifacts: int = 0
    fees_paid: int = 0
    haul: tuple[Cards, ...] = ()
    """The sets played in this seat's latest turn, or at the end those of its last hand."""


class State(Struct):
    edition: int
    tombs: list[Tomb]
    deck: list[Undrawn]
    winds: list[Wind]
    discards: list[Card] = []
    gusts: list[Gust] = []
    turn: int = 0
    phase: Phase = Phase.DRAW
    auction: Auction | None = None

    @property
    def components(self) -> Components:
        return EDITIONS[self.edition]

    @property
    def active(self) -> Seat:
        return self.turn % len(self.tombs)

    @property
    def sandstorms_left(self) -> int:
        return len(self.components.sandstorms) - len(self.gusts)


class TombView(Struct, frozen=True):
    cards: int
    sand: int
    buried: bool
    artifacts: int
    fees_paid: int
    haul: tuple[Cards, ...]


class View(Struct, frozen=True):
    edition: int
    seat: Seat | None
    hand: Cards
    tombs: tuple[TombView, ...]
    in_deck: int
    sandstorms_left: int
    discards: Cards
    gusts: tuple[Gust, ...]
    turn: int
    active: Seat
    phase: Phase
    auction: Auction | None

    @property
    def components(self) -> Components:
        return EDITIONS[self.edition]

    @property
    def recent_gusts(self) -> list[Gust]:
        """Those that have blown since the active seat's previous turn."""
        return [gust for gust in self.gusts if gust.turn > self.turn - len(self.tombs)]


def view_of(state: State, seat: Seat | None) -> View:
    return View(
        edition=state.edition,
        seat=seat,
        hand=() if seat is None else tuple(state.tombs[seat].hand),
        tombs=tuple(
            TombView(len(t.hand), t.sand, t.buried, t.artifacts, t.fees_paid, t.haul)
            for t in state.tombs
        ),
        in_deck=len(state.deck),
        sandstorms_left=state.sandstorms_left,
        discards=tuple(state.discards),
        gusts=tuple(state.gusts),
        turn=state.turn,
        active=state.active,
        phase=state.phase,
        auction=state.auction,
    )


def winds_left(view: View) -> Counter[Wind]:
    return Counter(view.components.winds) - Counter(gust.wind for gust in view.gusts)


def imagine(view: View, rng: Random) -> State:
    hidden = unseen(TOMB_CARDS, view.hand, view.discards)
    possible = [card for card in view.components.sandstorms if card in hidden]
    storms = rng.sample(possible, view.sandstorms_left)
    plain = unseen(hidden, storms)
    rng.shuffle(plain)
    hands = [
        list(view.hand) if seat == view.seat else [plain.pop() for _ in range(tomb.cards)]
        for seat, tomb in enumerate(view.tombs)
    ]
    return State(
        edition=view.edition,
        tombs=[
            Tomb(hand, t.sand, t.buried, t.artifacts, t.fees_paid, t.haul)
            for hand, t in zip(hands, view.tombs, strict=True)
        ],
        deck=tomb_deck(storms, plain),
        winds=list(winds_left(view).elements()),
        discards=list(view.discards),
        gusts=list(view.gusts),
        turn=view.turn,
        phase=view.phase,
        auction=view.auction,
    )
