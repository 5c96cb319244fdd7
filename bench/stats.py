"""Look-ups in a server with 100,000 finished games among 40 members, against one with 1,000."""

import asyncio
import multiprocessing
import sqlite3
import statistics
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest.mock import Mock

import discord
import psutil

from bench.crowd import copy_tables
from cogs.commands.afterwards import Afterwards
from cogs.commands.challenges import Challenges
from cogs.commands.home import Home
from cogs.commands.moderators import Moderators
from cogs.messages import addresses as to
from cogs.messages.painter import Painter
from hosting.model.weeks import Week
from hosting.results import ratings
from hosting.results.ratings import ALL_GAMES, Career
from hosting.storage import careers, rows
from rules import GAMES
from tests.hosting.club import Club, person

FEW, MANY, MEMBERS = 1_000, 100_000, 40
ASKED = 200
HOURS_TO_REPLY = 8
A_YEAR = """
    INSERT INTO history SELECT player_id, {now} - table_id % 364 * 86400, table_id, 1 FROM seats;
    INSERT OR IGNORE INTO active_weeks SELECT 1, {week} - table_id % 52, player_id FROM seats;
    INSERT INTO weekly_games SELECT 1, {week} - id / 10 % 52, game_id, pace, count(*), count(*),
        count(*) * 864000 FROM tables GROUP BY 2, 3;
    INSERT OR REPLACE INTO scores SELECT 1, week, player_id, NULL, 1, player_id % 7, 9, 1
        FROM active_weeks;
"""
"""Spreads the games over 52 weeks, in each of which every active member tried the challenge."""


async def fill(path, games):
    """One real game of each kind, copied without its moves, and dealt out among the members."""
    club, rng, played = Club(path), Random(0), []
    await club.open()
    for channel, game in enumerate(GAMES.values(), 1):
        table = await club.start(game.id, min(3, game.seats[-1]), channel)
        played.append((game.id, ratings.finishes(await club.play_quickly(table))))
    for member in range(1, MEMBERS + 1):
        await club.hosting.challenges.take(1, person(member))
    records, seated = defaultdict(lambda: defaultdict(Career)), []
    for number in range(games):
        game_id, seats = played[number % len(played)]
        people = map(person, rng.sample(range(1, MEMBERS + 1), len(seats)))
        seats = [finished_by(who, seat, rng) for who, seat in zip(people, seats, strict=True)]
        seated += [(each.player_id, each.name, number + 1, at) for at, each in enumerate(seats)]
        for scope in (ALL_GAMES, game_id):
            ratings.count_game(records[scope], seats)
            ratings.rate_game(records[scope], game_id, seats)
    async with club.store.transaction() as db:
        for scope, each in records.items():
            await rows.put(db, "careers", careers.as_rows(1, scope, each))
    await club.close()
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript(
            "DELETE FROM log; DELETE FROM moves; DELETE FROM history; DELETE FROM weekly_games;"
            f"DELETE FROM tables WHERE id > {len(played)}; UPDATE scores SET table_id = NULL;"
            f"DELETE FROM seats WHERE table_id > {len(played)}"
        )
        copy_tables(db, games // len(played), len(played), keep={"guild_id"})
        db.executemany(
            "UPDATE seats SET player_id = ?, holder_name = ? WHERE table_id = ? AND seat = ?",
            seated,
        )
        db.executescript(A_YEAR.format(now=club.now, week=Week.of(1, club.now).number))


def finished_by(who, seat, rng):
    """A record keeps a count for each length of reply, so those must vary as people's do."""
    replies = [int(rng.expovariate(1 / (HOURS_TO_REPLY * 3600))) for _ in range(10)]
    return seat._replace(player_id=who.id, name=who.name, reply_times=replies)


def fill_both(paths):
    for games, path in paths.items():
        asyncio.run(fill(path, games))


def look_ups(hosting):
    client = SimpleNamespace(hosting=hosting, painter=Painter())
    stats, home, moderators, scores = (
        c(client) for c in (Afterwards, Home, Moderators, Challenges)
    )
    week = hosting.challenges.this_week(1)
    return client, {
        "/stats": lambda tap: stats.stats.callback(stats, tap),
        "History": lambda tap: home.read_history(tap, to.History(tap.user.id)),
        "/tables report": lambda tap: moderators.report.callback(moderators, tap),
        "The challenge's scores": lambda tap: scores.read_scores(tap, to.Scores(*week)),
    }


async def ask(client, look_up, member):
    """The real handler, from its acknowledgement to its reply, with a Discord that is instant."""
    sent = []

    async def request(**parts):
        sent.append(parts)
        return SimpleNamespace(id=1)

    interaction = SimpleNamespace(
        client=client,
        user=Mock(discord.Member, id=member.id, display_name=member.name),
        guild=SimpleNamespace(id=1),
        channel_id=1,
        guild_id=1,
        message=None,
        extras={},
        response=SimpleNamespace(defer=request, type=None),
        edit_original_response=request,
    )
    start = time.perf_counter()
    await look_up(interaction)
    elapsed = time.perf_counter() - start
    assert sent[-1]["embeds"]
    return elapsed


async def main(paths):
    members = [person(1 + number % MEMBERS) for number in range(ASKED)]
    clubs = [Club(path) for path in paths.values()]
    for club in clubs:
        await club.open()
    both = [look_ups(club.hosting) for club in clubs]
    for name in both[0][1]:
        times = [[await ask(client, own[name], m) for client, own in both] for m in members]
        few, many = (1000 * statistics.median(each) for each in zip(*times, strict=True))
        print(
            f"{name}: {few:.1f} ms at {FEW:,} games, {many:.1f} ms at {MANY:,}: {many / few:.2f}×"
        )
    print(f"Memory: {psutil.Process().memory_info().rss / 1e6:.0f} MB")
    for club in clubs:
        await club.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        paths = {games: Path(folder) / f"{games}.sqlite3" for games in (FEW, MANY)}
        with multiprocessing.Pool(1) as elsewhere:  # so that filling is not counted as memory
            elsewhere.apply(fill_both, [paths])
        asyncio.run(main(paths))
