"""What comes next in a tournament of any format, and who has won it."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from hosting.formats import knockout, league, mixing, scoring
from hosting.formats.fixtures import Fixture, Format, Number, Shape, table_sizes

SWISS_ROUNDS = 5


class Draw(NamedTuple):
    format: Format
    shapes: Sequence[Shape]
    """One, or for a decathlon one for each game."""
    entrants: int
    absent: frozenset[Number] = frozenset()
    """Those who have withdrawn, or are sitting out."""
    fixtures: Sequence[Fixture] = ()
    key: bytes = b""

    @property
    def games_each(self) -> int:
        """With byes and, in a knockout, the most."""
        shape = self.shapes[0]
        if self.format is Format.KNOCKOUT:
            return knockout.most_rounds(self.entrants, shape)
        if self.format is Format.SWISS:  # no more than it takes for everyone to meet
            meetings = sum(math.comb(size, 2) for size in table_sizes(self.entrants, shape))
            return min(SWISS_ROUNDS, math.ceil(math.comb(self.entrants, 2) / meetings))
        return len(self.shapes) if len(self.shapes) > 1 else league.games_each(shape.size)

    @property
    def next_stage(self) -> int:
        return self.fixtures[-1].stage + 1 if self.fixtures else 0

    @property
    def stage_is_over(self) -> bool:
        return all(each.places is not None for each in self.fixtures)


def next_fixtures(draw: Draw) -> list[Fixture]:
    """Once all so far are finished. There are none when the tournament is over."""
    played, shape, stage = draw.fixtures, draw.shapes[0], draw.next_stage
    rng = Random(draw.key + bytes([stage]))
    if draw.format is Format.LEAGUE:
        if played:
            return []
        if len(draw.shapes) > 1:
            return league.decathlon(draw.entrants, draw.shapes, rng)
        return league.schedule(draw.entrants, shape, rng)
    ranked = [each for each in standings(draw) if each.number not in draw.absent]
    field = [each.number for each in ranked]
    if draw.format is Format.KNOCKOUT:
        field = knockout.survivors(played, shape, draw.absent) if played else field
        return knockout.round_of(stage, field, shape, played, rng) if len(field) > 1 else []
    if stage >= draw.games_each or len(field) < shape.fewest:
        return []
    scores = {each.number: float(each.points) for each in ranked}
    return mixing.round_of(stage, field, shape, played, rng, scores)


def standings(draw: Draw) -> list[scoring.Standing]:
    """In a knockout, first by how far each has got."""
    ranked = scoring.standings(draw.entrants, draw.fixtures)
    if draw.format is Format.KNOCKOUT:
        runs = knockout.runs(draw.fixtures, draw.shapes[0], draw.absent)
        ranked.sort(key=lambda each: runs.get(each.number, knockout.NO_RUN).merit, reverse=True)
    return ranked


def champion(draw: Draw) -> Number | None:
    """Byes alone win nothing, and a knockout is won only by the last one standing."""
    ranked = [each.number for each in standings(draw) if each.points_from_games]
    if draw.format is Format.KNOCKOUT:
        runs = knockout.runs(draw.fixtures, draw.shapes[0], draw.absent)
        ranked = [each for each in ranked if runs[each].fate is knockout.Fate.THROUGH]
    return ranked[0] if ranked else None
