"""A simulation's figures, for the games that people have played."""

import statistics
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from hosting.model.log import RecordedMove
from hosting.model.players import DAY
from hosting.model.table import Ending
from hosting.results.replay import OtherRolls, retrace
from rules.engine import AnyGame, Picks
from rules.engine.rehearsal import NotOffered
from rules.engine.simulation import Report


class FinishedSeat(NamedTuple):
    is_person: bool
    won: bool
    resigned: bool
    waits: int


class FinishedTable(NamedTuple):
    ending: str
    options: Picks
    state: bytes
    version: int
    seconds: int | None
    seats: Sequence[FinishedSeat]
    moves: Sequence[RecordedMove]
    """From the set-up on."""


@dataclass
class Figures(Report):
    """`wins_by_player` is for people, and then for computers."""

    games_by_seats: dict[int, int]
    days: float | None
    """The median. Like `waits` and `choices_per_wait`, it is of the games that were played out."""
    resignations: int


def of(game: AnyGame, tables: Iterable[FinishedTable]) -> Figures:
    endings, sizes, resignations = Counter[str](), Counter[int](), 0
    by_seat, by_player = [0.0] * game.seats[-1], [0.0, 0.0]
    days, waits, choices = list[float](), list[int](), list[tuple[int, int]]()
    for table in tables:
        sizes[len(table.seats)] += 1
        resignations += sum(each.resigned for each in table.seats)
        winners = [seat for seat, each in enumerate(table.seats) if each.won]
        for seat in winners:
            by_seat[seat] += 1 / len(winners)
            by_player[0 if table.seats[seat].is_person else 1] += 1 / len(winners)
        if table.ending != Ending.PLAYED_OUT:
            endings[table.ending] += 1
            continue
        state = game.load(table.state, table.version)
        endings[outcome.ending if (outcome := game.outcome(state)) else table.ending] += 1
        waits.append(sum(each.waits for each in table.seats))
        days += [] if table.seconds is None else [table.seconds / DAY]
        with suppress(NotOffered, OtherRolls):  # a rule has changed since
            choices.append((_choices_made(game, table, game.edition_of(state)), waits[-1]))
    games = sizes.total()
    return Figures(
        games=games,
        endings=dict(endings.most_common()),
        wins_by_seat=[wins / games for wins in by_seat[: max(sizes, default=0)]],
        wins_by_player=[wins / max(games, 1) for wins in by_player],
        waits=statistics.fmean(waits or [0]),
        choices_per_wait=sum(made for made, _ in choices) / max(sum(w for _, w in choices), 1),
        games_by_seats=dict(sorted(sizes.items())),
        days=statistics.median(days) if days else None,
        resignations=resignations,
    )


def _choices_made(game: AnyGame, table: FinishedTable, edition: int) -> int:
    """All but the forced ones. A record does not say which a standing order made."""
    positions = retrace(game, len(table.seats), table.options, edition, table.moves)
    return sum(
        not any(each.seat == move.seat and each.forced(state) for each in game.decisions(state))
        for move, state in zip(table.moves[1:], positions, strict=False)
    )
