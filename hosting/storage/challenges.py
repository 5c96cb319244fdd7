"""Weekly challenges, and each player's try at one."""

from hosting.model.challenges import Challenge, ChallengeRecord, Score
from hosting.model.table import Table
from hosting.model.weeks import Week
from hosting.storage import rows
from hosting.storage.database import Connection

_RANK = """iif(in_time, rank() OVER (
    PARTITION BY scores.guild_id, week
    ORDER BY NOT in_time, place, coalesce(lead, 0) DESC, iif(place = 1, turns, -turns)
), NULL)"""
_TURNS = """
    SELECT count(*) FROM (
        SELECT seat, lag(seat) OVER (ORDER BY number) AS before FROM moves WHERE table_id = :table
    ) WHERE seat = :seat AND before IS NOT :seat
"""
"""Each run of a seat's moves is a turn, whether a tap or a standing order made them."""


async def load(db: Connection, week: Week) -> Challenge | None:
    query = "SELECT game_id, seed FROM challenges WHERE guild_id = ? AND week = ?"
    scores = (
        f"SELECT scores.*, name, {_RANK} AS rank FROM scores LEFT JOIN members USING"
        " (guild_id, player_id) WHERE guild_id = ? AND week = ? ORDER BY rank NULLS LAST, name"
    )
    for game_id, seed in await db.execute_fetchall(query, week):
        return Challenge(week, game_id, seed, await rows.select(db, Score, scores, *week))
    return None


async def latest_before(db: Connection, week: Week) -> Challenge | None:
    query = "SELECT max(week) FROM challenges WHERE guild_id = ? AND week < ?"
    (number,) = await rows.values(db, query, *week)
    return await load(db, Week(week.guild_id, number)) if number else None


async def add(db: Connection, challenge: Challenge) -> None:
    query = "INSERT INTO challenges VALUES (?, ?, ?, ?)"
    await rows.values(db, query, *challenge.week, challenge.game_id, challenge.seed)


async def add_try(db: Connection, week: Week, player_id: int, table_id: int) -> None:
    query = "INSERT INTO scores (guild_id, week, player_id, table_id) VALUES (?, ?, ?, ?)"
    await rows.values(db, query, *week, player_id, table_id)


async def note_score(db: Connection, table: Table) -> None:
    """Of a try that was played to its end."""
    (seat,), outcome = table.people, table.match.outcome
    assert outcome is not None
    rivals = [s for s in range(len(table.seats)) if table.game.side(s) != table.game.side(seat)]
    await db.execute_fetchall(
        f"UPDATE scores SET place = :place, lead = :lead, in_time = :in_time, turns = ({_TURNS})"
        " WHERE table_id = :table",
        {"table": table.id, "seat": seat, "in_time": table.is_this_weeks_challenge}
        | {"place": table.seats[seat].place, "lead": outcome.lead(seat, rivals)},
    )


async def record(
    db: Connection, player_id: int, guild_id: int | None, unix: int
) -> ChallengeRecord:
    """With no server, their wins in all and their longest run."""
    query = f"""
        SELECT guild_id, week, rank FROM (
            SELECT guild_id, week, player_id, {_RANK} AS rank FROM scores WHERE (guild_id, week) IN
                (SELECT guild_id, week FROM scores WHERE player_id = ?1 AND in_time)
        ) WHERE player_id = ?1 AND guild_id = coalesce(?2, guild_id)
    """
    ranks = {
        Week(*row[:2]): row[2] for row in await db.execute_fetchall(query, (player_id, guild_id))
    }
    found = ChallengeRecord(won=sum(rank == 1 and week.end <= unix for week, rank in ranks.items()))
    for current in {Week.of(week.guild_id, unix) for week in ranks}:
        latest, run = current if current in ranks else current.ago(1), 0
        while latest.ago(run) in ranks:
            run += 1
        found.run = max(found.run, run)
    return found
