"""cAMP Purpureum: wooden hexes and glass phages in a culture dish."""

from render.camp.board import draw_board

__all__ = ["draw_board"]
