"""The map, spells, items, monsters and missions."""

from enum import StrEnum
from functools import cached_property
from itertools import combinations, pairwise
from typing import NamedTuple

from msgspec import Struct

WIND_DICE = 3
STARTING_GOLD = 1
PRICE = 1
OPEN_MISSIONS = 3
MISSIONS_PER_SEAT = 3
DUEL_MARGIN = 2
ROUND_LIMIT = 40


class Place(StrEnum):
    ACADEMY = "Academy"
    MEADOW = "Meadow"
    FOREST = "Forest"
    MARKETPLACE = "Marketplace"
    BRIDGE = "Bridge"
    FARM = "Farm"
    SWAMP = "Swamp"
    MILL = "Mill"
    PASS = "Pass"
    TOWER = "Tower"
    MOOR = "Moor"
    RUINS = "Ruins"
    CLIFFS = "Cliffs"
    HARBOUR = "Harbour"
    DUNES = "Dunes"
    OASIS = "Oasis"
    DELTA = "Delta"
    TEMPLE = "Temple"
    HEATH = "Heath"
    CAVE = "Cave"
    GLACIER = "Glacier"
    MINE = "Mine"
    QUARRY = "Quarry"
    CASTLE = "Castle"
    LAKE = "Lake"


Path = tuple[Place, ...]
"""Neighbouring places, from the first to the last."""


class Spell(StrEnum):
    """The spells that must be learned. Every wizard can Teleport."""

    DARK = "Dark"
    FIRE = "Fire"
    LIFE = "Life"
    FLY = "Fly"
    SHIELD = "Shield"
    LUCK = "Luck"


class Item(StrEnum):
    BOOTS = "Swift Boots"
    ONYX = "Onyx Focus"
    RUBY = "Ruby Focus"
    EMERALD = "Emerald Focus"
    STAFF = "Duelling Staff"
    CHARM = "Waking Charm"
    GALE = "Bottled Gale"


Ware = Spell | Item
Spellbook = tuple[Spell, ...]

SCHOOLS = (Spell.DARK, Spell.FIRE, Spell.LIFE)
SPELLBOOKS = tuple(pair for pair in combinations(Spell, 2) if set(pair) & set(SCHOOLS))
"""The pairs that a wizard may start with."""
FOCUS = {Spell.DARK: Item.ONYX, Spell.FIRE: Item.RUBY, Spell.LIFE: Item.EMERALD}
COST = {Spell.FLY: 5, Spell.SHIELD: 4, Spell.LUCK: 4}
SPELL_BONUSES: dict[Ware, int] = {Spell.LUCK: 1, Spell.SHIELD: 1}


class Monster(NamedTuple):
    name: str
    defences: tuple[int, int, int]
    """Against Dark, Fire and Life."""
    tough: bool = False
    """It takes two hits in one turn."""

    def __str__(self) -> str:
        name = f"tough {self.name}" if self.tough else self.name
        return f"{name} {'/'.join(map(str, self.defences))}"

    def defence(self, school: Spell) -> int:
        return self.defences[SCHOOLS.index(school)]


class Mission(NamedTuple):
    """A delivery, a hunt, which has no cargo, or a trophy, which is a hunt and then a delivery."""

    origin: Place
    destination: Place | None
    cargo: str
    gold: int

    def text(self, needs_kill: bool) -> str:
        if self.destination is None:
            task = f"slay the monster at the {self.origin}"
        elif needs_kill:
            task = f"slay at the {self.origin} and take the {self.cargo} to the {self.destination}"
        else:
            task = f"carry the {self.cargo} from the {self.origin} to the {self.destination}"
        return f"{task} ({self.gold} gold)"


