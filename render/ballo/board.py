"""The Joker and the Big Top, the four tents below them, and the clowns in a row at the foot."""

from render.ballo.layout import BIG_TOP, NIGHT, TENT_WALLS, TROUPE
from render.ballo.pieces import clown, clown_car, face_down, face_up, joker
from render.ballo.scenery import fairground
from render.kit import (
    BODY,
    HEADING,
    SMALL,
    TITLE,
    Box,
    Canvas,
    Point,
    die,
    seat_marker,
    spread,
    tag,
    token,
)
from render.kit.palette import FADED_INK, GOLD, HIGHLIGHT, INK, PAPER, PARCHMENT, RED, WHITE
from rules.ballo.big_top import Build
from rules.ballo.components import DECK, JOKER, TENTS, Tent, tent_name
from rules.ballo.follies import Place
from rules.ballo.state import LastMove, View, clowns_total
from rules.engine import Offer, Seat, count

CARD = 118
JOKER_PLATE = Box(10, 10, 228, 428)
_STAGE = BIG_TOP.top + 128
_ROOMY = 250
"""A clown's plate of this width has room for a large portrait."""


def draw_board(view: View, offer: Offer | None) -> Canvas:
    builds = [each for each in (offer.choices if offer else ()) if isinstance(each, Build)]
    placing = offer is not None and isinstance(offer.decision, Place)
    canvas = Canvas(fairground(curtain_up=bool(view.stack_tops)))
    _draw_joker(canvas, view)
    _draw_big_top_dice(canvas, view)
    if view.last_move:
        _light_last_move(canvas, view, view.last_move)
    for tent in TENTS:
        _draw_tent(canvas, view, tent, placing or any(tent in build.tents for build in builds))
    if view.stack_tops:
        _draw_stacks(canvas, view, builds)
    else:
        _draw_car(canvas, view)
    if view.last_move:
        x, y = _landing(view, view.last_move)
        canvas.place(seat_marker(view.last_move.seat, 48), (x + CARD / 2, y - 74))
    clowns = range(JOKER + 1, len(view.chips))
    step = (TROUPE.width + 8) / len(clowns)
    for seat, x in zip(clowns, spread(len(clowns), TROUPE.centre[0], step), strict=True):
        _draw_clown(canvas, view, seat, Box.around((x, TROUPE.centre[1]), step - 8, TROUPE.height))
    return canvas


def _draw_joker(canvas: Canvas, view: View) -> None:
    x = JOKER_PLATE.centre[0]
    beaten = view.ending is not None and not view.ending.joker_wins
    canvas.panel(JOKER_PLATE, HIGHLIGHT if _in_spotlight(view, JOKER) else PAPER, GOLD)
    canvas.place(joker(204, sad=beaten), (x, 122))
    canvas.note("joker", Box(24, 24, 214, 276))
    canvas.place(seat_marker(JOKER, 48), (x - 66, 252))
    canvas.text((x - 32, 252), "Joker", BODY + 4, align="left")
    _draw_chips(canvas, (x, 316), view.chips[JOKER], TITLE)
    canvas.note("purse", Box.around((x, 314), 170, 56))
    canvas.panel(Box(22, 362, 216, 416), PARCHMENT, symbol="total")
    canvas.text((x, 389), f"Clowns {clowns_total(view.chips)}", SMALL)


