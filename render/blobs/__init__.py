"""Blobs!!!: the soil of Planet X, with the scores beside it and the hat below."""

from render.blobs.board import draw_board

__all__ = ["draw_board"]
