"""Where a table goes, and what the bot must be allowed to do there."""

import discord

from cogs import replies, text
from cogs.client import Interaction
from cogs.screens import lobby as lobby_screen
from hosting import outbox
from hosting.errors import Refusal
from hosting.servers import Server
from hosting.table import CHANNEL, Table, Venue
from rules.engine import listed

_ALWAYS = {
    "view_channel": "View Channel",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
}
IN_CHANNEL = _ALWAYS | {"send_messages": "Send Messages"}
IN_THREAD = _ALWAYS | {"send_messages_in_threads": "Send Messages in Threads"}
FOR_NEW_THREAD = IN_THREAD | {"create_public_threads": "Create Public Threads"}
FOR_NEW_POST = IN_THREAD | IN_CHANNEL
EVERYTHING = IN_CHANNEL | FOR_NEW_THREAD

PERMISSIONS = discord.Permissions(**dict.fromkeys(EVERYTHING, True))
"""All that the bot ever needs."""

_REPLY_GRACE = 30


def here(interaction: Interaction) -> Venue:
    if interaction.guild_id is None or interaction.channel is None:
        raise Refusal("Games are played in a server. Use that command in one of its channels.")
    return venue_of(interaction.guild_id, interaction.channel)


def venue_of(guild_id: int, channel: discord.abc.Snowflake) -> Venue:
    if isinstance(channel, discord.Thread):
        return Venue(guild_id, channel.id, channel.parent_id, channel.is_private())
    return Venue(guild_id, channel.id, channel.id)


def lacking(allowed: discord.Permissions, needed: dict[str, str]) -> list[str]:
    return [f"**{name}**" for flag, name in needed.items() if not getattr(allowed, flag)]


def check_permissions(allowed: discord.Permissions, needed: dict[str, str], where: str) -> None:
    if missing := lacking(allowed, needed):
        raise Refusal(
            f"To host a table {where} I need {listed(missing)}. "
            "Ask a moderator to allow that, or try another channel."
        )


def check_here(interaction: Interaction, server: Server) -> None:
    """Refuse a channel that the moderators have ruled out, or in which the bot cannot post."""
    _check_allowed(server, here(interaction))
    needed = IN_THREAD if isinstance(interaction.channel, discord.Thread) else IN_CHANNEL
    check_permissions(interaction.app_permissions, needed, "here")


async def open_lobby(interaction: Interaction, table: Table, *, thread: bool) -> None:
    """Store the table and show its lobby: here, in a new thread, or in the server's forum."""
    hosting, channel = interaction.client.hosting, interaction.channel
    server = await hosting.server(table.guild_id)
    _check_allowed(server, here(interaction))
    await hosting.check_newcomer(server.id, table.host_id, hosting=True)
    if table.rematch_of is None:
        table.pace = server.pace or table.pace
    busy = await hosting.find.live_in(table.channel_id)
    forum = interaction.client.get_channel(server.forum_id or 0)
    at_home = not busy and table.parent_id == server.forum_id
    if isinstance(forum, discord.ForumChannel) and not at_home:
        check_permissions(
            forum.permissions_for(forum.guild.me), FOR_NEW_POST, f"in {forum.mention}"
        )
        await _open_elsewhere(interaction, table, forum)
    elif isinstance(channel, discord.TextChannel) and (thread or busy or server.threads):
        check_permissions(interaction.app_permissions, FOR_NEW_THREAD, "in a new thread here")
        await _open_elsewhere(interaction, table, channel)
    elif busy:
        raise Refusal(
            f"Table #{busy} is still being played here, and I cannot start a thread from here. "
            "Use `/game new` in a text channel or another forum post."
        )
    else:
        check_here(interaction, server)
        await _open_here(interaction, table)


def _check_allowed(server: Server, venue: Venue) -> None:
    if server.channels and venue.parent_id not in (*server.channels, server.forum_id):
        places = listed((f"<#{channel}>" for channel in server.channels), "or")
        raise Refusal(f"In this server, games start in {places}.")


async def _open_here(interaction: Interaction, table: Table) -> None:
    """The lobby is the command's reply. If the reply fails, the outbox posts it instead."""
    hosting = interaction.client.hosting
    await replies.publicly(interaction)
    await hosting.open(table, post_after=_REPLY_GRACE)
    await replies.show(interaction, lobby_screen.lobby(table))
    async with hosting.change(table.id) as stored:
        outbox.sent(stored, outbox.Letter(table, CHANNEL, ()))


async def _open_elsewhere(
    interaction: Interaction, table: Table, parent: discord.TextChannel | discord.ForumChannel
) -> None:
    await replies.publicly(interaction)
    name = f"{table.game.title} · {table.name or table.seats[0].name}"[:100]
    try:
        if isinstance(parent, discord.ForumChannel):
            opening = table.game.pitch.goal
            thread, _ = await parent.create_thread(
                name=name, content=opening, auto_archive_duration=10080
            )
        else:
            thread = await parent.create_thread(
                name=name, type=discord.ChannelType.public_thread, auto_archive_duration=10080
            )
    except discord.HTTPException as error:
        raise Refusal(f"Discord would not make a thread: {text.escaped(error.text)}") from None
    table.move_to(Venue(table.guild_id, thread.id, parent.id))
    await interaction.client.hosting.open(table)
    await replies.show(interaction, lobby_screen.signpost(table))
