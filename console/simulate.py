"""`slowplay simulate`: games between computer players, without Discord."""

import argparse
import dataclasses
import json

from tqdm import tqdm

from console import games
from rules.engine import AnyGame, Picks, listed, seat_letter
from rules.engine.simulation import ITERATIONS, STRATEGIES, Report, simulate


def add_arguments(parser: argparse.ArgumentParser) -> None:
    games.add_argument(parser)
    parser.add_argument("--seats", type=int, help="default: one per player, or the fewest allowed")
    parser.add_argument("--games", type=int, default=100, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0, help="default: %(default)s")
    parser.add_argument(
        "--players",
        default="casual",
        help=f"{listed(STRATEGIES, 'or')}, or a comma-separated list with one per seat",
    )
    parser.add_argument(
        "--iterations",
        type=int,
        default=ITERATIONS,
        help="the strong player's playouts for each choice (default: %(default)s)",
    )
    parser.add_argument(
        "--option", action="append", default=[], metavar="NAME=VALUE", help="a lobby option"
    )
    parser.add_argument(
        "--rules",
        type=games.word,
        choices=["designed", "recommended"],
        default="designed",
        help="recommended turns on the house rules that a game needs (default: %(default)s)",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def main(arguments: argparse.Namespace) -> None:
    game = games.named(arguments.game)
    players = _players(game, arguments.players, arguments.seats)
    if arguments.games < 1:
        raise SystemExit("--games must be at least 1.")
    if arguments.iterations < 1:
        raise SystemExit("--iterations must be at least 1.")
    recommended = game.recommended if arguments.rules == "recommended" else {}
    options = {**recommended, **_options(game, arguments.option)}
    with tqdm(total=arguments.games, unit="game", leave=False, disable=None) as bar:
        report = simulate(
            game,
            players,
            arguments.games,
            arguments.seed,
            options,
            arguments.iterations,
            bar.update,
        )
    print(json.dumps(dataclasses.asdict(report)) if arguments.json else prose(report, players))


def _players(game: AnyGame, typed: str, seats: int | None) -> list[str]:
    players = [games.word(name) for name in typed.split(",")]
    for name in players:
        if name not in STRATEGIES:
            raise SystemExit(f"There is no player {name!r}; use {listed(STRATEGIES, 'or')}.")
    if seats is None:
        seats = len(players) if len(players) > 1 else game.seats[0]
    games.named(game.id, seats)
    if len(players) not in (1, seats):
        raise SystemExit(f"--players names {len(players)} players for {seats} seats.")
    return players * (seats // len(players))


def _options(game: AnyGame, typed: list[str]) -> Picks:
    offered = [(menu.id, value) for menu in game.options for value in menu.values]
    picked = [
        (games.word(name), games.word(value))
        for name, _, value in (t.partition("=") for t in typed)
    ]
    for text, option in zip(typed, picked, strict=True):
        if option not in offered:
            known = listed(f"{name}={value}" for name, value in offered)
            raise SystemExit(f"{game.title} has no option {text!r}; it offers {known}.")
    return dict(picked)


def prose(report: Report, players: list[str]) -> str:
    endings = (f"{ending} {number}" for ending, number in report.endings.items())
    seats = (f"{seat_letter(seat)} {share:.1%}" for seat, share in enumerate(report.wins_by_seat))
    shares = zip(players, report.wins_by_player, strict=True)
    return (
        f"Games           {report.games}\n"
        f"Endings         {', '.join(endings)}\n"
        f"Wins by seat    {', '.join(seats)}\n"
        f"Wins by player  {', '.join(f'{name} {share:.1%}' for name, share in shares)}\n"
        f"Waits           {report.waits:.1f} a game, {report.choices_per_wait:.2f} choices each"
    )
