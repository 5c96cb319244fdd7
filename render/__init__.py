"""A view in, a PNG out. Each game draws in the module that its `drawn_by` names.

That module defines `draw_board(view, offer)`. A game with secrets adds `draw_hand(view)`,
and one with sheets adds `draw_sheet(view, title)`. Each returns a `Canvas`.
"""

from collections.abc import Sequence
from functools import cache
from importlib import import_module

from render.kit import Canvas, marking
from render.kit.colours import stored_colours
from render.overview import draw_overview
from rules import GAMES
from rules.engine import AnyGame, Offer

_TILES = 12


def board(game: AnyGame, view: object, offer: Offer | None = None) -> bytes:
    """The board, with the seat's secrets if it is a seat's view and the offer's targets marked."""
    return board_canvas(game, view, offer).png(stored_colours(game.id))


def marked(game: AnyGame, view: object, offer: Offer | None, marks: Sequence[str]) -> bytes:
    """The board with a ring around each of these symbols."""
    marking.ring(canvas := board_canvas(game, view, offer), marks)
    return canvas.png()


def key(game: AnyGame, view: object, offer: Offer | None = None) -> bytes:
    """The board with the numbers of the game's key."""
    marking.number(canvas := board_canvas(game, view, offer), list(game.key))
    return canvas.png()


def board_canvas(game: AnyGame, view: object, offer: Offer | None) -> Canvas:
    return _draw(game, "draw_board", view, offer)


def hand(game: AnyGame, view: object) -> bytes:
    return _draw(game, "draw_hand", view).png(stored_colours(game.id))


def sheet(game: AnyGame, view: object, title: str) -> bytes:
    """Sheets are seldom asked for, so they take no room among a game's stored colours."""
    return _draw(game, "draw_sheet", view, title).png()


@cache
def gallery() -> bytes:
    return draw_overview(in_the_gallery()).png()


def in_the_gallery() -> list[AnyGame]:
    return list(GAMES.values())[:_TILES]


def _draw(game: AnyGame, function: str, *arguments: object) -> Canvas:
    canvas: Canvas = getattr(import_module(game.drawn_by), function)(*arguments)
    return canvas
