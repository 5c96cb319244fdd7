"""Where a table goes, and what the bot must be allowed to do there."""

from functools import partial

import discord
from discord import app_commands

from cogs.client import Interaction
from cogs.screens import lobby as lobby_screen
from cogs.support import replies
from hosting.model.errors import Refusal
from hosting.model.servers import Server
from hosting.model.table import Table
from hosting.model.table_parts import Posted, Showing, Venue
from hosting.use_cases.opening import Opening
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
    _check_can_post(interaction, venue, await _is_let_in(interaction, venue))


async def opening(
    interaction: Interaction, *, thread: bool = False, in_reply: bool = True
) -> Opening:
    venue = here(interaction)
    place = partial(_place, interaction, thread, await _is_let_in(interaction, venue))
    return Opening(venue, place, in_reply)


async def check_can_run_a_tournament(interaction: Interaction) -> None:
    """Its posts go here, and its tables in threads of this channel or in the server's forum."""
    if not isinstance(interaction.channel, discord.TextChannel):
        raise Refusal("Open an event in a text channel, where its standings will be posted.")
    server = await interaction.client.hosting.servers.get(here(interaction).guild_id)
    forum = interaction.client.get_channel(server.forum_id or 0)
    needed = EVERYTHING
    if isinstance(forum, discord.ForumChannel):
        needed = IN_CHANNEL
        check_permissions(
            forum.permissions_for(forum.guild.me), forum_needs(forum), f"in {forum.mention}"
        )
    check_permissions(interaction.app_permissions, needed, "here")


def can_make_threads(interaction: Interaction) -> bool:
    in_text_channel = isinstance(interaction.channel, discord.TextChannel)
    return in_text_channel and not lacking(interaction.app_permissions, FOR_NEW_THREAD)


def can_make_a_thread_beside(interaction: Interaction) -> bool:
    """Whether this is a public thread, beside which the bot could make another."""
    thread = interaction.channel
    if not isinstance(thread, discord.Thread) or thread.is_private():
        return False
    if not isinstance(parent := thread.parent, discord.TextChannel):
        return False
    return not lacking(parent.permissions_for(thread.guild.me), EVERYTHING)


def for_later_tables(interaction: Interaction) -> Venue:
    venue = here(interaction)
    return (
        Venue.new_thread(venue.guild_id, venue.parent_id)
        if can_make_threads(interaction)
        else venue
    )


async def with_its_thread(interaction: Interaction, table: Table) -> Table:
    """If Discord is slow to make it, the reply goes ahead without."""
    table = await interaction.client.hosting.scheduler.after_thread(table)
    if table.ending:
        raise Refusal(f"The lobby {lobby_screen.fate(table)}. Try again in a while.")
    return table


async def show_lobby(interaction: Interaction, table: Table) -> None:
    """As the public reply: the lobby itself if it is here, and otherwise its advert."""
    hosting, channel_id = interaction.client.hosting, here(interaction).channel_id
    table = await with_its_thread(interaction, table)
    showing = Showing.LOBBY if table.channel_id == channel_id else Showing.ADVERT
    message_id = await replies.show(interaction, lobby_screen.as_posted(table, showing))
    await hosting.tables.note_shown(table, Posted(channel_id, message_id, showing))


def forum_needs(forum: discord.ForumChannel) -> dict[str, str]:
    """Where a tag is required and all are kept for moderators, the bot must count as one."""
    tags_barred = forum.flags.require_tag and all(tag.moderated for tag in forum.available_tags)
    return FOR_NEW_POST | ({"manage_threads": "a tag that anyone may use"} if tags_barred else {})


def _place(
    interaction: Interaction, thread: bool, let_in: bool, server: Server, busy: int | None
) -> Venue:
    """Here, in a new thread, or in the server's forum."""
    venue, forum = here(interaction), interaction.client.get_channel(server.forum_id or 0)
    if isinstance(forum, discord.ForumChannel) and (busy or venue.parent_id != forum.id):
        allowed = forum.permissions_for(forum.guild.me)
        check_permissions(allowed, forum_needs(forum), f"in {forum.mention}")
        return Venue.new_thread(server.id, forum.id)
    if isinstance(interaction.channel, discord.TextChannel) and (thread or busy or server.threads):
        check_permissions(interaction.app_permissions, FOR_NEW_THREAD, "in a new thread here")
        return Venue.new_thread(server.id, venue.channel_id)
    if busy:
        raise Refusal(
            f"Table #{busy} is still being played here, and I cannot start a thread from here. "
            "Try again in a text channel or another forum post."
        )
    _check_can_post(interaction, venue, let_in)
    return venue


def _check_can_post(interaction: Interaction, venue: Venue, let_in: bool) -> None:
    where = "here" if venue.channel_id == interaction.channel_id else f"in <#{venue.channel_id}>"
    needed = IN_CHANNEL if venue.channel_id == venue.parent_id else IN_THREAD
    check_permissions(_allowed_at(interaction, venue), needed, where)
    if not let_in and (me := interaction.client.user):
        raise Refusal(
            f"I am not in the private thread <#{venue.channel_id}>. "
            f"Mention {me.mention} in a message there, and then try again."
        )


def _allowed_at(interaction: Interaction, venue: Venue) -> discord.Permissions:
    if venue.channel_id == interaction.channel_id:
        return interaction.app_permissions
    parent = interaction.guild and interaction.guild.get_channel(venue.parent_id)
    return parent.permissions_for(parent.guild.me) if parent else discord.Permissions.none()


async def _is_let_in(interaction: Interaction, venue: Venue) -> bool:
    """A private thread needs the bot as a member, unless it may manage threads."""
    me = interaction.client.user
    if me and venue.private and not _allowed_at(interaction, venue).manage_threads:
        try:
            await interaction.client.http.get_thread_member(venue.channel_id, me.id)
        except (discord.Forbidden, discord.NotFound):
            return False
    return True
