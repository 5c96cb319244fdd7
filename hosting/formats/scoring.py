"""Points from places, and standings from points."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from hosting.formats.fixtures import Fixture, Number

WIN = 12


@dataclass
class Standing:
    number: Number
    history: list[Fraction] = field(default_factory=list)
    """The points from each finished game and each bye."""
    games: int = 0
    byes: int = 0
    wins: int = 0
    opposition: Fraction = Fraction()
    """The mean points a game of those whom they have met."""
    time_used: int = 0

    @property
    def points(self) -> Fraction:
        return sum(self.history, Fraction())

    @property
    def points_from_games(self) -> Fraction:
        return self.points - WIN * self.byes


def points(fixture: Fixture) -> dict[Number, Fraction]:
    """From `WIN` for first to 0 for last in even steps, which tied places share.

    A forfeit scores 0 whatever the others did, and a bye as much as a win.
    """
    if fixture.is_bye:
        return dict.fromkeys(fixture.entrants, Fraction(WIN))
    places, found = fixture.places or [], {}
    for number, own in zip(fixture.entrants, places, strict=False):
        beaten = sum(other > own for other in places) + Fraction(places.count(own) - 1, 2)
        found[number] = (
            Fraction() if number in fixture.forfeits else WIN * beaten / (len(places) - 1)
        )
    return found


def standings(entrants: int, fixtures: Sequence[Fixture]) -> list[Standing]:
    """By points; then by opposition, wins, least time used and the draw."""
    table = {number: Standing(number) for number in range(1, entrants + 1)}
    met: dict[Number, list[Number]] = {number: [] for number in table}
    for fixture in fixtures:
        for seat, (number, won) in enumerate(points(fixture).items()):
            table[number].history.append(won)
            if fixture.is_bye:
                table[number].byes += 1
                continue
            table[number].games += 1
            table[number].wins += number in fixture.winners and not fixture.is_draw
            table[number].time_used += fixture.times[seat] if fixture.times else 0
            met[number] += [each for each in fixture.entrants if each != number]
    mean = {n: each.points_from_games / max(each.games, 1) for n, each in table.items()}
    for number, others in met.items():
        table[number].opposition = sum((mean[o] for o in others), Fraction()) / max(len(others), 1)
    return sorted(
        table.values(), key=lambda s: (-s.points, -s.opposition, -s.wins, s.time_used, s.number)
    )
