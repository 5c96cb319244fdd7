"""Drawing messages' pictures, in threads that do nothing else and that players take in turn."""

import asyncio
import hashlib
import io
import secrets
from concurrent.futures import ThreadPoolExecutor

import discord
import msgspec
from cachetools import LRUCache

from cogs.messages.controls import clip
from cogs.messages.message import Message, Picture
from hosting.fair_share import FairShare

THREADS = 2
ALT_TEXT_LIMIT = 1024
BYTES_KEPT = 2_000_000
_KEY = secrets.token_bytes(32)


class Painter:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, "drawing")
        self._turns = FairShare(THREADS)
        self._recent = LRUCache[str, bytes](BYTES_KEPT, getsizeof=len)

    async def files(self, message: Message, owner: int) -> list[discord.File]:
        if message.document:
            name, contents, description = message.document
            return [discord.File(io.BytesIO(contents), name, description=description)]
        if message.picture is None:
            return []
        name, alt_text = (
            self.file_name(message.picture),
            clip(message.picture.alt_text, ALT_TEXT_LIMIT),
        )
        if (png := self._recent.get(name)) is None:
            async with self._turns.turn(owner):
                loop = asyncio.get_running_loop()
                png = await loop.run_in_executor(self._threads, message.picture.draw)
            if message.picture.subject:
                self._recent[name] = png
        return [discord.File(io.BytesIO(png), name, description=alt_text)]

    def file_name(self, picture: Picture) -> str:
        """Equal for equal subjects. It is keyed, so it gives nothing of a subject away."""
        if picture.subject is None:
            return "board.png"
        subject = msgspec.msgpack.encode(picture.subject)
        return f"board-{hashlib.blake2b(subject, key=_KEY, digest_size=8).hexdigest()}.png"

    async def close(self) -> None:
        await asyncio.to_thread(self._threads.shutdown, cancel_futures=True)
