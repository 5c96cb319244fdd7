"""The sides, and the units that they have in the city."""

from msgspec import Struct

from rules.altania.components import Mecha
from rules.engine import Square

Side = int
"""A seat, or `ALIENS`."""
ALIENS: Side = 8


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
        if len(self.mechas) == 1:
            return self.mechas[0].move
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
