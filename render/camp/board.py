"""The dish, the board in it, and the marks of a move."""

import math
from collections.abc import Sequence

from render.camp import pieces
from render.camp.layout import CRAMPED, ROOMY, Layout
from render.camp.pieces import AGAR, MIST, WOODS
from render.camp.scenery import DISH, dish
from render.camp.supplies import draw_supplies
from render.kit import (
    SMALL,
    Box,
    Canvas,
    Point,
    between,
    disc,
    palette,
    tag,
    text_width,
)
from render.kit.palette import HIGHLIGHT, INK, PAPER
from rules.camp.board import Board
from rules.camp.components import Cell
from rules.camp.state import Change, State, Step
from rules.camp.turn import Option
from rules.camp.words import stage
from rules.engine import Offer

FIELD = Box(24, 46, 1056, 908)
_SMALLEST_PHAGE, _SMALLEST_COLONY = 38, 52
_WIDEST_LABEL = 1.6
"""In radii. Any wider, and it would reach the phages on the next hexes."""
_MOVED = "#4fe0ff"
_VACATED = "#5f86ad"
_LIT_WOOD = "#ffec6e"
_BURNT = "#52301a"

Targets = dict[Cell, str]
"""Each cell that a choice names, with the words to mark it by."""


def draw_board(view: State, offer: Offer | None) -> Canvas:
    canvas = Canvas(dish())
    targets = _targets(view, offer) if offer else {}
    changes = view.changes or (() if view.picked else view.last_changes)
    layout = _layout(view.board, targets, changes)
    canvas.place(tag(stage(view), PAPER), (DISH.centre[0], DISH.top + 2), "round")
    _draw_hexes(canvas, view, layout, targets, changes)
    for change in changes:
        _draw_traces(canvas, view.board, layout, change)
    _draw_phages(canvas, view.board, layout)
    if layout.shows_rim:
        _draw_rim(canvas, view.board, layout, targets)
    for change in changes:
        _draw_arrows(canvas, layout, change)
    _draw_numbers(canvas, view.board, layout, targets, changes)
    draw_supplies(canvas, view)
    return canvas


def _targets(view: State, offer: Offer) -> Targets:
    names = {**view.board.hexes, **view.board.rim}
    targets = {}
    for choice in offer.choices:
        match choice:
            case Cell():
                targets[choice] = str(names[choice])
            case Option(deed, phage):
                targets[phage] = f"{deed} {names[phage]}"
            case (Cell() as one, Cell() as other):
                targets |= {one: str(names[one]), other: str(names[other])}
    return targets


def _layout(board: Board, targets: Targets, changes: Sequence[Change]) -> Layout:
    """A big board gives up its rim for larger hexes, unless a space is to be picked."""
    whole = Layout.with_rim(board.rim, FIELD)
    if whole.radius >= ROOMY or any(cell in board.rim for cell in targets):
        return whole
    sources = (cell for change in changes for cell in change.came_from)
    return whole.closer([*board.hexes, *sources], FIELD)


def _draw_rim(canvas: Canvas, board: Board, layout: Layout, targets: Targets) -> None:
    """On a cramped board the letters stand alone, since plates would run together."""
    size = max(SMALL, round(layout.radius * 0.42))
    for cell, name in board.rim.items():
        centre, offered = layout.centre(cell), cell in targets
        if layout.radius >= CRAMPED or offered:
            box = Box.around(centre, 2 * layout.space_radius, 2 * layout.space_radius)
            canvas.note(f"space:{name}", box)
            if offered:
                canvas.note("choice", box)
        if layout.radius >= CRAMPED:
            canvas.place(pieces.space(layout.space_radius, offered=offered), centre)
            canvas.text(centre, name, size, INK if offered else MIST, bold=offered)
        elif offered:
            canvas.text(centre, name, size, HIGHLIGHT, halo=AGAR)


