"""The six spaces, a duchy's orders, and what the dice mean."""

from enum import StrEnum
from typing import NamedTuple

from rules.engine import Seat

SOLDIERS = 3
DIE_SIDES = 6
WAR_FACES = (5, 6)
PILLAGE_GOLD = 2
USUAL_WARS = 4
WAR_COUNTS = range(2, 11)


class Space(StrEnum):
    FARM = "Farm"
    STEAL = "Steal"
    GUARD = "Guard"
    PILLAGE = "Pillage"
    WAR = "War"
    CONQUER = "Conquer"


SPACES = tuple(Space)
ARMY = (Space.PILLAGE, Space.WAR, Space.CONQUER)

Spaces = tuple[Space, ...]
"""One space for each soldier, in the order of the card."""
Seats = tuple[Seat, ...]


class Orders(NamedTuple):
    spaces: Spaces
    victims: Seats = ()
    """One for each soldier on Steal."""

    @property
    def army(self) -> Spaces:
        return tuple(space for space in self.spaces if space in ARMY)

    def with_army(self, army: Spaces) -> "Orders":
        at_home = tuple(space for space in self.spaces if space not in ARMY)
        return Orders(at_home + army, self.victims)


def soldiers_needed(army_die: int, seats: int) -> int:
    by_face = {1: seats - 2, 2: seats - 1, 3: seats, 4: seats + 1, 5: seats + 2, 6: 2 * seats}
    return by_face[army_die]


def loot(soldiers: int, army_size: int, needed: int, *, shared: bool) -> int:
    """What Pillage pays a duchy with this many soldiers in the army."""
    return PILLAGE_GOLD * needed * soldiers // army_size if shared else PILLAGE_GOLD * soldiers
