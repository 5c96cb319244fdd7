"""A seat's cards."""

from render.kit import (
    BODY,
    HEADING,
    TITLE,
    WIDTH,
    Box,
    Canvas,
    Sketch,
    Sprite,
    cached,
    cached_background,
    regular_polygon,
    seat_marker,
    spread,
    tabletop,
    tag,
)
from render.kit.palette import GOLD, PAPER, WHITE
from render.valley.key_to_sets import KEY_HEIGHT, key
from render.valley.pieces import DARK_SAND, NIGHT, tomb_card
from rules.engine import count
from rules.valley.components import Card
from rules.valley.sets import best_sets, worth
from rules.valley.state import Phase, View

_LIFT = 12
_RUG, _RUG_THREAD = "#5c1f1f", "#7a2e27"


def draw_hand(view: View) -> Canvas:
    canvas = Canvas(_table())
    if view.seat is not None:
        canvas.place(seat_marker(view.seat, 68), (70, 62))
    canvas.text((124, 62), "Your hand", HEADING, PAPER, align="left")
    if not view.hand:
        canvas.place(rug(), (WIDTH / 2, 290))
        canvas.text((WIDTH / 2, 290), "You hold no cards", TITLE, PAPER, halo=NIGHT)
        return canvas
    canvas.text((WIDTH - 36, 62), appraisal(view), BODY, GOLD, align="right")
    width = 210 if len(view.hand) <= 10 else 150 if len(view.hand) <= 16 else 112
    draw_cards(canvas, view, 290, width, [c for cards in best_sets(view.hand) for c in cards])
    return canvas


def appraisal(view: View) -> str:
    now = worth(best_sets(view.hand))
    return f"worth {count(now, 'artifact')}" if now else "no set"


def draw_cards(canvas: Canvas, view: View, y: float, width: int, raised: list[Card]) -> None:
    """The hand in order of number, with some cards pulled up and a fresh one marked."""
    step = min(width + 10, (WIDTH - 50 - width) / max(len(view.hand) - 1, 1))
    cards, to_raise = sorted(view.hand), list(raised)
    places = spread(len(cards), WIDTH / 2, step)
    for face, x in zip(cards, places, strict=True):
        up = face in to_raise
        if up:
            to_raise.remove(face)
            canvas.panel(Box.around((x, y - _LIFT), width + 10, width * 1.4 + 10), GOLD)
        canvas.place(tomb_card(face, width), (x, y - _LIFT * up))
    if fresh := _just_drawn(view):
        left = places[cards.index(fresh)] - width / 2
        canvas.place(tag("new", WHITE), (left + min(step, width) / 2, y + width * 0.7 - 10))


def _just_drawn(view: View) -> Card | None:
    in_turn = view.seat == view.active and view.phase in (Phase.AIM, Phase.SCORE)
    return view.hand[-1] if in_turn and view.hand and not view.tombs[view.active].haul else None


@cached
def rug() -> Sprite:
    """What a hand lies on, in the place of the key."""
    sketch = Sketch(WIDTH - 20, KEY_HEIGHT)
    sketch.rectangle(sketch.box, _RUG, NIGHT, 3, radius=16)
    x, y = sketch.box.centre
    for at in spread(8, x, 128):
        for radius, colour in ((58, _RUG_THREAD), (42, _RUG), (24, _RUG_THREAD)):
            sketch.polygon(regular_polygon((at, y), radius, 4), colour)
    for edge in (22, KEY_HEIGHT - 22):
        zigzag = [(at, edge + (-1) ** i * 7) for i, at in enumerate(spread(65, x, 16))]
        sketch.line(zigzag, DARK_SAND, 4)
    return sketch.sprite()


@cached_background
def _table() -> Sprite:
    sketch = tabletop(720)
    sketch.place(key(), (WIDTH / 2, 710 - KEY_HEIGHT / 2))
    return sketch.sprite()
