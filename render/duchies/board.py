"""The dice and wars on top, the latest reveal in the middle, and the duchies below."""

from render.duchies.current_round import draw_current_round
from render.duchies.layout import DUCHIES
from render.duchies.pieces import castle, estate, land, sealed_letter
from render.duchies.scenery import table
from render.kit import (
    HEADING,
    SMALL,
    WIDTH,
    Box,
    Canvas,
    Sprite,
    palette,
    seat_marker,
    spread,
    text_width,
    token,
)
from render.kit.palette import FADED_INK, GREEN, HIGHLIGHT, INK, PAPER, RED
from rules.duchies.army import Vote
from rules.duchies.soldiers import NameVictims
from rules.duchies.state import View
from rules.engine import Offer, Seat

_GAP = 8
_DUCHIES_IN_ROW = 4


def draw_board(view: View, offer: Offer | None) -> Canvas:
    canvas = Canvas(table(WIDTH))
    draw_current_round(canvas, view)
    targets = _targets(offer)
    for seat, box in enumerate(_plates(view.seats)):
        _draw_duchy(canvas, view, seat, box)
        if seat in targets:
            canvas.panel(box, None, RED)
    return canvas


def _plates(seats: int) -> list[Box]:
    rows = [seats] if seats <= _DUCHIES_IN_ROW else [(seats + 1) // 2, seats // 2]
    height = (DUCHIES.height + _GAP) / len(rows)
    plates = []
    for number, y in zip(rows, spread(len(rows), DUCHIES.centre[1], height), strict=True):
        width = (DUCHIES.width + _GAP) / number
        for x in spread(number, DUCHIES.centre[0], width):
            plates.append(Box.around((x, y), width - _GAP, height - _GAP))
    return plates


def _draw_duchy(canvas: Canvas, view: View, seat: Seat, box: Box) -> None:
    canvas.panel(box, palette.lighter(HIGHLIGHT) if seat in view.awaited else PAPER)
    canvas.note(f"duchy:{seat}", box)
    x, y = box.centre
    if view.seats <= _DUCHIES_IN_ROW:
        canvas.place(estate(seat, round(box.width) - 20, 170), (x, box.top + 95))
        gate, letter = (x, box.top + 144), (box.right - 48, box.top + 42)
        ledger = Box(x - 76, box.top + 184, box.right, box.bottom - 2)
    else:
        canvas.place(castle(seat, 88), (x - 80, y - 12))
        gate, letter = (x - 80, y + 32), (x - 86, y - 36)
        ledger = Box(x - 32, y - 60, box.right, y + 60)
    canvas.place(seat_marker(seat, 58), gate)
    if seat in view.submitted:
        canvas.place(sealed_letter(62), letter, "sealed")
    duchy = view.duchies[seat]
    upper, lower = ledger._replace(bottom=ledger.centre[1]), ledger._replace(top=ledger.centre[1])
    for name, line in (("gold", upper), ("lands", lower)):
        canvas.note(f"{name}:{seat}", line._replace(right=line.left + 150).inset(4))
    _draw_holding(canvas, upper, token("", 38), duchy.gold, duchy.gold_gained)
    _draw_holding(canvas, lower, land(42), duchy.lands, duchy.lands_gained)


def _draw_holding(canvas: Canvas, box: Box, piece: Sprite, held: int, gained: int) -> None:
    x, y = box.left + 44, box.centre[1]
    canvas.place(piece, (x - 23, y))
    canvas.text((x, y), str(held), HEADING, INK if held else FADED_INK, align="left")
    x += text_width(str(held), HEADING) + 3
    change, colour = (f"▲{gained}", GREEN) if gained > 0 else (f"▼{-gained}", RED)
    if gained and x + text_width(change, SMALL) <= box.right:
        canvas.text((x, y), change, SMALL, colour, align="left")


def _targets(offer: Offer | None) -> set[Seat]:
    if offer and isinstance(offer.decision, NameVictims | Vote):
        return {seat for choice in offer.choices for seat in choice}
    return set()
