"""The whole position, and the part of it that a seat may see."""

from random import Random
from typing import NamedTuple

from msgspec import Struct

from rules.engine import Seat, Square, unseen
from rules.leaves.components import EDITIONS, TURN_LIMIT, Components, Leaf, Wind


class Fallen(NamedTuple):
    """A leaf lying in the yard."""

    square: Square
    leaf: Leaf


class Gust(Struct, frozen=True):
    """The last wind that blew, and what came of it."""

    wind: Wind
    leaves_from: tuple[Square, ...]
    children_from: tuple[Square, ...]
    points_caught: tuple[int, ...]


class State(Struct):
    edition: int
    seats: int
    children: list[Square]
    yard: list[Fallen]
    collections: list[list[Leaf]]
    box: list[Leaf]
    """Every leaf not yet drawn. The bag is an unknown `in_bag` of these."""
    in_bag: int
    deck: list[Wind]
    discards: list[Wind]
    hands: list[list[Wind]]
    missions: list[str]
    queued: dict[Seat, Wind]
    """Face-down cards, oldest first. There are two only in the middle of a turn."""
    turns: int = 0
    gust: Gust | None = None

    @property
    def components(self) -> Components:
        return EDITIONS[self.edition]

    @property
    def over(self) -> bool:
        return self.in_bag == 0 or self.turns == TURN_LIMIT


class View(Struct, frozen=True):
    edition: int
    seat: Seat | None
    seats: int
    children: tuple[Square, ...]
    yard: tuple[Fallen, ...]
    collections: tuple[tuple[Leaf, ...], ...]
    in_bag: int
    discards: tuple[Wind, ...]
    hand_sizes: tuple[int, ...]
    queued_by: tuple[Seat, ...]
    turns: int
    gust: Gust | None
    hand: tuple[Wind, ...]
    queued: Wind | None
    """This seat's own face-down card."""
    mission: str | None
    over: bool
    missions: tuple[str, ...]
    """Everyone's, once the game is over."""

    @property
    def components(self) -> Components:
        return EDITIONS[self.edition]


def view_of(state: State, seat: Seat | None) -> View:
    return View(
        edition=state.edition,
        seat=seat,
        seats=state.seats,
        children=tuple(state.children),
        yard=tuple(state.yard),
        collections=tuple(map(tuple, state.collections)),
        in_bag=state.in_bag,
        discards=tuple(state.discards),
        hand_sizes=tuple(map(len, state.hands)),
        queued_by=tuple(state.queued),
        turns=state.turns,
        gust=state.gust,
        hand=() if seat is None else tuple(sorted(state.hands[seat])),
        queued=None if seat is None else state.queued.get(seat),
        mission=state.missions[seat] if seat is not None and state.missions else None,
        over=state.over,
        missions=tuple(state.missions) if state.over else (),
    )


def unseen_winds(view: View) -> list[Wind]:
    queued = [view.queued] if view.queued else []
    return unseen(view.components.winds, view.hand, view.discards, queued)


def imagine(view: View, rng: Random) -> State:
    deck = unseen_winds(view)
    rng.shuffle(deck)
    hands = [
        list(view.hand) if seat == view.seat else [deck.pop() for _ in range(size)]
        for seat, size in enumerate(view.hand_sizes)
    ]
    queued = {
        seat: view.queued if view.queued and seat == view.seat else deck.pop()
        for seat in view.queued_by
    }
    spare = [name for name in view.components.missions if name != view.mission]
    missions = list(view.missions) or rng.sample(spare, view.seats)
    if view.seat is not None and view.mission:
        missions[view.seat] = view.mission
    drawn = [leaf for _, leaf in view.yard] + [leaf for held in view.collections for leaf in held]
    return State(
        edition=view.edition,
        seats=view.seats,
        children=list(view.children),
        yard=list(view.yard),
        collections=[list(held) for held in view.collections],
        box=unseen(view.components.leaves, drawn),
        in_bag=view.in_bag,
        deck=deck,
        discards=list(view.discards),
        hands=hands,
        missions=missions if any(view.hand_sizes) else [],
        queued=queued,
        turns=view.turns,
        gust=view.gust,
    )
