"""5,000 deadlines fall together. The real courier sends to a sink while clicks arrive."""

import asyncio
import bisect
import tempfile
import time
from pathlib import Path
from types import SimpleNamespace

from bench.crowd import fill
from cogs.delivery.courier import Courier
from hosting.model.players import DAY
from tests.hosting.club import Club

TABLES = 5_000


class Sink:
    """Stands where the Discord client does, and notes the time of each request."""

    def __init__(self, club):
        self.club, self.requests = club, []

    @property
    def hosting(self):
        return self.club.hosting

    def get_guild(self, guild_id):
        return None

    def get_partial_messageable(self, channel_id):
        return self

    async def send(self, *arguments, **message):
        self.requests.append(time.perf_counter())
        await asyncio.sleep(0.1)
        return SimpleNamespace(id=len(self.requests))

    create_dm = send


async def click(club, delays):
    """A click is acknowledged as soon as the event loop reaches it, before its table is read."""
    while True:
        due = time.perf_counter() + 0.1
        await asyncio.sleep(0.1)
        acknowledged = time.perf_counter() - due
        await club.hosting.table(1)
        delays.append((acknowledged, time.perf_counter() - due))


async def main(path):
    await fill(path, TABLES)
    club, delays = Club(path), []
    sink = Sink(club)
    club.send = Courier(sink).send
    await club.open()
    clicks, start = asyncio.create_task(click(club, delays)), time.perf_counter()
    club.now += 3 * DAY
    await club.idle()
    elapsed = time.perf_counter() - start
    clicks.cancel()
    async with club.hosting.database.reading() as db:
        query = "SELECT count(DISTINCT table_id) FROM log WHERE text LIKE '%ran out of time%'"
        ((timed_out,),) = await db.execute_fetchall(query)
    await club.close()
    times = sink.requests
    busiest = max(bisect.bisect_left(times, at + 1) - index for index, at in enumerate(times))
    acknowledged, read = (max(each) * 1000 for each in zip(*delays, strict=True))
    print(f"{timed_out:,} tables timed out: {len(times):,} requests in {elapsed:.0f} s")
    print(f"The busiest second had {busiest} requests, of Discord's 50")
    print(f"The slowest of {len(delays):,} clicks:")
    print(f"acknowledged in {acknowledged:.0f} ms, read in {read:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder) / "slowplay.sqlite3"))
