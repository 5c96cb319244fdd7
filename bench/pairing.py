"""An event of 256: how long its first round takes to make, and the longest that a click waits."""

import asyncio
import tempfile
import time
from pathlib import Path

from hosting.actions import organising
from hosting.formats.fixtures import Format
from hosting.model.table_parts import Venue
from hosting.model.tournaments import ENTRANT_LIMIT, Entrant
from tests.hosting.club import Club


async def watch_the_loop(delays):
    while True:
        due = time.perf_counter() + 0.01
        await asyncio.sleep(0.01)
        delays.append(time.perf_counter() - due)


async def main(path, plan):
    club, delays = Club(path), []
    await club.open()
    await club.hosting.tournaments.open(Venue(1, 1, 1), plan)
    await club.idle()
    async with club.hosting.tournaments.change(1) as event:
        event.entrants = [Entrant(number, f"P{number}") for number in range(1, ENTRANT_LIMIT + 1)]
        organising.start(event)
    watching, start = asyncio.create_task(watch_the_loop(delays)), time.perf_counter()
    await club.idle()
    watching.cancel()
    tables = sum(bool(each.table_id) for each in (await club.hosting.tournaments.get(1)).fixtures)
    elapsed, longest = time.perf_counter() - start, 1000 * max(delays)
    print(
        f"{event.title}: {tables} tables in {elapsed:.0f} s; clicks waited {longest:.0f} ms at most"
    )
    await club.close()


if __name__ == "__main__":
    for each in (("kites", Format.SWISS), ("leaves", Format.SWISS), ("kites", Format.LEAGUE)):
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(main(Path(folder) / "slowplay.sqlite3", Plan(*each)))
