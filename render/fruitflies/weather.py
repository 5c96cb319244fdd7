"""The wind's face, the sun, the tornado and the weathervane."""

from render.kit import (
    SMALL,
    Box,
    Sketch,
    Sprite,
    cached,
    palette,
    shadowed,
    smooth,
    turned,
)
from render.kit.palette import GOLD, HIGHLIGHT, INK, NAVY, PAPER, PARCHMENT, RED, WHITE
from rules.fruitflies.components import COMPASS, Wind

_SIZE = 220
_BLUE = "#4a86b4"
_CHEEK = "#f6b7b0"
_PUFFS = (((-46, 8), 32), ((-24, -24), 36), ((20, -28), 34), ((46, 4), 32), ((-2, 10), 44))
_STREAMS = (
    ((24, 30), (64, 52), (112, 66), (130, 40), (110, 24), (100, 42), (112, 46)),
    ((20, 38), (52, 76), (96, 110), (126, 102), (122, 78), (102, 82), (108, 94)),
    ((12, 42), (24, 84), (56, 124), (36, 140), (14, 124), (28, 114)),
)


def _bearing(wind: Wind) -> float:
    return (wind - Wind.NORTH) * 45


@cached
def weather(wind: Wind | None) -> Sprite:
    sketch = Sketch(_SIZE, _SIZE)
    if wind is Wind.TORNADO:
        _draw_tornado(sketch)
    elif wind is Wind.CALM:
        _draw_sun(sketch)
    elif wind is None:
        _draw_cloud(sketch, *sketch.box.centre)
        _draw_face(sketch, *sketch.box.centre)
        _draw_smile(sketch)
    else:
        _draw_gust(sketch, -1 if wind > Wind.SOUTH else 1)
    return shadowed(sketch.sprite(), 2)


def _draw_cloud(sketch: Sketch, x: float, y: float) -> None:
    for colour, rim in ((_BLUE, 4), (WHITE, 0)):
        for (across, down), radius in _PUFFS:
            sketch.circle((x + across, y + down), radius + rim, colour)


def _draw_gust(sketch: Sketch, side: int) -> None:
    """The wind's face, blowing to the right if `side` is 1 and to the left if it is -1."""
    x, y = _SIZE / 2 - side * 22, 78
    _draw_cloud(sketch, x, y)
    _draw_face(sketch, x, y)
    sketch.circle((x + side * 8, y + 24), 10, NAVY)
    for stream in _STREAMS:
        curl = [(x + side * across, y + down) for across, down in stream]
        sketch.line(smooth(curl, closed=False), NAVY, 5)


def _draw_sun(sketch: Sketch) -> None:
    x, y = sketch.box.centre
    for ray in range(12):
        sketch.polygon(turned([(-16, -66), (0, -104), (16, -66)], ray * 30, to=(x, y)), "#f59a2e")
    sketch.circle((x, y), 72, HIGHLIGHT, GOLD, 4)
    _draw_face(sketch, x, y)
    _draw_smile(sketch)


def _draw_smile(sketch: Sketch) -> None:
    x, y = sketch.box.centre
    sketch.arc(Box.around((x, y + 18), 36, 28), 20, 160, INK, 4)


def _draw_face(sketch: Sketch, x: float, y: float) -> None:
    for side in (-1, 1):
        sketch.arc(Box.around((x + side * 22, y - 16), 28, 22), 20, 160, INK, 4)
        sketch.circle((x + side * 40, y + 10), 13, _CHEEK)


def _draw_tornado(sketch: Sketch) -> None:
    sway = (6, 18, 20, 10, -2, -8, -4, 0)
    for ring, across in enumerate(sway):
        band = Box.around((_SIZE / 2 + across, 200 - ring * 23), 26 + ring * 25, 26 + ring * 4)
        sketch.ellipse(band, "#7d8799" if ring % 2 else "#a6afbf", "#3d4454")
    sketch.ellipse(Box.around((_SIZE / 2, 36), 150, 24), "#3d4454")


@cached
def weathervane(wind: Wind | None) -> Sprite:
    """The die's numbers around a compass, with a needle that points where the wind goes."""
    sketch = Sketch(236, 236)
    centre = sketch.box.centre
    sketch.circle(centre, 117, PAPER, NAVY, 5)
    sketch.circle(centre, 72, PARCHMENT)
    for each in COMPASS:
        (spot,) = turned([(0, -92)], _bearing(each), to=centre)
        if each is wind:
            sketch.circle(spot, 20, HIGHLIGHT, INK, 2)
        sketch.text(spot, str(each.value), SMALL)
        point = turned(
            [(-11, 0), (0, -68 if each % 2 else -48), (11, 0)], _bearing(each), to=centre
        )
        sketch.polygon(point, palette.darker(PARCHMENT, 0.16))
    if wind in COMPASS:
        tail, tip = turned([(0, 58), (0, -70)], _bearing(wind), to=centre)
        sketch.arrow(tail, tip, RED, 22)
    sketch.circle(centre, 7, NAVY)
    return shadowed(sketch.sprite())
