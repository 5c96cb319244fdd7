"""Type. Sizes are in pixels of a picture that a phone shrinks to little over a third."""

import unicodedata
from functools import lru_cache
from itertools import chain
from pathlib import Path

from PIL import ImageFont

SMALL = 28
"""The smallest size that still reads on a phone."""
BODY = 34
HEADING = 42
TITLE = 60

_FONTS = Path(__file__).with_name("fonts")


@lru_cache(maxsize=24)
def font(size: int, *, bold: bool) -> ImageFont.FreeTypeFont:
    file = _FONTS / ("DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf")
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(1000)
def text_width(text: str, size: int, *, bold: bool = True) -> float:
    return font(size, bold=bold).getlength(text)


def wrap(text: str, width: float, size: int, *, bold: bool = True) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size, bold=bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def shortened(text: str, width: float, size: int) -> str:
    """With an ellipsis, if it is too wide."""
    cuts = (f"{text[:length].rstrip()}…" for length in range(len(text) - 1, 0, -1))
    return next((each for each in chain([text], cuts) if text_width(each, size) <= width), "…")


def drawable(name: str) -> str:
    """Without any emoji that the font lacks. Empty if it cannot draw one of the letters."""
    face = font(SMALL, bold=True)
    missing = bytes(face.getmask("\uffff"))

    def has(character: str) -> bool:
        right_to_left = unicodedata.bidirectional(character) in ("R", "AL")
        return not right_to_left and bytes(face.getmask(character)) != missing

    letters = [each for each in name if each.isalnum()]
    return "".join(filter(has, name)).strip() if letters and all(map(has, letters)) else ""


def baseline(middle: float, size: float) -> float:
    """Where to stand capitals and digits so that they are centred on `middle`."""
    return middle + size * 0.365
