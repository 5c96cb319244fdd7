"""The schoolyard, with the scores beside it and a hand or a key below."""

from collections import defaultdict

from render.kit import (
    BODY,
    HEADING,
    SMALL,
    Box,
    Canvas,
    between,
    card_back,
    palette,
    seat_marker,
    spread,
    tag,
    turned,
)
from render.kit.palette import FADED_INK, HIGHLIGHT, PAPER, WHITE
from render.leaves.cards import draw_mission, wind_card
from render.leaves.layout import FOOT, GRID, SIDE
from render.leaves.pieces import bag, child, leaf_shape, leaf_token, swatch
from render.leaves.scenery import schoolyard
from rules.engine import Offer, Square, count
from rules.leaves.components import HAND_SIZE, YARD_SIZE, Colour, Leaf, Species
from rules.leaves.scoring import final_scores, leaf_points, points
from rules.leaves.state import Gust, View
from rules.leaves.yard import blown

_BREEZE = "#3f8cc0"
_ROOM_FOR_TALLY, _ROOM_FOR_CHILD = 100, 200
_PILES = {2: (54, 17), 3: (46, 21)}
"""By number of leaves: their size, and how far from the middle of the square they lie."""
_BIG_PILE = 40, 25


def draw_board(view: View, offer: Offer | None) -> Canvas:
    canvas = Canvas(schoolyard())
    if view.gust:
        _draw_gust(canvas, view.gust)
    _draw_leaves(canvas, view)
    _draw_children(canvas, view)
    if view.gust:
        _draw_steps(canvas, view, view.gust)
    squares = [choice for choice in (offer.choices if offer else ()) if isinstance(choice, Square)]
    if len(squares) <= YARD_SIZE:
        for square in squares:
            canvas.place(tag(str(square)), GRID.centre(square), "child:start")
    _draw_side(canvas, view)
    if view.over:
        _draw_final_scores(canvas, view)
    elif view.hand:
        _draw_hand(canvas, view)
    else:
        _draw_key(canvas)
    return canvas


def _draw_gust(canvas: Canvas, gust: Gust) -> None:
    """A white arrow behind each leaf that blew."""
    for start in sorted(set(gust.leaves_from)):
        end = blown(start, gust.wind)
        if end != start:
            tail, tip = GRID.centre(start), GRID.centre(end)
            squares = abs(end.x - start.x) + abs(end.y - start.y)
            canvas.arrow(tail, between(tail, tip, 1 - 0.42 / squares), WHITE, 9, _BREEZE)
            canvas.note("blown", Box.around(between(tail, tip, 0.2 / squares), 44, 44))


def _draw_steps(canvas: Canvas, view: View, gust: Gust) -> None:
    """An arrow behind each child, kept short where a leaf or another child has taken its place."""
    taken = {*view.children, *(square for square, _ in view.yard)}
    for seat, (start, end) in enumerate(zip(gust.children_from, view.children, strict=True)):
        if end != start:
            tail, tip = GRID.centre(start), GRID.centre(end)
            heel = between(tail, tip, 0.26 if start in taken else -0.05)
            canvas.arrow(heel, between(tail, tip, 0.56), palette.SEATS[seat], 9, palette.INK)
            canvas.note("step", Box.around(between(tail, tip, 0.3), 48, 48))


def _draw_leaves(canvas: Canvas, view: View) -> None:
    piles: dict[Square, list[Leaf]] = defaultdict(list)
    for square, leaf in view.yard:
        piles[square].append(leaf)
    for square, pile in sorted(piles.items(), key=lambda each: len(each[1])):
        if len(pile) == 1:
            canvas.place(leaf_token(pile[0], 76), GRID.centre(square))
            canvas.note(f"leaf:{square}", GRID.cell(square))
        else:
            _draw_pile(canvas, square, pile)


def _draw_pile(canvas: Canvas, square: Square, pile: list[Leaf]) -> None:
    """The leaves fan out above the tag, so that it hides none of them."""
    x, y = GRID.centre(square)
    size, reach = _PILES.get(len(pile), _BIG_PILE)
    canvas.panel(GRID.cell(square).inset(-3), PAPER, palette.GOLD, "pile")
    fan = spread(len(pile), 0, min(220 / (len(pile) - 1), 130))
    for leaf, angle in zip(pile, fan, strict=True):
        (at,) = turned([(0, -reach)], angle, to=(x, y - 2))
        canvas.place(leaf_shape(leaf.species, leaf.colour, size), at)
    total = "+".join(str(leaf.size) for leaf in pile) if len(pile) == 2 else leaf_points(pile)
    canvas.place(tag(str(total), WHITE), (x, y + 32))


