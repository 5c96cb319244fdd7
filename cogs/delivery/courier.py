"""Sends the outbox's letters."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from datetime import datetime, timedelta
from functools import partial
from typing import Any, TypeVar

import aiohttp
import discord
from cachetools import LRUCache

from cogs.delivery import membership, refusals, requests, threads
from cogs.messages.message import Message
from cogs.messages.painter import Painter
from cogs.screens import conditions, letters
from hosting.model import reasons
from hosting.model.errors import Cause, TryLater, Undeliverable, trace
from hosting.model.outbox import Letter, Sent, To
from hosting.model.players import Player
from hosting.model.reasons import Trouble
from hosting.model.table import Table
from hosting.model.table_parts import Venue
from hosting.service import Hosting

log = logging.getLogger(__name__)

T = TypeVar("T")

PATIENCE = 120
QUARANTINED = (
    "Discord has quarantined this bot for suspected spam, so it can send no DMs. "
    "Games go on in their channels. Appeal at https://dis.gd/app-quarantine."
)


class Courier:
    hosting: Hosting
    """Set once it has been opened, for which it needs the courier."""

    def __init__(self, client: discord.AutoShardedClient, painter: Painter) -> None:
        self._client = client
        self._painter = painter
        self._pacer = requests.Pacer()
        self._no_dms_until: datetime | None = None
        self._unanswered = LRUCache[object, asyncio.Task[Any]](1000)
        """Requests that outlasted our patience. A retry waits for the same one."""

    async def send(self, letter: Letter) -> Sent:
        lead, channel_id = letter.lead, letter.where.channel_id
        match lead.reason:
            case reasons.Thread(otherwise=otherwise):
                guild = membership.available_guild(self._client, lead.table.guild_id)
                making = partial(threads.for_table, guild, lead.table, otherwise)
                return await self._request(making, key=letter.nonce)
            case reasons.Edit(posted=posted):
                return await self._edit(letter, posted.message_id)
            case reasons.OpeningEdit():
                return await self._edit(letter, lead.tournament.post_id)
            case reasons.Result():
                guild = membership.available_guild(self._client, lead.table.guild_id)
                if not membership.may_be_shown_in(guild, channel_id, lead.table.venue):
                    return Sent(channel_id)
            case reasons.AboutWeek() if letter.is_post:
                guild = membership.available_guild(self._client, lead.bulletin.guild_id)
                shown = lead.bulletin.within(partial(membership.may_be_shown_in, guild, channel_id))
                letter = letter._replace(items=[e._replace(subject=shown) for e in letter.items])
            case reasons.Alert():
                if (owner := operator(self._client)) is None:
                    raise TryLater("the application's owner is not known yet")
                channel_id = await self._open_dm(owner)
        if not channel_id or isinstance(self._client.get_channel(channel_id), discord.ForumChannel):
            raise Undeliverable(Cause.CHANNEL_CLOSED)
        message, files = await self._write(letter)
        try:
            return await self._post(letter, channel_id, message, files)
        except Undeliverable as refusal:
            if refusal.cause is not Cause.REJECTED or not (letter.is_post or letter.buzzes):
                raise
            log.warning("A message goes out bare: %s", refusal.__cause__)
            return await self._post(letter, channel_id, letters.bare(letter, message), [])

    async def open_dm(self, player: Player) -> int:
        if self._no_dms_until and discord.utils.utcnow() < self._no_dms_until:
            raise Undeliverable(Cause.QUARANTINE)
        return player.dm_channel_id or await self._open_dm(player.id)

    async def is_member(self, guild_id: int, player_id: int) -> bool:
        return await membership.is_member(self._client, guild_id, player_id)

    async def may_see(self, venue: Venue, player_id: int, *, invited: bool) -> bool:
        return await membership.reader(self._client, venue, player_id, invited=invited) is not None

    async def _open_dm(self, user_id: int) -> int:
        opening = partial(self._client.create_dm, discord.Object(user_id))
        return (await self._request(opening, by_dm=True)).id

    async def _write(self, letter: Letter) -> tuple[Message, list[discord.File]]:
        """An error pauses a running game. The post of any other says that it cannot be shown."""
        subject = letter.lead.subject
        owner = subject.host_id if isinstance(subject, Table) else letter.where.guild_id
        try:
            message = letters.written(letter)
            return message, await self._painter.files(message, owner)
        except Exception as error:
            if not (letter.is_post and isinstance(subject, Table)) or subject.can_be_stopped:
                raise
            log.error("Table %d cannot be shown\n%s", subject.id, trace(error))
            return conditions.broken(subject, [each.player.id for each in letter.buzzes]), []

    async def _edit(self, letter: Letter, message_id: int | None) -> Sent:
        if message_id:
            channel = self._client.get_partial_messageable(letter.where.channel_id)
            message = letters.written(letter)
            parts = message.parts() if message.content else {"view": message.parts()["view"]}
            await self._request(partial(channel.get_partial_message(message_id).edit, **parts))
        return Sent(letter.where.channel_id)

    async def _post(
        self, letter: Letter, channel_id: int, message: Message, files: list[discord.File]
    ) -> Sent:
        by_dm = letter.via.to in (To.PLAYER, To.OPERATOR)
        sending = partial(
            self._client.get_partial_messageable(channel_id).send,
            **message.parts(),
            files=files,
            nonce=letter.nonce,
            silent=not letter.buzzes and letter.via.to is not To.OPERATOR,
        )
        try:
            sent = await self._request(sending, letter.nonce, by_dm, letter.lead.reason.urgent)
        except Undeliverable as refusal:
            if getattr(refusal.__cause__, "code", None) != refusals.UPLOADS_LIMITED or not files:
                raise
        else:
            return Sent(channel_id, sent.id)
        limited = (
            f"Discord has limited uploads in <#{channel_id}>'s server, so its boards are text."
        )
        await self.hosting.report_trouble(Trouble.UPLOADS, limited)
        return await self._post(letter, channel_id, message.without_files(), [])

    async def _request(
        self,
        make: Callable[[], Coroutine[object, object, T]],
        key: object = None,
        by_dm: bool = False,
        urgent: bool = False,
    ) -> T:
        """Every request is paced here, and every refusal judged by its cause."""
        request: asyncio.Task[T] | None = self._unanswered.pop(key, None)
        if request is None:
            await self._pacer.wait(urgent=urgent)
            request = requests.begin(make())
        try:
            return await requests.answer_to(request, PATIENCE)
        except discord.HTTPException as error:
            cause = refusals.cause_of(error)
            if cause is Cause.QUARANTINE:
                self._no_dms_until = discord.utils.utcnow() + timedelta(days=1)
                await self.hosting.report_trouble(Trouble.QUARANTINE, QUARANTINED)
            if cause is None or (cause is Cause.QUARANTINE and not by_dm):
                raise TryLater(error) from error
            raise Undeliverable(cause) from error
        except (aiohttp.ClientError, OSError) as error:
            raise TryLater(repr(error)) from error
        finally:
            if key and not request.done():
                self._unanswered[key] = request


def operator(client: discord.Client) -> int | None:
    """Whoever owns the application, or the team that does."""
    if (application := client.application) is None:
        return None
    return application.team.owner_id if application.team else application.owner.id
