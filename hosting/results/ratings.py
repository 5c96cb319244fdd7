"""Records and ratings, worked out afresh from finished tables, oldest first."""

import json
import statistics
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from openskill.models import PlackettLuce, PlackettLuceRating

from rules import GAMES

_MODEL = PlackettLuce()


class Finish(NamedTuple):
    """How one seat finished one game."""

    table_id: int
    game_id: str
    seat: int
    player_id: int | None
    """Negative for someone who was erased."""
    name: str
    place: int
    gave_up: bool
    changed_hands: bool
    reply_times: str
    took_part: bool = True
    missed: int = 0


@dataclass
class Career:
    name: str = ""
    played: int = 0
    won: int = 0
    rated: int = 0
    missed: int = 0
    skill: PlackettLuceRating = field(default_factory=_MODEL.rating)
    reply_times: list[int] = field(default_factory=list)

    @property
    def rating(self) -> int:
        """A cautious estimate of skill, scaled so that a newcomer has 1000."""
        return round(self.skill.ordinal(alpha=40, target=1000))

    @property
    def usual_reply(self) -> float | None:
        return statistics.median(self.reply_times) if self.reply_times else None


def careers(results: Iterable[Finish], game_id: str | None = None) -> dict[int, Career]:
    found: dict[int, Career] = defaultdict(Career)
    wanted = (each for each in results if game_id in (None, each.game_id))
    for _, rows in groupby(wanted, key=lambda each: each.table_id):
        seats = list(rows)
        for each in seats:
            if each.player_id is not None:
                career = found[each.player_id]
                career.name = each.name
                career.played += 1
                career.missed += each.missed
                career.won += each.place == 1 and not each.gave_up
                career.reply_times += json.loads(each.reply_times)
        kept = [each for each in seats if not each.changed_hands]
        if all(each.player_id is not None and each.took_part for each in kept):
            _rate(kept, found)
    return {player_id: career for player_id, career in found.items() if player_id > 0}


def _rate(seats: Sequence[Finish], found: dict[int, Career]) -> None:
    """A side is rated as one player of its members' mean skill, and they share the change."""
    sides: dict[tuple[float, int], list[Career]] = defaultdict(list)
    for each in seats:
        assert each.player_id is not None
        side = (
            (float("inf"), each.seat)
            if each.gave_up
            else (each.place, GAMES[each.game_id].side(each.seat))
        )
        sides[side].append(found[each.player_id])
    if len(sides) < 2:
        return
    before = [
        _MODEL.rating(
            mu=statistics.fmean(career.skill.mu for career in members),
            sigma=statistics.fmean(career.skill.sigma for career in members),
        )
        for members in sides.values()
    ]
    means = [(rating.mu, rating.sigma) for rating in before]
    ranks = [float(sum(other < place for other, _ in sides)) for place, _ in sides]
    after = _MODEL.rate([[rating] for rating in before], ranks=ranks)
    for members, (mu, sigma), (new,) in zip(sides.values(), means, after, strict=True):
        for career in members:
            career.rated += 1
            career.skill = _MODEL.rating(
                mu=career.skill.mu + new.mu - mu, sigma=career.skill.sigma * new.sigma / sigma
            )
