"""Each seat's card below the dish: its score, its supply and its captives."""

from collections.abc import Sequence

from render.camp import pieces
from render.kit import HEADING, SMALL, TITLE, Box, Canvas, Sprite, seat_marker, text_width
from render.kit.palette import FADED_INK, HIGHLIGHT, PAPER, PARCHMENT
from rules.camp.board import Board
from rules.camp.state import State
from rules.engine import Seat

STRIP = Box(8, 928, 1072, 1074)
_GAP = 6
_PIECE, _SMALL_PIECE = 44, 34
_WIDE = 340
"""A card this wide has room to name its rows."""


def draw_supplies(canvas: Canvas, view: State) -> None:
    board = view.board
    pitch = (STRIP.width + _GAP) / board.seats
    for seat in range(board.seats):
        left = STRIP.left + seat * pitch
        card = Box(left, STRIP.top, left + pitch - _GAP, STRIP.bottom)
        canvas.panel(card, HIGHLIGHT if seat == view.seat and not view.ending else PAPER)
        draw_card = _draw_wide_card if card.width >= _WIDE else _draw_narrow_card
        draw_card(canvas, card, board, seat)


def _draw_wide_card(canvas: Canvas, card: Box, board: Board, seat: Seat) -> None:
    x = card.left + 44
    canvas.place(seat_marker(seat, 58), (x, card.top + 40))
    canvas.text((x, card.top + 108), str(board.score(seat)), TITLE)
    canvas.note(f"score:{seat}", Box(x - 32, card.top + 10, x + 32, card.bottom - 10))
    rows = {"Supply": _supply(board, seat, _PIECE), "Captives": _captives(board, seat, _PIECE)}
    for index, (title, sprites) in enumerate(rows.items()):
        top = card.top + 10 + index * 66
        tray = Box(card.left + 86, top, card.right - 10, top + 60)
        canvas.panel(tray, PARCHMENT, symbol=f"{title.lower()}:{seat}")
        beside_title = tray._replace(left=tray.left + 136)
        if len(sprites) * _PIECE <= beside_title.width:
            at = tray.left + 8, tray.centre[1]
            canvas.text(at, title, SMALL, FADED_INK, align="left", bold=False)
            tray = beside_title
        _draw_row(canvas, tray, sprites, _PIECE)


def _draw_narrow_card(canvas: Canvas, card: Box, board: Board, seat: Seat) -> None:
    y = card.top + 30
    canvas.place(seat_marker(seat, 50), (card.left + 34, y))
    canvas.text((card.right - 12, y), str(board.score(seat)), HEADING, align="right")
    canvas.note(f"score:{seat}", Box(card.left + 5, y - 25, card.right - 5, y + 25))
    supply = Box(card.left + 5, card.top + 60, card.right - 5, card.top + 98)
    canvas.note(f"supply:{seat}", supply)
    _draw_row(canvas, supply, _supply(board, seat, _SMALL_PIECE), _SMALL_PIECE)
    tray = Box(supply.left, card.top + 101, supply.right, card.bottom - 5)
    canvas.panel(tray, PARCHMENT, symbol=f"captives:{seat}")
    if board.captives[seat]:
        _draw_row(canvas, tray, _captives(board, seat, _SMALL_PIECE), _SMALL_PIECE)
    else:
        title = "Captives" if text_width("Captives", SMALL) < tray.width else "–"
        canvas.text(tray.centre, title, SMALL, FADED_INK, bold=False)


def _supply(board: Board, seat: Seat, size: int) -> list[Sprite]:
    hexes = [pieces.tile(size // 2, 0, pieces.WOODS[1])] * board.spare_hexes[seat]
    return hexes + [pieces.phage(seat, size)] * board.supply(seat)


def _captives(board: Board, seat: Seat, size: int) -> list[Sprite]:
    return [pieces.phage(owner, size) for owner in board.captives[seat]]


def _draw_row(canvas: Canvas, box: Box, sprites: Sequence[Sprite], size: int) -> None:
    """From the left, overlapping if they must."""
    step = min(size + 6, (box.width - size - 6) / max(len(sprites) - 1, 1))
    for index, sprite in enumerate(sprites):
        canvas.place(sprite, (box.left + 3 + size / 2 + index * step, box.centre[1]))
