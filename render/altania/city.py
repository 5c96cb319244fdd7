"""The city or a part of it, with all that stands there."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from render.altania import icons
from render.altania.blocks import VARIANTS, block
from render.altania.layout import DAMAGE, GRID, MIST, MOVER_TINT, NIGHT, side_colour
from render.altania.pieces import blast, figure, fortress, held_fortress
from render.altania.window import WHOLE_CITY, Window
from render.kit import BODY, Box, Canvas, between, seat_marker
from render.kit.palette import HIGHLIGHT, WHITE
from rules.altania import city
from rules.altania.components import Tile
from rules.altania.movement_decisions import chosen
from rules.altania.state import View
from rules.altania.units import ALIENS, Side, Unit
from rules.engine import Square

_CHIP_PLACES = ((0, 0), (0, 0.94), (0.84, 0.47), (0.84, 1.41), (0, 1.75), (1.68, 0.94))
_ARROW = 70

Crowd = dict[Side, list[Unit]]
"""Who is on a square. A base is there even if it has no unit."""


class Targets(NamedTuple):
    framed: Sequence[Square]
    named: Sequence[Square]


def draw_city(canvas: Canvas, view: View, window: Window, targets: Targets) -> None:
    crowds = _crowds(view, window)
    _draw_coordinates(canvas, window)
    _draw_blocks(canvas, view, window, crowds)
    for square in targets.framed:
        canvas.panel(window.cell(square), None, HIGHLIGHT, "choice")
    if view.turn.chosen:
        canvas.panel(window.cell(chosen(view).square), MOVER_TINT, symbol="mover")
    for square in filter(window.shows, view.battlefields):
        canvas.place(blast(window.pitch - 4), window.centre(square), f"lately:{square}")
    _draw_trails(canvas, view, window)
    for square, crowd in crowds.items():
        draw = _draw_holder if len(crowd) == 1 else _draw_fight
        draw(canvas, view, square, crowd, window.cell(square))
    hostile = city.enemies(view, view.turn.side) if not view.battle else {}
    for square in (each for each in targets.named if _has_room(crowds.get(each, {}))):
        colour, symbol = (DAMAGE, "attack") if square in hostile else (HIGHLIGHT, "choice")
        cell, name = window.cell(square), icons.label(str(square), colour)
        corner = cell.right - name.width / 2 - 1, cell.top + name.height / 2 + 1
        canvas.place(name, corner, symbol)


def _crowds(view: View, window: Window) -> dict[Square, Crowd]:
    crowds: dict[Square, Crowd] = defaultdict(dict)
    for seat in view.bases:
        crowds[view.components.homes[seat]][seat] = []
    for unit in view.units.values():
        crowds[unit.square].setdefault(unit.side, []).append(unit)
    return {square: crowd for square, crowd in crowds.items() if window.shows(square)}


def _has_room(crowd: Crowd) -> bool:
    """Whether the square's name would hide no count."""
    return len(crowd) < 2 and sum(map(len, crowd.values())) < 4


def _symbol(side: Side, square: Square) -> str:
    return f"alien:{square}" if side == ALIENS else f"unit:{square}"


