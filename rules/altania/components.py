"""The city blocks, mechas, aliens and development cards, and every number that tunes them."""

from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache
from itertools import cycle, islice
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules.engine import Square, all_squares

CITY_SIZE = 7
CITY = all_squares(CITY_SIZE)
CENTRE = Square.named("d4")

STACK_LIMIT = 5
FACTORY_REPAIR = 1
HOME_REPAIR = 2
EMPTY_PILES_FOR_LANDING = 2
RAIDING_STACK = 3
ROAMING_STACK = 5

ROUND_LIMIT = 15
ALIEN_TURN_LIMIT = 15
BATTLE_ROUND_LIMIT = 15


class Tile(StrEnum):
    GIANT = "giant meteoroid"
    BASE = "Home Base"
    FACTORY = "factory"
    LAB = "lab"
    METEOROID = "small meteoroid"
    ABANDONED = "abandoned block"


class Weapon(NamedTuple):
    letter: str
    name: str
    die: int
    defence: str
    defence_die: int


WEAPONS = (
    Weapon("L", "laser", 6, "shield", 4),
    Weapon("S", "slug", 8, "armour", 6),
    Weapon("M", "missile", 10, "point-defence", 8),
)

Dice = tuple[int, ...]
"""How many dice of, or against, each of `WEAPONS`."""


@lru_cache(maxsize=4096)
def dice(letters: str) -> Dice:
    return tuple(letters.count(weapon.letter) for weapon in WEAPONS)


class Mecha(NamedTuple):
    name: str
    price: int
    health: int
    move: int
    weapons: str
    """A letter for each die."""
    defences: str
    """For each die, the letter of the weapon that it stops."""

    @property
    def is_alien(self) -> bool:
        """Only aliens have no price."""
        return self.price == 0


class Weight(StrEnum):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"


PILES_A_DECK = 2


BASE_HITS = 4


class Card(StrEnum):
    SUPER_DUPER = "Super-Duper-Mecha"
    BOUNTY = "Bounty"
    REFINERY = "Refinery"
    FIELD_CREW = "Field Crew"
    BASTION = "Bastion"
    AMBUSH = "Ambush"
    OVERDRIVE = "Overdrive"
    OVERCHARGE = "Overcharge"
    PATCH = "Patch"
    DEFLECTOR = "Deflector"


PERMANENT = (Card.SUPER_DUPER, Card.BOUNTY, Card.REFINERY, Card.FIELD_CREW, Card.BASTION)
SUPER_DUPER_LIMIT = 6
BOUNTY_KR = 3
REFINERY_KR = 1
FIELD_REPAIR = 1
BASTION_WEAPONS = "M"
OVERDRIVE_MOVE = 2
OVERCHARGE_WEAPONS = "L"
PATCH_REPAIR = 2

EFFECTS = {
    Card.SUPER_DUPER: f"stacks may hold {SUPER_DUPER_LIMIT} mechas",
    Card.BOUNTY: f"{BOUNTY_KR} Kr for each enemy mecha destroyed",
    Card.REFINERY: f"the Home Base mines {REFINERY_KR} Kr more",
    Card.FIELD_CREW: f"units repair {FIELD_REPAIR} damage anywhere",
    Card.BASTION: "the Home Base gains a missile",
    Card.AMBUSH: "the defender fires first for a battle",
    Card.OVERDRIVE: f"one unit moves {OVERDRIVE_MOVE} squares farther",
    Card.OVERCHARGE: "one more laser for a battle",
    Card.PATCH: f"removes up to {PATCH_REPAIR} damage",
    Card.DEFLECTOR: "cancels one hit",
}


class Components(Struct, frozen=True, kw_only=True):
    """What the designer left for us to supply."""

    homes: tuple[Square, ...]
    """By seat."""
    starting_kr: Mapping[int, tuple[int, ...]]
    """By number of seats, then by seat. It makes up for playing late and for close neighbours."""
    blocks: Mapping[Tile, int]
    """All but the giant meteoroid. One factory for each seat becomes its Home Base."""
    yields: Mapping[Tile, int]
    base_health: int
    base_weapons: str
    base_defences: str
    mechas: Mapping[Weight, tuple[Mecha, ...]]
    """A deck repeats its kinds, in this order, until its piles are full."""
    pile_sizes: Mapping[Weight, tuple[float, int]]
    """A pile's cards: so many for each seat, rounded down in all, and so many more."""
    alien_deck: tuple[Mecha, ...]
    development_deck: tuple[Card, ...]
    card_price: int

    def pile_size(self, weight: Weight, seats: int) -> int:
        for_each_seat, more = self.pile_sizes[weight]
        return int(for_each_seat * seats) + more

    def mecha_deck(self, weight: Weight, seats: int) -> list[Mecha]:
        cards = PILES_A_DECK * self.pile_size(weight, seats)
        return list(islice(cycle(self.mechas[weight]), cards))


