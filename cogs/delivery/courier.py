"""Sends what hosting owes: posts, DMs, notices and edits."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import aiohttp
import discord
from cachetools import LRUCache

from cogs.delivery import membership, refusals, requests, threads
from cogs.messages.message import Message
from cogs.messages.painter import Painter
from cogs.screens import bulletins, conditions, events, lobby, panel, post
from hosting.actions.outbox import OwedMessage
from hosting.formats.fixtures import Fixture
from hosting.model.errors import Cause, TryLater, Undeliverable, trace
from hosting.model.messages import CHANNEL, Posted, Showing, Topic, Trouble
from hosting.model.players import DAY, Player
from hosting.model.table import NOBODY, Table, Venue
from hosting.model.tournaments import Tournament
from hosting.scheduling.messenger import Bulletin
from hosting.service import Hosting
from rules import GAMES

log = logging.getLogger(__name__)

PATIENCE = 120
QUARANTINED = (
    "Discord has quarantined this bot for suspected spam, so it can send no DMs. "
    "Games go on in their channels. Appeal at https://dis.gd/app-quarantine."
)


class Courier:
    def __init__(
        self, client: discord.AutoShardedClient, hosting: Hosting, painter: Painter
    ) -> None:
        self._client = client
        self._hosting = hosting
        self._painter = painter
        self._pacer = requests.Pacer()
        self._no_dms_until = 0
        self._unanswered = LRUCache[str, asyncio.Task[discord.Message]](1000)
        """Sends that outlasted our patience, by nonce. A retry waits for the same one."""

    async def send(self, owed: OwedMessage) -> int:
        table = owed.table
        await self._unseat_leavers(owed)
        to = None if owed.destination == CHANNEL else table.people[owed.destination]
        channel_id = await self._dm_channel(to) if to else table.channel_id
        try:
            message = panel.for_dm(owed) if to else post.for_channel(owed)
            files = await self._painter.files(message, table.host_id)
        except Exception as error:  # it pauses a running game; any other gets a plain notice
            if table.can_be_stopped:
                raise
            log.error("Table %d cannot be shown\n%s", table.id, trace(error))
            message, files = conditions.broken(table), []
        how = {"nonce": owed.nonce, "silent": not owed.buzzes}
        try:
            return await self._post(channel_id, message, files, by_dm=bool(to), **how)
        except Undeliverable as refusal:
            if refusal.cause is not Cause.REJECTED or owed.gives_seed_hash:
                raise
            log.warning("Table %d gets a bare message: %s", table.id, refusal.__cause__)
            return await self._post(
                channel_id, post.bare(table, message), [], by_dm=bool(to), **how
            )

    async def send_bulletin(self, bulletin: Bulletin) -> int:
        items, player, channel_id = bulletin
        notice, table = items[0]
        if notice.topic is Topic.RESULT:
            guild = membership.available_guild(self._client, table.guild_id)
            if not membership.may_be_shown_in(guild, notice.recipient_id, table):
                return NOBODY
        message = bulletins.written(bulletin)
        files = await self._painter.files(message, table.host_id)
        if by_dm := channel_id is None:
            assert player is not None
            channel_id = await self._dm_channel(player)
        assert channel_id is not None
        how = {"nonce": bulletin.nonce, "silent": not (player or message.pings)}
        return await self._post(channel_id, message, files, by_dm=by_dm, **how)

    async def edit(self, table: Table, posted: Posted) -> None:
        if posted.showing is Showing.CONDITIONS:
            parts = {"view": post.bare(table, Message()).parts()["view"]}
        else:
            parts = lobby.as_posted(table, posted.showing).parts()
        await self._edit(posted.channel_id, posted.message_id, parts)

    async def post_event(self, event: Tournament) -> int:
        message = events.post(event)
        files = await self._painter.files(message, event.guild_id)
        nonce = f"e{event.id:x}.{event.posts:x}.{len(event.news):x}"
        return await self._post(
            event.channel_id, message, files, by_dm=False, nonce=nonce, silent=True
        )

    async def edit_event(self, event: Tournament) -> None:
        await self._edit(event.channel_id, event.post_id or 0, events.opening(event).parts())

    async def make_thread(self, event: Tournament, fixture: Fixture, forum_id: int | None) -> Venue:
        guild = membership.available_guild(self._client, event.guild_id)
        parent = guild.get_channel(forum_id or 0) or guild.get_channel(event.channel_id)
        if not isinstance(parent, discord.TextChannel | discord.ForumChannel):
            raise Undeliverable(Cause.CHANNEL_CLOSED)
        game = GAMES[fixture.game_id]
        players = ", ".join(event.entrant(each).name for each in fixture.entrants)
        await self._pacer.wait()
        with _judged():  # Discord limits new threads, and discord.py waits for as long as it asks
            return await threads.new_thread(parent, f"{game.title} · {players}", game.pitch.goal)

    async def tell_operator(self, sentence: str) -> None:
        if (owner := operator(self._client)) is None:
            raise TryLater("the application's owner is not known yet")
        await self._pacer.wait()
        with _judged():
            await requests.answer_to(requests.begin(self._dm(owner, sentence)), PATIENCE)

    async def may_see(self, table: Table, player_id: int) -> bool:
        who = await membership.member(self._client, table.guild_id, player_id)
        return who is not None and membership.lets_read(
            membership.permissions_at(table, who), table, player_id
        )

    async def _edit(self, channel_id: int, message_id: int, parts: dict[str, Any]) -> None:
        message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        await self._pacer.wait()
        with _judged():
            await requests.answer_to(requests.begin(message.edit(**parts)), PATIENCE)

    async def _dm(self, user_id: int, sentence: str) -> None:
        await (await self._client.create_dm(discord.Object(user_id))).send(sentence)

    async def _unseat_leavers(self, owed: OwedMessage) -> None:
        """Leaving a server sends the bot no event, so it asks before each reminder."""
        table = owed.table
        for seat in owed.buzzes:
            reminded = table.seats[seat].waiting and table.seats[seat].reminders > 0
            if reminded and await membership.unseat_if_gone(
                self._client, self._hosting, table, table.people[seat].id
            ):
                raise TryLater("its player has left the server")

    async def _post(
        self,
        channel_id: int,
        message: Message,
        files: list[discord.File],
        *,
        by_dm: bool,
        **how: Any,
    ) -> int:
        if by_dm and self._hosting.clock.now() < self._no_dms_until:
            raise Undeliverable(Cause.QUARANTINE)
        try:
            return await self._request(channel_id, **message.parts(), files=files, **how)
        except Undeliverable as refusal:
            if refusal.cause is Cause.QUARANTINE:
                await self._note_quarantine()
                if not by_dm:
                    raise TryLater(refusal.cause) from refusal
            if getattr(refusal.__cause__, "code", None) != refusals.UPLOADS_LIMITED or not files:
                raise
        limited = (
            f"Discord has limited uploads in <#{channel_id}>'s server, so its boards are text."
        )
        await self._hosting.report_trouble(Trouble.UPLOADS, limited)
        return await self._post(channel_id, message.without_files(), [], by_dm=by_dm, **how)

    async def _request(self, channel_id: int, nonce: str, **parts: Any) -> int:
        if (request := self._unanswered.pop(nonce, None)) is None:
            await self._pacer.wait()
            channel = self._client.get_partial_messageable(channel_id)
            request = requests.begin(channel.send(**parts, nonce=nonce))
        try:
            with _judged():
                return (await requests.answer_to(request, PATIENCE)).id
        finally:
            if not request.done():
                self._unanswered[nonce] = request

    async def _dm_channel(self, player: Player) -> int:
        """Opening a DM costs a request, so its id is kept."""
        if player.dm_channel_id is not None:
            return player.dm_channel_id
        if self._hosting.clock.now() < self._no_dms_until:
            raise Undeliverable(Cause.QUARANTINE)
        erasures = self._hosting.erasures
        await self._pacer.wait()
        try:
            with _judged():
                opening = requests.begin(self._client.create_dm(discord.Object(player.id)))
                channel = await requests.answer_to(opening, PATIENCE)
        except Undeliverable as refusal:
            if refusal.cause is Cause.QUARANTINE:
                await self._note_quarantine()
            raise
        async with self._hosting.change_player_unless_erased(player.id, erasures) as stored:
            stored.dm_channel_id = channel.id
        return channel.id

    async def _note_quarantine(self) -> None:
        self._no_dms_until = self._hosting.clock.now() + DAY
        await self._hosting.report_trouble(Trouble.QUARANTINE, QUARANTINED)


def operator(client: discord.Client) -> int | None:
    """Whoever owns the application, or the team that does."""
    if (application := client.application) is None:
        return None
    return application.team.owner_id if application.team else application.owner.id


@contextmanager
def _judged() -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        cause = refusals.cause_of(error)
        raise (Undeliverable(cause) if cause else TryLater(error)) from error
    except (aiohttp.ClientError, OSError) as error:
        raise TryLater(repr(error)) from error
