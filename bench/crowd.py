"""A database with many live tables, and hosting that writes and draws every message."""

import sqlite3
from contextlib import closing

import bot  # noqa: F401  (so that memory counts all that the real process loads)
from cogs.messages.painter import Painter
from cogs.screens import letters
from hosting.actions import turns
from hosting.model import reasons
from hosting.model.outbox import Sent
from hosting.model.table import Status
from hosting.use_cases.tables import Tap
from render.kit.caching import keep_the_heap_small
from rules import GAMES
from tests.hosting.club import Club


class DrawingClub(Club):
    """Messages are made as the courier makes them, and then dropped."""

    def __init__(self, path):
        keep_the_heap_small()
        super().__init__(path)
        self.painter = Painter()

    async def send(self, letter):
        message = letters.written(letter)
        if not isinstance(letter.lead.reason, reasons.Edit):
            await self.painter.files(
                message, getattr(letter.lead.subject, "host_id", letter.via.id)
            )
        return Sent(letter.where.channel_id, 1)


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
        open_every_dm(db)


def open_every_dm(db):
    """New DMs are opened slowly, which would put off most of those that are to be measured."""
    columns = [row[1] for row in db.execute("PRAGMA table_info(players)")]
    values = ", ".join("player_id" if c in ("id", "dm_channel_id") else c for c in columns)
    db.execute(
        f"INSERT OR IGNORE INTO players SELECT {values} FROM (SELECT * FROM players LIMIT 1),"
        " (SELECT DISTINCT player_id FROM seats WHERE player_id IS NOT NULL)"
    )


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
        **{name: {"table_id": copy} for name in ("log", "moves")},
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
    """One choice at the table. Returns the change and the seat, or None if its game is over."""
    if table.status is not Status.PLAYING:
        return None
    seat = next(iter(table.match.waiting))
    decision, choices = table.match.draft(seat).offer
    key, counter = decision.key(club.rng.choice(choices)), table.seats[seat].counter
    tap = Tap(table.id, table.people[seat].id)
    return await club.hosting.tables.act(tap, turns.choose, counter, key), seat
