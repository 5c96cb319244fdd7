"""The weekly posts of 1,000 servers: how they are spread, and what they cost a turn."""

import asyncio
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from bench.crowd import DrawingClub, choose_at_random
from hosting.model.table_parts import Venue
from hosting.model.weeks import WEEK, Week

SERVERS, TURNS = 1_000, 40


class TimingClub(DrawingClub):
    def __init__(self, path):
        super().__init__(path)
        self.posted, self.weekly_posts = asyncio.Event(), 0

    async def send(self, letter):
        sent = await super().send(letter)
        self.weekly_posts += letter.via.to == "club"
        if letter.via.to == "table":
            self.posted.set()
        return sent


async def delay_of_a_post(club):
    """From the choice that ends a turn."""
    while True:
        club.posted.clear()
        start = time.perf_counter()
        change, _ = await choose_at_random(club, await club.hosting.tables.get(1))
        if change.owed:
            await club.posted.wait()
            return time.perf_counter() - start


async def main(path):
    club, rng = TimingClub(path), Random(0)
    await club.open()
    guilds = [rng.getrandbits(38) << 22 | rng.getrandbits(12) for _ in range(SERVERS)]
    for guild_id in guilds:
        await club.hosting.servers.note_welcome(Venue(guild_id, guild_id, guild_id))
    minutes = Counter(Week.of(each, club.now).end // 60 for each in guilds)
    print(f"Of {SERVERS:,} posts, the busiest minute has {max(minutes.values())}")
    await club.start("blobs", 4, pace="none")
    idle = [await delay_of_a_post(club) for _ in range(TURNS)]
    club.now += WEEK
    club.scheduler._timer.wake()
    await asyncio.sleep(1)
    busy = [await delay_of_a_post(club) for _ in range(TURNS)]
    assert club.weekly_posts < SERVERS, "they were still going out"
    await club.idle()
    assert club.weekly_posts == SERVERS
    await club.close()
    for name, delays in (("on an idle bot", idle), ("with all of them due at once", busy)):
        print(
            f"A turn's post {name}: {statistics.median(delays):.2f} s, {max(delays):.2f} s at most"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder) / "slowplay.sqlite3"))
