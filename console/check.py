"""`slowplay check`: hold a game to the contract."""

import argparse
from importlib import import_module
from importlib.util import find_spec

from tqdm import tqdm

from console import contract, games
from rules.engine import count


def add_arguments(parser: argparse.ArgumentParser) -> None:
    games.add_argument(parser)
    parser.add_argument("--seats", type=int, help="default: every number that it seats")
    parser.add_argument("--seed", type=int, default=0, help="of the first game (default: 0)")
    parser.add_argument("--games", type=int, default=3, help="at each number of seats (default: 3)")


def main(arguments: argparse.Namespace) -> None:
    game = games.named(arguments.game, arguments.seats)
    if arguments.games < 1:
        raise SystemExit("--games must be at least 1.")
    probes = import_module(f"{game.home}.probes") if find_spec(f"{game.home}.probes") else None
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    tables = [
        (seats, seed) for seed in seeds for seats in game.seats if arguments.seats in (None, seats)
    ]
    for seats, seed in tqdm(tables, unit="game", leave=False, disable=None):
        if found := list(contract.breaches(game, seats, seed, probes)):
            again = f"slowplay check {game.id} --seats {seats} --seed {seed} --games 1"
            raise SystemExit("\n\n".join([*found, f"{game.title} fails. To try again: {again}"]))
    print(
        f"{game.title} keeps the contract in {count(len(tables), 'random game')}: it ends, saves, "
        "repeats, draws, and fits Discord and a phone."
    )
    if game.secrets and not hasattr(probes, "scramble"):
        print(
            "No leak was found, going by its own `imagine`. A `scramble` in probes.py finds more."
        )
    elif game.secrets:
        print("No leak was found.")
