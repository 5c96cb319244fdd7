"""A picture put together from cached sprites."""

import io
from typing import Literal

from PIL import Image, ImageDraw

from render.kit import palette
from render.kit.caching import cached
from render.kit.geometry import Box, Point
from render.kit.lettering import BODY, SMALL, baseline, font, wrap
from render.kit.palette import INK, Colour
from render.kit.sketch import Sketch, Sprite, in_256_colours

WIDTH = 1080

Align = Literal["left", "centre", "right"]


class Canvas:
    def __init__(self, background: Sprite) -> None:
        self._image = background.convert("RGB")

    def place(self, sprite: Sprite, centre: Point) -> None:
        corner = round(centre[0] - sprite.width / 2), round(centre[1] - sprite.height / 2)
        self._image.paste(sprite, corner, sprite)

    def text(
        self,
        at: Point,
        text: str,
        size: int = BODY,
        colour: Colour = INK,
        *,
        align: Align = "centre",
        bold: bool = True,
        halo: Colour | None = None,
    ) -> None:
        """One line, with its capitals centred on the height of `at`."""
        if size < SMALL:
            raise ValueError(f"type of {size} px cannot be read on a phone")
        sprite = _line(text, size, colour, bold, halo)
        shift = {"left": 1, "centre": 0, "right": -1}[align] * (sprite.width / 2 - size // 4)
        self.place(sprite, (at[0] + shift, at[1]))

    def paragraph(
        self, box: Box, text: str, size: int = SMALL, colour: Colour = INK, *, bold: bool = False
    ) -> None:
        """Text wrapped to the box and centred in it."""
        lines = wrap(text, box.width, size, bold=bold)
        x, middle = box.centre
        for index, line in enumerate(lines):
            y = middle + (index - (len(lines) - 1) / 2) * size * 1.2
            self.text((x, y), line, size, colour, bold=bold)

    def panel(
        self, box: Box, fill: Colour | None = palette.PAPER, edge: Colour | None = None
    ) -> None:
        """A rounded plate, or with no fill a frame around something."""
        self.place(_plate(round(box.width), round(box.height), fill, edge), box.centre)

    def arrow(
        self, start: Point, end: Point, colour: Colour, width: int = 8, edge: Colour | None = None
    ) -> None:
        across, down = round(end[0] - start[0]), round(end[1] - start[1])
        self.place(_arrow(across, down, colour, width, edge), Box(*start, *end).centre)

    def png(self) -> bytes:
        file = io.BytesIO()
        in_256_colours(self._image).save(file, "PNG", compress_level=2)
        return file.getvalue()


@cached
def _line(text: str, size: int, colour: Colour, bold: bool, halo: Colour | None) -> Sprite:
    face = font(size, bold=bold)
    width, height = round(face.getlength(text)) + size // 4 * 2, size * 3 // 2
    sprite = Image.new("RGBA", (width, height), f"{halo or colour}00")
    ImageDraw.Draw(sprite).text(
        (width / 2, baseline(height / 2, size)),
        text,
        colour,
        face,
        anchor="ms",
        stroke_width=round(size / 10) if halo else 0,
        stroke_fill=halo,
    )
    return sprite


@cached
def _plate(width: int, height: int, fill: Colour | None, edge: Colour | None) -> Sprite:
    sketch = Sketch(width, height)
    sketch.rectangle(sketch.box, fill, edge, 5, radius=min(16, height / 3))
    return sketch.sprite()


@cached
def _arrow(across: int, down: int, colour: Colour, width: int, edge: Colour | None) -> Sprite:
    sketch = Sketch(abs(across) + width * 4, abs(down) + width * 4)
    x, y = sketch.box.centre
    tail, tip = (x - across / 2, y - down / 2), (x + across / 2, y + down / 2)
    sketch.arrow(tail, tip, colour, width, edge)
    return sketch.sprite()
