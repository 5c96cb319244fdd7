"""Drawing messages' pictures, in threads that do nothing else and that players take in turn."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor

import discord

from cogs.messages.controls import clip
from cogs.messages.message import Message
from hosting.scheduling.fair_share import FairShare

THREADS = 2
ALT_TEXT_LIMIT = 1024


class Painter:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, "drawing")
        self._turns = FairShare(THREADS)

    async def files(self, message: Message, owner: int) -> list[discord.File]:
        if message.document:
            name, contents, description = message.document
            return [discord.File(io.BytesIO(contents), name, description=description)]
        if message.picture is None:
            return []
        async with self._turns.turn(owner):
            png = await asyncio.get_running_loop().run_in_executor(
                self._threads, message.picture.draw
            )
        alt_text = clip(message.picture.alt_text, ALT_TEXT_LIMIT)
        return [discord.File(io.BytesIO(png), "board.png", description=alt_text)]

    async def close(self) -> None:
        await asyncio.to_thread(self._threads.shutdown, cancel_futures=True)