def _type_size(cell: Box) -> int:
    return max(BODY, round(cell.width) // 5 + 3)


def _draw_coordinates(canvas: Canvas, window: Window) -> None:
    for step in range(window.size):
        square = Square(window.west + step, window.south + step)
        x, y = window.centre(square)
        canvas.text((x, GRID.box.bottom + 21), square.column, BODY, MIST)
        canvas.text((GRID.box.left - 21, y), str(square.y + 1), BODY, MIST)


def _draw_blocks(canvas: Canvas, view: View, window: Window, crowds: dict[Square, Crowd]) -> None:
    """Close up, all blocks of a kind look alike, which saves large sprites."""
    for square in filter(window.shows, view.tiles):
        tile, crowd = view.tiles[square], crowds.get(square, {})
        variant = (square.x + 2 * square.y) % VARIANTS if window == WHOLE_CITY else 0
        fought_over = len(crowd) > 1
        kr = 0 if fought_over else view.components.yields[tile]
        sprite = block(tile, variant, kr, window.pitch, occupied=any(crowd.values()))
        pays = kr and tile is not Tile.BASE
        canvas.place(sprite, window.centre(square), f"square:{square}" if pays else "")


def _draw_trails(canvas: Canvas, view: View, window: Window) -> None:
    for side, path in view.trails:
        for step in pairwise(path):
            if all(map(window.shows, step)):
                start, end = map(window.centre, step)
                tail, tip = between(start, end, 0.14), between(start, end, 0.74)
                canvas.arrow(tail, tip, NIGHT if side == ALIENS else side_colour(side), 11, WHITE)
                canvas.note("lately", Box.around(between(tail, tip, 0.5), _ARROW, _ARROW))


def _draw_holder(canvas: Canvas, view: View, square: Square, crowd: Crowd, cell: Box) -> None:
    ((side, units),) = crowd.items()
    (x, y), size, at_home = cell.centre, _type_size(cell), city.is_home(view, side, square)
    corner, left = cell.inset(size * 0.62), cell.left + size * 0.6
    if at_home:
        base = held_fortress if units else fortress
        canvas.place(base(side, round(cell.width) - 8), cell.centre, f"base:{side}")
    if mechas := [mecha for unit in units for mecha in unit.mechas]:
        robot = figure(mechas, side_colour(side), round(cell.width * 0.82))
        canvas.place(robot, (x + cell.width * 0.06, y + cell.width * 0.06), _symbol(side, square))
    if side != ALIENS:
        marker = seat_marker(side, round(size * 1.5))
        canvas.place(marker, (left + 1, corner.top if at_home else corner.bottom))
    if at_home and view.bases[side]:
        canvas.place(icons.base_damage(view.bases[side], size), (left, corner.bottom), "damage")
    if damage := sum(unit.damage for unit in units):
        canvas.place(icons.damage(damage, size), (left, y), "damage")
    if len(mechas) > 1:
        _draw_chips(canvas, units, cell, size)


def _draw_fight(canvas: Canvas, view: View, square: Square, crowd: Crowd, cell: Box) -> None:
    """The attacker on the left, as in the panels below the city."""
    (x, y), size = cell.centre, _type_size(cell)
    halves = cell._replace(right=x), cell._replace(left=x)
    sides = sorted(crowd, key=lambda side: side != view.turn.side)
    for side, half, outward in zip(sides, halves, (-1, 1), strict=True):
        units, across, width = crowd[side], half.centre[0], round(cell.width * 0.58)
        mechas = [mecha for unit in units for mecha in unit.mechas]
        piece = figure(mechas, side_colour(side), width) if mechas else fortress(side, width)
        canvas.place(piece, (across, y), _symbol(side, square) if mechas else f"base:{side}")
        if side != ALIENS:
            canvas.place(seat_marker(side, round(size * 1.3)), (across, cell.top + size * 0.6))
        outer, foot = x + outward * (cell.width / 2 - size * 0.55), cell.bottom - size * 0.6
        if mechas:
            canvas.place(icons.chip(len(mechas), size), (outer, foot), "stack")
        if damage := sum(unit.damage for unit in units):
            canvas.place(icons.damage(damage, size), (outer, foot - size * 1.15), "damage")
        if city.is_home(view, side, square) and view.bases[side]:
            at = outer - outward * size if mechas else outer
            canvas.place(icons.base_damage(view.bases[side], size), (at, foot), "damage")


def _draw_chips(canvas: Canvas, units: list[Unit], cell: Box, size: int) -> None:
    """One for each unit, in a honeycomb: no two lie side by side to be read as one number."""
    for unit, (across, up) in zip(units, _CHIP_PLACES, strict=False):
        chip = icons.chip(len(unit.mechas), size)
        x, y = cell.right - (across + 0.5) * chip.width, cell.bottom - (up + 0.5) * chip.height
        canvas.place(chip, (x, y), "stack")
