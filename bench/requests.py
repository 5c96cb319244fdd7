"""Rate-limited requests a wait: every post, DM and edit, and one to open each player's DMs."""

import asyncio
import statistics
import tempfile
from pathlib import Path

from rules import GAMES
from tests.hosting.club import Club

GAMES_EACH = 3


async def requests_a_wait(club, game, seats):
    requests = waits = 0
    for _ in range(GAMES_EACH):
        club.sent.clear()
        club.edits.clear()
        table = await club.play_out(await club.start(game.id, seats))
        requests += len(club.sent) - 1  # the lobby is a command's reply, which is exempt
        requests += len({each.destination for each in club.sent} - {CHANNEL})
        requests += len(club.edits[1:])  # the lobby's is the reply to its last Join
        waits += sum(occupant.waits for occupant in table.seats)
    return requests / waits


async def main(path):
    club = Club(path)
    await club.open()
    print("| Game | Mean over seat counts | Each, from the fewest seats |\n|---|---|---|")
    for game in GAMES.values():
        found = [await requests_a_wait(club, game, seats) for seats in game.seats]
        each = ", ".join(f"{ratio:.2f}" for ratio in found)
        print(f"| {game.id} | {statistics.fmean(found):.2f} | {each} |", flush=True)
    await club.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder) / "slowplay.sqlite3"))
