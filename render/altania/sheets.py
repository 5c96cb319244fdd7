"""The whole city, the market, and each side's stacks card by card."""

from render.altania import icons
from render.altania.board import draw_board
from render.altania.hand import emblem
from render.altania.layout import KRATOSIUM, NIGHT, RIVET, STEEL, side_colour
from render.altania.market import draw_market
from render.altania.mecha_cards import CARD_HEIGHT, mecha_card
from render.altania.pieces import badge, fortress
from render.altania.scenery import plating
from render.kit import BODY, HEADING, Box, Canvas
from render.kit.palette import HIGHLIGHT, WHITE
from rules.altania import city, words
from rules.altania.forces import force_of, force_with
from rules.altania.state import View
from rules.altania.units import ALIENS, Side, Unit

_BAYS, _MOST_ROWS = 6, 3
_BAY_WIDTH, _ROW_HEIGHT, _TOP = 177, 316, 92
_BASE_BAYS = 2


def draw_sheet(view: View, title: str) -> Canvas:
    if title == words.MARKET:
        return draw_market(view)
    if title == words.CITY:
        return draw_board(view, None)
    (side,) = (side for side in words.sides(view) if words.stacks_title(side) == title)
    return _draw_hangar(view, side)


def _draw_hangar(view: View, side: Side) -> Canvas:
    units = sorted(city.units_of(view, side), key=lambda unit: -len(unit.mechas))
    widths = [len(unit.mechas) for unit in units]
    bays, free = _allot(widths if side == ALIENS else [_BASE_BAYS, *widths])
    height = _TOP + len(free) * _ROW_HEIGHT + 6
    canvas = Canvas(plating(height))
    if side != ALIENS and (base := bays.pop(0)):
        _draw_base(canvas, view, side, base)
    for unit, bay in zip(units, bays, strict=True):
        if bay:
            _draw_unit(canvas, unit, bay)
    for row, spare in enumerate(free):
        for column in range(_BAYS - spare, _BAYS):
            canvas.panel(_bay(row, column, 1), NIGHT, STEEL)
    unshown = sum(width for width, bay in zip(widths, bays, strict=True) if bay is None)
    _draw_heading(canvas, view, side, unshown)
    return canvas


def _allot(widths: list[int]) -> tuple[list[Box | None], list[int]]:
    """The first place with room for each width, if any, and the bays left free in each row."""
    free = [_BAYS] * _MOST_ROWS
    boxes: list[Box | None] = []
    for width in widths:
        row = next((row for row, spare in enumerate(free) if spare >= width), None)
        boxes.append(None if row is None else _bay(row, _BAYS - free[row], width))
        if row is not None:
            free[row] -= width
    return boxes, free[: max(2, sum(spare < _BAYS for spare in free))]


def _bay(row: int, column: int, width: int) -> Box:
    left, top = 10 + column * _BAY_WIDTH, _TOP + row * _ROW_HEIGHT
    return Box(left, top, left + width * _BAY_WIDTH - 3, top + _ROW_HEIGHT - 4)


def _draw_heading(canvas: Canvas, view: View, side: Side, unshown: int) -> None:
    canvas.place(badge(side, 58), (46, 46))
    canvas.text((92, 46), "Stacks", HEADING, WHITE, align="left")
    if unshown:
        canvas.place(icons.label(f"+{unshown} in text", HIGHLIGHT), (390, 46))
    if side == ALIENS:
        return
    canvas.text((1066, 46), f"{view.kr[side]} Kr", HEADING, KRATOSIUM, align="right")
    for index, card in enumerate(view.upgrades[side]):
        canvas.place(emblem(card, 72), (862 - 76 * index, 46))


def _draw_base(canvas: Canvas, view: View, side: Side, bay: Box) -> None:
    home = view.components.homes[side]
    force = force_with(view, side, home, ())
    canvas.panel(bay, STEEL)
    canvas.text((bay.left + 12, bay.top + 30), f"{home} Home Base", BODY, WHITE, align="left")
    canvas.place(fortress(side, 150), (bay.centre[0], bay.top + 156))
    canvas.place(icons.health(force.health, 72), (bay.left + 50, bay.top + 110))
    if view.bases[side]:
        canvas.place(icons.base_damage(view.bases[side], HEADING), (bay.right - 46, bay.top + 110))
    for x, numbers, icon in (
        (30, force.weapons, icons.weapon),
        (232, force.defences, icons.defence),
    ):
        for kind in (kind for kind, number in enumerate(numbers) if number):
            canvas.place(icon(kind), (bay.left + x + 44 * kind, bay.bottom - 34))


def _draw_unit(canvas: Canvas, unit: Unit, bay: Box) -> None:
    canvas.panel(bay, RIVET)
    for index, mecha in enumerate(unit.mechas):
        centre = bay.left + (index + 0.5) * _BAY_WIDTH - 1, bay.bottom - CARD_HEIGHT / 2 - 2
        canvas.place(mecha_card(mecha, side_colour(unit.side)), centre)
    y, force = bay.top + 31, force_of(unit)
    canvas.text((bay.left + 12, y), str(unit.square), BODY, WHITE, align="left")
    if len(unit.mechas) > 1:
        canvas.place(icons.health(force.health, 62), (bay.left + 100, y + 2))
        canvas.place(icons.move(unit.speed), (bay.left + 160, y))
    kinds = sum(map(bool, force.weapons + force.defences))
    if bay.width >= 256 + 86 * kinds:
        end = icons.draw_totals(canvas, (bay.left + 196, y), force.weapons)
        icons.draw_totals(canvas, (end + 8, y), force.defences, defending=True)
    if unit.roams and bay.width >= 400 + 86 * kinds:
        canvas.text((bay.right - 56, y), "roams", BODY, WHITE, align="right")
    if unit.damage:
        canvas.place(icons.damage(unit.damage), (bay.right - 26, y))
