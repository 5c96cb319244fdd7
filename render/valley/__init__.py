"""Valley of Winds: the tombs, a hand, the table of sets and the discards."""

from render.valley.board import draw_board
from render.valley.hand import draw_hand
from render.valley.sheets import draw_sheet

__all__ = ["draw_board", "draw_hand", "draw_sheet"]
