"""Remake docs/gallery.png: every game's board in mid-play, at phone width."""

import io
import math
from pathlib import Path

from PIL import Image, ImageDraw

import render
from console.look import PHONE, mid_game
from render.kit import palette
from render.kit.lettering import font
from rules import GAMES

SEED = 5
ACROSS, GAP, CAPTION = 5, 16, 40

if __name__ == "__main__":
    cell = PHONE + GAP, PHONE + CAPTION + GAP
    size = ACROSS * cell[0] + GAP, math.ceil(len(GAMES) / ACROSS) * cell[1] + GAP
    gallery = Image.new("RGB", size, palette.INK)
    for index, game in enumerate(GAMES.values()):
        board = Image.open(io.BytesIO(render.board(game, mid_game(game, SEED).view(None))))
        board = board.convert("RGB")
        board.thumbnail((PHONE, PHONE), Image.Resampling.LANCZOS)
        left, top = GAP + index % ACROSS * cell[0], GAP + index // ACROSS * cell[1]
        gallery.paste(board, (left, top))
        caption = left + PHONE / 2, top + PHONE + CAPTION / 2
        ImageDraw.Draw(gallery).text(caption, game.title, palette.PAPER, font(24, bold=True), "mm")
    gallery.quantize(dither=Image.Dither.NONE, method=Image.Quantize.FASTOCTREE).save(
        Path(__file__).parents[1] / "docs" / "gallery.png", optimize=True
    )
