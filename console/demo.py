"""`slowplay demo`: the real bot on SimCord's offline Discord, shown in a browser."""

import asyncio
import logging
import tempfile
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import simcord
from discord import Permissions
from simcord import ChannelHandle, MemberActor, UserHandle
from simcord.preview import Preview

from cogs.client import Client
from console import simcord_adapter
from console.lifetime import run_until_stopped

PLAYERS = ("Ann", "Bob", "Cleo", "Dev")
MODERATOR = "Dev"
REFRESH_EVERY = 0.2

WELCOME = """\
## Welcome to the Slowplay demo
This is the real bot on an offline copy of Discord. Nothing here is kept.
1. Type `/game new` below, pick a game and send it.
2. Tap **Add computer** for an opponent, or switch **Viewing as** and **Join** as someone else.
3. As the host, tap **Start**. Then tap **Play** on your turn. `/help` lists the commands.
4. Dev is a moderator, and can try `/tables`.

Hands also arrive by DM. Each opens in a tab of its own: {links}"""


def main(create_bot: Callable[[Path], Client], *, open_browser: bool) -> None:
    logging.getLogger("discord").setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory(prefix="slowplay-demo-") as folder:
        run_until_stopped(_serve(create_bot(Path(folder) / "demo.sqlite3"), open_browser))


async def _serve(bot: Client, open_browser: bool) -> None:
    env = simcord.Env(bot, shard_count=1, settle_timeout=60)
    env.backend.bot_user.name = "Slowplay"
    try:
        await env.start()
        demo = _Demo(env)
        lounge = await demo.open()
        print(f"The demo is at {lounge.url}\nPress Ctrl-C to stop it.", flush=True)
        if open_browser:
            webbrowser.open(lounge.url)
        closed = asyncio.ensure_future(lounge.wait_closed())
        while not (await asyncio.wait([closed], timeout=REFRESH_EVERY))[0]:
            with suppress(simcord.SetupError):  # a click is being handled
                await demo.refresh()
    finally:
        await bot.close()
        await env.shutdown()


class _Demo:
    """SimCord shows one channel on a page, so every DM and thread gets a page of its own."""

    def __init__(self, env: simcord.Env) -> None:
        self._env = env
        guild = env.create_guild("Slowplay demo")
        self._channel = guild.create_text_channel("games")
        self._guide = guild.create_webhook(self._channel, "Demo guide")
        moderators = guild.create_role("Moderator", permissions=Permissions(manage_threads=True))
        self._members = [
            guild.add_member(env.create_user(name), roles=[moderators] * (name == MODERATOR))
            for name in PLAYERS
        ]
        self._pages: dict[int, Preview] = {}
        self._requests_shown = 0

    async def open(self) -> Preview:
        links = []
        for member in self._members:
            page = await self._open_page(member.user.dm_channel, [member.user])
            links.append(f"[{member.name}'s DMs]({page.url})")
        await self._guide.send(WELCOME.format(links=" · ".join(links)))
        return await self._open_page(self._channel, self._members)

    async def refresh(self) -> None:
        requests = len(self._env.http_requests)
        if requests == self._requests_shown:
            return
        await self._env.settle()
        for thread in self._channel.threads:
            if thread.id not in self._pages:
                page = await self._open_page(thread, self._members)
                await self._guide.send(f"[Open the new thread]({page.url}) in a tab of its own.")
        for page in self._pages.values():
            if not simcord_adapter.is_closed(page):
                await page.refresh()
        self._requests_shown = requests

    async def _open_page(
        self, channel: ChannelHandle, viewers: Sequence[MemberActor | UserHandle]
    ) -> Preview:
        page = self._pages[channel.id] = await simcord_adapter.open_page(
            self._env, channel, viewers
        )
        return page
