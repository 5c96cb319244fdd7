"""A database with many live tables, and hosting that writes and draws every message."""

import sqlite3
from contextlib import closing

import bot  # noqa: F401  (so that memory counts all that the real process loads)
from cogs.screens import panel, post
from hosting.actions import turns
from hosting.model.messages import CHANNEL
from hosting.model.table import Status
from rules import GAMES
from tests.hosting.club import Club


class DrawingClub(Club):
    """Messages are made as the courier makes them, and then dropped."""

    async def send(self, owed):
        compose = post.for_channel if owed.destination == CHANNEL else panel.for_dm
        await compose(owed).for_sending()
        return 1


async def fill(path, tables):
    """One real table of each game, a few moves in, copied with new players and channels."""
    club = Club(path)
    await club.open()
    for channel, game in enumerate(GAMES.values(), 1):
        table = await club.start(game.id, min(3, game.seats[-1]), channel)
        for _ in range(6):
            table = await club.move(table, next(iter(table.match.waiting)))
    await club.close()
    copy = f"shift * {len(GAMES)}"
    changes = {
        "tables": {"id": copy, "channel_id": copy, "guild_id": "shift", "host_id": copy},
        "seats": {"table_id": copy, "player_id": copy},
        **{name: {"table_id": copy} for name in ("outbox", "log", "moves")},
    }
    with closing(sqlite3.connect(path)) as db, db:
        for name, shifted in changes.items():
            columns = [row[1] for row in db.execute(f"PRAGMA table_info({name})")]
            values = ", ".join(f"{c} + {shifted[c]}" if c in shifted else c for c in columns)
            db.execute(
                f"WITH RECURSIVE copies(shift) AS (SELECT 1 UNION ALL SELECT shift + 1 FROM copies"
                f" WHERE shift + 1 < ?) INSERT INTO {name} SELECT {values} FROM copies, {name}",
                (tables // len(GAMES),),
            )


async def choose_at_random(club, table):
    """One choice at the table. Returns the table and the seat, or None if its game is over."""
    if table.status is not Status.PLAYING:
        return None
    seat = next(iter(table.match.waiting))
    decision, choices = table.match.draft(seat).offer
    key, counter = decision.key(club.rng.choice(choices)), table.seats[seat].counter
    return await club.do(turns.choose, table.people[seat].id, counter, key, table=table.id), seat
