"""West's fields and East's, with the weather between them and each side's progress above."""

from render.fruitflies.layout import CORNERS, LANE, PLOTS, slot_centre
from render.fruitflies.pieces import CARD, PAINT, fruit_card, fruit_shape, hedge
from render.fruitflies.scenery import farm
from render.fruitflies.weather import weather, weathervane
from render.kit import (
    BODY,
    SMALL,
    WIDTH,
    Box,
    Canvas,
    Point,
    Sketch,
    Sprite,
    cached,
    die,
    faded,
    palette,
    seat_marker,
    tag,
    turned,
)
from render.kit.palette import HIGHLIGHT, INK, NAVY, PAPER, PARCHMENT, RED, WHITE
from rules.engine import Offer, Seat, listed
from rules.fruitflies.components import ATTACK_WINS, FIELDS, SEATS, SLOTS, Field, Fruit, Wind
from rules.fruitflies.components import CORNERS as CORNER_NAMES
from rules.fruitflies.orchard import Target
from rules.fruitflies.state import Deed, Mark, State, downwind, slot_meant

_VANE = (WIDTH / 2, 619)
_MAP_CORNERS = dict(zip((Field.NW, Field.NE, Field.SE, Field.SW), CORNERS, strict=True))


def draw_board(view: State, offer: Offer | None) -> Canvas:
    canvas = Canvas(farm(forecast=bool(view.forecast)))
    for seat in SEATS:
        _draw_side(canvas, view, seat)
    for field in FIELDS:
        _draw_field(canvas, view, field)
    _draw_weather(canvas, view)
    for seat, wind in enumerate(view.forecast):
        _draw_forecast(canvas, seat, wind)
    for mark in view.marks:
        _draw_mark(canvas, mark)
    if view.target:
        frame = Box.around(_centre_of(view, view.target), CARD + 8, CARD + 8)
        canvas.panel(frame, None, RED, "target")
        _label(canvas, view, view.target)
    for choice in offer.choices if offer else ():
        if isinstance(choice, Target):
            _label(canvas, view, choice)
        elif isinstance(choice, Field):
            canvas.place(tag(f"Rotate {choice}"), (PLOTS[choice].centre[0], PLOTS[choice].top + 32))
    return canvas


@cached
def _clockwise(colour: str) -> Sprite:
    sketch = Sketch(48, 48)
    sketch.arc(Box(6, 8, 40, 42), 20, 290, colour, 6)
    sketch.polygon([(25, 1), (44, 13), (24, 22)], colour)
    return sketch.sprite()


@cached
def _ghost(fruit: Fruit) -> Sprite:
    sketch = Sketch(CARD, CARD)
    sketch.place(faded(fruit_shape(fruit, 110), 0.6), sketch.box.centre)
    for angle in (45, -45):
        for colour, width in ((WHITE, 15), (RED, 9)):
            sketch.line(turned([(0, -42), (0, 42)], angle, to=sketch.box.centre), colour, width)
    return sketch.sprite()


def _draw_side(canvas: Canvas, view: State, seat: Seat) -> None:
    """Each fruit, with how many are growing and a map of the fields that it has reached."""
    orchard = view.orchard
    left = 12 if seat == orchard.west else 546
    lit = seat == (view.victory.seat if view.victory else view.turn)
    canvas.panel(Box(left, 12, left + 522, 154), HIGHLIGHT if lit else PAPER)
    canvas.note(f"side:{seat}", Box(left + 8, 22, left + 116, 146))
    canvas.place(seat_marker(seat, 64), (left + 62, 60))
    canvas.text((left + 62, 124), orchard.side(seat), BODY)
    for fruit, x in zip(orchard.fruits_of(seat), (left + 222, left + 420), strict=True):
        canvas.panel(Box.around((x, 83), 190, 126), WHITE, symbol=f"tally:{fruit}")
        canvas.place(fruit_shape(fruit, 68), (x - 46, 68))
        canvas.text((x - 46, 124), f"×{orchard.on_board(fruit)}", SMALL)
        reach = orchard.reach(fruit)
        canvas.text((x + 44, 124), f"{len(reach)}/{len(FIELDS)}", SMALL)
        for field, (across, down) in _MAP_CORNERS.items():
            cell = Box.around((x + 44 + across * 19, 66 + down * 19), 36, 36)
            canvas.panel(cell, *((PAINT[fruit], INK) if field in reach else (PARCHMENT, None)))


