"""The engine, and one package per game. A package that defines `GAME` is registered."""

import importlib
import pkgutil

from rules.engine import AnyGame

GAMES: dict[str, AnyGame] = {
    package.name: importlib.import_module(f"rules.{package.name}").GAME
    for package in pkgutil.iter_modules(__path__)
    if package.name != "engine"
}


def easiest_first() -> list[AnyGame]:
    return sorted(GAMES.values(), key=lambda game: game.difficulty)
