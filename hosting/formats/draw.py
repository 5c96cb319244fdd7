"""What comes next in an event of any format."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from hosting.formats import knockout, league, mixing, scoring
from hosting.formats.fixtures import Fixture, Format, Number, Shape


class Draw(NamedTuple):
    format: Format
    shapes: Sequence[Shape]
    """One, or for a decathlon one for each game."""
    entrants: int
    out: frozenset[Number] = frozenset()
    fixtures: Sequence[Fixture] = ()
    key: bytes = b""

    @property
    def games_each(self) -> int:
        """In a knockout, the most."""
        if self.format is Format.KNOCKOUT:
            return knockout.most_rounds(self.entrants, self.shapes[0])
        if self.format is Format.SWISS:
            return mixing.SWISS_ROUNDS
        return len(self.shapes) if len(self.shapes) > 1 else league.games_each(self.shapes[0].size)

    @property
    def stage_is_over(self) -> bool:
        return all(each.places is not None for each in self.fixtures)


def next_fixtures(draw: Draw) -> list[Fixture]:
    """Once all so far are finished. There are none when the event is over."""
    played, shape = draw.fixtures, draw.shapes[0]
    stage = played[-1].stage + 1 if played else 0
    rng = Random(draw.key + bytes([stage]))
    if draw.format is Format.LEAGUE:
        if played:
            return []
        if len(draw.shapes) > 1:
            return league.decathlon(draw.entrants, draw.shapes, rng)
        return league.schedule(draw.entrants, shape, rng)
    ranked = [each for each in standings(draw) if each.number not in draw.out]
    field = [each.number for each in ranked]
    if draw.format is Format.KNOCKOUT:
        field = knockout.survivors(played, shape, draw.out) if played else field
        return knockout.round_of(stage, field, shape, played, rng) if len(field) > 1 else []
    if stage == mixing.SWISS_ROUNDS or len(field) < shape.fewest:
        return []
    scores = {each.number: float(each.points) for each in ranked}
    return mixing.round_of(stage, field, shape, played, rng, scores)


def standings(draw: Draw) -> list[scoring.Standing]:
    """In a knockout, by how far each has got."""
    ranked = scoring.standings(draw.entrants, draw.fixtures, draw.out)
    if draw.format is Format.KNOCKOUT:
        reached = {
            number: (each.stage, -place if each.places else 0)
            for each in draw.fixtures
            for place, number in enumerate(
                knockout.finishing_order(each) if each.places else each.entrants
            )
        }
        ranked.sort(
            key=lambda s: (s.number not in draw.out, reached.get(s.number, (0, 0))), reverse=True
        )
    return ranked


def champion(draw: Draw) -> Number:
    return standings(draw)[0].number
