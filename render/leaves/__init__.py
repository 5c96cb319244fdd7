"""Leaves in the Wind: the schoolyard, a hand, and the collections."""

from render.leaves.board import draw_board
from render.leaves.hand import draw_hand
from render.leaves.sheets import draw_sheet

__all__ = ["draw_board", "draw_hand", "draw_sheet"]
