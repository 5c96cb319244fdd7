"""`slowplay look`: a game's pictures at some point of a casual game, also at phone width."""

import argparse
import io
from collections.abc import Iterator
from pathlib import Path
from random import Random

from PIL import Image

import render
from console import games
from rules.engine import AnyGame, Match, QuickChance

PHONE = 400
USUAL_TABLE = 4
LONGEST_GAME = 10_000
_GAP, _DISCORD_GREY = 10, "#313338"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    games.add_argument(parser)
    parser.add_argument("--seats", type=int, help="default: the most")
    parser.add_argument("--moves", type=int, help="choices made so far (default: half of a game)")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--out", type=Path, default=Path("pictures"), help="default: %(default)s")


def main(arguments: argparse.Namespace) -> None:
    game, out, seed = games.named(arguments.game, arguments.seats), arguments.out, arguments.seed
    seats, moves = arguments.seats or game.seats[-1], arguments.moves
    match = mid_game(game, seed, seats) if moves is None else played(game, seats, moves, seed)
    drawn = {f"{name}.png": png for name, png in pictures(match)}
    drawn["phone.png"] = _at_phone_width(list(drawn.values()))
    try:
        out.mkdir(parents=True, exist_ok=True)
        for name, png in drawn.items():
            (out / name).write_bytes(png)
            print(f"{out / name} {len(png) // 1000} kB")
    except OSError as error:
        raise SystemExit(f"{out} cannot be written: {error.strerror}.") from None


def played(game: AnyGame, seats: int, moves: int, seed: int) -> Match:
    """A casual game, stopped after some choices or at its end."""
    rng = Random(seed)
    match = Match.start(game, seats, {}, QuickChance(rng))
    for _ in range(moves):
        for seat, decision in list(match.waiting.items())[:1]:
            match.play(decision, game.casual(match.view(seat), match.offer(decision), rng))
    return match


def mid_game(game: AnyGame, seed: int, seats: int = USUAL_TABLE) -> Match:
    seats = min(seats, game.seats[-1])
    choices = sum(not move.automatic for move in played(game, seats, LONGEST_GAME, seed).moves)
    return played(game, seats, choices // 2, seed)


def pictures(match: Match) -> Iterator[tuple[str, bytes]]:
    game, seat = match.game, next(iter(match.waiting), 0)
    view = match.view(seat)
    yield "post", render.board(game, match.view(None))
    yield "panel", render.board(game, view, match.draft(seat).offer)
    if game.secrets:
        yield "hand", render.hand(game, view)
    for number, title in enumerate(game.sheets(view), 1):
        yield f"sheet{number}", render.sheet(game, view, title)


def _at_phone_width(pngs: list[bytes]) -> bytes:
    strip, file = Image.new("RGB", ((PHONE + _GAP) * len(pngs), PHONE), _DISCORD_GREY), io.BytesIO()
    for index, png in enumerate(pngs):
        small = Image.open(io.BytesIO(png)).convert("RGB")
        small.thumbnail((PHONE, PHONE), Image.Resampling.LANCZOS)
        strip.paste(small, (index * (PHONE + _GAP), 0))
    strip.save(file, "PNG")
    return file.getvalue()
