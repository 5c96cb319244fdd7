"""Kill the whole bot with SIGKILL while people play on the stand-in, and check what it kept.

Each life is forked from one process that has done the imports, which saves most of the time.
"""

import asyncio
import multiprocessing
import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random

from bench.warm import GAMES_PLAYED
from hosting.storage import opening
from tests.hosting.crashing import crash
from tests.sockets import launch
from tests.sockets.people import Channel, called, controls, environment, until
from tests.sockets.stand_in import GUILD, StandIn

KILLS, KILLS_WITH_AN_EVENT = 1000, 30
_WAITING = """
    SELECT channel_id, player_id, id, waits FROM seats JOIN tables ON id = table_id
    WHERE wait IS NOT NULL AND NOT json_extract(wait, '$.answered')
"""


def live(port, path):
    os.environ |= environment(path)
    with path.with_name("log.txt").open("a") as log:
        os.dup2(log.fileno(), 2)
    launch.main(port)


class Players(Channel):
    """Two people who move only when a post calls them, and keep the replies that they get."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.game, self.acknowledged = GAMES_PLAYED[self.id - 1], []

    async def tap(self, user_id, message, prefix):
        """A confirmed move is acknowledged once its reply has come."""
        confirming = [
            each["custom_id"] for each in controls(message, prefix) if ":make:" in each["custom_id"]
        ]
        reply = await super().tap(user_id, message, prefix)
        for address in confirming:
            _, table, counter, *_ = address.split(":")
            self.acknowledged.append((int(table), user_id, int(counter)))
        return reply

    async def play(self):
        host, guest = 10 * self.id, 10 * self.id + 1
        while True:
            live = [each for each in self.posts if controls(each, "")]
            last, posts = live[-1] if live else None, len(self.posts)
            if last is None or controls(last, "rematch:"):
                await self.command(host, "game new", game=self.game, seats=2)
            elif controls(last, "join:"):
                await self.tap(guest, last, "join:")
                await self.call_after(posts)
            elif not controls(last, "play:"):  # the lobby has closed, and the game is to come
                await self.call_after(posts)
            else:
                call = next(each for each in live[::-1] if called(each))
                await self.call_after(await self.take_turn(call))


def untold(path, discord):
    """Those waited for whom no post has called for this wait. Each wait needs a call of its own."""
    with opening.read_only(path) as db:
        waiting = db.execute(_WAITING).fetchall()
    return [
        (table, player)
        for channel, player, table, waits in waiting
        if sum(player in called(p) and f"#{table} " in p["content"] for p in discord.posts(channel))
        < waits
    ]


def check_kept(path, channels):
    with opening.read_only(path) as db:
        assert db.execute("PRAGMA quick_check").fetchall() == [("ok",)]
        counters = {
            (t, p): c for t, p, c in db.execute("SELECT table_id, player_id, counter FROM seats")
        }
    moves = [move for channel in channels for move in channel.acknowledged]
    assert all(counters[table, player] > counter for table, player, counter in moves)
    return len(moves)


async def main(path, kills):
    forking, rng = multiprocessing.get_context("forkserver"), Random(0)
    forking.set_forkserver_preload(["bench.warm"])
    async with StandIn({GUILD: [1, 2, 3]}, channel_limits=False) as discord:
        channels = [Players(discord, GUILD, number, Random(number)) for number in (1, 2, 3)]
        for life in range(kills + 1):
            bot = forking.Process(target=live, args=(discord.port, path))
            bot.start()
            try:
                await until(lambda life=life: len(discord.gateway.greetings) > life)
                await until(lambda: not untold(path, discord), 30)
                playing = [asyncio.create_task(each.play()) for each in channels]
                await asyncio.sleep(rng.uniform(0.05, 0.4))
            finally:
                bot.kill()
                bot.join()
            for task in playing:
                task.cancel()
                with suppress(asyncio.CancelledError):
                    await task
            moves = check_kept(path, channels)
    assert "Traceback" not in path.with_name("log.txt").read_text()
    print(f"{kills:,} kills of the bot: all {moves:,} acknowledged moves were kept,")
    print("and after each, every player who was waited for had been told.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(
            main(Path(folder) / "slowplay.sqlite3", int(sys.argv[1]) if sys.argv[1:] else KILLS)
        )
        moves = asyncio.run(crash(Path(folder) / "event.sqlite3", KILLS_WITH_AN_EVENT))
    print(
        f"{KILLS_WITH_AN_EVENT} kills during events: {moves:,} moves kept, no table lost or doubled"
    )
