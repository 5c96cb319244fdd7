"""Winds of Magic: the realm, and sheets of spellbooks, shops and monsters."""

from render.magic.board import draw_board
from render.magic.sheets import draw_sheet

__all__ = ["draw_board", "draw_sheet"]
