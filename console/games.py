"""The game that a subcommand names."""

import argparse

from rules import GAMES
from rules.engine import AnyGame, listed


def add_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=word, help="its id, such as leaves")


def word(typed: str) -> str:
    return typed.strip().lower()


def named(game_id: str, seats: int | None = None) -> AnyGame:
    if game_id not in GAMES:
        why = [said for entry, said in GAMES.left_out.items() if entry.startswith(f"{game_id} = ")]
        unknown = (
            f"No game with the id {game_id!r} is installed; there are {listed(GAMES)}. "
            "Install its package where Slowplay is installed."
        )
        raise SystemExit("\n".join(why) or unknown)
    game = GAMES[game_id]
    if seats is not None and seats not in game.seats:
        raise SystemExit(f"{game.title} seats {listed(game.seats, 'or')}, not {seats}.")
    return game
