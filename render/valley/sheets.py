"""The table of sets, and the cards that are out of the game."""

from collections import Counter

from render.kit import (
    BODY,
    HEADING,
    SMALL,
    WIDTH,
    Box,
    Canvas,
    Sprite,
    bare_table,
    cached,
    faded,
    palette,
    spread,
)
from render.kit.palette import FADED_INK
from render.valley.pieces import artifact, small_card
from rules.valley.components import (
    COMBINATIONS_BY_WORTH,
    NUMBERS_IN_A_COLOUR,
    Card,
    Colour,
    Combination,
    Wind,
)
from rules.valley.state import View, winds_left
from rules.valley.words import SETS


def draw_sheet(view: View, title: str) -> Canvas:
    canvas = Canvas(bare_table(WIDTH))
    if title == SETS:
        _draw_sets(canvas)
    else:
        _draw_discards(canvas, view)
        _draw_winds(canvas, view)
    return canvas


def _draw_sets(canvas: Canvas) -> None:
    for (pays, kinds), x in zip(COMBINATIONS_BY_WORTH.items(), spread(3, 540, 356), strict=True):
        canvas.panel(Box.around((x, 540), 346, 1056))
        canvas.text((x - 30, 62), str(pays), HEADING + 14)
        canvas.place(artifact(66), (x + 28, 62))
        for kind, y in zip(kinds, spread(len(kinds), 590, 945 / len(kinds)), strict=True):
            canvas.text((x, y - 42), kind.name.removeprefix("a "), SMALL)
            cards = _example(kind)
            for face, at in zip(cards, spread(len(cards), x, 50), strict=True):
                canvas.place(small_card(face, 46), (at, y + 18))


def _example(kind: Combination) -> list[Card]:
    numbers = kind.patterns[len(kind.patterns) // 2]
    colours = [Colour.RED] * len(numbers) if kind.one_colour else list(Colour)
    return [Card(*each) for each in zip(numbers, colours, strict=False)]


def _draw_discards(canvas: Canvas, view: View) -> None:
    canvas.panel(Box(12, 12, 1068, 742))
    canvas.text((40, 54), "Tomb cards", HEADING, align="left")
    canvas.text((1040, 56), "faded: played or lost", BODY, FADED_INK, align="right", bold=False)
    gone = Counter(view.discards)
    for row, colour in enumerate(Colour):
        for column, number in enumerate(NUMBERS_IN_A_COLOUR):
            face, copy = Card(number, colour), column - NUMBERS_IN_A_COLOUR.index(number)
            sprite = _ghost(face) if copy < gone[face] else small_card(face, 70)
            canvas.place(sprite, (50 + column * 84 + number * 24, 156 + row * 128))


def _draw_winds(canvas: Canvas, view: View) -> None:
    canvas.panel(Box(12, 754, 1068, 1068))
    canvas.text((40, 794), "Still in the wind deck", HEADING, align="left")
    left = winds_left(view)
    for row, wind in enumerate(Wind):
        y = 848 + row * 46
        canvas.text((66, y), str(left[wind]), BODY, align="right")
        canvas.text((90, y), wind.capitalize(), BODY, align="left", bold=False)
        for index in range(left[wind]):
            canvas.panel(Box.around((570 + index * 72, y), 62, 38), palette.NAVY)


@cached
def _ghost(face: Card) -> Sprite:
    return faded(small_card(face, 70), 0.16)
