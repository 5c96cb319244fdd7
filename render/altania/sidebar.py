"""Beside the city: the aliens' approach, and each faction's standing."""

from render.altania.layout import ALIEN_GLOW, KRATOSIUM, METAL, MIST, NIGHT, RIVET
from render.kit import BODY, HEADING, Box, Canvas, seat_marker, spread, text_width
from render.kit.palette import HIGHLIGHT, WHITE
from rules.altania import aliens
from rules.altania.components import ALIEN_TURN_LIMIT, EMPTY_PILES_FOR_LANDING
from rules.altania.mining_and_repair import income
from rules.altania.state import View
from rules.altania.units import ALIENS
from rules.engine import Seat, count

_CLOCK = Box(856, 14, 1068, 146)
_FACTIONS = Box(856, 150, 1068, 844)
_TALLEST_FACTION, _LINE = 174, 40


def draw_sidebar(canvas: Canvas, view: View) -> None:
    _draw_clock(canvas, view)
    step = min(_FACTIONS.height // view.seats, _TALLEST_FACTION)
    for seat in range(view.seats):
        top = _FACTIONS.top + seat * step
        _draw_faction(canvas, view, seat, _FACTIONS._replace(top=top, bottom=top + step - 3))


def _draw_clock(canvas: Canvas, view: View) -> None:
    x = _CLOCK.centre[0]
    canvas.panel(_CLOCK, NIGHT, HIGHLIGHT if view.turn.side == ALIENS and not view.ending else None)
    canvas.note("clock", _CLOCK)
    canvas.text((x, 40), f"Round {view.round}", BODY, WHITE)
    if view.landing:
        lines = "Alien turns", f"{view.alien_turns} of {ALIEN_TURN_LIMIT}"
    else:
        lines = "Empty piles", f"{aliens.empty_piles(view)} of {EMPTY_PILES_FOR_LANDING}"
    canvas.text((x, 80), lines[0], BODY, MIST, bold=False)
    canvas.text((x, 120), lines[1], BODY, ALIEN_GLOW)


def _draw_faction(canvas: Canvas, view: View, seat: Seat, box: Box) -> None:
    """With as many of its lines as there is room for."""
    to_move = seat == view.turn.side and not view.ending
    canvas.panel(box, RIVET if seat in view.bases else NIGHT, HIGHLIGHT if to_move else None)
    canvas.note(f"side:{seat}", box)
    if seat in view.bases:
        title, colour, lines = f"{view.kr[seat]} Kr", KRATOSIUM, [f"+{income(view, seat)} a turn"]
        if view.hand_sizes[seat]:
            lines.append(count(view.hand_sizes[seat], "card"))
    elif seat == view.commander:
        title, colour, lines = "leads", ALIEN_GLOW, ["the aliens"]
    else:
        title, colour, lines = "fallen", METAL, []
    lines = lines[: int(box.height // _LINE) - 1]
    roomy = box.height >= _TALLEST_FACTION - 4
    first, *others = spread(len(lines) + 1, box.centre[1], _LINE + 10 if roomy else _LINE - 2)
    size = HEADING if text_width(title, HEADING) <= box.width - 72 else BODY
    canvas.place(seat_marker(seat, 51), (box.left + 32, first + 2))
    canvas.text((box.right - 10, first), title, size, colour, align="right")
    for line, y in zip(lines, others, strict=True):
        canvas.text((box.right - 10, y), line, BODY, MIST, align="right", bold=False)
