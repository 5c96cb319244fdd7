"""Records and ratings, worked out afresh from finished tables, oldest first."""

import json
import statistics
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from aiosqlite import Connection
from openskill.models import PlackettLuce, PlackettLuceRating

from rules import GAMES

_MODEL = PlackettLuce()
_RESULTS = """
    SELECT id, game_id, seat, player_id, seats.name, place, resigned OR lapsed, changed_hands,
        reply_times
    FROM tables JOIN seats ON table_id = id
    WHERE {} AND status = 'over' AND place IS NOT NULL AND guild_id
    ORDER BY active_at, id, seat
"""


class Finish(NamedTuple):
    """How one seat finished one game."""

    table_id: int
    game_id: str
    seat: int
    player_id: int | None
    name: str
    place: int
    gave_up: bool
    changed_hands: bool
    reply_times: str


@dataclass
class Career:
    name: str = ""
    played: int = 0
    won: int = 0
    rated: int = 0
    skill: PlackettLuceRating = field(default_factory=_MODEL.rating)
    reply_times: list[int] = field(default_factory=list)

    @property
    def rating(self) -> int:
        """A cautious estimate of skill, scaled so that a newcomer has 1000."""
        return round(self.skill.ordinal(alpha=40, target=1000))

    @property
    def usual_reply(self) -> float | None:
        return statistics.median(self.reply_times) if self.reply_times else None


async def finishes(db: Connection, guild_id: int | None, player_id: int) -> list[Finish]:
    """Of every game in the server or, with no server, of every game that the player was in."""
    own = "id IN (SELECT table_id FROM seats WHERE player_id = ?)"
    where, key = ("guild_id = ?", guild_id) if guild_id else (own, player_id)
    return [Finish(*row) for row in await db.execute_fetchall(_RESULTS.format(where), (key,))]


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
                career.won += each.place == 1 and not each.gave_up
                career.reply_times += json.loads(each.reply_times)
        if all(each.player_id is not None or each.changed_hands for each in seats):
            _rate([each for each in seats if not each.changed_hands], found)
    return dict(found)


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
