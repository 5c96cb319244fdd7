"""The Duchies: the six spaces with their soldiers, the wars and the treasuries."""

from render.duchies.board import draw_board
from render.duchies.hand import draw_hand

__all__ = ["draw_board", "draw_hand"]
