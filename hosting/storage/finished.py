"""A game's finished tables, read without disturbing a bot that is running. It names nobody."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from hosting.model.log import RecordedMove
from hosting.results.figures import FinishedSeat, FinishedTable
from hosting.storage import opening

_TABLES = """
    SELECT id, ending, options, state, state_version, active_at - began_at FROM tables
    WHERE game_id = ? AND status = 'over' AND kind IN ('ordinary', 'tournament')
"""
_SEATS = """
    SELECT player_id IS NOT NULL OR erased, place = 1 AND NOT forfeit, resigned, waits
    FROM seats WHERE table_id = ? AND place ORDER BY seat
"""
_MOVES = "SELECT seat, choice, rolls FROM moves WHERE table_id = ? AND number ORDER BY number"


def tables_of(path: Path, game_id: str) -> Iterator[FinishedTable]:
    """Those with a result, apart from practice and challenges."""
    with opening.current(path) as db:
        for number, ending, options, state, version, seconds in db.execute(_TABLES, (game_id,)):
            seats = [FinishedSeat(*row) for row in db.execute(_SEATS, (number,))]
            moves = [
                RecordedMove(
                    seat, choice, msgspec.json.decode(rolls, type=list[tuple[int, int]]), 0
                )
                for seat, choice, rolls in db.execute(_MOVES, (number,))
            ]
            if seats:
                picked = msgspec.json.decode(options)
                yield FinishedTable(ending, picked, state, version, seconds, seats, moves)
