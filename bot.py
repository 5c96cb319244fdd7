"""Builds the bot, and is the `slowplay` command."""

import argparse
from pathlib import Path

from cogs.afterwards import Afterwards
from cogs.agreements import Agreements
from cogs.client import Client
from cogs.game import GameCommands
from cogs.lobbies import Lobbies
from cogs.moderators import Moderators
from cogs.play import Play
from cogs.practice import Practice
from cogs.reference import Reference
from cogs.seats import Seats
from cogs.settings import Settings
from console import backup, run, simulate, verify
from render.kit.caching import share_one_heap

COGS = [
    Afterwards,
    Agreements,
    GameCommands,
    Lobbies,
    Moderators,
    Play,
    Practice,
    Reference,
    Seats,
    Settings,
]


def create_bot(database: Path) -> Client:
    """The bot, not yet connected."""
    share_one_heap()
    return Client(database, COGS)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="slowplay", description="Board games by post on Discord. With no command, run the bot."
    )
    commands = parser.add_subparsers(dest="command")
    demo_parser = commands.add_parser("demo", help="try the bot in a browser, with no token")
    demo_parser.add_argument("--no-browser", action="store_true", help="only print the address")
    simulate.add_arguments(commands.add_parser("simulate", help="play games without Discord"))
    verify_parser = commands.add_parser("verify", help="check a finished game's rolls")
    verify_parser.add_argument("record", type=Path, help="the file that Details gives")
    backup_parser = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup_parser.add_argument("file", type=Path, nargs="?", help="default: beside the database")
    arguments = parser.parse_args()
    match arguments.command:
        case "simulate":
            simulate.main(arguments)
        case "verify":
            verify.main(arguments.record)
        case "backup":
            backup.main(arguments.file)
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
