"""A message as the bot composes it, before it is drawn and sent."""

import asyncio
import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import discord

from cogs.controls import Row, clip, to_view

CONTENT_LIMIT = 2000
CARD_LIMIT = 4096
ALL_CARDS_LIMIT = 6000
ALT_TEXT_LIMIT = 1024

AMBER = 0xF5B82E
GREEN = 0x3F8F4A
GREY = 0x8A8178


class Card(NamedTuple):
    """An embed. Cards show below the picture."""

    text: str
    title: str = ""
    colour: int = GREY


class Picture(NamedTuple):
    draw: Callable[[], bytes]
    alt_text: str


class Document(NamedTuple):
    name: str
    contents: bytes


@dataclass(frozen=True)
class Message:
    content: str = ""
    picture: Picture | None = None
    cards: Sequence[Card] = ()
    rows: Sequence[Row] = ()
    pings: Sequence[int] = ()
    document: Document | None = None

    async def for_sending(self) -> dict[str, Any]:
        return {**self._parts(), "files": await self._files()}

    async def for_editing(self) -> dict[str, Any]:
        return {**self._parts(), "attachments": await self._files()}

    def _parts(self) -> dict[str, Any]:
        pinged = [discord.Object(player_id) for player_id in self.pings]
        return {
            "content": self.content or None,
            "embeds": [
                discord.Embed(title=title or None, description=text, colour=colour)
                for text, title, colour in self.cards
            ],
            "view": to_view(self.rows),
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, roles=False, users=pinged or False, replied_user=False
            ),
        }

    async def _files(self) -> list[discord.File]:
        if self.document:
            name, contents = self.document
            return [discord.File(io.BytesIO(contents), name, description="The game's record")]
        if self.picture is None:
            return []
        png = await asyncio.to_thread(self.picture.draw)
        alt_text = clip(self.picture.alt_text, ALT_TEXT_LIMIT)
        return [discord.File(io.BytesIO(png), "board.png", description=alt_text)]
