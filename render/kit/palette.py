"""Colours. Pictures are cut to 256 of them, so flat fills look better than gradients."""

from PIL import ImageColor

Colour = str

INK = "#2b2320"
FADED_INK = "#76685c"
PAPER = "#fbf3e0"
PARCHMENT = "#eadbb8"
WHITE = "#ffffff"
GOLD = "#f5b82e"
RED = "#c8372d"
GREEN = "#3f8f4a"
SKY = "#bfe3f2"
NAVY = "#24446b"
WOOD = "#5b3a26"
HIGHLIGHT = "#ffe45c"
"""Marks what a choice names, and what just moved."""

SEATS = ("#1f5fd0", "#d62f6c", "#f7d038", "#7b3fc4", "#19c2b4", "#2d2d35", "#f58a2e", "#f1f1f1")


def mix(one: Colour, other: Colour, share: float) -> Colour:
    """`one`, moved `share` of the way to `other`."""
    channels = zip(ImageColor.getrgb(one), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in channels)


def lighter(colour: Colour, share: float = 0.35) -> Colour:
    return mix(colour, WHITE, share)


def darker(colour: Colour, share: float = 0.35) -> Colour:
    return mix(colour, "#000000", share)


def ink_on(colour: Colour) -> Colour:
    """Dark or white, whichever reads on the colour."""
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return INK if 0.299 * red + 0.587 * green + 0.114 * blue > 140 else WHITE
