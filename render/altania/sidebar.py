"""Beside the city: the aliens' approach, each faction's standing, and a hand or a key."""

from render.altania import icons
from render.altania.hand import emblem
from render.altania.layout import ALIEN_GLOW, KRATOSIUM, METAL, MIST, NIGHT, RIVET
from render.altania.pieces import fortress, saucer
from render.kit import BODY, HEADING, SMALL, Box, Canvas, seat_marker, spread
from render.kit.palette import HIGHLIGHT, WHITE
from rules.altania import aliens
from rules.altania.components import ALIEN_TURN_LIMIT, EMPTY_PILES_FOR_LANDING, WEAPONS, Card
from rules.altania.mining_and_repair import income
from rules.altania.state import View
from rules.altania.units import ALIENS
from rules.engine import Seat

_CLOCK = Box(860, 16, 1064, 144)
_FACTIONS = Box(858, 150, 1066, 650)
_HAND = Box(860, 656, 1064, 838)
_HAND_LINES = 5
_ROOM_FOR_INCOME, _ROOM_FOR_UPGRADES, _ROOM_FOR_BASE = 82, 124, 240


def draw_sidebar(canvas: Canvas, view: View) -> None:
    _draw_clock(canvas, view)
    step = _FACTIONS.height // view.seats
    for seat in range(view.seats):
        top = _FACTIONS.top + seat * step
        _draw_faction(canvas, view, seat, _FACTIONS._replace(top=top, bottom=top + step - 3))
    canvas.panel(_HAND, NIGHT)
    if view.hand:
        _draw_hand(canvas, view)
    else:
        _draw_key(canvas)


def _draw_clock(canvas: Canvas, view: View) -> None:
    x = _CLOCK.centre[0]
    canvas.panel(_CLOCK, NIGHT, HIGHLIGHT if view.turn.side == ALIENS and not view.ending else None)
    canvas.text((x, 42), f"Round {view.round}", BODY - 2, WHITE)
    canvas.place(saucer(72), (x - 58, 102))
    if view.landing:
        lines = "turn", f"{view.alien_turns}/{ALIEN_TURN_LIMIT}"
    else:
        lines = "piles", f"{aliens.empty_piles(view)}/{EMPTY_PILES_FOR_LANDING}"
    canvas.text((x + 40, 84), lines[0], SMALL, MIST, bold=False)
    canvas.text((x + 40, 117), lines[1], SMALL + 2, ALIEN_GLOW)


def _draw_faction(canvas: Canvas, view: View, seat: Seat, box: Box) -> None:
    """The fewer the seats, the more there is room to show."""
    to_move = seat == view.turn.side and not view.ending
    canvas.panel(box, RIVET if seat in view.bases else NIGHT, HIGHLIGHT if to_move else None)
    roomy = box.height >= _ROOM_FOR_INCOME - 3
    y = box.top + 30 if roomy else box.centre[1]
    canvas.place(seat_marker(seat, 48), (box.left + 32, y + 1))
    if seat == view.commander:
        canvas.place(saucer(54), (box.right - 70, y))
        return
    if seat not in view.bases:
        canvas.text((box.right - 70, y), "fallen", SMALL, METAL)
        return
    canvas.text((box.right - 10, y), str(view.kr[seat]), HEADING - 4, KRATOSIUM, align="right")
    if view.hand_sizes[seat]:
        canvas.place(icons.cards(view.hand_sizes[seat]), (box.left + 90, y))
    if roomy:
        earns = f"+{income(view, seat)}"
        canvas.text((box.right - 10, y + 32), earns, SMALL, MIST, align="right", bold=False)
    if box.height >= _ROOM_FOR_BASE:
        canvas.place(fortress(seat, 120), (box.centre[0], box.top + 140))
    if box.height >= _ROOM_FOR_UPGRADES - 3:
        upgrades = view.upgrades[seat]
        for card, x in zip(upgrades, spread(len(upgrades), box.centre[0], 39), strict=True):
            canvas.place(emblem(card, 38), (x, box.bottom - 25))


def _draw_hand(canvas: Canvas, view: View) -> None:
    lines = ["Super-Duper" if card is Card.SUPER_DUPER else card for card in view.hand]
    if len(lines) > _HAND_LINES:
        lines[_HAND_LINES - 1 :] = [f"+{len(lines) - _HAND_LINES + 1} more"]
    x, middle = _HAND.centre
    if len(lines) < _HAND_LINES - 1:
        for card, across in zip(view.hand, spread(len(lines), x, 64), strict=True):
            canvas.place(emblem(card, 60), (across, middle - 17 * len(lines) - 2))
        middle += 34
    for line, y in zip(lines, spread(len(lines), middle, 34), strict=True):
        canvas.text((x, y), line, SMALL, HIGHLIGHT)


def _draw_key(canvas: Canvas) -> None:
    rows = spread(len(WEAPONS), _HAND.centre[1], 56)
    for (kind, weapon), y in zip(enumerate(WEAPONS), rows, strict=True):
        for left, icon, die in (
            (_HAND.left + 22, icons.weapon(kind), weapon.die),
            (_HAND.left + 138, icons.defence(kind), weapon.defence_die),
        ):
            canvas.place(icon, (left, y))
            canvas.text((left + 21, y), f"d{die}", SMALL, MIST, align="left", bold=False)
