"""Where every piece is, what may be done with it, and the board that results."""

from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from rules.camp.components import (
    CAPTIVE_POINTS,
    CROWD,
    HEXES_EACH,
    ORIGIN,
    PHAGES_EACH,
    SPACE_NAMES,
    Cell,
    around,
    linked,
)
from rules.engine import Seat

Pair = tuple[Cell, Cell]


class Colony(NamedTuple):
    cell: Cell
    members: tuple[Seat, ...]
    """The owner of each of its three phages. The one that fruited comes first."""


class Board(Struct, frozen=True):
    """Never changed in place, so views and the computer player can share one."""

    hexes: Mapping[Cell, int]
    """Each hex's number, which it keeps when it is moved. In order of number."""
    rim: Mapping[Cell, str]
    """The name of each space where a hex could go. In order of name."""
    phages: Mapping[Cell, Seat]
    """Those that are not in a colony."""
    colonies: Mapping[Seat, Colony]
    spare_hexes: tuple[int, ...]
    captives: tuple[tuple[Seat, ...], ...]
    """For each seat, the owners of the phages that it has captured."""

    @classmethod
    def bare(cls, seats: int) -> Self:
        return cls({}, {ORIGIN: SPACE_NAMES[0]}, {}, {}, (HEXES_EACH,) * seats, ((),) * seats)

    # Counting

    @property
    def seats(self) -> int:
        return len(self.captives)

    def phages_of(self, seat: Seat) -> list[Cell]:
        return [cell for cell in self.hexes if self.phages.get(cell) == seat]

    def population(self, seat: Seat) -> int:
        """The seat's phages on the board, with those in anyone's colony."""
        fruiting = sum(colony.members.count(seat) for colony in self.colonies.values())
        return list(self.phages.values()).count(seat) + fruiting

    def supply(self, seat: Seat) -> int:
        lost = sum(held.count(seat) for held in self.captives)
        return PHAGES_EACH - self.population(seat) - lost

    def score(self, seat: Seat) -> int:
        return list(self.phages.values()).count(seat) + CAPTIVE_POINTS * len(self.captives[seat])

    def collapsed(self) -> list[Seat]:
        """The seats with no phage on the board, or with one and none in supply."""
        return [
            seat
            for seat in range(self.seats)
            if (alive := self.population(seat)) == 0 or (alive == 1 and self.supply(seat) == 0)
        ]

    def distances(self) -> dict[Cell, int]:
        """For each hex, the steps along the board from the nearest phage."""
        steps = dict.fromkeys(self.phages, 0)
        reached = list(steps)
        for cell in reached:
            for each in around(cell):
                if each in self.hexes and each not in steps:
                    steps[each] = steps[cell] + 1
                    reached.append(each)
        return steps

    # What may be done

    def empty_hexes(self) -> list[Cell]:
        fruiting = [colony.cell for colony in self.colonies.values()]
        return [cell for cell in self.hexes if cell not in self.phages and cell not in fruiting]

    def phages_beside(self, cell: Cell) -> list[Cell]:
        return [each for each in around(cell) if each in self.phages]

    def placements(self, seat: Seat) -> list[Cell]:
        """The empty hexes that an unbroken chain of phages joins to one of the seat's own."""
        if not self.supply(seat):
            return []
        chain = linked(self.phages_of(seat), self.phages)
        return [cell for cell in self.empty_hexes() if not chain.isdisjoint(around(cell))]

    def steps(self, phage: Cell) -> list[Cell]:
        return [cell for cell in self.empty_hexes() if cell in around(phage)]

    def movable_phages(self, seat: Seat) -> list[Cell]:
        return [phage for phage in self.phages_of(seat) if self.steps(phage)]

    def can_lift(self, empty_hex: Cell) -> bool:
        """Whether the board stays in one piece without it."""
        rest = self.hexes.keys() - {empty_hex}
        return linked([min(rest)], rest) == rest

    def movable_hexes(self) -> list[Cell]:
        return [cell for cell in self.empty_hexes() if self.can_lift(cell)]

    def landings(self, lifted: Cell) -> list[Cell]:
        """The spaces that touch the rest of the board."""
        rest = self.hexes.keys() - {lifted}
        return [space for space in self.rim if not rest.isdisjoint(around(space))]

    def partners(self, phage: Cell, spore: Cell | None) -> list[Pair]:
        """The pairs that can fruit with a phage. A new spore takes no part."""
        if phage == spore:
            return []
        near = sorted(set(self.phages_beside(phage)) - {spore}, key=self.hexes.__getitem__)
        return [
            (one, other)
            for one, other in combinations(near, 2)
            if self.phages[phage] in (self.phages[one], self.phages[other])
        ]

    def spore_sites(self, seat: Seat) -> list[Cell]:
        return sorted([*self.empty_hexes(), self.colonies[seat].cell], key=self.hexes.__getitem__)

    def crowded(self) -> list[Cell]:
        return [
            cell
            for cell in self.hexes
            if cell in self.phages and len(self.phages_beside(cell)) >= CROWD
        ]

    # The board afterwards

    def with_phage(self, seat: Seat, cell: Cell) -> Self:
        return replace(self, phages={**self.phages, cell: seat})

    def with_phage_moved(self, source: Cell, target: Cell) -> Self:
        return self._without(source).with_phage(self.phages[source], target)

    def with_hex(self, seat: Seat, space: Cell) -> Self:
        spare = tuple(held - (each == seat) for each, held in enumerate(self.spare_hexes))
        hexes = {**self.hexes, space: len(self.hexes) + 1}
        return replace(self._reshaped(hexes), spare_hexes=spare)

    def with_hex_moved(self, source: Cell, space: Cell) -> Self:
        return self._reshaped(
            {space if cell == source else cell: number for cell, number in self.hexes.items()}
        )

    def with_colony(self, phage: Cell, partners: Pair) -> Self:
        colony = Colony(phage, tuple(self.phages[cell] for cell in (phage, *partners)))
        colonies = {**self.colonies, self.phages[phage]: colony}
        return replace(self._without(phage, *partners), colonies=colonies)

    def with_spore(self, seat: Seat, cell: Cell) -> Self:
        """The rest of the seat's colony goes back to its owners' supplies."""
        colonies = {owner: colony for owner, colony in self.colonies.items() if owner != seat}
        return replace(self.with_phage(seat, cell), colonies=colonies)

    def with_capture(self, seat: Seat, phage: Cell) -> Self:
        captives = list(self.captives)
        captives[seat] += (self.phages[phage],)
        return replace(self._without(phage), captives=tuple(captives))

    def _without(self, *cells: Cell) -> Self:
        return replace(
            self, phages={at: seat for at, seat in self.phages.items() if at not in cells}
        )

    def _reshaped(self, hexes: Mapping[Cell, int]) -> Self:
        """A space keeps its name while it touches the board. No name leaps straight to another."""
        in_use = set(self.rim.values()) if self.hexes else set()
        unused = (name for name in SPACE_NAMES if name not in in_use)
        spaces = dict.fromkeys(each for cell in hexes for each in around(cell) if each not in hexes)
        named = {self.rim.get(space) or next(unused): space for space in spaces}
        rim = {named[name]: name for name in SPACE_NAMES if name in named}
        return replace(self, hexes=hexes, rim=rim)
