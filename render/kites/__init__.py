"""Dragon Kite Fight: the sky, and a hand."""

from render.kites.board import draw_board
from render.kites.hand import draw_hand

__all__ = ["draw_board", "draw_hand"]
