"""Smooth-edged drawing. It is slow, so cache what comes out."""

import math
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PIL import Image, ImageColor, ImageDraw, ImageFilter

from render.kit.geometry import Box, Point, turned
from render.kit.lettering import baseline, font
from render.kit.palette import INK, Colour

Sprite = Image.Image
"""A finished RGBA picture. Sprites are shared between threads, so never draw on one."""

_ZOOM = 3
_TILE = 180 * _ZOOM


class Sketch:
    """Draws at three times the size, and shrinks the result."""

    def __init__(self, width: float, height: float, background: Colour | None = None) -> None:
        self.box = Box(0, 0, round(width), round(height))
        size = round(width) * _ZOOM, round(height) * _ZOOM
        self._image = Image.new("RGBA", size, background or (0, 0, 0, 0))
        self._pen = ImageDraw.Draw(self._image)

    def sprite(self) -> Sprite:
        sprite = Image.new("RGBA", (round(self.box.width), round(self.box.height)))
        for tile in self._tiles():
            sprite.paste(self._image.crop(tile).reduce(_ZOOM), (tile[0] // _ZOOM, tile[1] // _ZOOM))
        return sprite

    def polygon(
        self,
        points: Sequence[Point],
        fill: Colour | None,
        edge: Colour | None = None,
        width: float = 3,
    ) -> None:
        if fill:
            self._pen.polygon(_zoomed(points), fill)
        if edge:
            self.line([*points, points[0]], edge, width)

    def line(self, points: Sequence[Point], colour: Colour, width: float = 3) -> None:
        path, radius = _zoomed(points), (width / 2 - 0.2) * _ZOOM
        ink = ImageColor.getrgb(colour)
        self._pen.line(path, ink, round(width * _ZOOM))
        for x, y in dict.fromkeys(path):
            left, top = round(x - radius), round(y - radius)
            right, bottom = max(left, round(x + radius) - 1), max(top, round(y + radius) - 1)
            self._pen.ellipse((left, top, right, bottom), ink)

    def arrow(
        self, start: Point, end: Point, colour: Colour, width: float = 8, edge: Colour | None = None
    ) -> None:
        """An edge lies outside the arrow, and makes it read on any ground."""
        length, head = math.dist(start, end), width * 2.2
        shaft = max(length - head, 0)
        side = [(0, width / 2), (shaft, width / 2), (shaft, head * 0.62)]
        outline = [*side, (length, 0), *((x, -y) for x, y in reversed(side))]
        angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        placed = turned(outline, angle, to=start)
        self.polygon(placed, None, edge, 5)
        self.polygon(placed, colour)

    def circle(
        self,
        centre: Point,
        radius: float,
        fill: Colour | None,
        edge: Colour | None = None,
        width: float = 3,
    ) -> None:
        self.ellipse(Box.around(centre, radius * 2, radius * 2), fill, edge, width)

    def ellipse(
        self, box: Box, fill: Colour | None, edge: Colour | None = None, width: float = 3
    ) -> None:
        self._pen.ellipse(_zoomed_box(box), fill, edge, round(width * _ZOOM))

    def arc(self, box: Box, start: float, end: float, colour: Colour, width: float = 3) -> None:
        """Angles run clockwise from three o'clock."""
        self._pen.arc(_zoomed_box(box), start, end, colour, round(width * _ZOOM))

    def rectangle(
        self,
        box: Box,
        fill: Colour | None,
        edge: Colour | None = None,
        width: float = 3,
        *,
        radius: float = 0,
    ) -> None:
        self._pen.rounded_rectangle(
            _zoomed_box(box), radius * _ZOOM, fill, edge, round(width * _ZOOM)
        )

    def text(
        self,
        centre: Point,
        text: str,
        size: int,
        colour: Colour = INK,
        *,
        bold: bool = True,
        halo: Colour | None = None,
    ) -> None:
        self._pen.text(
            (centre[0] * _ZOOM, baseline(centre[1], size) * _ZOOM),
            text,
            colour,
            font(size * _ZOOM, bold=bold),
            anchor="ms",
            stroke_width=round(size * _ZOOM / 10) if halo else 0,
            stroke_fill=halo,
        )

    def place(self, sprite: Sprite, centre: Point) -> None:
        large = sprite.resize(
            (sprite.width * _ZOOM, sprite.height * _ZOOM), Image.Resampling.NEAREST
        )
        left, top = round(centre[0] - sprite.width / 2), round(centre[1] - sprite.height / 2)
        self._image.alpha_composite(large, (left * _ZOOM, top * _ZOOM))

    @contextmanager
    def clipped(self, outline: Sequence[Point]) -> Iterator["Sketch"]:
        """What is drawn meanwhile shows only inside the outline: for patterns and shading."""
        mask = Image.new("1", self._image.size, 1)
        ImageDraw.Draw(mask).polygon(_zoomed(outline), 0)
        outside = [
            (tile, zlib.compress(self._image.crop(tile).tobytes(), 1))
            for tile in self._tiles()
            if mask.crop(tile).getbbox()
        ]
        yield self
        for tile, pixels in outside:
            part = mask.crop(tile)
            self._image.paste(
                Image.frombytes("RGBA", part.size, zlib.decompress(pixels)), tile, part
            )

    def _tiles(self) -> Iterator[tuple[int, int, int, int]]:
        """A background is worked on piece by piece, since a whole copy would take 42 MB."""
        width, height = self._image.size
        for top in range(0, height, _TILE):
            for left in range(0, width, _TILE):
                yield left, top, min(left + _TILE, width), min(top + _TILE, height)


def shadowed(sprite: Sprite, depth: int = 3) -> Sprite:
    """The sprite, lifted off the table. It grows evenly, so its centre stays put."""
    margin = depth * 3
    size = sprite.width + 2 * margin, sprite.height + 2 * margin
    shade = Image.new("L", size)
    shade.paste(110, (margin + depth // 2, margin + depth), sprite)
    result = Image.new("RGBA", size)
    result.putalpha(shade.filter(ImageFilter.GaussianBlur(depth * 0.6)))
    result.alpha_composite(sprite, (margin, margin))
    return result


def in_256_colours(picture: Image.Image, colours: Image.Image | None = None) -> Image.Image:
    """Unless given, they are chosen from every fourth pixel: twice as fast, and no less true."""
    if colours is None:
        sample = picture.resize((picture.width // 4, picture.height // 4), Image.Resampling.NEAREST)
        colours = sample.quantize(method=Image.Quantize.FASTOCTREE)
    return picture.quantize(palette=colours, dither=Image.Dither.NONE)


def faded(sprite: Sprite, opacity: float) -> Sprite:
    result = sprite.copy()
    result.putalpha(sprite.getchannel("A").point(lambda alpha: round(alpha * opacity)))
    return result


def _zoomed(points: Sequence[Point]) -> list[Point]:
    return [(x * _ZOOM, y * _ZOOM) for x, y in points]


def _zoomed_box(box: Box) -> tuple[int, int, int, int]:
    left, top = round(box.left * _ZOOM), round(box.top * _ZOOM)
    right, bottom = round(box.right * _ZOOM) - 1, round(box.bottom * _ZOOM) - 1
    return left, top, max(left, right), max(top, bottom)
