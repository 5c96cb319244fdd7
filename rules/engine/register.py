"""Finding the installed games: packages in `rules/`, and those of the entry-point group."""

import dataclasses
import pkgutil
import re
from collections import UserDict
from collections.abc import Iterable
from functools import cached_property
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from typing import NoReturn

from rules.engine.game import AnyGame, Game, Pitch

GROUP = "slowplay.games"
SEATS = range(2, 9)
LONGEST_TITLE = 40
RESERVED = {"all", "decathlon", "engine", "kit", "none"}
_PNG = b"\x89PNG\r\n\x1a\n"


class NotInstalled(KeyError):
    def __str__(self) -> str:
        return "That game is not installed here. `/help` lists those that are."


class Unfit(Exception):
    """Its message says what keeps a game out."""


class Register(UserDict[str, AnyGame]):
    """By id. It is filled at its first use, since each game imports the package that holds it."""

    def __init__(self, built_in: Iterable[str]) -> None:
        self._built_in = built_in

    def __missing__(self, game_id: str) -> NoReturn:
        raise NotInstalled(game_id)

    @property
    def data(self) -> dict[str, AnyGame]:  # type: ignore[override]
        return self._found[0]

    @property
    def left_out(self) -> dict[str, str]:
        """A sentence on each game that could not be taken in, by its entry point."""
        return self._found[1]

    def or_absent(self, game_id: str) -> AnyGame:
        """For what was stored of a game that may have been removed since."""
        return self.get(game_id) or _absent(game_id)

    @cached_property
    def _found(self) -> tuple[dict[str, AnyGame], dict[str, str]]:
        names = (
            each.name for each in pkgutil.iter_modules(self._built_in) if each.name != "engine"
        )
        own = [EntryPoint(name, f"rules.{name}", GROUP) for name in names]
        games, left_out = dict[str, AnyGame](), dict[str, str]()
        for entry in [*own, *sorted(entry_points(group=GROUP), key=lambda e: (e.name, e.value))]:
            try:
                if entry.name in games:
                    raise Unfit(f"{games[entry.name].home} has that id already")
                games[entry.name] = _load(entry)
            except (Exception, SystemExit) as error:
                why = str(error) if isinstance(error, Unfit) else f"{type(error).__name__}: {error}"
                said = f"The game {entry.name} in {entry.module} is left out: {why}"
                left_out[f"{entry.name} = {entry.value}"] = f"{' '.join(said.split())}."
        return games, left_out


def check_id(game_id: str) -> None:
    if not re.fullmatch(r"[a-z][a-z0-9_]{1,19}", game_id):
        raise Unfit("an id is 2 to 20 small letters, digits or _, and begins with a letter")
    if game_id in RESERVED:
        raise Unfit(f"Slowplay has its own use for the id {game_id}")


def _load(entry: EntryPoint) -> AnyGame:
    check_id(entry.name)
    game = getattr(import_module(entry.module), entry.attr or "GAME")
    if not isinstance(game, Game) or game.id != entry.name:
        raise Unfit(f"its {entry.attr or 'GAME'} must be a Game with the id {entry.name!r}")
    if game.home != entry.module:
        game = dataclasses.replace(game, package=entry.module)
    if not (game.seats and {*game.seats} <= {*SEATS} and 0 < len(game.title) <= LONGEST_TITLE):
        raise Unfit(f"it must seat 2 to 8, and have a title of {LONGEST_TITLE} letters at most")
    if not hasattr(import_module(game.drawn_by), "draw_board"):
        raise Unfit(f"{game.drawn_by} has no draw_board")
    _check_files(game)
    return game


def _check_files(game: AnyGame) -> None:
    page = game.folder / "README.md"
    if not page.is_file():
        raise Unfit(f"{page} is missing")
    for name in [
        "board.png",
        *re.findall(r"(?m)^!\[.*\]\((.*)\)", page.read_text(encoding="utf-8")),
    ]:
        if not (picture := game.folder / name).is_file():
            raise Unfit(f"{picture} is missing")
        if not picture.read_bytes().startswith(_PNG):
            raise Unfit(f"{picture} is not a PNG")


def _absent(game_id: str) -> AnyGame:
    """It has a title, and fails at all that needs its rules."""

    def refuse(*_: object) -> NoReturn:
        raise NotInstalled(game_id)

    return Game(
        id=game_id,
        title=game_id.capitalize(),
        designer="someone else",
        seats=SEATS,
        pitch=Pitch("Unknown.", "Unknown.", "Unknown.", "Unknown", "It is not installed here."),
        state=type(None),
        start=refuse,
        decisions=refuse,
        view=refuse,
        outcome=refuse,
        caption=refuse,
        describe=refuse,
        status=refuse,
        casual=refuse,
        imagine=refuse,
    )
