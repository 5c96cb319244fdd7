"""What a collection of leaves earns from a secret mission."""

from collections import Counter
from collections.abc import Sequence

from rules.leaves.components import Goal, Leaf, Mission

Collection = Sequence[Leaf]


def colours(leaves: Collection) -> int:
    return len({leaf.colour for leaf in leaves})


def species(leaves: Collection) -> int:
    return len({leaf.species for leaf in leaves})


def mission_bonus(mission: Mission, leaves: Collection) -> int:
    return mission.points * _times_met(mission, leaves)


def _times_met(mission: Mission, leaves: Collection) -> int:
    match mission.goal:
        case Goal.COLLECT:
            return _with_trait(mission, leaves) >= mission.number
        case Goal.AVOID:
            return _with_trait(mission, leaves) == 0
        case Goal.EACH:
            return _with_trait(mission, leaves)
        case Goal.COLOURS:
            return colours(leaves) >= mission.number
        case Goal.SIZES:
            return len({leaf.size for leaf in leaves}) >= mission.number
        case Goal.ONE_COLOUR:
            by_colour = Counter(leaf.colour for leaf in leaves)
            return any(number >= mission.number for number in by_colour.values())


def _with_trait(mission: Mission, leaves: Collection) -> int:
    return sum(mission.trait in leaf for leaf in leaves)