def _draw_chips(canvas: Canvas, centre: Point, chips: int, size: int) -> None:
    x, y = centre
    for lift in (-6, 0, 6):
        canvas.place(token("", size * 3 // 4, RED), (x - size * 0.9, y - lift))
    canvas.text((x - size * 0.4, y), str(chips), size, align="left")


def _draw_big_top_dice(canvas: Canvas, view: View) -> None:
    x = BIG_TOP.centre[0]
    for value, across in zip(view.big_top_dice, (-44, 44), strict=True):
        canvas.place(die(value, 76), (x + across, BIG_TOP.top - 50))
    canvas.note("fee", Box.around((x, BIG_TOP.top - 50), 170, 82))
    canvas.note("fee", Box(BIG_TOP.right - 170, 18, BIG_TOP.right, 96))
    canvas.note("rule", Box(BIG_TOP.left, 18, BIG_TOP.left + 220, 96))
    step = "any higher" if view.fair_fight else "one higher"
    canvas.text((BIG_TOP.left + 6, 36), "Build", SMALL, PAPER, align="left", halo=NIGHT)
    canvas.text((BIG_TOP.left + 6, 74), step, BODY, GOLD, align="left", halo=NIGHT)
    title, chips = ("Fee", max) if view.stack_tops else ("Joker gets", sum)
    amount = count(chips(view.big_top_dice), "chip")
    canvas.text((BIG_TOP.right - 6, 36), title, SMALL, PAPER, align="right", halo=NIGHT)
    canvas.text((BIG_TOP.right - 6, 74), amount, BODY, GOLD, align="right", halo=NIGHT)


def _draw_car(canvas: Canvas, view: View) -> None:
    """The car waits before the closed curtain for as long as the Joker is in it."""
    x = BIG_TOP.left + 236
    canvas.place(clown_car(), (x, _STAGE + 16), "car")
    canvas.text((x + 7, _STAGE + 56), f"Trip {view.trip}", BODY)
    notice = Box(700, _STAGE - 84, 880 if view.card else 1020, _STAGE + 100)
    x = notice.centre[0]
    canvas.panel(notice, PAPER, GOLD, "dealt")
    canvas.text((x, _STAGE - 44), str(len(DECK) - view.in_car), TITLE)
    canvas.text((x, _STAGE), "dealt" if view.card else "cards dealt", SMALL)
    depths = view.components.above_the_joker
    span = f"{depths[0]}–{depths[-1]}"
    canvas.paragraph(
        Box(notice.left + 6, _STAGE + 24, notice.right - 6, _STAGE + 88),
        f"Joker after {span}",
        colour=FADED_INK,
    )
    if view.card:
        canvas.place(face_up(view.card, 132), (966, _STAGE))
        canvas.note("card", Box(886, _STAGE - 94, 1046, _STAGE + 128))
        canvas.place(tag("Your card"), (966, _STAGE + 108))


def _draw_stacks(canvas: Canvas, view: View, builds: list[Build]) -> None:
    for stack, top in enumerate(view.stack_tops):
        x, y = _stack_centre(view, stack)
        canvas.place(face_up(top, CARD), (x, y))
        canvas.note(f"stack:{stack}", Box(x - CARD / 2, y - 84, x + CARD / 2, y + 120))
        if any(build.stack == stack for build in builds):
            canvas.place(tag(f"on {top.index}"), (x, y + 100))


def _draw_tent(canvas: Canvas, view: View, tent: Tent, offered: bool) -> None:
    x, y = _tent_centre(tent)
    walls, top, height = TENT_WALLS[tent], view.tent_tops[tent], view.tent_heights[tent]
    canvas.place(die(view.tent_dice[tent], 64), (x, walls.top - 42), f"die:{tent}")
    canvas.note(f"tent:{tent}", Box.around((x - 5, y), CARD + 20, CARD * 1.4 + 8))
    for depth in range(min(height - 1, 3), 0, -1):
        canvas.place(face_down(CARD), (x - depth * 5, y + depth * 3))
    if height:
        canvas.place(face_up(top, CARD) if top else face_down(CARD), (x, y))
    sign = Box.around((x, walls.bottom + 20), 252, 50)
    canvas.panel(sign, HIGHLIGHT if offered else PAPER, symbol="sign")
    canvas.text((sign.left + 9, sign.centre[1]), tent_name(tent).capitalize(), SMALL, align="left")
    cards = count(height, "card") if height else "empty"
    canvas.text((sign.right - 7, sign.centre[1]), cards, SMALL, INK, align="right", bold=False)


def _light_last_move(canvas: Canvas, view: View, move: LastMove) -> None:
    x, y = _landing(view, move)
    canvas.panel(Box.around((x, y), CARD + 18, CARD * 1.4 + 18), HIGHLIGHT, symbol="last")
    if move.stack is not None:
        for tent in move.tents:
            start = _tent_centre(tent)[0], TENT_WALLS[tent].top - 92
            canvas.arrow(start, (x + (start[0] - x) * 0.14, y + 96), HIGHLIGHT, 9)


def _draw_clown(canvas: Canvas, view: View, seat: Seat, plate: Box) -> None:
    out = seat in view.out
    canvas.panel(plate, HIGHLIGHT if _in_spotlight(view, seat) else PARCHMENT if out else PAPER)
    canvas.note(f"clown:{seat}", plate.inset(8))
    x, y = plate.centre
    if plate.width >= _ROOMY:
        size = min(190, round(plate.width * 0.52))
        face, purse, type_size = (x - size * 0.47, y), (x + size * 0.5, y + 52), HEADING + 6
        marker, hand = (x + size * 0.24, y - 42), (x + size * 0.24 + 66, y - 42)
    else:
        size = 128
        face, purse, type_size = (x, y - 26), (x + 2, y + 70), HEADING
        marker, hand = (plate.left + 27, plate.top + 28), (plate.right - 26, y + 8)
    lost = view.ending.joker_wins if view.ending else out
    canvas.place(clown(seat, size, sad=lost), face)
    canvas.place(seat_marker(seat, 60 if plate.width >= _ROOMY else 46), marker)
    if seat in view.holders:
        canvas.place(face_down(54 if plate.width >= _ROOMY else 42), hand, "holding")
    if out:
        canvas.place(tag("out", WHITE), purse, "out")
    else:
        _draw_chips(canvas, purse, view.chips[seat], type_size)


def _in_spotlight(view: View, seat: Seat) -> bool:
    """The seat to move, or at the end the winners."""
    if view.ending:
        return (seat == JOKER) == view.ending.joker_wins
    return seat == view.turn


def _landing(view: View, move: LastMove) -> Point:
    return _tent_centre(move.tents[0]) if move.stack is None else _stack_centre(view, move.stack)


def _tent_centre(tent: Tent) -> Point:
    x, y = TENT_WALLS[tent].centre
    return x, y + 6


def _stack_centre(view: View, stack: int) -> Point:
    stacks = len(view.stack_tops)
    return spread(stacks, BIG_TOP.centre[0], min(170, 768 / stacks))[stack], _STAGE
