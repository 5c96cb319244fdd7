"""Builds the bot, and is the `slowplay` command."""

import argparse
from pathlib import Path

from cogs.client import Client
from cogs.commands.afterwards import Afterwards
from cogs.commands.agreements import Agreements
from cogs.commands.avoiding import Avoiding
from cogs.commands.challenges import Challenges
from cogs.commands.finding import Finding
from cogs.commands.game import GameCommands
from cogs.commands.home import Home
from cogs.commands.lessons import Lessons
from cogs.commands.lobbies import Lobbies
from cogs.commands.moderators import Moderators
from cogs.commands.play import Play
from cogs.commands.practice import Practice
from cogs.commands.reference import Reference
from cogs.commands.routing import Routing
from cogs.commands.seats import Seats
from cogs.commands.settings import PlayerCommands
from cogs.commands.tournaments import Tournaments
from console import backup, check, look, new_game, report, run, simulate, status, verify
from hosting import VERSION
from render.kit.caching import keep_the_heap_small

COGS = [
    Afterwards,
    Agreements,
    Avoiding,
    Challenges,
    Finding,
    Home,
    GameCommands,
    Lobbies,
    Moderators,
    Play,
    Practice,
    Lessons,
    Reference,
    Seats,
    PlayerCommands,
    Tournaments,
    Routing,
]
FOR_DESIGNERS = {
    "new-game": (new_game, "write a small game's package, to start from"),
    "check": (check, "check that a game ends, saves, draws, fits and leaks nothing"),
    "look": (look, "draw a game's pictures"),
    "simulate": (simulate, "play games without Discord"),
    "report": (report, "give simulate's figures for the games that people finished"),
}


def create_bot(database: Path) -> Client:
    """The bot, not yet connected."""
    keep_the_heap_small()
    return Client(database, COGS)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="slowplay", description="Board games by post on Discord. With no command, run the bot."
    )
    parser.add_argument("--version", action="version", version=f"slowplay {VERSION}")
    commands = parser.add_subparsers(dest="command")
    demo_parser = commands.add_parser("demo", help="try the bot in a browser, with no token")
    demo_parser.add_argument("--no-browser", action="store_true", help="only print the address")
    for name, (module, purpose) in FOR_DESIGNERS.items():
        module.add_arguments(commands.add_parser(name, help=purpose))
    verify_parser = commands.add_parser("verify", help="check a finished game's record")
    verify_parser.add_argument("record", type=Path, help="the file that Details gives")
    backup_parser = commands.add_parser("backup", help="copy the database, even while the bot runs")
    backup_parser.add_argument("file", type=Path, nargs="?", help="default: beside the database")
    status_parser = commands.add_parser("status", help="say whether the bot needs attention")
    status_parser.add_argument("--json", action="store_true", help="print one JSON object")
    arguments = parser.parse_args()
    match arguments.command:
        case name if name in FOR_DESIGNERS:
            FOR_DESIGNERS[name][0].main(arguments)
        case "verify":
            verify.main(arguments.record)
        case "backup":
            backup.main(arguments.file)
        case "status":
            status.main(as_json=arguments.json)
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