def _draw_children(canvas: Canvas, view: View) -> None:
    caught = view.gust.points_caught if view.gust else ()
    for seat, catch in enumerate(caught):
        if catch:
            canvas.panel(GRID.cell(view.children[seat]), HIGHLIGHT, palette.GOLD, "catch")
    for seat, square in enumerate(view.children):
        canvas.place(child(seat, 74), GRID.centre(square))
        canvas.note(f"child:{seat}", GRID.cell(square))


def _draw_side(canvas: Canvas, view: View) -> None:
    x = SIDE.centre[0]
    canvas.note("last", Box.around((x, 144), 116, 162))
    canvas.note("next", Box.around((x, 284), 150, 92))
    canvas.text((x, 38), "Last wind", SMALL, FADED_INK, bold=False)
    if view.gust:
        canvas.place(wind_card(view.gust.wind, 116), (x, 144))
    else:
        canvas.panel(Box.around((x, 144), 116, 162), palette.PARCHMENT)
        canvas.text((x, 144), "calm", SMALL, FADED_INK, bold=False)
    canvas.text((x - 38, 284), "Next", SMALL, FADED_INK, bold=False)
    if view.queued_by and not view.over:
        canvas.place(card_back(68, 92), (x + 38, 284))
        canvas.place(seat_marker(view.queued_by[0], 48), (x + 38, 284))
    else:
        canvas.panel(Box.around((x + 38, 284), 68, 92), palette.PARCHMENT)
    canvas.place(bag(104), (x, 404), "bag")
    canvas.text((x, 422), str(view.in_bag), HEADING)
    to_move = len(view.children) if len(view.children) < view.seats else view.turns % view.seats
    step, scores = 420 // view.seats, points(view)
    for seat, held in enumerate(view.collections):
        y = 476 + (seat + 0.5) * step
        canvas.note(f"score:{seat}", Box.around((x, y), 150, step - 8))
        if scores[seat] == max(scores) if view.over else seat == to_move:
            canvas.panel(Box.around((x, y), 158, step), HIGHLIGHT)
        if step >= _ROOM_FOR_CHILD:
            canvas.place(child(seat, 96), (x, y - 48))
            y += 52
        if step >= _ROOM_FOR_TALLY:
            y -= 18
            tally = count(len(held), "leaf", "leaves")
            canvas.text((x, y + 48), tally, SMALL, FADED_INK, bold=False)
        canvas.place(seat_marker(seat, 52), (x - 44, y))
        canvas.text((x + 70, y), str(scores[seat]), HEADING, align="right")


def _draw_final_scores(canvas: Canvas, view: View) -> None:
    canvas.panel(FOOT, symbol="score:final")
    canvas.text((FOOT.centre[0], FOOT.top + 40), "Final scores: leaves + bonuses", BODY)
    across = spread(view.seats, FOOT.centre[0], FOOT.width / view.seats)
    for seat, (score, x) in enumerate(zip(final_scores(view), across, strict=True)):
        canvas.place(seat_marker(seat, 48), (x - 58, FOOT.top + 110))
        sums = f"{score.leaves}+{sum(score) - score.leaves}"
        canvas.text((x - 30, FOOT.top + 110), sums, SMALL, align="left")


def _draw_hand(canvas: Canvas, view: View) -> None:
    y = FOOT.centre[1]
    canvas.note("hand", FOOT._replace(left=14, right=622))
    for index, wind in enumerate(view.hand):
        canvas.place(wind_card(wind, 114), (70 + index * 124, y))
    if view.queued and len(view.hand) < HAND_SIZE:
        canvas.panel(Box.around((566, y), 128, 170), HIGHLIGHT)
        canvas.place(wind_card(view.queued, 114), (566, y))
    draw_mission(canvas, Box(640, FOOT.top, FOOT.right, FOOT.bottom), view, SMALL)


def _draw_key(canvas: Canvas) -> None:
    canvas.panel(FOOT, symbol="legend")
    for species, x in zip(Species, (60, 272, 440, 634, 816), strict=True):
        canvas.place(leaf_shape(species, None, 70), (x, FOOT.top + 48))
        canvas.text((x + 46, FOOT.top + 48), species, BODY, align="left")
    for colour, x in zip(Colour, (62, 232, 452, 662, 862), strict=True):
        canvas.place(swatch(colour), (x, FOOT.top + 122))
        canvas.text((x + 36, FOOT.top + 122), colour, BODY, FADED_INK, align="left")
