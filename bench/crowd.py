"""A database with many live tables, and hosting that writes and draws every message."""

import sqlite3
from contextlib import closing

import bot  # noqa: F401  (so that memory counts all that the real process loads)
from cogs.messages.painter import Painter
from cogs.screens import panel, post
from hosting.actions import turns
from hosting.model.table import Status
from render.kit.caching import keep_the_heap_small
from rules import GAMES
from tests.hosting.club import Club


class DrawingClub(Club):
    """Messages are made as the courier makes them, and then dropped."""

    def __init__(self, path):
        keep_the_heap_small()
        super().__init__(path)
        self.painter = Painter()

    async def send(self, owed):
        compose = post.for_channel if owed.destination == CHANNEL else panel.for_dm
        await self.painter.files(compose(owed), owed.table.host_id)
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
    with closing(sqlite3.connect(path)) as db, db:
        copy_tables(db, tables // len(GAMES), len(GAMES))


def copy_tables(db, times, originals, keep=()):
    """Each copy has new numbers, players and channels and, unless it is kept, a new server."""
    copy = f"shift * {originals}"
    changes = {
        "tables": {
            "id": copy,
            "channel_id": copy,
            "parent_id": copy,
            "host_id": copy,
            "guild_id": "shift",
        },
        "seats": {"table_id": copy, "player_id": copy},
        **{name: {"table_id": copy} for name in ("outbox", "log", "moves")},
    }
    for name, shifted in changes.items():
        columns = [row[1] for row in db.execute(f"PRAGMA table_info({name})")]
        values = (f"{c} + {shifted[c]}" if c in shifted and c not in keep else c for c in columns)
        db.execute(
            f"WITH RECURSIVE copies(shift) AS (SELECT 1 UNION ALL SELECT shift + 1 FROM copies"
            f" WHERE shift + 1 < ?)"
            f" INSERT INTO {name} SELECT {', '.join(values)} FROM copies, {name}",
            (times,),
        )


async def choose_at_random(club, table):
    """One choice at the table. Returns the table and the seat, or None if its game is over."""
    if table.status is not Status.PLAYING:
        return None
    seat = next(iter(table.match.waiting))
    decision, choices = table.match.draft(seat).offer
    key, counter = decision.key(club.rng.choice(choices)), table.seats[seat].counter
    return await club.act(table.people[seat].id, turns.choose, counter, key, table=table.id), seat
