"""Every game's board in one picture, from the pictures on the rules pages."""

import math
from collections.abc import Sequence

from PIL import Image, ImageOps

from render.kit import SMALL, WIDTH, Box, Canvas, Sprite, palette, tabletop
from rules.engine import AnyGame

ACROSS = 4
_TILE = WIDTH // ACROSS
_CAPTION = 84


def thumbnail(game: AnyGame, size: int) -> Sprite:
    with game.folder.joinpath("board.png").open("rb") as file:
        return ImageOps.contain(
            Image.open(file).convert("RGBA"), (size, size), Image.Resampling.LANCZOS
        )


def draw_overview(games: Sequence[AnyGame]) -> Canvas:
    rows = math.ceil(len(games) / ACROSS)
    canvas = Canvas(tabletop(max(720, rows * (_TILE + _CAPTION)), palette.INK).sprite())
    for index, game in enumerate(games):
        row, column = divmod(index, ACROSS)
        in_row = min(ACROSS, len(games) - row * ACROSS)
        x, top = (column + 0.5 + (ACROSS - in_row) / 2) * _TILE, row * (_TILE + _CAPTION)
        canvas.place(thumbnail(game, _TILE - 12), (x, top + _TILE / 2 + 4))
        caption = Box.around((x, top + _TILE + _CAPTION / 2 - 4), _TILE - 8, _CAPTION)
        canvas.paragraph(caption, game.title, SMALL, palette.PAPER, bold=True)
    return canvas
