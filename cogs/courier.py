"""Sends what the outbox owes: public posts and DMs."""

import asyncio
import logging
import time
from collections.abc import Callable, Collection
from http import HTTPStatus
from itertools import cycle
from typing import TYPE_CHECKING, Any

import aiohttp
import discord

from cogs import membership
from cogs.message import Message
from cogs.screens import conditions, panel, post
from hosting.errors import trace
from hosting.outbox import Letter, TryLater, Undeliverable
from hosting.players import Player
from hosting.table import CHANNEL

if TYPE_CHECKING:
    from cogs.client import Client

log = logging.getLogger(__name__)

Screen = Callable[[Letter], Message]

PATIENCE = 120
REQUESTS_A_SECOND = 45
"""Discord allows 50. The rest are left for what commands do, such as making threads."""
_OPENING_DMS_TOO_FAST = 40003
_PASSING = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.UNAUTHORIZED)
"""A revoked token is among them, so that what is owed goes out under the next."""


class Courier:
    def __init__(self, client: "Client") -> None:
        self._client = client
        self._slots = cycle(range(REQUESTS_A_SECOND))
        self._free_at = [0.0] * REQUESTS_A_SECOND

    def servers(self) -> Collection[int] | None:
        return [guild.id for guild in self._client.guilds] if self._client.is_ready() else None

    async def send(self, letter: Letter) -> int:
        await self._unseat_leavers(letter)
        if letter.destination == CHANNEL:
            return await self._send(letter, post.for_channel, None)
        player = letter.table.people[letter.destination]
        try:
            message_id = await self._send(letter, panel.for_dm, player)
        except Undeliverable:
            await self._note_dms(player, closed=True)
            raise
        await self._note_dms(player, closed=False)
        return message_id

    async def _unseat_leavers(self, letter: Letter) -> None:
        """Leaving a server sends the bot no event, so it asks before each reminder."""
        table = letter.table
        for seat in letter.buzzes:
            reminded = table.seats[seat].reminders > 0
            if reminded and await membership.unseat_if_gone(
                self._client, table, table.people[seat].id
            ):
                raise TryLater("its player has left the server")

    async def _send(self, letter: Letter, screen: Screen, to: Player | None) -> int:
        parts = await _write(letter, screen)
        try:
            async with asyncio.timeout(PATIENCE):
                channel_id = await self._dm_channel(to) if to else letter.table.channel_id
                await self._wait_for_a_slot()
                sent = await self._client.get_partial_messageable(channel_id).send(
                    **parts, nonce=letter.nonce
                )
        except discord.HTTPException as error:
            raise (TryLater if _will_pass(error) else Undeliverable)(error) from error
        except (aiohttp.ClientError, OSError) as error:
            raise TryLater(repr(error)) from error
        return int(sent.id)

    async def _wait_for_a_slot(self) -> None:
        """discord.py only reacts to the global limit, and too many refusals get a bot banned.

        Each slot rests for a second after use. There are more slots than the timer runs jobs.
        """
        slot = next(self._slots)
        if (wait := self._free_at[slot] - time.perf_counter()) > 0:
            await asyncio.sleep(wait)
        self._free_at[slot] = time.perf_counter() + 1

    async def _dm_channel(self, player: Player) -> int:
        """Opening a DM costs a request, so its id is kept."""
        if player.dm_channel_id is not None:
            return player.dm_channel_id
        await self._wait_for_a_slot()
        channel = await self._client.create_dm(discord.Object(player.id))
        async with self._client.hosting.change_player(player.id) as stored:
            stored.dm_channel_id = channel.id
        return channel.id

    async def _note_dms(self, player: Player, *, closed: bool) -> None:
        if player.dms_closed != closed:
            async with self._client.hosting.change_player(player.id) as stored:
                stored.dms_closed = closed


async def _write(letter: Letter, screen: Screen) -> dict[str, Any]:
    """A failure pauses a running game. Any other table gets a plain notice, and no retries."""
    try:
        message = screen(letter)
        return await message.for_sending() | {"silent": not (letter.buzzes or message.pings)}
    except Exception as error:
        if letter.table.can_be_stopped:
            raise
        log.error("Table %d cannot be shown\n%s", letter.table.id, trace(error))
        return await conditions.broken(letter.table).for_sending()


def _will_pass(error: discord.HTTPException) -> bool:
    return (
        error.status >= HTTPStatus.INTERNAL_SERVER_ERROR
        or error.status in _PASSING
        or error.code == _OPENING_DMS_TOO_FAST
    )
