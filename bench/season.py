"""Half a year of a club of 25, who use the real bot on SimCord through what it shows them.

The organiser posts the welcome and opens one monthly league. `season_members.py` says who looks in
when, and `season_habits.py` what they do then. An error in the bot's log fails the run.

python -m bench.season [--seeds 1 2 3] [--days N] [--transcripts DIR]
"""

import argparse
import asyncio
import logging
import os
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from datetime import datetime, timedelta
from functools import partial
from logging.handlers import BufferingHandler
from pathlib import Path

import pytest

from bench import season_members, season_shortcuts
from bench.season_diary import Diary
from bench.season_figures import Figures
from bench.season_habits import Habits
from bench.season_hands import Hands
from bench.season_members import DAILY, WEEKLY
from tests.cogs.world import World

LEAGUE = {"game": "leaves", "seats": 4, "monthly": True}
AT_ONCE = 2


class Errors(BufferingHandler):
    def __init__(self) -> None:
        super().__init__(capacity=10**9)
        self.setLevel(logging.ERROR)
        logging.getLogger().addHandler(self)

    def check(self, world: World) -> None:
        if self.buffer:
            said = "\n".join(map(self.format, self.buffer))
            raise RuntimeError(f"The bot logged an error by {world.env.now()}:\n{said}")
        world.env.raise_errors()
        if not all(each.responded for each in world.env.backend.interactions.values()):
            raise RuntimeError(f"The bot left a tap unanswered at {world.env.now()}")


async def play(world: World, seed: int, days: int) -> Diary:
    errors, members = Errors(), season_members.club(seed)
    diary = Diary(world, members)
    habits = {each: Habits(Hands(diary, each), seed) for each in members}
    organiser = world.member("Mo", manage_threads=True)
    diary.welcome = (await organiser.slash(world.channel, "tables welcome")).response
    await organiser.slash(world.channel, "event new", **LEAGUE)
    for at, member, visits in season_members.looks(members, seed, diary.start, days):
        await wait_until(world, at)
        await habits[member].look(visits=visits)
        errors.check(world)
        season_shortcuts.forget_replies(world)
    await wait_until(world, diary.start + timedelta(days=days))
    errors.check(world)
    return diary


async def wait_until(world: World, moment: datetime) -> None:
    if (seconds := (moment - world.env.now()).total_seconds()) > 0:
        await world.env.advance_time(seconds)


def write_transcripts(diary: Diary, seed: int, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for kind in (DAILY, WEEKLY):
        member = next(each for each in diary.members if each.kind is kind and each.wants_to_hear)
        path = folder / f"seed-{seed}-{kind.name}.txt"
        path.write_text(diary.transcript(member), encoding="utf-8")


def season(seed: int, days: int, transcripts: Path | None) -> tuple[dict[str, str], ...]:
    async def run(database: Path) -> tuple[Diary, Figures]:
        async with World.running(database) as world:
            await season_shortcuts.once_running(world)
            diary = await play(world, seed, days)
            return diary, await Figures.of(diary)

    began = time.perf_counter()
    with pytest.MonkeyPatch.context() as patch, tempfile.TemporaryDirectory() as folder:
        season_shortcuts.before_the_start(patch, seed)
        diary, figures = asyncio.run(run(Path(folder) / "slowplay.sqlite3"))
    if transcripts:
        write_transcripts(diary, seed, transcripts)
    figures.headline["Minutes to run"] = f"{(time.perf_counter() - began) / 60:.1f}"
    return figures.headline, figures.details


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--days", type=int, default=180)
    parser.add_argument("--transcripts", type=Path, metavar="DIR", help="of two members a seed")
    asked = parser.parse_args()
    os.environ["PYTHONHASHSEED"] = "0"
    headlines = []
    with ProcessPoolExecutor(AT_ONCE, max_tasks_per_child=1) as pool:
        one = partial(season, days=asked.days, transcripts=asked.transcripts)
        for seed, (headline, details) in zip(asked.seeds, pool.map(one, asked.seeds), strict=True):
            headlines.append(headline)
            lines = (f"- {name}: {value}" for name, value in details.items())
            print(f"Seed {seed}, {asked.days} days", *lines, "", sep="\n", flush=True)
    print("| |", " | ".join(f"Seed {seed}" for seed in asked.seeds), "|")
    print("|---" * (len(asked.seeds) + 1) + "|")
    for row in headlines[0]:
        print(f"| {row} |", " | ".join(each[row] for each in headlines), "|")


if __name__ == "__main__":
    main()
