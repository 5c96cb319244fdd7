"""Fruit Flies: four fields around the wind."""

from render.fruitflies.board import draw_board

__all__ = ["draw_board"]
