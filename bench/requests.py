"""Rate-limited requests a wait: every post, DM and edit, and one to open each player's DMs."""

import asyncio
import statistics
import tempfile
from pathlib import Path

from hosting.model.outbox import To
from hosting.model.reasons import Edit
from hosting.model.table_parts import Showing
from rules import GAMES
from tests.hosting.club import Club

GAMES_EACH = 3


def replies_among(letters):
    """Replies are exempt: the lobby is a command's, and each edit of it is that of a Join."""
    lobby = any(each.is_post and each.lead.table.lobby for each in letters)
    edits = [each.lead.reason for each in letters if isinstance(each.lead.reason, Edit)]
    return lobby + sum(each.posted.showing is Showing.LOBBY for each in edits)


async def requests_a_wait(club, game, seats):
    requests = waits = 0
    for _ in range(GAMES_EACH):
        club.sent.clear()
        table = await club.play_out(await club.start(game.id, seats))
        requests += len(club.sent) - replies_among(club.sent)
        requests += len({each.via for each in club.sent if each.via.to is To.PLAYER})
        waits += sum(seat.waits for seat in table.seats)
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
