"""Builds the bot, and is the `slowplay` command."""

import argparse
from pathlib import Path

from cogs.client import Client
from cogs.game import GameCommands
from cogs.lobbies import Lobbies
from cogs.play import Play
from cogs.reference import Reference
from cogs.settings import Settings
from console import run, simulate


def create_bot(database: Path) -> Client:
    """The bot, not yet connected."""
    return Client(database, [GameCommands, Lobbies, Play, Reference, Settings])


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="slowplay", description="Board games by post on Discord. With no command, run the bot."
    )
    commands = parser.add_subparsers(dest="command")
    demo_parser = commands.add_parser("demo", help="try the bot in a browser, with no token")
    demo_parser.add_argument("--no-browser", action="store_true", help="only print the address")
    simulate.add_arguments(commands.add_parser("simulate", help="play games without Discord"))
    arguments = parser.parse_args()
    match arguments.command:
        case "simulate":
            simulate.main(arguments)
        case "demo":
            _demo(open_browser=not arguments.no_browser)
        case _:
            run.main(create_bot)


def _demo(*, open_browser: bool) -> None:
    try:
        from console import demo
    except ModuleNotFoundError:
        raise SystemExit(
            "The demo needs Slowplay's `demo` extra; `make demo` installs it."
        ) from None
    demo.main(create_bot, open_browser=open_browser)


if __name__ == "__main__":
    main()
