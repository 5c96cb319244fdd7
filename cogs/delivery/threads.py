"""Giving a table a thread of its own, or a post in a forum."""

import discord

from hosting.model.table import Venue


async def new_thread(
    parent: discord.TextChannel | discord.ForumChannel, name: str, opening_line: str
) -> Venue:
    if isinstance(parent, discord.ForumChannel):
        free_tags = sorted(parent.available_tags, key=lambda tag: tag.moderated)
        thread, _ = await parent.create_thread(
            name=name[:100],
            content=opening_line,
            auto_archive_duration=10080,
            applied_tags=free_tags[:1] if parent.flags.require_tag else [],
        )
    else:
        thread = await parent.create_thread(
            name=name[:100], type=discord.ChannelType.public_thread, auto_archive_duration=10080
        )
    return Venue(parent.guild.id, thread.id, parent.id)
