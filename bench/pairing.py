"""An event's first round: the cost of each table, and the longest that a click waits.

Discord's limit on new threads is left out.
"""

import asyncio
import tempfile
import time
from pathlib import Path

from hosting.actions import organising
from hosting.formats.fixtures import Format
from hosting.model.table_parts import Venue
from hosting.model.tournaments import ENTRANT_LIMIT
from hosting.use_cases.tournaments import Plan
from tests.hosting.club import Club, person

PLANS = [Plan("kites", Format.SWISS), Plan("leaves", Format.SWISS), Plan("kites", Format.LEAGUE)]


async def watch_the_loop(delays):
    while True:
        due = time.perf_counter() + 0.01
        await asyncio.sleep(0.01)
        delays.append(time.perf_counter() - due)


async def first_round(path, plan, entrants):
    club, delays = Club(path), []
    await club.open()
    events = club.hosting.tournaments
    await events.open(Venue(1, 1, 1), plan)
    for number in range(1, entrants + 1):
        await events.act(1, organising.enter, person(number))
    await club.idle()
    watching, start = asyncio.create_task(watch_the_loop(delays)), time.perf_counter()
    event = await events.act(1, organising.start)
    await club.idle()
    elapsed = time.perf_counter() - start
    watching.cancel()
    [(tables,)] = club.query("SELECT count(*) FROM tables")
    print(
        f"{event.title} of {entrants}: {tables} tables, {1000 * elapsed / tables:.0f} ms each; "
        f"clicks waited {1000 * max(delays):.0f} ms at most"
    )
    await club.close()


if __name__ == "__main__":
    for each in PLANS:
        for size in (32, ENTRANT_LIMIT):
            with tempfile.TemporaryDirectory() as folder:
                asyncio.run(first_round(Path(folder) / "slowplay.sqlite3", each, size))
