"""Remake docs/gallery.png: every game's board in mid-play, at phone width."""

import io
import math
from pathlib import Path

from PIL import Image, ImageDraw

import render
from bench.look import PHONE, played
from render.kit import palette
from render.kit.lettering import font
from rules import GAMES
from rules.engine.simulation import play_out

ACROSS, GAP, CAPTION = 5, 16, 40

if __name__ == "__main__":
    cell = PHONE + GAP, PHONE + CAPTION + GAP
    size = ACROSS * cell[0] + GAP, math.ceil(len(GAMES) / ACROSS) * cell[1] + GAP
    gallery = Image.new("RGB", size, palette.INK)
    for index, game in enumerate(GAMES.values()):
        seats = min(4, game.seats[-1])
        moves = play_out(game, ["casual"] * seats, {}, "length").choices // 2
        board = Image.open(io.BytesIO(render.board(game, played(game, seats, moves, 2).view(None))))
        board = board.convert("RGB")
        board.thumbnail((PHONE, PHONE), Image.Resampling.LANCZOS)
        left, top = GAP + index % ACROSS * cell[0], GAP + index // ACROSS * cell[1]
        gallery.paste(board, (left, top))
        caption = left + PHONE / 2, top + PHONE + CAPTION / 2
        ImageDraw.Draw(gallery).text(caption, game.title, palette.PAPER, font(24, bold=True), "mm")
    gallery.save(Path(__file__).parents[1] / "docs" / "gallery.png", optimize=True)
