"""Kill a playing process 200 times with SIGKILL, and check the database after each.

uv run python -m bench.crashes
"""

import asyncio
import tempfile
from pathlib import Path

from tests.hosting.crashing import crash

KILLS = 200

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        moves = asyncio.run(crash(Path(folder) / "slowplay.sqlite3", KILLS))
    print(f"{KILLS} kills: all {moves} acknowledged moves were kept, and every owed message sent.")
