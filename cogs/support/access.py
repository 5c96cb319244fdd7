"""Which table a command means, and who may see or moderate it."""

import discord

from cogs.client import Client, Interaction
from cogs.delivery import membership
from cogs.support import replies
from hosting.model.errors import NoSuchTable, Refusal, TryLater
from hosting.model.players import Person
from hosting.model.table import Status, Table
from hosting.model.table_parts import Venue

_OUT_OF_REACH = "I cannot reach that server just now. Try again in a while."


async def visible_table(interaction: Interaction, table_id: int) -> Table:
    """Someone playing from outside the table's server must still belong to it."""
    client, player_id = interaction.client, interaction.user.id
    table = await client.hosting.tables.get(table_id)
    playing = table.status is not Status.OVER and table.seat_of(player_id) is not None
    typing = interaction.type is discord.InteractionType.autocomplete
    outside = playing and not typing and interaction.guild_id != table.guild_id
    if outside and await unseat_if_gone(client, table, player_id):
        raise Refusal("You are no longer in this table's server, so your seat was given up.")
    if not may_watch(interaction, table):
        if table.has_had(player_id):
            raise Refusal(
                f"You no longer have a seat at table #{table.id}. Watch it in its channel."
            )
        raise NoSuchTable(table_id)
    return table


async def unseat_if_gone(client: Client, table: Table, player_id: int) -> bool:
    """Someone who left or was banned loses their seats in that server."""
    if not table.traits.public or await membership.is_member(client, table.guild_id, player_id):
        return False
    await client.hosting.servers.note_departure(table.guild_id, player_id)
    return True


async def table_to_join(interaction: Interaction, table_id: int) -> tuple[Table, Person]:
    """A lobby's buttons also come by DM, where Discord says nothing of the person's server."""
    table, user = await interaction.client.hosting.tables.get(table_id), interaction.user
    if interaction.guild_id == table.guild_id or table.seat_of(user.id) is not None:
        return await visible_table(interaction, table_id), replies.person(interaction)
    if person := await from_afar(interaction, table.venue, invited=user.id in table.invited):
        return table, person
    raise NoSuchTable(table_id)


async def from_afar(interaction: Interaction, venue: Venue, *, invited: bool) -> Person | None:
    """Someone who taps from outside a server, as it knows them, if they can read the venue."""
    client, player_id = interaction.client, interaction.user.id
    try:
        who = await membership.reader(client, venue, player_id, invited=invited)
    except TryLater:
        raise Refusal(_OUT_OF_REACH) from None
    return await as_known(client, who) if who else None


async def reader_of(interaction: Interaction, table: Table) -> Person:
    """For what opens a table near this one, from wherever it is asked."""
    if table.traits.public and interaction.channel_id == table.channel_id:
        return replies.person(interaction)
    invited = table.has_seated(interaction.user.id)
    if table.traits.public and (
        person := await from_afar(interaction, table.venue, invited=invited)
    ):
        return person
    raise Refusal("You cannot read that table's channel now. Use `/find` in one that you can.")


async def member_of(interaction: Interaction, guild_id: int) -> discord.Member:
    if isinstance(interaction.user, discord.Member) and interaction.guild_id == guild_id:
        return interaction.user
    if (who := await _member(interaction.client, guild_id, interaction.user.id)) is None:
        raise Refusal("You are not in that server.")
    return who


async def check_can_be_invited(interaction: Interaction, guest_id: int) -> None:
    who = await _member(interaction.client, interaction.guild_id or 0, guest_id)
    if who is None:
        raise Refusal(f"<@{guest_id}> is not in this server.")
    if who.bot:
        raise Refusal(f"{who.mention} is a bot, and bots cannot play. A host can add a computer.")


async def as_known(client: Client, member: discord.Member) -> Person:
    person = Person(member.id, member.display_name)
    return await client.hosting.players.as_known(person, member.name, member.guild.id)


async def begin_sharing(interaction: Interaction) -> None:
    """Acknowledge in public, for someone who could have posted here themselves."""
    allowed, in_thread = interaction.permissions, isinstance(interaction.channel, discord.Thread)
    if not (allowed.send_messages_in_threads if in_thread else allowed.send_messages):
        raise Refusal("You cannot post in this channel, so I cannot show it here for you.")
    await replies.publicly(interaction)


async def table_to_watch(interaction: Interaction, table_id: int | None) -> Table:
    """The table named, or the one last played in this channel, or the person's most urgent."""
    find = interaction.client.hosting.find
    table_id = table_id or await find.latest_in(interaction.channel_id or 0)
    return await table_to_play(interaction, table_id)


async def table_to_play(interaction: Interaction, table_id: int | None) -> Table:
    """The table named, or this channel's live one, or the person's most urgent."""
    find, channel_id = interaction.client.hosting.find, interaction.channel_id or 0
    table_id = (
        table_id
        or await find.live_in(channel_id)
        or next(iter(await find.played_by(interaction.user.id)), None)
        or await find.latest_in(channel_id)
    )
    if table_id is None:
        raise Refusal("There is no game here. `/game new` in a server's channel starts one.")
    return await visible_table(interaction, table_id)


async def table_to_alter(interaction: Interaction, table_id: int | None) -> Table:
    """As `table_to_play`, but for acts that change the table, so it never guesses."""
    find = interaction.client.hosting.find
    table_id = table_id or await find.live_in(interaction.channel_id or 0)
    if table_id is None and (own := await find.played_by(interaction.user.id)):
        table_id = (
            await find.latest_in(interaction.channel_id or 0) if interaction.guild_id else own[0]
        )
        if table_id not in own or (len(own) > 1 and not interaction.guild_id):
            raise Refusal("No game is being played here. Say which you mean with `table:`.")
    return await table_to_play(interaction, table_id)


def may_watch(interaction: Interaction, table: Table) -> bool:
    player_id = interaction.user.id
    seated = table.seat_of(player_id) is not None
    played = seated or (table.has_seated(player_id) and table.status is Status.OVER)
    if played or interaction.channel_id == table.channel_id:
        return True
    if week := table.challenge:  # its moves are open to its server once its week is over
        return (
            week.guild_id == interaction.guild_id
            and not table.is_this_weeks_challenge
            and bool(table.ending)
        )
    allowed, invited = _permissions_at(interaction, table), player_id in table.invited
    return membership.lets_read(allowed, table.venue, invited=invited)


def may_be_shown_here(interaction: Interaction, table: Table) -> bool:
    return membership.may_be_shown_in(interaction.guild, interaction.channel_id or 0, table.venue)


def may_oversee(interaction: Interaction, table: Table) -> bool:
    """For `/tables`: this server's tables whose channel the person can read, or the bot cannot."""
    guild = interaction.guild
    if guild is None or guild.id != table.guild_id:
        return False
    hidden = membership.is_hidden_from_the_bot(guild, table.venue.parent_id)
    return hidden or may_watch(interaction, table)


def may_moderate(interaction: Interaction, table: Table) -> bool:
    return _permissions_at(interaction, table).manage_threads


async def _member(client: Client, guild_id: int, player_id: int) -> discord.Member | None:
    try:
        return await membership.member(client, guild_id, player_id)
    except TryLater:
        raise Refusal(_OUT_OF_REACH) from None


def _permissions_at(interaction: Interaction, table: Table) -> discord.Permissions:
    if interaction.channel_id == table.channel_id:
        return interaction.permissions
    member = interaction.user
    if not isinstance(member, discord.Member) or member.guild.id != table.guild_id:
        return discord.Permissions.none()
    return membership.permissions_at(table.venue, member)
