"""Where a new table goes, and what the bot must be allowed to do there."""

import discord

from cogs import replies, text
from cogs.client import Interaction
from cogs.screens import lobby as lobby_screen
from hosting import outbox
from hosting.lobby import Venue
from hosting.table import CHANNEL, Refusal, Table
from rules.engine import listed

_ALWAYS = {
    "view_channel": "View Channel",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
}
_IN_CHANNEL = _ALWAYS | {"send_messages": "Send Messages"}
_IN_THREAD = _ALWAYS | {"send_messages_in_threads": "Send Messages in Threads"}
_FOR_NEW_THREAD = _IN_THREAD | {"create_public_threads": "Create Public Threads"}

PERMISSIONS = discord.Permissions(**dict.fromkeys(_IN_CHANNEL | _FOR_NEW_THREAD, True))
"""All that the bot ever needs."""

_REPLY_GRACE = 30


def here(interaction: Interaction) -> Venue:
    channel = interaction.channel
    if interaction.guild_id is None or channel is None:
        raise Refusal("Games are played in a server. Use `/game new` in one of its channels.")
    if isinstance(channel, discord.Thread):
        return Venue(
            interaction.guild_id, channel.id, None if channel.is_private() else channel.parent_id
        )
    return Venue(interaction.guild_id, channel.id, channel.id)


async def open_lobby(interaction: Interaction, table: Table, *, thread: bool) -> None:
    """Store the table and show its lobby, in a new thread if asked or if this channel is busy."""
    channel = interaction.channel
    busy = await interaction.client.hosting.find.live_in(table.channel_id)
    if isinstance(channel, discord.TextChannel) and (thread or busy):
        _check_permissions(interaction, _FOR_NEW_THREAD, "a table in a new thread")
        await _open_in_thread(interaction, table, channel)
    elif busy:
        raise Refusal(
            f"Table #{busy} is still being played here, and I cannot start a thread from here. "
            "Use `/game new` in a text channel or another forum post."
        )
    else:
        needed = _IN_THREAD if isinstance(channel, discord.Thread) else _IN_CHANNEL
        _check_permissions(interaction, needed, "a table")
        await _open_here(interaction, table)


def _check_permissions(interaction: Interaction, needed: dict[str, str], purpose: str) -> None:
    allowed = interaction.app_permissions
    if missing := [f"**{name}**" for flag, name in needed.items() if not getattr(allowed, flag)]:
        raise Refusal(
            f"To host {purpose} here I need {listed(missing)}. "
            "Ask a moderator to allow that in this channel, or try another."
        )


async def _open_here(interaction: Interaction, table: Table) -> None:
    """The lobby is the command's reply. If the reply fails, the outbox posts it instead."""
    hosting = interaction.client.hosting
    await replies.publicly(interaction)
    await hosting.open(table, post_after=_REPLY_GRACE)
    await replies.show(interaction, lobby_screen.lobby(table))
    async with hosting.change(table.id) as stored:
        outbox.sent(stored, outbox.Letter(table, CHANNEL, ()))


async def _open_in_thread(
    interaction: Interaction, table: Table, channel: discord.TextChannel
) -> None:
    await replies.publicly(interaction)
    try:
        thread = await channel.create_thread(
            name=f"{table.game.title} · {table.name or table.seats[0].name}"[:100],
            type=discord.ChannelType.public_thread,
            auto_archive_duration=10080,
        )
    except discord.HTTPException as error:
        raise Refusal(f"Discord would not make a thread here: {text.escaped(error.text)}") from None
    table.channel_id = thread.id
    await interaction.client.hosting.open(table)
    await replies.show(interaction, lobby_screen.signpost(table))
