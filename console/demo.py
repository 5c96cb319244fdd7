"""`slowplay demo`: the real bot on SimCord's offline Discord, shown in a browser."""

import asyncio
import logging
import tempfile
import webbrowser
from collections.abc import Callable, Sequence
from pathlib import Path

import simcord
from discord import Permissions
from simcord import ChannelHandle, MemberActor, UserHandle
from simcord.preview import Preview

from cogs.client import Client
from console import demo_club, demo_history, simcord_adapter
from console.lifetime import run_until_stopped
from hosting.model.players import DAY

PLAYERS = ("Ann", "Bob", "Cleo", "Dev")
MODERATOR = "Dev"
REFRESH_EVERY = 2

GUIDE = """\
## Welcome to the Slowplay demo
This is the real bot on an offline copy of Discord. Nothing here is kept.
- You are Ann, and a game is waiting for your move: tap **Play** on its post.
- **Viewing as** makes you Bob, Cleo or Dev. Dev is a moderator, with `/tables` and `/event`.
- The club is a few weeks old: see its weekly post, `/challenge`, and Dev's `/tables report`.
- `/skip-a-day` moves the clock on, to show reminders and lobbies that start by themselves.

Hands also arrive by DM. Each opens in a tab of its own: {links}"""


def main(create_bot: Callable[[Path], Client], *, open_browser: bool) -> None:
    logging.getLogger("discord").setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory(prefix="slowplay-demo-") as folder:
        run_until_stopped(_serve(create_bot(Path(folder) / "demo.sqlite3"), open_browser))


async def _serve(bot: Client, open_browser: bool) -> None:
    bot.cog_types.insert(0, demo_club.TimeMachine)
    env = simcord.Env(bot, shard_count=1, settle_timeout=60)
    env.backend.bot_user.name = "Slowplay"
    simcord_adapter.settle_quickly()
    simcord_adapter.look_like_discord(env)
    try:
        await env.start()
        demo = _Demo(env, bot)
        lounge = await demo.open()
        print(f"The demo is at {lounge.url}\nPress Ctrl-C to stop it.", flush=True)
        if open_browser:
            webbrowser.open(lounge.url)
        closed = asyncio.ensure_future(lounge.wait_closed())
        while not (await asyncio.wait([closed], timeout=REFRESH_EVERY))[0]:
            async with demo.turn:
                await demo.catch_up()
    finally:
        await bot.close()
        await env.shutdown()


class _Demo:
    """SimCord shows one channel on a page, so every DM and thread gets a page of its own."""

    def __init__(self, env: simcord.Env, bot: Client) -> None:
        self.turn = asyncio.Lock()
        self._env, self._bot = env, bot
        guild = env.create_guild("Slowplay demo")
        self._channel = guild.create_text_channel("games")
        self._guide = guild.create_webhook(self._channel, "Demo guide")
        moderators = guild.create_role("Moderator", permissions=Permissions(manage_threads=True))
        self._members = [
            guild.add_member(env.create_user(name), roles=[moderators] if name == MODERATOR else [])
            for name in PLAYERS
        ]
        self._pages: dict[int, Preview] = {}
        self._requests_shown = 0

    async def open(self) -> Preview:
        await demo_history.live_through(self._env, self._bot, self._channel, self._members)
        links = []
        for member in self._members:
            page = await self._open_page(member.user.dm_channel, [member.user])
            links.append(f"[{member.name}'s DMs]({page.url})")
        await self._guide.send(GUIDE.format(links=" · ".join(links)))
        await demo_club.open_a_lobby(self._channel, self._members)
        await self.catch_up()
        await demo_club.start_a_game(self._env, self._bot, self._channel, self._members)
        await demo_club.offer_a_lesson(self._env, self._bot, self._channel)
        await demo_club.offer_added_games(self._env, self._bot, self._channel)
        return await self._open_page(self._channel, self._members)

    async def catch_up(self) -> None:
        """Show on every page whatever the bot has done."""
        time_machine = self._bot.get_cog(demo_club.TimeMachine.__name__)
        while isinstance(time_machine, demo_club.TimeMachine) and time_machine.days_owed:
            time_machine.days_owed -= 1
            await self._env.advance_time(DAY)
        if len(self._env.http_requests) == self._requests_shown:
            return
        await self._env.settle()
        for thread in self._channel.threads:
            if thread.id not in self._pages:
                page = await self._open_page(thread, self._members)
                await self._guide.send(f"[Open “{thread.name}”]({page.url}) in a tab of its own.")
        for page in self._pages.values():
            if not simcord_adapter.is_closed(page):
                await page.refresh()
        self._requests_shown = len(self._env.http_requests)

    async def _open_page(
        self, channel: ChannelHandle, viewers: Sequence[MemberActor | UserHandle]
    ) -> Preview:
        page = self._pages[channel.id] = await simcord_adapter.open_page(
            self._env, channel, viewers
        )
        simcord_adapter.take_turns(page, self.turn, self.catch_up)
        return page
