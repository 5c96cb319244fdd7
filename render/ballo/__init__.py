"""Ballo dei Pagliacci: the fairground, and a clown's card."""

from render.ballo.board import draw_board
from render.ballo.hand import draw_hand

__all__ = ["draw_board", "draw_hand"]
