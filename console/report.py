"""`slowplay report`: `simulate`'s figures for the games that people finished on this bot."""

import argparse
import dataclasses
import json

from console import games, settings, simulate
from hosting.results import figures
from hosting.storage import finished
from hosting.storage.database import StorageError
from hosting.storage.opening import CannotOpen
from rules.engine.storage import Unreadable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    games.add_argument(parser)
    parser.add_argument("--seats", type=int, help="only tables of this size")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def main(arguments: argparse.Namespace) -> None:
    game, database = games.named(arguments.game, arguments.seats), settings.existing_database()
    tables = finished.tables_of(database, game.id)
    try:
        found = figures.of(game, (t for t in tables if arguments.seats in (None, len(t.seats))))
    except CannotOpen as error:
        raise SystemExit(str(error)) from None
    except (OSError, StorageError) as error:
        raise SystemExit(f"The database at {database} cannot be read: {error}.") from None
    except Unreadable:
        raise SystemExit(
            f"{game.title} cannot read a table that it stored: add an Upgrade."
        ) from None
    if arguments.json:
        print(json.dumps(dataclasses.asdict(found)))
    else:
        print(_prose(found) if found.games else f"Nobody has finished such a game of {game.title}.")


def _prose(found: figures.Figures) -> str:
    sizes = ", ".join(f"{number} with {seats}" for seats, number in found.games_by_seats.items())
    days = "unknown" if found.days is None else f"{found.days:.1f} (the median)"
    return (
        f"{simulate.prose(found, ['people', 'computers'])}\n"
        f"Seats           {sizes}\n"
        f"Days            {days}\n"
        f"Resignations    {found.resignations}"
    )
