"""The whole position, and the part of it that a seat may see."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random
from typing import NamedTuple

from msgspec import Struct

from rules.ballo.components import DECK, EDITIONS, JOKER, Components, Rank, Tent
from rules.engine import Seat, unseen


class Ending(StrEnum):
    BANKRUPTCY = "Joker bankrupt"
    SHOWDOWN_LOST = "showdown lost"
    SHOWDOWN_WON = "showdown won"
    ALL_OUT = "all clowns out"

    @property
    def joker_wins(self) -> bool:
        return self in (Ending.SHOWDOWN_WON, Ending.ALL_OUT)


class LastMove(NamedTuple):
    """The cards that moved last: into a tent, or from tents onto a stack in the Big Top."""

    seat: Seat
    tents: tuple[Tent, ...]
    stack: int | None = None


class State(Struct):
    edition: int
    fair_fight: bool
    tent_dice: tuple[int, ...]
    big_top_dice: list[int]
    car: list[Rank]
    hands: dict[Seat, Rank]
    tents: list[list[Rank]]
    big_top: list[list[Rank]]
    """It has no stacks until the Joker emerges."""
    chips: list[int]
    out: list[Seat]
    trip: int = 0
    turn: Seat = JOKER
    veiled: tuple[Tent, ...] = ()
    """Tents whose next card must not show yet, because the build is still to be confirmed."""
    last_move: LastMove | None = None
    ending: Ending | None = None

    @property
    def components(self) -> Components:
        return EDITIONS[self.edition]

    @property
    def clowns(self) -> range:
        return range(JOKER + 1, len(self.chips))


class Memory(NamedTuple):
    """Every card that was laid face up. It is for the computer: never list or draw it."""

    tents: tuple[tuple[Rank, ...], ...]
    big_top: tuple[tuple[Rank, ...], ...]


class View(Struct, frozen=True):
    edition: int
    seat: Seat | None
    fair_fight: bool
    tent_dice: tuple[int, ...]
    big_top_dice: tuple[int, ...]
    in_car: int
    holders: tuple[Seat, ...]
    card: Rank | None
    """This seat's own."""
    tent_tops: tuple[Rank | None, ...]
    tent_heights: tuple[int, ...]
    stack_tops: tuple[Rank, ...]
    chips: tuple[int, ...]
    out: tuple[Seat, ...]
    trip: int
    turn: Seat
    last_move: LastMove | None
    ending: Ending | None
    memory: Memory

    @property
    def components(self) -> Components:
        return EDITIONS[self.edition]


def tops(tents: Sequence[Sequence[Rank]]) -> list[Rank | None]:
    return [cards[-1] if cards else None for cards in tents]


def clowns_total(chips: Sequence[int]) -> int:
    return sum(chips) - chips[JOKER]


def joker_is_ahead(chips: Sequence[int]) -> bool:
    return chips[JOKER] > clowns_total(chips)


def view_of(state: State, seat: Seat | None) -> View:
    return View(
        edition=state.edition,
        seat=seat,
        fair_fight=state.fair_fight,
        tent_dice=state.tent_dice,
        big_top_dice=tuple(state.big_top_dice),
        in_car=len(state.car),
        holders=tuple(state.hands),
        card=None if seat is None else state.hands.get(seat),
        tent_tops=tuple(
            None if tent in state.veiled else top for tent, top in enumerate(tops(state.tents))
        ),
        tent_heights=tuple(map(len, state.tents)),
        stack_tops=tuple(stack[-1] for stack in state.big_top),
        chips=tuple(state.chips),
        out=tuple(state.out),
        trip=state.trip,
        turn=state.turn,
        last_move=state.last_move,
        ending=state.ending,
        memory=Memory(tuple(map(tuple, state.tents)), tuple(map(tuple, state.big_top))),
    )


def imagine(view: View, rng: Random) -> State:
    car = unseen(DECK, *view.memory.tents, *view.memory.big_top, [view.card] if view.card else [])
    rng.shuffle(car)
    hands = {
        seat: view.card if view.card and seat == view.seat else car.pop() for seat in view.holders
    }
    return State(
        edition=view.edition,
        fair_fight=view.fair_fight,
        tent_dice=view.tent_dice,
        big_top_dice=list(view.big_top_dice),
        car=car,
        hands=hands,
        tents=[list(cards) for cards in view.memory.tents],
        big_top=[list(cards) for cards in view.memory.big_top],
        chips=list(view.chips),
        out=list(view.out),
        trip=view.trip,
        turn=view.turn,
        last_move=view.last_move,
        ending=view.ending,
    )
