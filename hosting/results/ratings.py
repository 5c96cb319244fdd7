"""Records and ratings. Each finished game is added to its players' once, as it ends."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from openskill.models import PlackettLuce

from hosting.model.players import DAY, HOUR
from hosting.model.table import Ending, Table
from rules import GAMES

ALL_GAMES = "all"
"""In place of a game's id."""
_MODEL = PlackettLuce()


class Finish(NamedTuple):
    """How one seat finished one game."""

    player_id: int | None
    """None for a computer, and negative for someone who was erased."""
    name: str
    place: int
    gave_up: bool = False
    changed_hands: bool = False
    took_part: bool = True
    missed: int = 0
    reply_times: Sequence[int] = ()


@dataclass
class Career:
    name: str = ""
    played: int = 0
    won: int = 0
    rated: int = 0
    missed: int = 0
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    replies: dict[int, int] = field(default_factory=dict)
    """How many took each length of time, to the precision at which one is shown."""

    @property
    def rating(self) -> int:
        """A cautious estimate of skill, scaled so that a newcomer has 1000."""
        return round(_MODEL.rating(self.mu, self.sigma).ordinal(alpha=40, target=1000))

    @property
    def usual_reply(self) -> int | None:
        """The median."""
        left = sum(self.replies.values()) / 2
        for seconds in sorted(self.replies):
            if (left := left - self.replies[seconds]) <= 0:
                return seconds
        return None


def finishes(table: Table) -> list[Finish]:
    """A seat that a finished game never waited for had no move to make."""
    return [
        Finish(
            holder.player.id if holder.player else -1 - seat if holder.erased else None,
            holder.name,
            each.place,
            each.forfeit,
            bool(each.earlier),
            holder.moved or (each.waits == 0 and table.ending is Ending.PLAYED_OUT),
            holder.missed_in_all,
            holder.reply_times,
        )
        for seat, (each, holder) in enumerate(zip(table.seats, table.holders, strict=True))
        if each.place
    ]


def count_game(careers: Mapping[int, Career], seats: Sequence[Finish], times: int = 1) -> None:
    """With -1 it takes back a result that is being corrected."""
    for each in seats:
        if each.player_id is not None:
            career = careers[each.player_id]
            career.name = each.name
            career.played += times
            career.missed += times * each.missed
            career.won += times if each.place == 1 and not each.gave_up else 0
            for seconds in map(_rounded, each.reply_times):
                career.replies[seconds] = career.replies.get(seconds, 0) + times


def rate_game(careers: Mapping[int, Career], game_id: str, seats: Sequence[Finish]) -> None:
    kept = {seat: each for seat, each in enumerate(seats) if not each.changed_hands}
    sides: dict[tuple[float, int], list[Career]] = defaultdict(list)
    for seat, each in kept.items():
        if each.player_id is None or not each.took_part:
            return
        side = (
            (float("inf"), seat)
            if each.gave_up
            else (each.place, GAMES.or_absent(game_id).side(seat))
        )
        sides[side].append(careers[each.player_id])
    if len(sides) > 1:
        _rate(sides)


def combined(careers: Iterable[Career]) -> Career:
    """A player's records in several servers, whose ratings cannot be compared."""
    total = Career()
    for each in careers:
        total.played += each.played
        total.won += each.won
        total.missed += each.missed
        total.replies = Counter(total.replies) + Counter(each.replies)
    return total


def _rounded(seconds: int) -> int:
    unit = next((unit for unit in (DAY, HOUR, 60) if seconds >= unit), None)
    return round(seconds / unit) * unit if unit else 0


def _rate(sides: Mapping[tuple[float, int], list[Career]]) -> None:
    """A side is rated as one player of its members' mean skill, and they share the change."""
    means = [
        (statistics.fmean(c.mu for c in members), statistics.fmean(c.sigma for c in members))
        for members in sides.values()
    ]
    ranks = [float(sum(other < place for other, _ in sides)) for place, _ in sides]
    after = _MODEL.rate([[_MODEL.rating(*mean)] for mean in means], ranks=ranks)
    for members, (mu, sigma), (new,) in zip(sides.values(), means, after, strict=True):
        for career in members:
            career.rated += 1
            career.mu += new.mu - mu
            career.sigma *= new.sigma / sigma
