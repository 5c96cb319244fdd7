"""A message as the bot composes it, before it is drawn and sent."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import discord

from cogs.messages.controls import Row, to_view

CONTENT_LIMIT = 2000
CARD_LIMIT = 4096
ALL_CARDS_LIMIT = 6000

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
    twin: Card | None = None
    """Shown instead, where pictures cannot be."""
    subject: object = None
    """Data that decides all that is drawn, if there is such. The same subject is drawn once."""


class Document(NamedTuple):
    name: str
    contents: bytes
    description: str


@dataclass(frozen=True)
class Message:
    content: str = ""
    picture: Picture | None = None
    cards: Sequence[Card] = ()
    rows: Sequence[Row] = ()
    pings: Sequence[int] = ()
    document: Document | None = None

    def without_files(self) -> "Message":
        """For a server in which Discord takes no uploads."""
        if self.document:
            sorry = "Discord takes no files from me in this server, so ask again in a DM."
            return replace(self, content=f"{self.content}\n{sorry}", document=None)
        twin = self.picture and self.picture.twin
        return replace(self, picture=None, cards=[twin, *self.cards[-1:]] if twin else self.cards)

    def parts(self) -> dict[str, Any]:
        """The arguments for sending or editing it, apart from its files."""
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
