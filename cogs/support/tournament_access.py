"""Which tournament or game a command means, and who may see it."""

import discord
from discord import app_commands

from cogs.client import Interaction
from cogs.delivery import membership
from cogs.messages import text
from cogs.messages.controls import SELECT_LENGTH, clip
from cogs.screens import standings
from cogs.support import access
from hosting.formats.fixtures import Fixture, Format
from hosting.model.errors import NoSuchTable, NoSuchTournament, Refusal
from hosting.model.tournaments import Progress, Tournament
from rules import GAMES
from rules.engine import listed

_UNMADE, _GAMES_EACH = 10**15, 10**4
"""A game with no table yet is suggested under a number that no table has."""


def may_read(interaction: Interaction, tournament: Tournament) -> bool:
    guild, member = interaction.guild, interaction.user
    if guild is None or guild.id != tournament.guild_id or not isinstance(member, discord.Member):
        return False
    if interaction.channel_id == tournament.channel_id:
        return True
    if membership.is_hidden_from_the_bot(guild, tournament.channel_id):
        return interaction.permissions.manage_threads
    return membership.permissions_at(tournament.venue, member).view_channel


async def readable(interaction: Interaction, tournament_id: int) -> Tournament:
    tournament = await interaction.client.hosting.tournaments.get(tournament_id)
    if not (may_read(interaction, tournament) or tournament.number_of(interaction.user.id)):
        raise NoSuchTournament
    return tournament


async def live(interaction: Interaction) -> list[Tournament]:
    found = await interaction.client.hosting.tournaments.live_in(interaction.guild_id or 0)
    return [each for each in found if may_read(interaction, each)]


async def open_to(interaction: Interaction) -> list[Tournament]:
    """Those that the person could enter."""
    found = (each for each in await live(interaction) if each.progress is Progress.OPEN)
    return [each for each in found if not each.number_of(interaction.user.id)]


async def meant(
    interaction: Interaction, tournament_id: int | None, progress: Progress | None = None
) -> Tournament:
    """The one named, or the only one that fits here or in the server."""
    found = [each for each in await live(interaction) if tournament_id in (None, each.id)]
    found = [each for each in found if progress in (None, each.progress)] or found
    found = [each for each in found if each.channel_id == interaction.channel_id] or found
    if len(found) > 1:
        which = (f"{standings.title(each)} (event {each.id})" for each in found)
        raise Refusal(f"That could be {listed(which, 'or')}. Say which with `event:`.")
    if not found:
        raise NoSuchTournament
    return found[0]


async def game_meant(interaction: Interaction, number: int) -> tuple[Tournament, int]:
    """A tournament, and the game's place in its list."""
    hosting = interaction.client.hosting
    if number >= _UNMADE:
        tournament_id, place = divmod(number - _UNMADE, _GAMES_EACH)
        if not may_read(interaction, tournament := await hosting.tournaments.get(tournament_id)):
            raise NoSuchTournament
        return tournament, place
    if not access.may_oversee(interaction, table := await hosting.tables.get(number)):
        raise NoSuchTable(number)
    if table.tournament_id is None:
        raise Refusal("That table belongs to no event. `/tables end` ends it with no result.")
    tournament = await hosting.tournaments.get(table.tournament_id)
    index = tournament.fixture_at(table.id)
    assert index is not None
    return tournament, index


async def suggest(interaction: Interaction, typed: str) -> list[app_commands.Choice[int]]:
    labels = {e.id: f"{standings.label(e)} (event {e.id})" for e in await live(interaction)}
    return _matching(labels, typed)


async def suggest_games(interaction: Interaction, typed: str) -> list[app_commands.Choice[int]]:
    """Those whose result can be set: live ones, then finished ones, then those to come."""
    found = await interaction.client.hosting.tournaments.taking_results(interaction.guild_id or 0)
    games = [
        (fixture.table_id or _UNMADE + each.id * _GAMES_EACH + index, each, fixture)
        for each in found
        if may_read(interaction, each)
        for index, fixture in enumerate(each.fixtures)
        if not fixture.is_bye
        and (each.format is not Format.KNOCKOUT or fixture.stage == each.fixtures[-1].stage)
    ]
    games.sort(key=lambda game: (not game[2].table_id, game[2].places is not None))
    return _matching({number: _label(each, fixture) for number, each, fixture in games}, typed)


def _label(tournament: Tournament, fixture: Fixture) -> str:
    players = " v ".join(tournament.entrant(n).name_at(fixture.table_id) for n in fixture.entrants)
    state = "finished" if fixture.places else "being played" if fixture.table_id else "not begun"
    number = f" #{fixture.table_id}" if fixture.table_id else ""
    return f"{GAMES.or_absent(fixture.game_id).title}{number}, {state} · {players}"


def _matching(labels: dict[int, str], typed: str) -> list[app_commands.Choice[int]]:
    words = text.folded(str(typed)).split()
    fitting = (each for each in labels.items() if all(w in text.folded(each[1]) for w in words))
    choices = [app_commands.Choice(name=clip(label, 100), value=value) for value, label in fitting]
    return choices[:SELECT_LENGTH]