class Components(Struct, frozen=True, eq=False, dict=True):
    """What the designer left to us. It hashes by identity, which makes it a quick cache key."""

    highways: tuple[Path, ...]
    """Each place on one has a road to the next."""
    encounters: tuple[Place, ...]
    monsters: tuple[Monster, ...]
    missions: tuple[Mission, ...]
    item_copies: int
    item_bonuses: dict[Ware, int]

    @cached_property
    def roads(self) -> tuple[tuple[Place, Place], ...]:
        return tuple(road for highway in self.highways for road in pairwise(highway))

    @cached_property
    def places(self) -> tuple[Place, ...]:
        return tuple(place for place in Place if any(place in road for road in self.roads))

    @cached_property
    def neighbours(self) -> dict[Place, tuple[Place, ...]]:
        return {
            place: tuple(
                end for road in self.roads if place in road for end in road if end != place
            )
            for place in self.places
        }

    @cached_property
    def bonuses(self) -> dict[Ware, int]:
        return SPELL_BONUSES | self.item_bonuses

    @cached_property
    def effects(self) -> dict[Ware, str]:
        bonus = self.bonuses
        return {
            **{school: f"Beats a monster's {school} defence" for school in SCHOOLS},
            Spell.FLY: "Pass monsters this turn",
            Spell.SHIELD: f"+{bonus[Spell.SHIELD]} in duels this round",
            Spell.LUCK: f"+{bonus[Spell.LUCK]} to your next spell",
            Item.BOOTS: f"+{bonus[Item.BOOTS]} to one Teleport a turn",
            **{focus: f"+{bonus[focus]} to {school} magic" for school, focus in FOCUS.items()},
            Item.STAFF: f"+{bonus[Item.STAFF]} in every duel",
            Item.CHARM: "Saves one lost turn",
            Item.GALE: f"+{bonus[Item.GALE]} to one spell, once",
        }

    def bonus(self, aids: tuple[Ware, ...]) -> int:
        """What these add to a die between them."""
        return sum(map(self.bonuses.__getitem__, aids)) if aids else 0

    def needs_kill(self, mission: Mission) -> bool:
        return mission.origin in self.encounters


def _places(names: str) -> tuple[Place, ...]:
    return tuple(map(Place, names.split()))


EDITIONS = {
    1: Components(
        highways=(
            _places(
                "Tower Moor Ruins Cliffs Harbour Dunes Oasis Delta "
                "Temple Heath Cave Glacier Mine Quarry Castle Lake Tower"
            ),
            _places("Academy Meadow Forest Tower"),
            _places("Academy Marketplace Bridge Harbour"),
            _places("Academy Farm Swamp Temple"),
            _places("Academy Mill Pass Mine"),
        ),
        encounters=_places("Forest Bridge Swamp Pass Ruins Cave"),
        monsters=(
            Monster("Bandit", (2, 3, 4)),
            Monster("Wolf", (4, 2, 3)),
            Monster("Skeleton", (3, 4, 2)),
            Monster("Griffin", (3, 5, 6)),
            Monster("Troll", (6, 3, 5)),
            Monster("Wraith", (5, 6, 3)),
            Monster("Goblin", (3, 3, 3)),
            Monster("Ogre", (4, 4, 4)),
            Monster("Golem", (5, 5, 5)),
            Monster("Hydra", (3, 4, 5), tough=True),
            Monster("Treant", (5, 3, 4), tough=True),
            Monster("Lich", (4, 5, 3), tough=True),
        ),
        missions=(
            # Deliveries
            Mission(Place.TOWER, Place.TEMPLE, "star chart", 3),
            Mission(Place.HARBOUR, Place.MINE, "lamp oil", 3),
            Mission(Place.TEMPLE, Place.CASTLE, "holy relic", 3),
            Mission(Place.MINE, Place.OASIS, "silver", 3),
            Mission(Place.CASTLE, Place.HARBOUR, "royal seal", 3),
            Mission(Place.OASIS, Place.TOWER, "spices", 3),
            Mission(Place.MARKETPLACE, Place.CASTLE, "silk", 2),
            Mission(Place.FARM, Place.TOWER, "cheese", 2),
            Mission(Place.MILL, Place.HARBOUR, "flour", 2),
            Mission(Place.MEADOW, Place.OASIS, "honey", 2),
            Mission(Place.LAKE, Place.ACADEMY, "pearl", 2),
            Mission(Place.GLACIER, Place.MARKETPLACE, "blue ice", 2),
            # Hunts
            *(
                Mission(lair, None, "", 2)
                for lair in _places("Forest Bridge Swamp Pass Ruins Cave")
            ),
            # Trophies
            Mission(Place.FOREST, Place.TEMPLE, "pelt", 3),
            Mission(Place.BRIDGE, Place.MINE, "toll chest", 3),
            Mission(Place.SWAMP, Place.CASTLE, "fang", 3),
            Mission(Place.PASS, Place.OASIS, "horn", 3),
            Mission(Place.RUINS, Place.ACADEMY, "skull", 3),
            Mission(Place.CAVE, Place.MARKETPLACE, "claw", 3),
        ),
        item_copies=2,
        item_bonuses={
            Item.BOOTS: 1,
            Item.ONYX: 1,
            Item.RUBY: 1,
            Item.EMERALD: 1,
            Item.STAFF: 1,
            Item.GALE: 2,
        },
    ),
}
