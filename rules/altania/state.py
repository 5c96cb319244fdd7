"""The whole position, and the part of it that a seat may see."""

from collections.abc import Mapping
from copy import copy
from enum import Enum, StrEnum, auto
from random import Random
from typing import NamedTuple

from msgspec import Struct

from rules.altania.components import EDITIONS, Card, Components, Mecha, Tile, Weight
from rules.altania.units import Side, Unit
from rules.engine import Seat, Square, unseen

Path = tuple[Square, ...]
"""Every square of a move, from its start to its end."""
Rolls = tuple[tuple[int, ...], ...]
"""The faces rolled for, or against, each weapon."""


class Pile(NamedTuple):
    weight: Weight
    top: Mecha | None
    size: int
    """With the top card."""


class Trail(NamedTuple):
    side: Side
    path: Path


class Phase(StrEnum):
    """Mining and Repair need no decision, so a turn never rests in them."""

    MOVEMENT = "Movement"
    COMBAT = "Combat"
    PURCHASE = "Purchase"
    LANDING = "Landing"


class Turn(Struct):
    side: Side
    phase: Phase
    unmoved: tuple[int, ...] = ()
    chosen: int | None = None
    """The unit about to move."""
    overdrive: bool = False
    has_moved: bool = False
    hand_offered: bool = False
    """The mover has had the chance to play a card since the last draw or battle."""


class Step(Enum):
    ENGAGE = auto()
    BRACE = auto()
    FIRST_VOLLEY = auto()
    SECOND_VOLLEY = auto()
    ATTACKER_MAY_RETREAT = auto()
    DEFENDER_MAY_RETREAT = auto()


class Volley(Struct, frozen=True):
    side: Side
    attack: Rolls
    defence: Rolls
    health: int
    """The target's."""
    deflected: bool = False
    casualty: Mecha | None = None
    damage: int = 0
    """All that the unit had once this volley damaged it."""
    base_damage: int = 0
    """The same, if it damaged a Home Base."""

    @property
    def total(self) -> int:
        pairs = zip(self.attack, self.defence, strict=True)
        return sum(max(sum(fired) - sum(stopped), 0) for fired, stopped in pairs)

    @property
    def hits(self) -> bool:
        return self.total > self.health


class Battle(Struct):
    square: Square
    attacker: Side
    defender: Side
    step: Step = Step.ENGAGE
    round: int = 0
    ambush: bool = False
    overcharged: tuple[Side, ...] = ()
    volleys: tuple[Volley, ...] = ()
    planned: bool = False
    """The defender has been asked for a plan."""
    struck: Side | None = None
    """The side with a hit still to take."""
    hits_taken: tuple[Side, ...] = ()
    losses: tuple[tuple[Side, Mecha], ...] = ()

    @property
    def latest_volleys(self) -> tuple[Volley, ...]:
        """Those of the present round."""
        return self.volleys[-1:] if len(self.volleys) % 2 else self.volleys[-2:]

    def foe(self, side: Side) -> Side:
        return self.defender if side == self.attacker else self.attacker


class Resolve(StrEnum):
    """How long an attacker fights before being asked again."""

    ONE_ROUND = "Fight one round"
    UNTIL_DANGER = "Fight until a loss is near"
    TO_THE_END = "Fight to the end"


class Stance(StrEnum):
    """When a defender retreats. The values are also those of the standing order."""

    NEVER = "never"
    DANGER = "danger"
    ALWAYS = "always"


class Loss(StrEnum):
    """Which mecha a stack loses first. The values are also those of the standing order."""

    CHEAPEST = "cheapest"
    SLOWEST = "slowest"
    WEAKEST = "weakest"


class Plan(Struct, frozen=True):
    """All of a defender's answers for one battle."""

    stance: Stance
    loss: Loss
    cards: tuple[Card, ...]
    """Ambush and Overcharge are played at once, and Deflector to save a mecha or the base."""
    refuge: Square | None = None
    """Where it retreats to. A plan from before version 4 names none, and goes nearest to home."""


class Landing(Enum):
    """What brought the aliens."""

    EMPTY_PILES = auto()
    LONE_SURVIVOR = auto()
    ROUND_LIMIT = auto()


class Ending(StrEnum):
    ALIENS_DESTROYED = "aliens destroyed"
    BASES_DESTROYED = "bases destroyed"
    ALIEN_TURN_LIMIT = "limit of alien turns"


