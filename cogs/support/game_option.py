"""A command's `game:`. Discord lists 25 choices at most, so more games are suggested instead."""

from collections.abc import Mapping
from itertools import islice

from discord import Interaction, app_commands

from cogs.messages.controls import SELECT_LENGTH
from cogs.messages.text import escaped, folded
from hosting.model.errors import Refusal
from hosting.model.tournaments import DECATHLON
from rules import GAMES


class _Listed(app_commands.Transformer):
    def __init__(self, titles: Mapping[str, str]) -> None:
        self._titles = titles

    @property
    def choices(self) -> list[app_commands.Choice[str | int | float]] | None:
        return self._matching("")

    async def transform(self, interaction: Interaction, value: str) -> str:
        """An id, or a whole title."""
        typed = folded(value).split()
        ids = [each for each in self._titles if [each] == typed]
        titled = [each for each, title in self._titles.items() if folded(title).split() == typed]
        if len(ids or titled) != 1:
            raise Refusal(
                f"“{escaped(value[:60])}” is not one game's name. Pick one from the list."
            )
        return (ids or titled)[0]

    def _matching(self, typed: str) -> list[app_commands.Choice[str | int | float]]:
        fitting = (
            (game_id, title)
            for game_id, title in self._titles.items()
            if all(word in folded(f"{title} {game_id}") for word in folded(typed).split())
        )
        return [app_commands.Choice(name=t, value=id) for id, t in islice(fitting, SELECT_LENGTH)]


class _Suggested(_Listed):
    choices = None

    async def autocomplete(
        self, interaction: Interaction, value: str | int | float
    ) -> list[app_commands.Choice[str | int | float]]:
        return self._matching(str(value))


def _one_of(titles: Mapping[str, str]) -> _Listed:
    return (_Listed if len(titles) <= SELECT_LENGTH else _Suggested)(titles)


_TITLES = {game.id: game.title for game in GAMES.values()}
GameId = app_commands.Transform[str, _one_of(_TITLES)]
GameOrDecathlon = app_commands.Transform[
    str, _one_of(_TITLES | {DECATHLON: "Decathlon: a league through ten games"})
]
