"""A picture put together from cached sprites."""

from typing import Literal

from PIL import Image, ImageColor, ImageDraw

from render.kit import palette, png
from render.kit.caching import cached
from render.kit.geometry import Box, Point
from render.kit.lettering import BODY, SMALL, baseline, font, wrap
from render.kit.palette import INK, Colour
from render.kit.sketch import Sketch, Sprite, in_256_colours

WIDTH = 1080

Align = Literal["left", "centre", "right"]
_SHIFTS = {"left": 1, "centre": 0, "right": -1}
_RADIUS, _RIM = 16, 5


class Canvas:
    def __init__(self, background: Sprite) -> None:
        self._image = background.convert("RGB")
        self.noted: list[tuple[str, Box]] = []

    def note(self, symbol: str, box: Box) -> None:
        """Where the picture has a symbol of the game's key. `symbol:which` tells several apart."""
        if symbol:
            self.noted.append((symbol, box))

    def places(self, symbol: str) -> list[Box]:
        return [box for noted, box in self.noted if symbol in (noted, noted.partition(":")[0])]

    def place(self, sprite: Sprite, centre: Point, symbol: str = "") -> None:
        """A sprite that covers its whole box is quickest to place as RGB."""
        if symbol:
            self.note(symbol, Box.around(centre, *sprite.size))
        mask = sprite if sprite.mode == "RGBA" else None
        self._image.paste(sprite, _corner(sprite, centre), mask)

    def paint(self, stencil: Sprite, centre: Point, colour: Colour) -> None:
        """A stencil has a byte a pixel, and serves for every colour."""
        ink = Image.new("RGB", stencil.size, colour)  # pastes in a third of a bare colour's time
        self._image.paste(ink, _corner(stencil, centre), stencil)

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
        for ink, stroke in ((halo, round(size / 10)), (colour, 0)):
            if ink:
                stencil = _lettering(text, size, bold, stroke)
                shift = _SHIFTS[align] * (stencil.width / 2 - size // 4)
                self.paint(stencil, (at[0] + shift, at[1]), ink)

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
        self,
        box: Box,
        fill: Colour | None = palette.PAPER,
        edge: Colour | None = None,
        symbol: str = "",
    ) -> None:
        """A rounded plate, or with no fill a frame around something."""
        self.note(symbol, box)
        width, height = round(box.width), round(box.height)
        left, top = round(box.centre[0] - width / 2), round(box.centre[1] - height / 2)
        right, bottom = left + width, top + height
        radius = min(_RADIUS, height // 3, width // 2)
        for turn, corner in enumerate(Box(left, top, right - radius, bottom - radius).corners):
            sprite = _rounded_corner(turn, radius, fill, edge)
            self._image.paste(sprite, (round(corner[0]), round(corner[1])), sprite)
        rim = _RIM if edge else 0
        self._fill(fill, left + radius, top + rim, right - radius, bottom - rim)
        self._fill(fill, left + rim, top + radius, left + radius, bottom - radius)
        self._fill(fill, right - radius, top + radius, right - rim, bottom - radius)
        for x, y in ((left, top), (right - rim, bottom - rim)):
            self._fill(edge, left + radius, y, right - radius, y + rim)
            self._fill(edge, x, top + radius, x + rim, bottom - radius)

    def arrow(
        self, start: Point, end: Point, colour: Colour, width: int = 8, edge: Colour | None = None
    ) -> None:
        across, down = round(end[0] - start[0]), round(end[1] - start[1])
        self.place(_arrow(across, down, colour, width, edge), Box(*start, *end).centre)

    def png(self, colours: Image.Image | None = None) -> bytes:
        """In the palette of `colours`, or else in one chosen for this picture."""
        return png.encoded(in_256_colours(self._image, colours))

    def _fill(self, colour: Colour | None, left: int, top: int, right: int, bottom: int) -> None:
        """Pasting lets other threads run, which drawing a rectangle does not."""
        if not colour or left >= right or top >= bottom:
            return
        ink = ImageColor.getrgb(colour)
        if ink[3:]:
            tint = Image.new("RGBA", (right - left, bottom - top), ink)
            self._image.paste(tint, (left, top), tint)
        else:
            self._image.paste(ink, (left, top, right, bottom))


def _corner(sprite: Sprite, centre: Point) -> tuple[int, int]:
    return round(centre[0] - sprite.width / 2), round(centre[1] - sprite.height / 2)


@cached
def _lettering(text: str, size: int, bold: bool, stroke: int) -> Sprite:
    face = font(size, bold=bold)
    width, height = round(face.getlength(text)) + size // 4 * 2, size * 3 // 2
    stencil, middle = Image.new("L", (width, height)), (width / 2, baseline(height / 2, size))
    ImageDraw.Draw(stencil).text(middle, text, 255, face, anchor="ms", stroke_width=stroke)
    return stencil


@cached
def _rounded_corner(turn: int, radius: int, fill: Colour | None, edge: Colour | None) -> Sprite:
    """Counted clockwise from the top left. Whole plates would crowd other sprites out."""
    sketch = Sketch(radius * 3, radius * 3)
    sketch.rectangle(sketch.box, fill, edge, _RIM, radius=radius)
    return sketch.sprite().crop((0, 0, radius, radius)).rotate(-90 * turn)


@cached
def _arrow(across: int, down: int, colour: Colour, width: int, edge: Colour | None) -> Sprite:
    sketch = Sketch(abs(across) + width * 4, abs(down) + width * 4)
    x, y = sketch.box.centre
    tail, tip = (x - across / 2, y - down / 2), (x + across / 2, y + down / 2)
    sketch.arrow(tail, tip, colour, width, edge)
    return sketch.sprite()
