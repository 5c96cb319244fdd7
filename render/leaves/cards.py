"""Wind cards and mission cards."""

from render.kit import (
    SMALL,
    Box,
    Canvas,
    Sprite,
    cached,
    card,
    palette,
    shadowed,
    smooth,
    token,
    turned,
)
from render.kit.palette import NAVY, PAPER, WHITE
from rules.leaves.components import HEADINGS, Direction, Wind
from rules.leaves.missions import mission_bonus
from rules.leaves.state import View

_SKIES = {
    Direction.NORTH: "#bfe3f7",
    Direction.EAST: "#fbe3a1",
    Direction.SOUTH: "#f9c6b4",
    Direction.WEST: "#d6cdf3",
}
_ANGLES = {Direction.NORTH: 0, Direction.EAST: 90, Direction.SOUTH: 180, Direction.WEST: 270}
_CURL = [(0.0, 0.9), (0.0, -0.3), (0.1, -0.62), (0.42, -0.5), (0.36, -0.16), (0.18, -0.26)]


@cached
def wind_card(wind: Wind, width: int) -> Sprite:
    sketch = card(width, width * 7 // 5, _SKIES[wind.direction])
    x, height, reach = width / 2, sketch.box.height, width * 0.3
    y = height * 0.53
    for side in (-1, 1):
        curl = [(side * (across + 0.7), along) for across, along in _CURL]
        breeze = turned(curl, _ANGLES[wind.direction], scale=reach * 0.9, to=(x, y))
        sketch.line(smooth(breeze, closed=False), WHITE, width / 30)
    east, north = HEADINGS[wind.direction]
    tail, tip = (x - east * reach, y + north * reach), (x + east * reach, y - north * reach)
    sketch.arrow(tail, tip, NAVY, width / 8)
    sketch.text((x, height * 0.18), str(wind.strength), round(width * 0.36), NAVY)
    sketch.text((x, height * 0.85), wind.direction, max(SMALL, round(width * 0.2)), NAVY)
    return shadowed(sketch.sprite())


def draw_mission(canvas: Canvas, box: Box, view: View, size: int) -> None:
    """The seat's mission, and what it would pay now."""
    if view.seat is None or view.mission is None:
        return
    mission = view.components.missions[view.mission]
    met = mission_bonus(mission, view.collections[view.seat])
    canvas.panel(box, PAPER, palette.GOLD, "mission")
    x, top, bottom = box.centre[0], box.top + size * 1.05, box.bottom - size
    canvas.text((x, top), view.mission, size, palette.RED)
    canvas.place(token(str(mission.points), size + 22), (box.left + size * 1.2, top + 2))
    canvas.paragraph(Box(box.left + 14, top + 2, box.right - 14, bottom), mission.task, size)
    progress, colour = (f"now +{met}", palette.GREEN) if met else ("not yet", palette.FADED_INK)
    canvas.text((x, bottom), progress, size, colour)
