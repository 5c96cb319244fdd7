"""Blobites and slugs. Each seat's kind has its own outline and eyes, besides its colour."""

from enum import Enum, auto
from typing import NamedTuple

from render.kit import (
    SMALL,
    Box,
    Colour,
    Point,
    Sketch,
    Sprite,
    cached,
    palette,
    shadowed,
    smooth,
    star,
    turned,
)
from render.kit.palette import HIGHLIGHT, INK, WHITE
from rules.engine import Seat, seat_letter

Gaze = tuple[int, int]
"""Which way the eyes look, across and down: -1, 0 or 1."""
AHEAD: Gaze = (0, 0)


class Mood(Enum):
    HUNGRY = auto()
    FED = auto()
    STUNNED = auto()


class _Kind(NamedTuple):
    head: list[Point]
    """The top of the outline, from left to right."""
    eyes: list[tuple[float, float, float]]
    """Across, down and radius."""
    teeth: tuple[float, ...] = ()


# fmt: off
_KINDS = (
    _Kind(
        [(-.84, -.4), (-.4, -.84), (.06, -.9), (.02, -1.2), (.44, -1.1), (.4, -.8), (.86, -.36)],
        [(0, -.4, .33)],
        teeth=(-.1, .1),
    ),
    _Kind(
        [(-.84, -.3), (-.86, -1.06), (-.24, -1.1), (0, -.68), (.24, -1.1), (.86, -1.06),
         (.84, -.3)],
        [(-.33, -.42, .26), (.33, -.42, .26)],
    ),
    _Kind(
        [(-.9, -.3), (-.56, -.72), (-.26, -1.08), (.26, -1.08), (.56, -.72), (.9, -.3)],
        [(-.44, -.32, .2), (0, -.58, .23), (.44, -.32, .2)],
        teeth=(.12,),
    ),
    _Kind(
        [(-.84, -.3), (-.9, -.76), (-.72, -1.12), (-.72, -1.12), (-.42, -.74), (0, -.88),
         (.42, -.74), (.72, -1.12), (.72, -1.12), (.9, -.76), (.84, -.3)],
        [(-.28, -.38, .25), (.28, -.38, .25)],
        teeth=(-.2, .2),
    ),
    _Kind(
        [(-.8, -.2), (-1.04, -.76), (-.6, -.86), (-.46, -.7), (-.36, -1.16), (.06, -1.16),
         (.12, -.74), (.42, -1.1), (.78, -.9), (.62, -.56), (.9, -.3)],
        [(-.27, -.38, .3), (.33, -.32, .2)],
    ),
    _Kind(
        [(-.92, -.2), (-.62, -.68), (-.1, -.9), (-.26, -1.2), (-.26, -1.2), (.44, -.92),
         (.92, -.26)],
        [(-.29, -.34, .25), (.29, -.34, .25)],
        teeth=(-.2, 0, .2),
    ),
)
_SKIRT: list[Point] = [
    (.88, .36), (1.16, .7), (.94, .98), (.56, .86), (.3, 1.04), (-.14, .92), (-.5, 1.04),
    (-.74, .86), (-1.16, .88), (-1.06, .56), (-.88, .36),
]
_SLUG: list[Point] = smooth([
    (-1.1, .72), (-1.1, .72), (-.86, .44), (-.8, -.16), (-.34, -.4), (.06, -.14), (.16, -.46),
    (.6, -.6), (1.04, -.36), (1.02, .24), (.9, .5), (1.1, .86), (.62, .94), (.4, .8), (.14, .96),
    (-.14, .8), (-.42, .96), (-.66, .8),
])
# fmt: on
_MOUTH, _TONGUE = "#4a1024", "#ff8fa3"


@cached
def blobite(seat: Seat, size: int, mood: Mood = Mood.HUNGRY, gaze: Gaze = AHEAD) -> Sprite:
    sketch = Sketch(size * 1.2, size * 1.2)
    (x, y), unit, kind = sketch.box.centre, size * 0.46, _KINDS[seat]
    y += unit * 0.06
    _body(sketch, turned(smooth(kind.head + _SKIRT), scale=unit, to=(x, y)), seat, unit)
    for across, down, radius in kind.eyes:
        _eye(sketch, (x + across * unit, y + down * unit), radius * unit, mood, gaze)
    _mouth(sketch, (x, y + unit * 0.02), unit, mood, kind.teeth)
    _letter(sketch, (x, y + unit * 0.6), seat, unit * 0.68)
    if mood is Mood.STUNNED:
        for at in turned([(-0.92, -0.62), (0.1, -1.02), (0.94, -0.72)], scale=unit, to=(x, y)):
            sketch.polygon(star(at, unit * 0.3), HIGHLIGHT, INK, 1.6)
    return shadowed(sketch.sprite(), 2)