def _draw_hexes(
    canvas: Canvas, view: State, layout: Layout, targets: Targets, changes: Sequence[Change]
) -> None:
    shape = layout.radius, layout.angle
    marked = {view.picked, *(change.cell for change in changes)}
    for cell, number in view.board.hexes.items():
        centre = layout.centre(cell)
        canvas.note(f"hex:{number}", _face(layout, cell))
        if cell in targets:
            canvas.note("choice", _face(layout, cell))
        if cell in marked:
            canvas.note("changed", _face(layout, cell))
        if cell == view.picked and view.step is Step.MOVE_HEX:
            canvas.place(pieces.lifted_tile(*shape), centre)
        else:
            wood = _LIT_WOOD if cell in targets else WOODS[number % len(WOODS)]
            canvas.place(pieces.tile(*shape, wood), centre)
        if cell in marked:
            canvas.place(pieces.frame(*shape, _MOVED), centre)
        elif cell in targets:
            canvas.place(pieces.frame(*shape, palette.GOLD), centre)


def _draw_traces(canvas: Canvas, board: Board, layout: Layout, change: Change) -> None:
    """What a change left behind: a captive's ghost, a hex's old place, drops along a long way."""
    end, radius = layout.centre(change.cell), layout.radius
    if change.captured is not None:
        ghost = pieces.taken(change.captured, _phage_size(layout))
        canvas.place(ghost, _perch(layout, change.cell), "captured")
    for source in change.came_from:
        start = layout.centre(source)
        if source in board.rim:
            canvas.place(pieces.frame(radius, layout.angle, _VACATED), start)
        width, length = _trail_width(layout), math.dist(start, end)
        for distance in range(round(radius * 1.6), round(length - radius * 0.3), width * 2):
            canvas.place(disc(width + 4, _MOVED, INK), between(end, start, distance / length))


def _draw_arrows(canvas: Canvas, layout: Layout, change: Change) -> None:
    end, width = layout.centre(change.cell), _trail_width(layout)
    for start in map(layout.centre, change.came_from):
        share = layout.radius / math.dist(start, end)
        shaft = between(end, start, share * 1.33), between(end, start, share * 0.68)
        canvas.arrow(*shaft, _MOVED, width, INK)
        canvas.note("trail", Box.around(between(*shaft), layout.radius * 0.7, layout.radius * 0.7))


def _draw_phages(canvas: Canvas, board: Board, layout: Layout) -> None:
    size = _phage_size(layout)
    for cell, seat in board.phages.items():
        canvas.place(pieces.phage(seat, size), _perch(layout, cell))
        canvas.note(f"phage:{board.hexes[cell]}", _face(layout, cell))
    for cell, members in board.colonies.values():
        canvas.place(pieces.colony(members, max(size, _SMALLEST_COLONY)), _perch(layout, cell))
        canvas.note("colony", _face(layout, cell))


def _draw_numbers(
    canvas: Canvas, board: Board, layout: Layout, targets: Targets, changes: Sequence[Change]
) -> None:
    radius = layout.radius
    ghosts = {change.cell for change in changes if change.captured is not None}
    bare = set(board.empty_hexes()) - ghosts
    for cell, number in board.hexes.items():
        x, y = layout.centre(cell)
        foot = x, y + radius * 0.58
        if cell in bare:
            colour = INK if cell in targets else _BURNT
            canvas.text((x, y), str(number), max(SMALL, round(radius * 0.56)), colour)
        elif cell in targets and radius >= ROOMY:
            fits = text_width(targets[cell], SMALL) <= radius * _WIDEST_LABEL
            canvas.place(tag(targets[cell] if fits else str(number)), foot)
        else:
            halo = HIGHLIGHT if cell in targets else WOODS[2]
            canvas.text(foot, str(number), max(SMALL, round(radius * 0.32)), INK, halo=halo)


def _phage_size(layout: Layout) -> int:
    return max(_SMALLEST_PHAGE, round(layout.radius * 1.06))


def _perch(layout: Layout, cell: Cell) -> Point:
    """Where a piece stands: above the middle, to leave room for the hex's number."""
    x, y = layout.centre(cell)
    return x, y - max(11, layout.radius * 0.17)


def _face(layout: Layout, cell: Cell) -> Box:
    """What a ring goes round: a hex's piece and its number."""
    return Box.around(layout.centre(cell), layout.radius * 1.5, layout.radius * 1.6)


def _trail_width(layout: Layout) -> int:
    return max(7, layout.radius // 7)
