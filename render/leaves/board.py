"""The schoolyard, with the scores beside it and a hand or a key below."""

from collections import defaultdict
from random import Random

from render.kit import (
    BODY,
    HEADING,
    SMALL,
    Box,
    Canvas,
    Sketch,
    Sprite,
    SquareGrid,
    between,
    cached_background,
    card_back,
    palette,
    seat_marker,
    tabletop,
    tag,
    turned,
)
from render.kit.palette import FADED_INK, HIGHLIGHT, PAPER, WHITE
from render.leaves.cards import draw_mission, wind_card
from render.leaves.pieces import bag, child, leaf_shape, leaf_token, swatch
from rules.engine import Offer, count
from rules.engine.squares import Square
from rules.leaves.components import HAND_SIZE, YARD, YARD_SIZE, Colour, Leaf, Species
from rules.leaves.scoring import leaf_points
from rules.leaves.state import Gust, View
from rules.leaves.yard import blown

GRID = SquareGrid(Box(56, 44, 856, 844), YARD_SIZE)
SIDE = Box(900, 10, 1070, 886)
FOOT = Box(10, 896, 1070, 1070)
_LAWN, _MOWN_LAWN, _HEDGE = "#b9d69a", "#c9e2ac", "#2f5d3a"


def draw_board(view: View, offer: Offer | None) -> Canvas:
    canvas = Canvas(_schoolyard())
    if view.gust:
        _draw_gust(canvas, view, view.gust)
    _draw_leaves(canvas, view)
    _draw_children(canvas, view)
    squares = [choice for choice in (offer.choices if offer else ()) if isinstance(choice, Square)]
    if len(squares) <= YARD_SIZE:
        for square in squares:
            canvas.place(tag(str(square)), GRID.centre(square))
    _draw_side(canvas, view)
    if view.hand:
        _draw_hand(canvas, view)
    else:
        _draw_key(canvas)
    return canvas


@cached_background
def _schoolyard() -> Sprite:
    sketch = tabletop()
    rng = Random(1)
    frame = Box(10, 10, 890, 886)
    sketch.rectangle(frame, _HEDGE, palette.darker(_HEDGE), 4, radius=20)
    with sketch.clipped(frame.inset(7).corners) as hedge:
        for _ in range(2600):
            spot = rng.uniform(0, 900), rng.uniform(0, 900)
            hedge.circle(spot, rng.uniform(4, 8), rng.choice(("#285233", "#386b43")))
    sketch.rectangle(GRID.box.inset(-4), PAPER, radius=6)
    GRID.draw_cells(sketch, _LAWN, _MOWN_LAWN)
    for square in rng.sample(YARD, 62):
        _draw_growth(sketch, square, rng)
    GRID.draw_coordinates(sketch, PAPER)
    x, y = GRID.box.centre
    for name, at in {"N": (x, 27), "E": (874, y), "S": (x, 866), "W": (31, y)}.items():
        sketch.text(at, name, SMALL, HIGHLIGHT, halo=palette.darker(_HEDGE, 0.5))
    sketch.rectangle(SIDE, PAPER, radius=16)
    for rule in (340, 470):
        sketch.line([(SIDE.left + 14, rule), (SIDE.right - 14, rule)], palette.PARCHMENT)
    return sketch.sprite()


def _draw_growth(sketch: Sketch, square: Square, rng: Random) -> None:
    """A tuft of grass or a daisy, faint enough never to be taken for a piece."""
    x, y = GRID.centre(square)
    root = x + rng.uniform(-26, 26), y + rng.uniform(-18, 30)
    if rng.random() < 0.2:
        for petal in range(5):
            sketch.circle(turned([(0, 4.5)], petal * 72, to=root)[0], 3, "#f2f8e6")
        sketch.circle(root, 2.4, "#ecd56a")
    else:
        for lean in (-32, 0, 28):
            sketch.line(turned([(0, 0), (0, -11)], lean, to=root), "#9cc07c", 2.4)


def _draw_gust(canvas: Canvas, view: View, gust: Gust) -> None:
    """A white arrow behind each leaf that blew, and a coloured one behind each child."""
    for start in set(gust.leaves_from):
        end = blown(start, gust.wind)
        if end != start:
            tail, tip = GRID.centre(start), GRID.centre(end)
            squares = abs(end.x - start.x) + abs(end.y - start.y)
            canvas.arrow(tail, between(tail, tip, 1 - 0.42 / squares), WHITE, 11)
    for seat, (start, end) in enumerate(zip(gust.children_from, view.children, strict=True)):
        if end != start:
            tail, tip = GRID.centre(start), GRID.centre(end)
            colour = palette.darker(palette.SEATS[seat], 0.15)
            canvas.arrow(between(tail, tip, -0.05), between(tail, tip, 0.58), colour, 10)


