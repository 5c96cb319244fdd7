"""Points from places, and standings from points."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from hosting.formats.fixtures import Fixture, Number

WIN = 12


@dataclass
class Standing:
    number: Number
    history: list[Fraction] = field(default_factory=list)
    """The points from each finished game."""
    wins: int = 0
    opposition: Fraction = Fraction()
    """The mean points a game of those whom they have met."""
    time_used: int = 0

    @property
    def points(self) -> Fraction:
        return sum(self.history, Fraction())


def points(places: Sequence[int]) -> list[Fraction]:
    """From `WIN` for first to 0 for last in even steps, which tied places share.

    So a game is worth half a win on average at any table. A bye counts as a win.
    """
    if len(places) == 1:
        return [Fraction(WIN)]
    beaten = (sum(p > own for p in places) + Fraction(places.count(own) - 1, 2) for own in places)
    return [WIN * each / (len(places) - 1) for each in beaten]


def standings(
    entrants: int, fixtures: Sequence[Fixture], out: Collection[Number] = ()
) -> list[Standing]:
    """By points; then opposition, wins, least time used and the draw. Those who left come last."""
    table = {number: Standing(number) for number in range(1, entrants + 1)}
    met: dict[Number, list[Standing]] = {number: [] for number in table}
    for fixture in fixtures:
        if fixture.places is None:
            continue
        for seat, (number, won) in enumerate(
            zip(fixture.entrants, points(fixture.places), strict=True)
        ):
            table[number].history.append(won)
            table[number].wins += won > Fraction(WIN, 2) and fixture.places[seat] == 1
            table[number].time_used += fixture.times[seat] if fixture.times else 0
            met[number] += [table[each] for each in fixture.entrants if each != number]
    mean = {number: each.points / max(len(each.history), 1) for number, each in table.items()}
    for number, others in met.items():
        table[number].opposition = sum((mean[o.number] for o in others), Fraction()) / max(
            len(others), 1
        )
    return sorted(
        table.values(),
        key=lambda s: (s.number in out, -s.points, -s.opposition, -s.wins, s.time_used, s.number),
    )
