"""Giving a table a thread of its own, or a post in a forum."""

import logging
from typing import Final

import discord

from cogs.delivery import refusals
from hosting.model.errors import Cause, Undeliverable
from hosting.model.outbox import Sent
from hosting.model.table import Table

log = logging.getLogger(__name__)

_A_WEEK: Final = 10080


async def for_table(guild: discord.Guild, table: Table, otherwise: int) -> Sent:
    """If Discord rejects a name with players' words in it, the thread gets a plain one."""
    parent = guild.get_channel(table.venue.parent_id) or guild.get_channel(otherwise)
    if not isinstance(parent, discord.TextChannel | discord.ForumChannel):
        raise Undeliverable(Cause.CHANNEL_CLOSED)
    players = ", ".join(each.name for each in table.holders if each.player)
    label = table.name if table.name and not table.tournament_id else players or "by invitation"
    try:
        thread = await _new_thread(parent, f"{table.game.title} · {label}", table)
    except discord.HTTPException as error:
        if refusals.cause_of(error) is not Cause.REJECTED:
            raise
        log.warning("Table %d gets a plain thread name: Discord said %d", table.id, error.code)
        thread = await _new_thread(parent, f"{table.game.title} #{table.id}", table)
    return Sent(thread.id, parent_id=parent.id)


async def _new_thread(
    parent: discord.TextChannel | discord.ForumChannel, name: str, table: Table
) -> discord.Thread:
    if isinstance(parent, discord.ForumChannel):
        free_tags = sorted(parent.available_tags, key=lambda tag: tag.moderated)
        thread, _ = await parent.create_thread(
            name=name[:100],
            content=table.game.pitch.goal,
            auto_archive_duration=_A_WEEK,
            applied_tags=free_tags[:1] if parent.flags.require_tag else [],
        )
        return thread
    kind = (
        discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
    )
    return await parent.create_thread(name=name[:100], type=kind, auto_archive_duration=_A_WEEK)
