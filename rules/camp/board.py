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
    """Never changed in place, so copies of a state can share one."""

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
        own = [cell for cell, owner in self.phages.items() if owner == seat]
        own.sort(key=self.hexes.__getitem__)
        return own

    def population(self, seat: Seat) -> int:
        """The seat's phages on the board, with those in anyone's colony."""
        return self._living().count(seat)

    def supply(self, seat: Seat) -> int:
        return PHAGES_EACH - self._living().count(seat) - sum(self.captives, ()).count(seat)

    def score(self, seat: Seat) -> int:
        return list(self.phages.values()).count(seat) + CAPTIVE_POINTS * len(self.captives[seat])

    def collapsed(self) -> list[Seat]:
        """The seats with no phage on the board, or with one and none in supply."""
        living, lost = self._living(), sum(self.captives, ())
        return [
            seat
            for seat in range(len(self.captives))
            if seat not in living or lost.count(seat) == PHAGES_EACH - 1
        ]

    def is_swallowed(self, seat: Seat) -> bool:
        """Whether all its phages on the board are in rivals' colonies, so that it must collapse."""
        return seat in self._living() and seat not in self.colonies and not self.phages_of(seat)

    def _living(self) -> list[Seat]:
        """The owner of each phage on the board, in a colony or not."""
        owners = list(self.phages.values())
        for colony in self.colonies.values():
            owners += colony.members
        return owners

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
        empty = [cell for cell in self.hexes if cell not in self.phages]
        for colony in self.colonies.values():
            empty.remove(colony.cell)
        return empty

    def phages_beside(self, cell: Cell) -> list[Cell]:
        return [each for each in around(cell) if each in self.phages]

    def placements(self, seat: Seat) -> list[Cell]:
        """The empty hexes that an unbroken chain of phages joins to one of the seat's own."""
        if not self.supply(seat):
            return []
        chain = linked(self.phages_of(seat), self.phages)
        return [cell for cell in self.empty_hexes() if not chain.isdisjoint(around(cell))]

    def steps(self, phage: Cell) -> list[Cell]:
        near = around(phage)
        return [cell for cell in self.empty_hexes() if cell in near]

    def movable_phages(self, seat: Seat) -> list[Cell]:
        empty = set(self.empty_hexes())
        return [phage for phage in self.phages_of(seat) if not empty.isdisjoint(around(phage))]

    def can_lift(self, empty_hex: Cell) -> bool:
        """Whether the board stays in one piece without it: whether its neighbours stay joined."""
        near = around(empty_hex)
        arcs = [
            cell
            for at, cell in enumerate(near)
            if cell in self.hexes and near[at - 1] not in self.hexes
        ]
        if len(arcs) <= 1:
            return True
        return linked(arcs[:1], self.hexes.keys() - {empty_hex}).issuperset(arcs)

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
        near = [cell for cell in around(phage) if cell in self.phages and cell != spore]
        if len(near) < 2:
            return []
        near.sort(key=self.hexes.__getitem__)
        return [
            (one, other)
            for one, other in combinations(near, 2)
            if self.phages[phage] in (self.phages[one], self.phages[other])
        ]

    def spore_sites(self, seat: Seat) -> list[Cell]:
        return sorted([*self.empty_hexes(), self.colonies[seat].cell], key=self.hexes.__getitem__)

    def crowded(self) -> list[Cell]:
        phages = self.phages.keys()
        crowded = [cell for cell in phages if len(phages & around(cell)) >= CROWD]
        return sorted(crowded, key=self.hexes.__getitem__)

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