def _draw_leaves(canvas: Canvas, view: View) -> None:
    piles: dict[Square, list[Leaf]] = defaultdict(list)
    for square, leaf in view.yard:
        piles[square].append(leaf)
    for square, pile in piles.items():
        centre = GRID.centre(square)
        if len(pile) == 1:
            canvas.place(leaf_token(pile[0], 78), centre)
            continue
        canvas.panel(GRID.cell(square), PAPER, palette.GOLD)
        for index, leaf in enumerate(pile):
            (at,) = turned([(-15, -15)], 360 * index / len(pile), to=centre)
            canvas.place(leaf_shape(leaf.species, leaf.colour, 54), at)
        total = "+".join(str(leaf.size) for leaf in pile) if len(pile) == 2 else leaf_points(pile)
        canvas.place(tag(str(total), WHITE), (centre[0], centre[1] + 36))


def _draw_children(canvas: Canvas, view: View) -> None:
    caught = view.gust.points_caught if view.gust else ()
    for seat, points in enumerate(caught):
        if points:
            canvas.panel(GRID.cell(view.children[seat]), HIGHLIGHT, palette.GOLD)
    for seat, square in enumerate(view.children):
        canvas.place(child(seat, 76), GRID.centre(square))


def _draw_side(canvas: Canvas, view: View) -> None:
    x = SIDE.centre[0]
    canvas.text((x, 38), "Last wind", SMALL, FADED_INK, bold=False)
    if view.gust:
        canvas.place(wind_card(view.gust.wind, 116), (x, 144))
    else:
        canvas.panel(Box.around((x, 144), 116, 162), palette.PARCHMENT)
        canvas.text((x, 144), "calm", SMALL, FADED_INK, bold=False)
    canvas.text((x - 38, 284), "Next", SMALL, FADED_INK, bold=False)
    if view.queued_by:
        canvas.place(card_back(68, 92), (x + 38, 284))
        canvas.place(seat_marker(view.queued_by[0], 48), (x + 38, 284))
    else:
        canvas.panel(Box.around((x + 38, 284), 68, 92), palette.PARCHMENT)
    canvas.place(bag(104), (x, 404))
    canvas.text((x, 422), str(view.in_bag), HEADING)
    to_move = len(view.children) if len(view.children) < view.seats else view.turns % view.seats
    step = 402 // view.seats
    for seat, held in enumerate(view.collections):
        y = 477 + (seat + 0.5) * step
        if seat == to_move and not view.over:
            canvas.panel(Box.around((x, y), 158, min(step, 120)), HIGHLIGHT)
        if step >= 100:
            y -= 18
            tally = count(len(held), "leaf", "leaves")
            canvas.text((x, y + 48), tally, SMALL, FADED_INK, bold=False)
        canvas.place(seat_marker(seat, 52), (x - 44, y))
        canvas.text((x + 70, y), str(leaf_points(held)), HEADING, align="right")


def _draw_hand(canvas: Canvas, view: View) -> None:
    y = FOOT.centre[1]
    for index, wind in enumerate(view.hand):
        canvas.place(wind_card(wind, 122), (74 + index * 134, y))
    if view.queued and len(view.hand) < HAND_SIZE:
        canvas.panel(Box.around((610, y), 140, 188), HIGHLIGHT)
        canvas.place(wind_card(view.queued, 122), (610, y))
    draw_mission(canvas, Box(690, FOOT.top, FOOT.right, FOOT.bottom), view, SMALL)


def _draw_key(canvas: Canvas) -> None:
    canvas.panel(FOOT)
    for species, x in zip(Species, (62, 282, 448, 646, 812), strict=True):
        canvas.place(leaf_shape(species, None, 70), (x, FOOT.top + 52))
        canvas.text((x + 46, FOOT.top + 52), species, BODY, align="left")
    for colour, x in zip(Colour, (62, 232, 452, 662, 862), strict=True):
        canvas.place(swatch(colour), (x, FOOT.top + 132))
        canvas.text((x + 36, FOOT.top + 132), colour, BODY, FADED_INK, align="left")
