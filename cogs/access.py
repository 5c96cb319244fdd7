"""Which table a command means, and who may see or moderate it."""

import discord
from discord import app_commands

from cogs import text
from cogs.client import Interaction
from cogs.controls import SELECT_LENGTH, clip
from hosting.table import Refusal, Table

TableNumber = app_commands.Range[int, 1]
TABLE_HELP = "The table's number; by default this channel's, or your most urgent"


async def visible_table(interaction: Interaction, table_id: int | str) -> Table:
    table = await interaction.client.hosting.table(int(table_id))
    if not may_watch(interaction, table):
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


async def table_to_leave(interaction: Interaction, table_id: int | None) -> Table:
    """As `table_to_play`, but for acts that cannot be undone, so it never guesses."""
    find = interaction.client.hosting.find
    table_id = table_id or await find.live_in(interaction.channel_id or 0)
    if table_id is None and (own := await find.played_by(interaction.user.id)):
        if len(own) > 1 or interaction.guild_id:
            raise Refusal("No game is being played here. Say which you mean with `table:`.")
        table_id = own[0]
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
    return allowed.view_channel and allowed.read_message_history


def may_moderate(interaction: Interaction, table: Table) -> bool:
    return _permissions_at(interaction, table).manage_threads


def _permissions_at(interaction: Interaction, table: Table) -> discord.Permissions:
    if interaction.channel_id == table.channel_id:
        return interaction.permissions
    member = interaction.user
    if not isinstance(member, discord.Member) or member.guild.id != table.guild_id:
        return discord.Permissions.none()
    channel = member.guild.get_channel(table.access_channel_id or 0)
    return channel.permissions_for(member) if channel else discord.Permissions.none()
