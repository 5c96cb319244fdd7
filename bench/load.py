"""The real process on the stand-in, with uploads and Discord's limits, while it is busy."""

import asyncio
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

from bench.crowd import copy_tables
from hosting.actions import dice, lobby, progress
from hosting.model import routes
from hosting.model.outbox import Recipient, To
from hosting.model.players import Player
from hosting.model.reasons import Post
from hosting.model.seats import Holder, TableSeat
from hosting.model.table_parts import Dice, Venue
from hosting.storage import backups, opening, outbox
from hosting.storage.database import Database
from rules import GAMES
from tests.hosting.club import Club
from tests.sockets.people import Channel, answered, running, until
from tests.sockets.stand_in import StandIn

DUE_POSTS, STRONG_TABLES, FINISHED, CLICKS, HAND_OFFS = 500, 50, 3000, 1000, 12
LATENCY = 0.05
HOG, LEAVER, HUMANS = 7, 8, 9000
"""Who plays all the strong computers, who is erased, and the all-human table's channel."""


async def prepare(path):
    """A finished game and a live one, each copied many times over, all in one server."""
    club = Club(path, int(time.time()))
    await club.open()
    await club.play_quickly(await club.start("fruitflies", 2, 1, people=[LEAVER, 1]))
    await club.start("leaves", 2, 2, people=[2, 3])
    await club.close()
    with closing(sqlite3.connect(path)) as db, db:
        copy_tables(db, FINISHED, 2, keep={"guild_id"})
        db.execute("DELETE FROM tables WHERE id > ? AND status != 'over'", (2 * DUE_POSTS,))
        for name in ("seats", "log", "moves"):
            db.execute(f"DELETE FROM {name} WHERE table_id NOT IN (SELECT id FROM tables)")
        db.execute("UPDATE seats SET player_id = ? WHERE holder_name = ?", (LEAVER, f"P{LEAVER}"))


async def add_strong_tables(path):
    """The computers sit first, so each table has three searches to make at once."""
    club = Club(path, int(time.time()))
    await club.open()
    await club.scheduler._timer.close()
    for channel in range(8000, 8000 + STRONG_TABLES):
        host = Holder("Hog", Player(HOG))
        table = lobby.new_table(GAMES["blobs"], Venue(1, channel, channel), host)
        table.seats += [TableSeat(lobby.computer(strong=True)) for _ in range(3)]
        async with club.store.transaction() as db, club.store.adding(db, table, channel) as change:
            table.dice = Dice(dice.new_seed().hex(), sealed=True)
            progress.begin(change)
            for at, seat in enumerate(table.seats):
                seat.holder = host if at == 3 else lobby.computer(strong=True)
    await club.store.database.close()


async def owe_posts(path):
    """One at each of the copied tables that are live, all long overdue."""
    database = await Database.open(path)
    async with database.transaction() as db:
        live = range(2, 2 * DUE_POSTS + 1, 2)
        await outbox.add(db, [routes.owed(Recipient(To.TABLE, n), Post(n), 1) for n in live], 1)
    await database.close()


async def post_delays(channel, first_player):
    """From the tap that ends a turn to the next post. Turns keep within a channel's own limit."""
    call, delays = await channel.start("blobs", first_player, first_player + 1), []
    for _ in range(HAND_OFFS):
        await asyncio.sleep(1.3)
        call = await channel.call_after(await channel.take_turn(call))
        delays.append(call["at"] - channel.tapped_at)
    return statistics.median(delays), max(delays)


def count(path, query):
    with opening.read_only(path) as db:
        return db.execute(f"SELECT count(*) FROM {query}").fetchone()[0]


async def acknowledgements(discord, path):
    post = discord.posts(HUMANS)[-1]
    warning = await answered(await discord.command(LEAVER, 1, HUMANS, "forget"))
    erasure = await discord.click(LEAVER, 1, warning, "forget:")
    clicks, copies = [], len(backups.copies(path))
    for number in range(CLICKS):
        table = 2 + 2 * (number % DUE_POSTS)
        if number % 2:
            clicks.append(await discord.command(number, 1, HUMANS, "game log", table=table))
        else:
            clicks.append(await discord.click(number, 1, post, f"play:{table}"))
        if number == CLICKS // 2:
            left = count(path, "outbox WHERE due_at IS NOT NULL"), not erasure.answers
        await asyncio.sleep(0.02)
    await until(lambda: all(each.answers for each in (*clicks, erasure)), 600)
    await until(lambda: not count(path, "outbox WHERE due_at IS NOT NULL AND table_id < 1001"), 600)
    print(f"Half-way: {left[0]} messages still owed; the erasure still running: {left[1]}")
    print(f"Backups made meanwhile: {len(backups.copies(path)) - copies}; 429s: {discord.limited}")
    return sorted(each.acknowledged_after for each in clicks)


async def main(path):
    await prepare(path)
    async with StandIn({1: [*range(1, 1002), HUMANS, HUMANS + 1]}, latency=LATENCY) as discord:
        async with running(discord, path) as bot:
            idle = await post_delays(Channel(discord, 1, HUMANS, Random(0)), 50_000)
            await bot.stop()
        await add_strong_tables(path)
        async with running(discord, path) as bot:
            busy = await post_delays(Channel(discord, 1, HUMANS + 1, Random(0)), 60_000)
            searching = count(path, "seats WHERE wait IS NOT NULL AND strong")
            await bot.stop()
        for name, (median, worst) in (("idle", idle), (f"{searching} tables searching", busy)):
            print(f"An all-human table's post, {name}: median {median:.2f} s, worst {worst:.2f} s")

        await owe_posts(path)
        with closing(sqlite3.connect(path)) as db, db:
            now = "(SELECT last_seen - downtime FROM service)"
            db.execute(f"UPDATE chores SET due_at = {now} + 5 WHERE name = 'daily'")
        async with running(discord, path):
            times = await acknowledgements(discord, path)
        median, slowest = 1000 * statistics.median(times), 1000 * times[-1]
        print(f"{CLICKS:,} acknowledgements: median {median:.0f} ms, slowest {slowest:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder) / "slowplay.sqlite3"))
