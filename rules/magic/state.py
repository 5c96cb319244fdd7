"""The whole position, and the part of it that a seat may see."""

from copy import copy
from random import Random
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules.engine import Seat, unseen
from rules.magic.components import (
    EDITIONS,
    ROUND_LIMIT,
    SPELLBOOKS,
    STARTING_GOLD,
    Components,
    Item,
    Mission,
    Monster,
    Path,
    Place,
    Spellbook,
)


class Wizard(Struct):
    """Every field is immutable, so a shallow copy shares nothing that can change."""

    place: Place = Place.ACADEMY
    retreat: Place | None = None
    """The only way out, while the monster that stopped this wizard lives."""
    gold: int = STARTING_GOLD
    spells: Spellbook = ()
    items: tuple[Item, ...] = ()
    cargo: tuple[Mission, ...] = ()
    shielded: bool = False
    dazed: bool = False
    """Lost a duel, and has yet to pay for it with a turn."""
    earned: int = 0
    spent: int = 0

    @property
    def misses_turn(self) -> bool:
        return self.dazed and Item.CHARM not in self.items


class Turn(Struct):
    """What lasts only while one wizard acts. As in `Wizard`, every field is immutable."""

    seat: Seat
    dice: tuple[int, ...]
    """The dice not yet spent, weakest first."""
    path: Path
    lucky: bool = False
    gale_loose: bool = False
    flying: bool = False
    boots_used: bool = False
    wounded: Place | None = None
    must_step: bool = False
    just_arrived: bool = False
    challenged: tuple[Seat, ...] = ()


class Trip(NamedTuple):
    seat: Seat
    path: Path


class Victory(NamedTuple):
    """A duel whose winner has yet to steal."""

    winner: Seat
    loser: Seat


class State(Struct):
    edition: int
    wizards: list[Wizard]
    by_age: tuple[Seat, ...]
    """Youngest first. Empty under the house rule, which draws lots."""
    sealed: dict[Seat, Spellbook]
    """Starting spells, until everyone has chosen."""
    monsters: dict[Place, Monster]
    monster_deck: list[Monster]
    slain: list[Monster]
    missions: list[Mission | None]
    """The face-up missions. Each keeps its position until it is completed."""
    mission_box: list[Mission]
    """Every mission not yet drawn. The deck is an unknown `missions_to_come` of these."""
    missions_to_come: int
    completed: list[Mission]
    round: int = 0
    winds: tuple[int, ...] = ()
    chooser: Seat | None = None
    """The poorest wizard, while the round waits for them to name who starts."""
    queue: tuple[Seat, ...] = ()
    """Who has yet to start a turn in this round."""
    turn: Turn | None = None
    victory: Victory | None = None
    last_trip: Trip | None = None
    over: bool = False

    @property
    def components(self) -> Components:
        return EDITIONS[self.edition]

    @property
    def acting(self) -> tuple[Wizard, Turn]:
        assert self.turn is not None
        return self.wizards[self.turn.seat], self.turn


class View(Struct, frozen=True):
    edition: int
    seat: Seat | None
    wizards: tuple[Wizard, ...]
    by_age: tuple[Seat, ...]
    sealed_by: tuple[Seat, ...]
    sealed: Spellbook
    """This seat's own starting spells, until everyone's are shown."""
    monsters: dict[Place, Monster]
    slain: tuple[Monster, ...]
    missions: tuple[Mission | None, ...]
    missions_to_come: int
    completed: tuple[Mission, ...]
    round: int
    winds: tuple[int, ...]
    chooser: Seat | None
    queue: tuple[Seat, ...]
    turn: Turn | None
    victory: Victory | None
    last_trip: Trip | None
    over: bool

    @property
    def components(self) -> Components:
        return EDITIONS[self.edition]

    @property
    def latest_trip(self) -> Trip | None:
        """The turn's travels so far, or until there are any, the last wizard's."""
        if self.turn and len(self.turn.path) > 1:
            return Trip(self.turn.seat, self.turn.path)
        return self.last_trip

    @property
    def last_round(self) -> bool:
        return is_last_round(self)

    @property
    def acting(self) -> tuple[Wizard, Turn]:
        assert self.turn is not None
        return self.wizards[self.turn.seat], self.turn


def is_last_round(position: State | View) -> bool:
    return missions_to_end(position) <= 0 or position.round == ROUND_LIMIT


def missions_to_end(position: State | View) -> int:
    """How many more must be completed before one cannot be replaced."""
    return position.missions_to_come + 1 - position.missions.count(None)


def has_turn_to_come(position: State | View, seat: Seat) -> bool:
    return position.chooser is not None or seat in position.queue or not is_last_round(position)


def will_miss_turn(position: State | View, seat: Seat) -> bool:
    return position.wizards[seat].misses_turn and has_turn_to_come(position, seat)


def fork(state: State) -> State:
    """A copy of all that a turn can change, many times quicker than saving and loading."""
    forked = replace(state)
    forked.wizards = list(map(replace, state.wizards))
    forked.turn = copy(state.turn)
    forked.monsters = state.monsters.copy()
    forked.missions = state.missions.copy()
    forked.slain, forked.completed = state.slain.copy(), state.completed.copy()
    return forked


def view_of(state: State, seat: Seat | None) -> View:
    return View(
        edition=state.edition,
        seat=seat,
        wizards=tuple(map(replace, state.wizards)),
        by_age=state.by_age,
        sealed_by=tuple(sorted(state.sealed)),
        sealed=() if seat is None else state.sealed.get(seat, ()),
        monsters=dict(state.monsters),
        slain=tuple(state.slain),
        missions=tuple(state.missions),
        missions_to_come=state.missions_to_come,
        completed=tuple(state.completed),
        round=state.round,
        winds=state.winds,
        chooser=state.chooser,
        queue=state.queue,
        turn=copy(state.turn),
        victory=state.victory,
        last_trip=state.last_trip,
        over=state.over,
    )


def imagine(view: View, rng: Random) -> State:
    components = view.components
    return State(
        edition=view.edition,
        wizards=list(map(replace, view.wizards)),
        by_age=view.by_age,
        sealed={
            seat: view.sealed if seat == view.seat else rng.choice(SPELLBOOKS)
            for seat in view.sealed_by
        },
        monsters=dict(view.monsters),
        monster_deck=unseen(components.monsters, view.monsters.values(), view.slain),
        slain=list(view.slain),
        missions=list(view.missions),
        mission_box=unseen(components.missions, filter(None, view.missions), view.completed),
        missions_to_come=view.missions_to_come,
        completed=list(view.completed),
        round=view.round,
        winds=view.winds,
        chooser=view.chooser,
        queue=view.queue,
        turn=copy(view.turn),
        victory=view.victory,
        last_trip=view.last_trip,
        over=view.over,
    )
