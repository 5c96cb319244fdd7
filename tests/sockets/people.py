"""Starting the bot against the stand-in, and using it there as people would."""

import asyncio
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import asynccontextmanager
from pathlib import Path

from hosting.storage import opening

ROOT = Path(__file__).parents[2]
QUICK_RETRIES = f"hosting.model.routes.RETRIES={(1,) * 60}"


async def until(condition, seconds=60):
    end = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < end, "it did not happen in time"
        await asyncio.sleep(0.005)
    return found


class Bot:
    def __init__(self, process, log, database):
        self.process, self._log, self.database = process, log, database

    def stored(self, query, *parameters):
        """The first column of each row."""
        with opening.read_only(self.database) as db:
            return [row[0] for row in db.execute(query, parameters)]

    async def connected(self):
        """Its clocks start a little after the gateway's greeting."""
        await until(lambda: self.stored("SELECT connected FROM service") == [1])

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    async def stop(self):
        self.process.send_signal(signal.SIGTERM)
        return await self.exit()

    async def exit(self):
        return await asyncio.wait_for(self.process.wait(), 60)


def environment(database):
    return os.environ | {"DISCORD_TOKEN": "stand-in", "SLOWPLAY_DATABASE": str(database)}


async def status(database):
    command = [sys.executable, "-m", "bot", "status", "--json"]
    done = await asyncio.to_thread(
        subprocess.run, command, env=environment(database), cwd=ROOT, capture_output=True
    )
    return done.returncode, json.loads(done.stdout)


@asynccontextmanager
async def running(discord, database, *shortened, wait=True):
    log, greeted = database.with_name("log.txt"), len(discord.gateway.greetings)
    command = sys.executable, "-m", "tests.sockets.launch", str(discord.port), *shortened
    with log.open("wb") as file:
        process = await asyncio.create_subprocess_exec(
            *command, env=environment(database), cwd=ROOT, stdout=file, stderr=file
        )
    try:
        if wait:
            await until(lambda: len(discord.gateway.greetings) >= greeted + discord.gateway.shards)
        yield Bot(process, log, database)
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()


def called(post):
    """Whom it calls to move. A ping that says only that the game has begun is no call."""
    return post["pings"] if "our turn," in post["content"] else []


def controls(message, prefix):
    found = [control for row in message["components"] for control in row["components"]]
    return [each for each in found if each.get("custom_id", "").startswith(prefix)]


async def answered(interaction):
    await until(lambda: interaction.answers or interaction.follow_ups)
    return interaction.message


class Channel:
    """One channel of the stand-in, and what people do in it."""

    def __init__(self, discord, guild_id, channel_id, rng):
        self.discord, self.guild_id, self.id, self.rng = discord, guild_id, channel_id, rng

    @property
    def posts(self):
        return self.discord.posts(self.id)

    @property
    def threads(self):
        return [each for each in self.discord.threads if each["parent_id"] == str(self.id)]

    def inside(self, thread):
        return Channel(self.discord, self.guild_id, int(thread["id"]), self.rng)

    async def post_with(self, prefix):
        return await until(lambda: next((p for p in self.posts if controls(p, prefix)), None))

    async def command(self, user_id, name, /, **options):
        asked = await self.discord.command(user_id, self.guild_id, self.id, name, **options)
        return await answered(asked)

    async def tap(self, user_id, message, prefix):
        """Any control with this prefix, and any of its options."""
        found = controls(message, prefix)
        confirm = [each for each in found if ":make:" in each["custom_id"]]
        control = self.rng.choice(confirm or found)
        value = self.rng.choice(control["options"])["value"] if "options" in control else None
        self.tapped_at = time.monotonic()
        click = self.discord.click(user_id, self.guild_id, message, control["custom_id"], value)
        return await answered(await click)

    async def start(self, game, *players):
        posts = len(self.posts)
        lobby = await self.command(players[0], "game new", game=game, seats=len(players))
        for player in players[1:]:
            await self.tap(player, lobby, "join:")
        return await self.call_after(posts)

    async def call_after(self, posts):
        """The first post from then on that calls someone to move, or that ends the game."""
        return await until(
            lambda: next(
                (p for p in self.posts[posts:] if called(p) or controls(p, "rematch:")), None
            )
        )

    async def take_turn(self, call):
        """Whoever is pinged plays at random. Returns how many posts preceded their last tap."""
        posts, player = len(self.posts), call["pings"][0]
        panel = await self.tap(player, call, "play:")
        while controls(panel, "move:"):
            posts = len(self.posts)
            await self.tap(player, panel, "move:")
        return posts
