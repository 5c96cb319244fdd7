"""The part of migration 3 that SQL cannot do: rating the games that earlier formats stored."""

import json
import sqlite3
from collections import defaultdict
from itertools import groupby
from typing import Any

from hosting.results import ratings
from hosting.results.ratings import ALL_GAMES, Career, Finish
from hosting.storage import careers

_FINISHES = """
    SELECT id, guild_id, game_id, reply_times, coalesce(player_id, -alias), seats.name, place,
        resigned OR lapsed OR slowest, changed_hands,
        moved OR (waits = 0 AND ending = 'played out'), missed_in_all
    FROM tables JOIN seats ON table_id = id
    WHERE status = 'over' AND place IS NOT NULL AND guild_id
    ORDER BY active_at, id, seat
"""


def worked_out(format_2: sqlite3.Connection) -> list[dict[str, Any]]:
    found: dict[tuple[int, str], dict[int, Career]] = defaultdict(lambda: defaultdict(Career))
    for (_, guild_id, game_id), game in groupby(format_2.execute(_FINISHES), lambda row: row[:3]):
        seats = [Finish._make((*row[4:], json.loads(row[3]))) for row in game]
        for scope in (ALL_GAMES, game_id):
            ratings.count_game(found[guild_id, scope], seats)
            ratings.rate_game(found[guild_id, scope], game_id, seats)
    return [row for key, each in found.items() for row in careers.as_rows(*key, each)]
