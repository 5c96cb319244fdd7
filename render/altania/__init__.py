"""Altania: the city, a hand of development cards, the market and each side's stacks."""

from render.altania.board import draw_board
from render.altania.hand import draw_hand
from render.altania.sheets import draw_sheet

__all__ = ["draw_board", "draw_hand", "draw_sheet"]
