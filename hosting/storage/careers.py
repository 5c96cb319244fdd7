"""Each player's record and rating in each server: for each game, and for all together."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from aiosqlite import Connection

from hosting.model.table import Ending, Table
from hosting.results import ratings
from hosting.results.ratings import ALL_GAMES, Career, Finish
from hosting.storage import rows

_RANKED = "ORDER BY rated = 0, rating DESC, played DESC, player_id"


class Leaderboard(NamedTuple):
    order: list[int]
    """Everyone with a record, the best first."""
    rated: int
    """How many of them have a rating."""


async def note_result(db: Connection, table: Table, corrected: Sequence[Finish]) -> None:
    """Ratings that were given stand, and only a game that its players decided gives any."""
    seats = ratings.finishes(table)
    for scope in (ALL_GAMES, table.game_id) if seats else ():
        players = [each.player_id for each in seats if each.player_id]
        careers = defaultdict(Career, await load(db, table.guild_id, scope, players))
        ratings.count_game(careers, corrected, -1)
        ratings.count_game(careers, seats)
        if table.ending in (Ending.PLAYED_OUT, Ending.RESIGNATION):
            ratings.rate_game(careers, table.game_id, seats)
        await rows.put(db, "careers", as_rows(table.guild_id, scope, careers))


def as_rows(guild_id: int, scope: str, careers: Mapping[int, Career]) -> Iterator[dict[str, Any]]:
    for player_id, career in careers.items():
        if player_id > 0:
            key = {"guild_id": guild_id, "game_id": scope, "player_id": player_id}
            yield key | rows.columns(career) | {"rating": career.rating}


async def load(db: Connection, guild_id: int, scope: str, players: list[int]) -> dict[int, Career]:
    found = await db.execute_fetchall(
        "SELECT * FROM careers WHERE guild_id = ? AND game_id = ?"
        " AND player_id IN (SELECT value FROM json_each(?))",
        (guild_id, scope, json.dumps(players)),
    )
    return {row["player_id"]: rows.from_row(Career, row) for row in found}


async def everywhere(db: Connection, player_id: int, scope: str) -> list[Career]:
    query = "SELECT * FROM careers WHERE player_id = ? AND game_id = ?"
    return await rows.select(db, Career, query, player_id, scope)


async def leaderboard(db: Connection, guild_id: int, scope: str) -> Leaderboard:
    query = f"SELECT player_id, rated FROM careers WHERE guild_id = ? AND game_id = ? {_RANKED}"
    found = await db.execute_fetchall(query, (guild_id, scope))
    return Leaderboard([row[0] for row in found], sum(bool(row[1]) for row in found))
