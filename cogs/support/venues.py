"""Where a table goes, and what the bot must be allowed to do there."""

from functools import partial

import discord
from discord import app_commands

from cogs.client import Interaction
from cogs.delivery import threads
from cogs.messages import text
from cogs.screens import lobby as lobby_screen
from cogs.support import replies
from hosting.model.errors import Refusal
from hosting.model.messages import Showing
from hosting.model.servers import Server
from hosting.model.table import Table, Venue
from hosting.use_cases import lobbies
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


def here(interaction: Interaction) -> Venue:
    if interaction.guild_id is None or interaction.channel is None:
        raise Refusal("Games are played in a server. Use that command in one of its channels.")
    return venue_of(interaction.guild_id, interaction.channel)


def venue_of(guild_id: int, channel: discord.abc.Snowflake) -> Venue:
    if isinstance(channel, discord.Thread | app_commands.AppCommandThread):
        private = channel.type is discord.ChannelType.private_thread
        return Venue(guild_id, channel.id, channel.parent_id, private)
    return Venue(guild_id, channel.id, channel.id)


def lacking(allowed: discord.Permissions, needed: dict[str, str]) -> list[str]:
    return [f"**{name}**" for flag, name in needed.items() if not getattr(allowed, flag)]


def check_permissions(allowed: discord.Permissions, needed: dict[str, str], where: str) -> None:
    if missing := lacking(allowed, needed):
        raise Refusal(
            f"To host a table {where} I need {listed(missing)}. "
            "Ask a moderator to allow that, or try another channel."
        )


async def check_can_post(interaction: Interaction, venue: Venue) -> None:
    guild, where = interaction.guild, "here"
    assert guild is not None
    allowed = interaction.app_permissions
    if venue.channel_id != interaction.channel_id:
        parent, where = guild.get_channel(venue.parent_id), f"in <#{venue.channel_id}>"
        allowed = parent.permissions_for(guild.me) if parent else discord.Permissions.none()
    check_permissions(
        allowed, IN_CHANNEL if venue.channel_id == venue.parent_id else IN_THREAD, where
    )
    if venue.private and not allowed.manage_threads:
        me = interaction.client.user
        assert me is not None
        try:
            await interaction.client.http.get_thread_member(venue.channel_id, me.id)
        except (discord.Forbidden, discord.NotFound):
            raise Refusal(
                f"I am not in the private thread <#{venue.channel_id}>. "
                f"Mention {me.mention} in a message there, and then try again."
            ) from None


def opening(
    interaction: Interaction, *, thread: bool = False, in_reply: bool = True
) -> lobbies.Opening:
    return lobbies.Opening(here(interaction), partial(_make_room, interaction, thread), in_reply)


async def check_can_run_an_event(interaction: Interaction) -> None:
    """Its posts go here, and its tables in threads of this channel or in the server's forum."""
    if not isinstance(interaction.channel, discord.TextChannel):
        raise Refusal("Open an event in a text channel, where its standings will be posted.")
    server = await interaction.client.hosting.server(here(interaction).guild_id)
    forum = interaction.client.get_channel(server.forum_id or 0)
    if in_forum := isinstance(forum, discord.ForumChannel):
        assert isinstance(forum, discord.ForumChannel)
        check_permissions(
            forum.permissions_for(forum.guild.me), forum_needs(forum), f"in {forum.mention}"
        )
    check_permissions(interaction.app_permissions, IN_CHANNEL if in_forum else EVERYTHING, "here")


def can_make_threads(interaction: Interaction) -> bool:
    in_text_channel = isinstance(interaction.channel, discord.TextChannel)
    return in_text_channel and not lacking(interaction.app_permissions, FOR_NEW_THREAD)


async def show_lobby(interaction: Interaction, table: Table) -> None:
    """As the public reply: the lobby itself if it is here, and otherwise its advert."""
    showing = Showing.LOBBY if table.channel_id == interaction.channel_id else Showing.ADVERT
    message_id = await replies.show(interaction, lobby_screen.as_posted(table, showing))
    channel_id = here(interaction).channel_id
    await lobbies.note_shown(interaction.client.hosting, table, channel_id, message_id, showing)


def forum_needs(forum: discord.ForumChannel) -> dict[str, str]:
    """Where a tag is required and all are kept for moderators, the bot must count as one."""
    tags_barred = forum.flags.require_tag and all(tag.moderated for tag in forum.available_tags)
    return FOR_NEW_POST | ({"manage_threads": "a tag that anyone may use"} if tags_barred else {})


async def _make_room(interaction: Interaction, thread: bool, table: Table, server: Server) -> Venue:
    """Here, in a new thread, or in the server's forum."""
    channel, parent = interaction.channel, None
    busy = await interaction.client.hosting.find.live_in(table.channel_id)
    forum = interaction.client.get_channel(server.forum_id or 0)
    at_home = not busy and table.parent_id == server.forum_id
    if isinstance(forum, discord.ForumChannel) and not at_home:
        allowed, parent = forum.permissions_for(forum.guild.me), forum
        check_permissions(allowed, forum_needs(forum), f"in {forum.mention}")
    elif isinstance(channel, discord.TextChannel) and (thread or busy or server.threads):
        check_permissions(interaction.app_permissions, FOR_NEW_THREAD, "in a new thread here")
    elif busy:
        raise Refusal(
            f"Table #{busy} is still being played here, and I cannot start a thread from here. "
            "Try again in a text channel or another forum post."
        )
    else:
        await check_can_post(interaction, table.venue)
        return table.venue
    label = table.name or next((each.name for each in table.seats), "by invitation")
    home = parent or channel
    assert isinstance(home, discord.TextChannel | discord.ForumChannel)
    try:
        return await threads.new_thread(
            home, f"{table.game.title} · {label}", table.game.pitch.goal
        )
    except discord.HTTPException as error:
        raise Refusal(f"Discord would not make a thread: {text.escaped(error.text)}") from None
