"""The key to the sets."""

from render.kit import HEADING, SMALL, WIDTH, Sketch, Sprite, cached, text_width
from render.kit.palette import FADED_INK, PAPER, WHITE
from render.valley.pieces import NIGHT, PAINT, artifact, tile
from rules.valley.components import COMBINATIONS_BY_WORTH, Colour, Combination

KEY_HEIGHT = 206
_ONE_COLOUR = PAINT[Colour.RED]


@cached
def key() -> Sprite:
    """One example of each set, in a row for each worth."""
    sketch = Sketch(WIDTH - 20, KEY_HEIGHT)
    sketch.rectangle(sketch.box, PAPER, NIGHT, 3, radius=16)
    for row, (pays, kinds) in enumerate(COMBINATIONS_BY_WORTH.items()):
        x, y = 104, 39 + row * 64
        sketch.text((28, y), str(pays), HEADING)
        sketch.place(artifact(44), (66, y))
        for kind in kinds:
            for mark in _example(kind):
                sketch.place(tile(mark, _ONE_COLOUR if kind.one_colour else WHITE), (x + 14, y))
                x += 27
            x += 21
    x = 566
    for colour, meaning in ((WHITE, "any colours"), (_ONE_COLOUR, "one colour")):
        width = text_width(meaning, SMALL, bold=False)
        sketch.place(tile("", colour), (x + 40, 39))
        sketch.text((x + 64 + width / 2, 39), meaning, SMALL, FADED_INK, bold=False)
        x += round(width) + 66
    sketch.text((912, 103), "any run will do", SMALL, FADED_INK, bold=False)
    return sketch.sprite()


def _example(kind: Combination) -> list[str]:
    numbers = kind.patterns[0]
    any_numbers = len(set(numbers)) not in (1, len(numbers))
    return ["?" if any_numbers else str(number) for number in numbers]
