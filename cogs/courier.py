"""Sends what the outbox owes: public posts and DMs."""

import asyncio
from http import HTTPStatus
from typing import TYPE_CHECKING

import aiohttp
import discord

from cogs.message import Message
from cogs.screens import panel, post
from hosting.outbox import Letter, TryLater, Undeliverable
from hosting.table import CHANNEL, Player

if TYPE_CHECKING:
    from cogs.client import Client

PATIENCE = 120
_OPENING_DMS_TOO_FAST = 40003


class Courier:
    def __init__(self, client: "Client") -> None:
        self._client = client

    async def __call__(self, letter: Letter) -> None:
        if letter.destination == CHANNEL:
            await self._send(letter, post.for_channel(letter), None)
            return
        player = letter.table.people[letter.destination]
        try:
            await self._send(letter, panel.for_dm(letter), player)
        except Undeliverable:
            await self._note_dms(player, closed=True)
            raise
        await self._note_dms(player, closed=False)

    async def _send(self, letter: Letter, message: Message, to: Player | None) -> None:
        parts = await message.for_sending()
        try:
            async with asyncio.timeout(PATIENCE):
                channel_id = await self._dm_channel(to) if to else letter.table.channel_id
                channel = self._client.get_partial_messageable(channel_id)
                await channel.send(**parts, nonce=letter.nonce, silent=not letter.buzzes)
        except discord.HTTPException as error:
            raise (TryLater if _will_pass(error) else Undeliverable)(error) from error
        except (aiohttp.ClientError, OSError) as error:
            raise TryLater(repr(error)) from error

    async def _dm_channel(self, player: Player) -> int:
        """Opening a DM costs a request, so its id is kept."""
        if player.dm_channel_id is not None:
            return player.dm_channel_id
        channel = await self._client.create_dm(discord.Object(player.id))
        async with self._client.hosting.change_player(player.id) as stored:
            stored.dm_channel_id = channel.id
        return channel.id

    async def _note_dms(self, player: Player, *, closed: bool) -> None:
        if player.dms_closed != closed:
            async with self._client.hosting.change_player(player.id) as stored:
                stored.dms_closed = closed


def _will_pass(error: discord.HTTPException) -> bool:
    return (
        error.status >= HTTPStatus.INTERNAL_SERVER_ERROR
        or error.status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.REQUEST_TIMEOUT)
        or error.code == _OPENING_DMS_TOO_FAST
    )
