"""Draw a game's pictures at some point of a casual game, at full size and at phone width.

./uv run python -m tools.look leaves --seats 4 --moves 30 --out pictures
"""

import argparse
import io
from pathlib import Path
from random import Random

from PIL import Image

import render
from rules import GAMES
from rules.engine.chance import QuickChance
from rules.engine.match import Match

PHONE = 400


def played(game, seats, moves, seed):
    """A casual game, stopped after some choices or at its end."""
    rng = Random(seed)
    match = Match.start(game, seats, {}, QuickChance(rng))
    for _ in range(moves):
        for seat, decision in list(match.waiting.items())[:1]:
            match.play(decision, game.casual(match.view(seat), match.offer(decision), rng))
    return match


def mid_game(game, seed):
    """Half-way through a casual game at a typical table."""
    seats = min(4, game.seats[-1])
    choices = sum(not move.automatic for move in played(game, seats, 10_000, seed).moves)
    return played(game, seats, choices // 2, seed)


def pictures(match):
    game, seat = match.game, next(iter(match.waiting), 0)
    view = match.view(seat)
    yield "post", render.board(game, match.view(None))
    yield "panel", render.board(game, view, match.draft(seat).offer)
    if game.secrets:
        yield "hand", render.hand(game, view)
    for number, title in enumerate(game.sheets(view), 1):
        yield f"sheet{number}", render.sheet(game, view, title)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--seats", type=int)
    parser.add_argument("--moves", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, required=True)
    arguments = parser.parse_args()
    game = GAMES[arguments.game]
    match = played(game, arguments.seats or game.seats[-1], arguments.moves, arguments.seed)
    arguments.out.mkdir(parents=True, exist_ok=True)
    drawn = dict(pictures(match))
    strip = Image.new("RGB", ((PHONE + 10) * len(drawn), PHONE), "#313338")
    for index, (name, png) in enumerate(drawn.items()):
        (arguments.out / f"{name}.png").write_bytes(png)
        small = Image.open(io.BytesIO(png)).convert("RGB")
        small.thumbnail((PHONE, PHONE), Image.Resampling.LANCZOS)
        strip.paste(small, (index * (PHONE + 10), 0))
        print(f"{name}.png {len(png) // 1000} kB")
    strip.save(arguments.out / "phone.png")


if __name__ == "__main__":
    main()
