"""Each game's mid-game board, against python-chess with CairoSVG and against encoding alone."""

import io
import statistics
import time
from importlib import import_module

import cairosvg
import chess
import chess.svg
from PIL import Image

import render
from console.look import mid_game
from render.kit.colours import stored_colours
from rules import GAMES

POSITIONS = 15
MIDDLEGAME = chess.Board("r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R2QKB1R w KQ - 3 9")


def seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def chess_board(side):
    return cairosvg.svg2png(chess.svg.board(MIDDLEGAME, size=side).encode())


def measure(game):
    """Sprites are warm from other games' positions; each timed position is new."""
    views = [mid_game(game, seed).view(None) for seed in range(2 * POSITIONS)]
    pictures = [render.board(game, view) for view in views[:POSITIONS]]
    width, height = Image.open(io.BytesIO(pictures[0])).size
    draw = import_module(f"render.{game.id}").draw_board
    ours, encoding, theirs = [], [], []
    for view in views[POSITIONS:]:
        ours.append(seconds(render.board, game, view))
        encoding.append(seconds(draw(view, None).png, stored_colours(game.id)))
        theirs.append(seconds(chess_board, round((width * height) ** 0.5)))
    return *map(statistics.median, (ours, encoding, theirs)), max(map(len, pictures))


if __name__ == "__main__":
    print("| Game | ms | Faster than chess | Cost over encoding | kB |\n|---|---|---|---|---|")
    for game in GAMES.values():
        ours, encoding, theirs, size = measure(game)
        ratios = f"{theirs / ours:.1f}× | {ours / encoding:.2f}×"
        print(f"| {game.id} | {ours * 1000:.0f} | {ratios} | {size // 1000} |", flush=True)