class State(Struct):
    edition: int
    seats: int
    tiles: dict[Square, Tile]
    units: dict[int, Unit]
    units_made: int
    kr: list[int]
    bases: dict[Seat, int]
    """The damage on each surviving Home Base."""
    fallen: list[Seat]
    """In the order of their falling."""
    piles: list[Pile]
    scrap: list[Mecha]
    upgrades: list[tuple[Card, ...]]
    """Each seat's revealed permanent cards."""
    discards: list[Card]
    round: int
    to_play: list[Side]
    """Who has yet to take a turn this round."""
    turn: Turn
    trails: list[Trail]
    """The moves and retreats of the last turn that had any."""
    battlefields: list[Square]
    """Where that turn's battles were fought."""

    decks: dict[Weight, list[Mecha]]
    """The cards beneath the tops of each deck's two piles."""
    alien_deck: list[Mecha]
    development_deck: list[Card]
    hands: list[list[Card]]
    lost_cards: list[Card]
    """The hands of eliminated players, which leave the game unseen."""
    resolve: Resolve = Resolve.ONE_ROUND
    """The attacker's, which the defender does not know."""
    plan: Plan | None = None
    """The defender's, which the attacker does not know. Without one, each question is put."""

    battle: Battle | None = None
    landing: Landing | None = None
    commander: Seat | None = None
    """Who runs the aliens: the last player eliminated while another base stood."""
    alien_turns: int = 0
    ending: Ending | None = None

    @property
    def components(self) -> Components:
        return EDITIONS[self.edition]

    @property
    def cards_left(self) -> int:
        return len(self.development_deck)


class View(Struct, frozen=True):
    edition: int
    seat: Seat | None
    seats: int
    tiles: Mapping[Square, Tile]
    units: Mapping[int, Unit]
    units_made: int
    kr: tuple[int, ...]
    bases: Mapping[Seat, int]
    fallen: tuple[Seat, ...]
    piles: tuple[Pile, ...]
    scrap: tuple[Mecha, ...]
    upgrades: tuple[tuple[Card, ...], ...]
    discards: tuple[Card, ...]
    round: int
    to_play: tuple[Side, ...]
    turn: Turn
    trails: tuple[Trail, ...]
    battlefields: tuple[Square, ...]
    battle: Battle | None
    landing: Landing | None
    commander: Seat | None
    alien_turns: int
    ending: Ending | None
    cards_left: int
    hand_sizes: tuple[int, ...]
    hand: tuple[Card, ...]
    resolve: Resolve | None
    """Known only to the attacker."""
    plan: Plan | None
    """Known only to the defender."""

    @property
    def components(self) -> Components:
        return EDITIONS[self.edition]


Position = State | View
"""Either will do for a question about public facts."""


def view_of(state: State, seat: Seat | None) -> View:
    attacking = state.battle is not None and state.battle.attacker == seat
    defending = state.battle is not None and state.battle.defender == seat
    return View(
        edition=state.edition,
        seat=seat,
        seats=state.seats,
        tiles=dict(state.tiles),
        units=dict(state.units),
        units_made=state.units_made,
        kr=tuple(state.kr),
        bases=dict(state.bases),
        fallen=tuple(state.fallen),
        piles=tuple(state.piles),
        scrap=tuple(state.scrap),
        upgrades=tuple(state.upgrades),
        discards=tuple(state.discards),
        round=state.round,
        to_play=tuple(state.to_play),
        turn=copy(state.turn),
        trails=tuple(state.trails),
        battlefields=tuple(state.battlefields),
        battle=copy(state.battle),
        landing=state.landing,
        commander=state.commander,
        alien_turns=state.alien_turns,
        ending=state.ending,
        cards_left=state.cards_left,
        hand_sizes=tuple(map(len, state.hands)),
        hand=() if seat is None else tuple(sorted(state.hands[seat])),
        resolve=state.resolve if attacking else None,
        plan=state.plan if defending else None,
    )


def imagine(view: View, rng: Random) -> State:
    components = view.components
    mechas_seen = [
        *view.scrap,
        *(mecha for unit in view.units.values() for mecha in unit.mechas),
        *(pile.top for pile in view.piles if pile.top),
    ]
    cards = unseen(components.development_deck, view.hand, view.discards, *view.upgrades)
    rng.shuffle(cards)
    hands = [
        list(view.hand) if seat == view.seat else [cards.pop() for _ in range(size)]
        for seat, size in enumerate(view.hand_sizes)
    ]
    return State(
        edition=view.edition,
        seats=view.seats,
        tiles=dict(view.tiles),
        units=dict(view.units),
        units_made=view.units_made,
        kr=list(view.kr),
        bases=dict(view.bases),
        fallen=list(view.fallen),
        piles=list(view.piles),
        scrap=list(view.scrap),
        upgrades=list(view.upgrades),
        discards=list(view.discards),
        round=view.round,
        to_play=list(view.to_play),
        turn=copy(view.turn),
        trails=list(view.trails),
        battlefields=list(view.battlefields),
        decks={
            weight: unseen(components.mecha_deck(weight, view.seats), mechas_seen)
            for weight in Weight
        },
        alien_deck=unseen(components.alien_deck, mechas_seen),
        development_deck=cards[: view.cards_left],
        hands=hands,
        lost_cards=cards[view.cards_left :],
        resolve=view.resolve or rng.choice(list(Resolve)),
        plan=view.plan,
        battle=copy(view.battle),
        landing=view.landing,
        commander=view.commander,
        alien_turns=view.alien_turns,
        ending=view.ending,
    )
