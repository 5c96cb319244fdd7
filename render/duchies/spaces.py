"""The card of six spaces, and soldiers standing on it."""

from collections.abc import Mapping

from render.duchies.paintings import HIGH, WIDE, scene
from render.duchies.pieces import soldier
from render.kit import (
    BODY,
    SMALL,
    Box,
    Canvas,
    Sketch,
    Sprite,
    palette,
    spread,
    tag,
    text_width,
)
from render.kit.palette import HIGHLIGHT, INK, PAPER
from rules.duchies.components import ARMY, PILLAGE_GOLD, SPACES, Orders, Space
from rules.duchies.state import View
from rules.engine import Seat, seat_letter

_TITLE_HEIGHT, _RIM, _GAP = 46, 5, 8
_TILE_WIDTH, _TILE_HEIGHT = WIDE + 2 * _RIM, _TITLE_HEIGHT + HIGH + _RIM
HEIGHT = 2 * _TILE_HEIGHT + _GAP
_HOME_COLOUR, _ARMY_COLOUR = "#2f5d3a", "#8c2620"
_MOST_SQUADS, _LONGEST_RANK = 3, 4
_EFFECTS = {
    Space.FARM: "+1 gold",
    Space.STEAL: "take 1 gold",
    Space.GUARD: "no war loss",
    Space.WAR: "end a war",
    Space.CONQUER: "a land",
}


def _tile(space: Space, top: float) -> Box:
    row, column = divmod(SPACES.index(space), 3)
    left, top = 10 + column * (_TILE_WIDTH + _GAP), top + row * (_TILE_HEIGHT + _GAP)
    return Box(left, top, left + _TILE_WIDTH, top + _TILE_HEIGHT)


def paint_spaces(sketch: Sketch, top: float) -> None:
    """The part that never changes, for a background."""
    for space in SPACES:
        box = _tile(space, top)
        sketch.rectangle(box, _ARMY_COLOUR if space in ARMY else _HOME_COLOUR, radius=12)
        sketch.place(scene(space), (box.centre[0], box.top + _TITLE_HEIGHT + HIGH / 2))
        x = box.left + 14 + text_width(space, BODY) / 2
        sketch.text((x, box.top + _TITLE_HEIGHT / 2), space, BODY, PAPER)


def draw_spaces(canvas: Canvas, view: View, orders: Mapping[Seat, Orders], top: float) -> None:
    loot = "shared" if view.shared_loot else f"+{PILLAGE_GOLD} gold"
    for space in SPACES:
        box = _tile(space, top)
        canvas.note(f"{'army' if space in ARMY else 'home'}:{space}", box.inset(6))
        corner = box.right - 14, box.top + _TITLE_HEIGHT / 2
        canvas.text(corner, _EFFECTS.get(space, loot), SMALL, PAPER, align="right", bold=False)
        present = {seat: each for seat, each in orders.items() if space in each.spaces}
        if len(present) > _MOST_SQUADS:
            _draw_crowd(canvas, box, space, present)
        elif present:
            _draw_squads(canvas, box, space, present)


def mark_space(canvas: Canvas, space: Space, top: float) -> None:
    box = _tile(space, top)
    canvas.note("action", box)
    for margin in (-4, -2, 0):
        canvas.panel(box.inset(margin), None, HIGHLIGHT)


def draw_strength(canvas: Canvas, space: Space, soldiers: int, top: float) -> None:
    box, label = _tile(space, top), tag(str(soldiers), palette.WHITE)
    x = box.left + 22 + text_width(space, BODY) + label.width / 2
    canvas.place(label, (x, box.top + _TITLE_HEIGHT / 2 + 1), "strength")


def _draw_squads(canvas: Canvas, box: Box, space: Space, orders: Mapping[Seat, Orders]) -> None:
    """With room, every soldier is drawn."""
    width, height = (WIDE - 14) // len(orders), 128 if len(orders) < _MOST_SQUADS else 104
    for seat, x in zip(orders, spread(len(orders), box.centre[0], width), strict=True):
        soldiers = orders[seat].spaces.count(space)
        step = min(height * 0.56, (width - height * 0.66) / max(soldiers - 1, 1))
        for across in reversed(spread(soldiers, x, step)):
            canvas.place(soldier(seat, height), (across, box.bottom - 22 - height / 2), "soldier")
        if space is Space.STEAL and orders[seat].victims:
            canvas.place(_victims(orders[seat], width), (x, box.bottom - 26), "victims")


def _draw_crowd(canvas: Canvas, box: Box, space: Space, orders: Mapping[Seat, Orders]) -> None:
    """In a crowd, one soldier and a number stand for each duchy's."""
    seats, width = list(orders), WIDE // _LONGEST_RANK
    front = len(seats) if len(seats) <= _LONGEST_RANK else (len(seats) + 1) // 2
    for rank, y in ((seats[:-front], box.bottom - 173), (seats[-front:], box.bottom - 67)):
        for seat, x in zip(rank, spread(len(rank), box.centre[0], width), strict=True):
            canvas.place(soldier(seat, 88), (x - 10, y), "soldier")
            if (soldiers := orders[seat].spaces.count(space)) > 1:
                canvas.text((x + 27, y + 4), str(soldiers), BODY, INK, halo=palette.WHITE)
            if space is Space.STEAL:
                canvas.place(_victims(orders[seat], width), (x, y + 43), "victims")


def _victims(orders: Orders, width: int) -> Sprite:
    letters = "".join(map(seat_letter, dict.fromkeys(orders.victims)))
    wordings = (f"robs {letters}", f"→{letters}")
    fitting = (words for words in wordings if text_width(words, SMALL) + 16 <= width)
    return tag(next(fitting, letters), palette.WHITE)