FIRST_EDITION = 1
"""Its tables also keep two older rulings: aliens land in seat order, and then take no commander."""

EDITIONS = {
    FIRST_EDITION: Components(
        homes=tuple(map(Square.named, ("a1", "g7", "a7", "g1", "a4", "g4", "d1", "d7"))),
        starting_kr={
            2: (8, 8),
            3: (8, 8, 12),
            4: (8, 8, 9, 9),
            5: (9, 8, 10, 9, 13),
            6: (9, 8, 9, 8, 13, 12),
            7: (9, 7, 8, 10, 14, 14, 13),
            8: (9, 8, 9, 9, 14, 13, 14, 8),
        },
        blocks={Tile.FACTORY: 16, Tile.LAB: 12, Tile.METEOROID: 12, Tile.ABANDONED: 8},
        yields={
            Tile.GIANT: 5,
            Tile.BASE: 3,
            Tile.FACTORY: 3,
            Tile.LAB: 2,
            Tile.METEOROID: 1,
            Tile.ABANDONED: 0,
        },
        base_health=7,
        base_weapons="LS",
        base_defences="LSM",
        mechas={
            Weight.LIGHT: (
                Mecha("Wasp", 4, 2, 3, "L", ""),
                Mecha("Terrier", 5, 2, 2, "S", ""),
                Mecha("Dart", 6, 2, 2, "M", ""),
                Mecha("Mule", 4, 3, 3, "", "S"),
                Mecha("Firefly", 5, 2, 3, "L", "L"),
                Mecha("Badger", 6, 3, 2, "S", "S"),
            ),
            Weight.MEDIUM: (
                Mecha("Lancer", 9, 4, 3, "LL", "L"),
                Mecha("Brawler", 10, 5, 2, "SS", "S"),
                Mecha("Archer", 12, 4, 2, "MM", "M"),
                Mecha("Jackal", 9, 4, 3, "LS", "S"),
                Mecha("Warden", 10, 5, 2, "LM", "L"),
                Mecha("Raider", 11, 5, 2, "SM", "M"),
            ),
            Weight.HEAVY: (
                Mecha("Sunfire", 15, 6, 2, "LLLL", "LM"),
                Mecha("Anvil", 15, 7, 2, "SSS", "LS"),
                Mecha("Mortar", 17, 7, 1, "MMM", "SM"),
                Mecha("Hydra", 16, 7, 2, "LSM", "LS"),
                Mecha("Titan", 20, 8, 1, "LSSM", "LSM"),
                Mecha("Kraken", 20, 8, 1, "LSMM", "LSM"),
            ),
        },
        pile_sizes={Weight.LIGHT: (2, 5), Weight.MEDIUM: (1, 2), Weight.HEAVY: (1, 2)},
        alien_deck=(
            Mecha("Glare", 0, 9, 2, "LLLL", "L"),
            Mecha("Crusher", 0, 9, 2, "SSS", "S"),
            Mecha("Swarm", 0, 9, 2, "LMM", "M"),
            Mecha("Horror", 0, 9, 2, "LSM", ""),
        )
        * 8,
        development_deck=tuple(Card) * 2,
        card_price=4,
    ),
}
EDITIONS[2] = replace(
    EDITIONS[FIRST_EDITION],
    starting_kr={
        2: (15, 16),
        3: (15, 15, 20),
        4: (15, 14, 17, 18),
        5: (15, 10, 16, 12, 22),
        6: (11, 10, 13, 12, 20, 19),
        7: (13, 8, 10, 13, 17, 17, 20),
        8: (11, 9, 10, 10, 16, 15, 17, 17),
    },
    pile_sizes={Weight.LIGHT: (1.5, 5), Weight.MEDIUM: (1, 1), Weight.HEAVY: (1, 2)},
    alien_deck=(
        Mecha("Glare", 0, 7, 4, "LLL", "L"),
        Mecha("Crusher", 0, 7, 4, "SSS", "S"),
        Mecha("Swarm", 0, 7, 4, "LM", "M"),
        Mecha("Horror", 0, 7, 4, "SM", ""),
    )
    * 8,
)
