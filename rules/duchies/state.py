"""The whole position, and the part of it that a seat may see."""

from enum import Enum, auto
from random import Random

from msgspec import Struct

from rules.duchies.components import (
    ARMY,
    SOLDIERS,
    SPACES,
    Orders,
    Seats,
    Space,
    Spaces,
    soldiers_needed,
)
from rules.duchies.spreads import spreads
from rules.engine import Seat


class Phase(Enum):
    ORDERS = auto()
    TIE = auto()
    VOTE = auto()
    OVER = auto()


class Dice(Struct, frozen=True):
    army: int
    war: int


class Reveal(Struct, frozen=True):
    """The latest orders to be shown, and what the army has made of them so far."""

    round: int
    needed: int
    orders: tuple[Orders, ...]
    action: Space | None = None
    votes: Seats = ()
    """The candidate of every vote, once they are counted."""
    conqueror: Seat | None = None

    @property
    def army(self) -> Spaces:
        soldiers = [space for orders in self.orders for space in orders.spaces]
        return tuple(space for space in ARMY for _ in range(soldiers.count(space)))

    @property
    def members(self) -> Seats:
        """The seats with a soldier in the army."""
        return tuple(seat for seat, orders in enumerate(self.orders) if orders.army)

    def army_after(self, seat: Seat, switched: Spaces) -> Spaces:
        """The army if the seat's soldiers stood on these spaces instead."""
        others = (orders.army for each, orders in enumerate(self.orders) if each != seat)
        return tuple(sorted(sum(others, switched), key=ARMY.index))


class Duchy(Struct, frozen=True):
    gold: int = 0
    lands: int = 0
    gold_gained: int = 0
    """Since the latest reveal, gifts aside."""
    lands_gained: int = 0

    def gaining(self, gold: int = 0, lands: int = 0) -> "Duchy":
        return Duchy(
            self.gold + gold, self.lands + lands, self.gold_gained + gold, self.lands_gained + lands
        )


class State(Struct):
    last_war: int
    """The game ends when this many wars have appeared."""
    shared_loot: bool
    duchies: list[Duchy]
    dice: Dice
    round: int = 1
    phase: Phase = Phase.ORDERS
    wars_seen: int = 0
    wars: list[int] = []
    """The round in which each active war appeared, oldest first."""
    plans: dict[Seat, Spaces] = {}
    """Orders whose thieves have no victims yet."""
    sealed: dict[Seat, Orders] = {}
    reveal: Reveal | None = None
    to_switch: list[Seat] = []
    """Who has yet to speak in the tie loop."""
    ballots: dict[Seat, Seats] = {}

    @property
    def seats(self) -> int:
        return len(self.duchies)

    def gain(self, seat: Seat, gold: int = 0, lands: int = 0) -> None:
        self.duchies[seat] = self.duchies[seat].gaining(gold, lands)


class View(Struct, frozen=True):
    seat: Seat | None
    last_war: int
    shared_loot: bool
    duchies: tuple[Duchy, ...]
    dice: Dice
    round: int
    phase: Phase
    wars_seen: int
    wars: tuple[int, ...]
    reveal: Reveal | None
    to_switch: Seats
    submitted: Seats
    """Who has sealed orders or, during a vote, a ballot."""
    plan: Spaces
    sealed: Orders | None
    ballot: Seats

    @property
    def seats(self) -> int:
        return len(self.duchies)

    @property
    def own_orders(self) -> Orders | None:
        return Orders(self.plan) if self.plan else self.sealed

    @property
    def awaited(self) -> Seats:
        match self.phase:
            case Phase.ORDERS:
                return tuple(seat for seat in range(self.seats) if seat not in self.submitted)
            case Phase.VOTE:
                return tuple(seat for seat in revealed(self).members if seat not in self.submitted)
            case _:
                return self.to_switch[:1]


def needed(position: State | View) -> int:
    """The soldiers that the army needs this round."""
    return soldiers_needed(position.dice.army, position.seats)


def roller(position: State | View) -> Seat:
    return (position.round - 1) % position.seats


def rivals(position: State | View, seat: Seat) -> Seats:
    return tuple(each for each in range(position.seats) if each != seat)


def old_wars(position: State | View) -> int:
    """The active wars from earlier rounds. Only these hurt."""
    return sum(appeared < position.round for appeared in position.wars)


def revealed(position: State | View) -> Reveal:
    assert position.reveal is not None, "no orders have been revealed yet"
    return position.reveal


def view_of(state: State, seat: Seat | None) -> View:
    return View(
        seat=seat,
        last_war=state.last_war,
        shared_loot=state.shared_loot,
        duchies=tuple(state.duchies),
        dice=state.dice,
        round=state.round,
        phase=state.phase,
        wars_seen=state.wars_seen,
        wars=tuple(state.wars),
        reveal=state.reveal,
        to_switch=tuple(state.to_switch),
        submitted=tuple(sorted([*state.sealed, *state.ballots])),
        plan=() if seat is None else state.plans.get(seat, ()),
        sealed=None if seat is None else state.sealed.get(seat),
        ballot=() if seat is None else state.ballots.get(seat, ()),
    )


def imagine(view: View, rng: Random) -> State:
    def orders(seat: Seat) -> Orders:
        if seat == view.seat and view.sealed:
            return view.sealed
        spaces = rng.choice(spreads(SPACES, SOLDIERS))
        return Orders(spaces, rng.choice(spreads(rivals(view, seat), spaces.count(Space.STEAL))))

    def ballot(seat: Seat) -> Seats:
        if seat == view.seat:
            return view.ballot
        reveal = revealed(view)
        return rng.choice(spreads(reveal.members, len(reveal.orders[seat].army)))

    voting = view.phase is Phase.VOTE
    return State(
        last_war=view.last_war,
        shared_loot=view.shared_loot,
        duchies=list(view.duchies),
        dice=view.dice,
        round=view.round,
        phase=view.phase,
        wars_seen=view.wars_seen,
        wars=list(view.wars),
        plans={view.seat: view.plan} if view.seat is not None and view.plan else {},
        sealed={} if voting else {seat: orders(seat) for seat in view.submitted},
        reveal=view.reveal,
        to_switch=list(view.to_switch),
        ballots={seat: ballot(seat) for seat in view.submitted} if voting else {},
    )