@cached
def slug(seat: Seat, size: int, mood: Mood = Mood.HUNGRY, gaze: Gaze = AHEAD) -> Sprite:
    sketch = Sketch(size * 1.2, size * 1.2)
    (x, y), unit, colour = sketch.box.centre, size * 0.5, palette.SEATS[seat]
    stalks = [
        turned(stalk, scale=unit, to=(x, y))
        for stalk in ([(0.42, -0.4), (0.2, -0.8)], [(0.72, -0.4), (0.8, -0.8)])
    ]
    for stalk in stalks:
        sketch.line(stalk, _rim(colour), unit * 0.26)
    _body(sketch, turned(_SLUG, scale=unit, to=(x, y)), seat, unit)
    for stalk in stalks:
        sketch.line(stalk, colour, unit * 0.15)
        _eye(sketch, stalk[-1], unit * 0.24, mood, gaze)
    _mouth(sketch, (x + unit * 0.58, y - unit * 0.14), unit * 0.9, mood, _KINDS[seat].teeth)
    _letter(sketch, (x - unit * 0.28, y + unit * 0.26), seat, unit * 0.76)
    return shadowed(sketch.sprite(), 2)


def _rim(colour: Colour) -> Colour:
    return palette.darker(colour, 0.62)


def _body(sketch: Sketch, outline: list[Point], seat: Seat, unit: float) -> None:
    """Jelly: shaded toward the lower right, with a glint on the left."""
    colour, (x, y) = palette.SEATS[seat], sketch.box.centre
    sketch.polygon(outline, palette.darker(colour, 0.2))
    with sketch.clipped(outline) as jelly:
        jelly.polygon(turned(outline, to=(-unit * 0.14, -unit * 0.14)), colour)
        glint = palette.lighter(colour, 0.5)
        jelly.line(turned([(-0.64, 0.08), (-0.68, 0.26)], scale=unit, to=(x, y)), glint, unit / 9)
        jelly.circle((x - unit * 0.72, y + unit * 0.48), unit / 16, glint)
    sketch.polygon(outline, None, _rim(colour), max(2, unit / 15))


def _eye(sketch: Sketch, centre: Point, radius: float, mood: Mood, gaze: Gaze) -> None:
    sketch.circle(centre, radius, WHITE, INK, 1.6)
    match mood:
        case Mood.HUNGRY:
            ((x, y),) = turned([gaze], scale=radius * 0.28, to=centre)
            sketch.circle((x, y), radius * 0.5, INK)
            sketch.circle((x - radius * 0.16, y - radius * 0.18), radius * 0.16, WHITE)
        case Mood.FED:
            bliss = smooth([(-0.55, 0.25), (-0.3, -0.3), (0.3, -0.3), (0.55, 0.25)], closed=False)
            sketch.line(turned(bliss, scale=radius, to=centre), INK, radius * 0.3)
        case Mood.STUNNED:
            for angle in (45, -45):
                stroke = turned([(-0.55, 0), (0.55, 0)], angle, scale=radius, to=centre)
                sketch.line(stroke, INK, radius * 0.3)


def _mouth(sketch: Sketch, at: Point, unit: float, mood: Mood, teeth: tuple[float, ...]) -> None:
    x, y = at
    if mood is Mood.STUNNED:
        sketch.ellipse(Box.around((x, y + unit * 0.1), unit * 0.3, unit * 0.24), _MOUTH, _TONGUE, 1)
        return
    grin = smooth([(-0.44, -0.08), (0, -0.02), (0.44, -0.08), (0.26, 0.28), (-0.26, 0.28)])
    outline = turned(grin, scale=unit, to=at)
    sketch.polygon(outline, _MOUTH)
    with sketch.clipped(outline) as inside:
        inside.circle((x + unit * 0.04, y + unit * 0.34), unit * 0.2, _TONGUE)
        for across in teeth:
            tooth = [(across - 0.1, -0.08), (across + 0.1, -0.08), (across, 0.13)]
            inside.polygon(turned(tooth, scale=unit, to=at), WHITE)


def _letter(sketch: Sketch, at: Point, seat: Seat, size: float) -> None:
    sketch.text(at, seat_letter(seat), max(round(size), SMALL), palette.ink_on(palette.SEATS[seat]))
