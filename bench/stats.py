"""`/stats` in a server with 100,000 finished games among 40 members, against one with 1,000."""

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

import psutil

from bench.crowd import copy_tables
from cogs.commands.afterwards import Afterwards
from cogs.messages.painter import Painter
from hosting.results import ratings
from hosting.results.ratings import ALL_GAMES, Career
from hosting.storage import careers, rows
from rules import GAMES
from tests.hosting.club import Club, person

FEW, MANY, MEMBERS = 1_000, 100_000, 40
ASKED = 400
HOURS_TO_REPLY = 8


async def fill(path, games):
    """One real game of each kind, copied without its moves, and dealt out among the members."""
    club, rng, played = Club(path), Random(0), []
    await club.open()
    for channel, game in enumerate(GAMES.values(), 1):
        table = await club.start(game.id, min(3, game.seats[-1]), channel)
        played.append((game.id, ratings.finishes(await club.play_quickly(table))))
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
        db.executescript("DELETE FROM log; DELETE FROM moves")
        copy_tables(db, games // len(played), len(played), keep={"guild_id"})
        db.executemany(
            "UPDATE seats SET player_id = ?, holder_name = ? WHERE table_id = ? AND seat = ?",
            seated,
        )


def finished_by(who, seat, rng):
    """A record keeps a count for each length of reply, so those must vary as people's do."""
    replies = [int(rng.expovariate(1 / (HOURS_TO_REPLY * 3600))) for _ in range(10)]
    return seat._replace(player_id=who.id, name=who.name, reply_times=replies)


def fill_both(paths):
    for games, path in paths.items():
        asyncio.run(fill(path, games))


async def ask(cog, member):
    """The real handler, from its acknowledgement to its reply, with a Discord that is instant."""
    sent = []

    async def request(**parts):
        sent.append(parts)
        return SimpleNamespace(id=1)

    interaction = SimpleNamespace(
        client=cog.client,
        user=SimpleNamespace(id=member.id, display_name=member.name),
        guild_id=1,
        message=None,
        extras={},
        response=SimpleNamespace(defer=request, type=None),
        edit_original_response=request,
    )
    start = time.perf_counter()
    await cog.stats.callback(cog, interaction)
    elapsed = time.perf_counter() - start
    assert sent[-1]["embeds"]
    return elapsed


async def main(paths):
    members = [person(1 + number % MEMBERS) for number in range(ASKED)]
    clubs, cogs, memory = [Club(path) for path in paths.values()], [], []
    for club in clubs:
        await club.open()
        cogs.append(Afterwards(SimpleNamespace(hosting=club.hosting, painter=Painter())))
        for member in members:
            await ask(cogs[-1], member)
        memory.append(psutil.Process().memory_info().rss / 1e6)
    times = [[await ask(cog, member) for cog in cogs] for member in members]
    for club in clubs:
        await club.close()
    few, many = (1000 * statistics.median(each) for each in zip(*times, strict=True))
    print(f"/stats: {few:.1f} ms at {FEW:,} games, {many:.1f} ms at {MANY:,}: {many / few:.2f}×")
    print(f"Memory: {memory[0]:.0f} MB after {ASKED} at {FEW:,}, then {memory[1]:.0f} at {MANY:,}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        paths = {games: Path(folder) / f"{games}.sqlite3" for games in (FEW, MANY)}
        with multiprocessing.Pool(1) as elsewhere:  # so that filling is not counted as memory
            elsewhere.apply(fill_both, [paths])
        asyncio.run(main(paths))
