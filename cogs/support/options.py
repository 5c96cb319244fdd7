"""Options that several slash commands share."""

from typing import Any, TypeVar

from discord import app_commands

from cogs.client import Interaction
from cogs.messages.controls import SELECT_LENGTH, clip
from cogs.messages.text import folded
from cogs.support import access
from hosting.actions.clocks import PACE
from rules import GAMES

PACE_CHOICES = [app_commands.Choice(name=words, value=pace) for pace, words in PACE.values.items()]

TableNumber = app_commands.Range[int, 1]
Command = TypeVar("Command")


def table_option(command: Command) -> Command:
    """Describe a command's `table`, and suggest the person's own and then the server's others."""
    describe = app_commands.describe(table="Type part of its name, its game or its number")
    suggest: Any = app_commands.autocomplete(table=_suggest_tables)
    suggest(command)
    return describe(command)


async def _suggest_tables(interaction: Interaction, typed: str) -> list[app_commands.Choice[int]]:
    hosting, suggestions = interaction.client.hosting, []
    words = folded(str(typed)).split()
    known = await hosting.find.titles(interaction.user.id, interaction.guild_id)
    for table_id, game_id, name in known:
        label = f"{GAMES.or_absent(game_id).title} #{table_id} {name}".strip()
        if all(word in folded(label) for word in words):
            table = await hosting.tables.get(table_id)
            moderator = interaction.permissions.manage_threads
            if access.may_watch(interaction, table) or (
                moderator and access.may_oversee(interaction, table)
            ):
                suggestions.append(app_commands.Choice(name=clip(label, 100), value=table_id))
        if len(suggestions) == SELECT_LENGTH:
            break
    return suggestions
