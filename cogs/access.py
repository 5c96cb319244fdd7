"""Which table a command means, and who may see or moderate it."""

from typing import Any, TypeVar

import discord
from discord import app_commands

from cogs import membership, text
from cogs.client import Interaction
from cogs.controls import SELECT_LENGTH, clip
from hosting.errors import Refusal
from hosting.table import Status, Table

TableNumber = app_commands.Range[int, 1]
Command = TypeVar("Command")


def table_option(command: Command) -> Command:
    """Describe a command's optional `table`, and suggest the person's own."""
    describe = app_commands.describe(table="The table's number; by default the one here")
    suggest: Any = app_commands.autocomplete(table=suggest_tables)
    suggest(command)
    return describe(command)


async def visible_table(interaction: Interaction, table_id: int | str) -> Table:
    """Someone playing from outside the table's server must still belong to it."""
    client, player_id = interaction.client, interaction.user.id
    table = await client.hosting.table(int(table_id))
    playing = table.status is not Status.OVER and table.seat_of(player_id) is not None
    outside = playing and interaction.guild_id != table.guild_id
    if outside and await membership.unseat_if_gone(client, table, player_id):
        raise Refusal("You are no longer in this table's server, so your seat was given up.")
    if not may_watch(interaction, table):
        if table.has_had(player_id):
            raise Refusal(
                f"You no longer have a seat at table #{table.id}. Watch it in its channel."
            )
        raise Refusal(f"There is no table #{table_id} that you can see.")
    return table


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


async def suggest_tables(interaction: Interaction, typed: str) -> list[app_commands.Choice[int]]:
    hosting, suggestions = interaction.client.hosting, []
    for table_id in await hosting.find.played_by(interaction.user.id):
        table = await hosting.table(table_id)
        label = f"{text.title(table)} {table.name}".strip()
        if typed.strip().casefold() in label.casefold():
            suggestions.append(app_commands.Choice(name=clip(label, 100), value=table.id))
        if len(suggestions) == SELECT_LENGTH:
            break
    return suggestions


def may_watch(interaction: Interaction, table: Table) -> bool:
    if interaction.channel_id == table.channel_id or table.seat_of(interaction.user.id) is not None:
        return True
    allowed = _permissions_at(interaction, table)
    admitted = allowed.manage_threads or not table.private
    return allowed.view_channel and allowed.read_message_history and admitted


def may_oversee(interaction: Interaction, table: Table) -> bool:
    """For `/tables`: this server's tables whose channel the person can read, or is gone."""
    guild = interaction.guild
    if guild is None or guild.id != table.guild_id:
        return False
    return guild.get_channel(table.parent_id) is None or may_watch(interaction, table)


def may_moderate(interaction: Interaction, table: Table) -> bool:
    return _permissions_at(interaction, table).manage_threads


def _permissions_at(interaction: Interaction, table: Table) -> discord.Permissions:
    if interaction.channel_id == table.channel_id:
        return interaction.permissions
    member = interaction.user
    if not isinstance(member, discord.Member) or member.guild.id != table.guild_id:
        return discord.Permissions.none()
    channel = member.guild.get_channel(table.parent_id)
    return channel.permissions_for(member) if channel else discord.Permissions.none()