def _draw_field(canvas: Canvas, view: State, field: Field) -> None:
    orchard, plot = view.orchard, PLOTS[field]
    canvas.note(f"field:{field}", plot.inset(8))
    for slot in downwind(view).get(field, ()):
        canvas.note(f"downwind:{field} {slot}", Box.around(slot_centre(field, slot), CARD, CARD))
    for box in _outlines(field, downwind(view).get(field, ())):
        for margin in (-5, -2, 1):
            canvas.panel(box.inset(margin), None, HIGHLIGHT)
    if field in view.due and not view.victory:
        words, colour = ("next: full!", RED) if orchard.is_full(field) else ("next", NAVY)
        canvas.place(_clockwise(colour), (plot.right - 38, plot.top + 31))
        canvas.text((plot.right - 68, plot.top + 32), words, BODY, colour, align="right")
        canvas.note(f"next:{field}", Box.around((plot.right - 86, plot.top + 32), 150, 44))
    for slot, card in enumerate(orchard.fields[field]):
        if card:
            grower = orchard.grower(card.fruit)
            sprite = fruit_card(card, grower, invader=grower != orchard.host(field))
            canvas.place(sprite, slot_centre(field, slot), "dormant" if card.dormant else "fruit")
    for slot in view.components.sheltered(field):
        canvas.place(hedge(), slot_centre(field, slot), f"hedge:{field}")


def _outlines(field: Field, slots: tuple[int, ...]) -> list[Box]:
    if len(slots) == len(SLOTS):
        return [PLOTS[field]]
    return [Box.around(slot_centre(field, slot), CARD + 6, CARD + 6) for slot in slots]


def _draw_weather(canvas: Canvas, view: State) -> None:
    x, y = _VANE
    canvas.place(weather(view.wind), (x, 306), "wind")
    canvas.place(weathervane(view.wind), _VANE)
    if view.wind is None:
        canvas.paragraph(
            Box(LANE.left + 16, 770, LANE.right - 16, 900),
            "The wind is not yet rolled",
            colour=NAVY,
        )
        return
    canvas.place(die(view.wind.value, 104, sides=12), (x, 800))
    canvas.text((x, 888), str(view.wind).capitalize(), BODY, NAVY)
    if reached := view.components.downwind.get(view.wind):
        canvas.text((x, 456), listed(reached, "or"), BODY, NAVY)
    for field in downwind(view):
        if view.components.sheltered(field):
            continue  # The arrow would point at the one space that the wind misses.
        across, down = _MAP_CORNERS[field]
        start, end = (x + across * 74, y + down * 96), (x + across * 134, y + down * 140)
        canvas.arrow(start, end, RED, 14)


def _draw_forecast(canvas: Canvas, seat: Seat, wind: Wind) -> None:
    y = 992 + 44 * seat
    canvas.note(f"forecast:{seat}", Box(LANE.left + 8, y - 18, LANE.right - 4, y + 18))
    canvas.place(seat_marker(seat, 38), (LANE.left + 32, y))
    canvas.text((LANE.left + 56, y), str(wind), SMALL, NAVY, align="left")


def _draw_mark(canvas: Canvas, mark: Mark) -> None:
    x, y = slot_centre(mark.field, mark.slot)
    if mark.deed is Deed.DESTROYED:
        canvas.place(_ghost(mark.fruit), (x, y), "destroyed")
        return
    canvas.panel(Box.around((x, y), CARD + 10, CARD + 10), None, palette.SEATS[mark.seat])
    if mark.deed is Deed.PLANTED:
        word = "new"
    elif mark.die is None:
        word = "attack"
        canvas.place(fruit_shape(mark.fruit, 72), (x + 52, y - 26))
    else:
        word = "won" if mark.die in ATTACK_WINS else "held"
        canvas.place(die(mark.die, 46), (x - 62, y + 22))
    canvas.place(tag(word, WHITE), (x, y - CARD / 2 + 9), "lately")


def _label(canvas: Canvas, view: State, target: Target) -> None:
    x, y = _centre_of(view, target)
    words = str(target) if target.slot is None else CORNER_NAMES[target.slot]
    canvas.place(tag(words), (x, y + CARD / 2 - 16), "choice")


def _centre_of(view: State, target: Target) -> Point:
    return slot_centre(target.field, slot_meant(view, target))
