"""Start-up, time per move and memory with 100,000 live tables, against 1,000."""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path

import psutil

from bench.crowd import DrawingClub, choose_at_random, fill
from cogs.support import typed_zones
from tests.hosting.club import Club

FEW, MANY = 1_000, 100_000
MOVES = 10_000


async def start_up(path):
    club, start = Club(path), time.perf_counter()
    await club.open()
    await club.idle()
    elapsed = time.perf_counter() - start
    await club.close()
    return elapsed


async def move(club, tables):
    start = time.perf_counter()
    await choose_at_random(club, await club.hosting.tables.get(club.rng.randint(1, tables)))
    await club.idle()
    return time.perf_counter() - start


def compare(measure, few, many, average):
    few, many = average(few) * 1000, average(many) * 1000
    print(f"{measure}: {few:.1f} ms at {FEW:,}, {many:.1f} ms at {MANY:,}: {many / few:.2f}×")


async def main(folder):
    paths = {tables: folder / f"{tables}.sqlite3" for tables in (FEW, MANY)}
    for tables, path in paths.items():
        await fill(path, tables)
    starts = [[await start_up(path) for path in paths.values()] for _ in range(15)]
    compare("Start-up of hosting", *zip(*starts, strict=True), statistics.median)

    clubs = {tables: Club(path) for tables, path in paths.items()}
    for club in clubs.values():
        await club.open()
    moves = [[await move(club, tables) for tables, club in clubs.items()] for _ in range(600)]
    compare("A move, without pictures", *zip(*moves, strict=True), statistics.fmean)
    for club in clubs.values():
        await club.close()
    del clubs

    club, memory = DrawingClub(paths[MANY]), []
    await club.open()
    typed_zones.zones_named("Mumbai", 2027)  # so that the cities are counted
    for number in range(1, MOVES + 1):
        await move(club, MANY)
        if number % (MOVES // 5) == 0:
            memory.append(f"{psutil.Process().memory_info().rss / 1e6:.0f}")
    await club.close()
    print(
        f"Memory after each {MOVES // 5:,} moves, with pictures and cities: {', '.join(memory)} MB"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
