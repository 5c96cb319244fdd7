"""What stands on the table, and the records of a turn and a battle in progress."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from msgspec import Struct

from rules.altania.components import Mecha, Weight
from rules.engine.squares import Square

Side = int
"""A seat, or `ALIENS`."""
ALIENS: Side = 8

Path = tuple[Square, ...]
"""Every square of a move, from its start to its end."""
Rolls = tuple[tuple[int, ...], ...]
"""The faces rolled for, or against, each weapon."""


class Unit(Struct, frozen=True):
    """A lone mecha or a Super-Mecha."""

    id: int
    side: Side
    square: Square
    mechas: tuple[Mecha, ...]
    damage: int = 0
    new: bool = False
    """Bought since its owner last moved, so it has yet to join the garrison."""
    roams: bool = False
    """The alien stack that landed in the centre."""

    @property
    def name(self) -> str:
        return self.mechas[0].name if len(self.mechas) == 1 else f"stack of {len(self.mechas)}"

    @property
    def speed(self) -> int:
        """The most common move score, with ties going to the slower."""
        moves = sorted(mecha.move for mecha in self.mechas)
        return max(moves, key=moves.count)

    @property
    def hits_left(self) -> int:
        """Each mecha is good for one damage token, and for one hit more."""
        return 2 * len(self.mechas) - self.damage

    @property
    def near_loss(self) -> bool:
        """Whether the next hit destroys a mecha."""
        return self.damage == len(self.mechas)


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
    """This round's."""
    struck: Side | None = None
    """The side with a hit still to take."""
    hits_taken: tuple[Side, ...] = ()
    losses: tuple[tuple[Side, Mecha], ...] = ()

    def foe(self, side: Side) -> Side:
        return self.defender if side == self.attacker else self.attacker


class Resolve(StrEnum):
    """How long an attacker fights before being asked again."""

    ONE_ROUND = "Fight one round"
    UNTIL_DANGER = "Fight until a loss is near"
    TO_THE_END = "Fight to the end"


class Landing(Enum):
    """What brought the aliens."""

    EMPTY_PILES = auto()
    LONE_SURVIVOR = auto()
    ROUND_LIMIT = auto()


class Ending(StrEnum):
    ALIENS_DESTROYED = "aliens destroyed"
    BASES_DESTROYED = "bases destroyed"
    ALIEN_TURN_LIMIT = "limit of alien turns"
