"""Mecha cards, the piles that they are bought from, and the key to their dice."""

from render.altania import icons
from render.altania.layout import ALIEN_GLOW, MIST, NIGHT, RIVET, STEEL
from render.altania.pieces import figure, saucer
from render.kit import (
    SMALL,
    Box,
    Canvas,
    Point,
    Sketch,
    Sprite,
    cached,
    card,
    card_back,
    spread,
    tag,
    text_width,
)
from render.kit.palette import WHITE, Colour, lighter
from rules.altania.components import WEAPONS, Mecha, Weight, dice
from rules.altania.state import Pile

CARD_WIDTH, CARD_HEIGHT = 168, 204
KEY_HEIGHT = 128
_DECK_COLOURS = {Weight.LIGHT: "#5fa86b", Weight.MEDIUM: "#4f84c4", Weight.HEAVY: "#b5523f"}


@cached
def mecha_card(mecha: Mecha, colour: Colour, zoom: float = 1) -> Sprite:
    def at(x: float, y: float) -> Point:
        return x * zoom, y * zoom

    def sized(pixels: int) -> int:
        return round(pixels * zoom)

    sketch = card(sized(CARD_WIDTH), sized(CARD_HEIGHT), lighter(colour, 0.72))
    sketch.rectangle(Box(7, 7, sketch.box.right - 7, sized(40)), STEEL, radius=9)
    sketch.text(at(84, 23), mecha.name, sized(SMALL), WHITE)
    sketch.place(figure([mecha], colour, sized(82)), at(84, 86))
    sketch.place(icons.health(mecha.health, sized(44)), at(28, 64))
    sketch.place(icons.move(mecha.move, sized(40)), at(28, 104))
    if mecha.price:
        sketch.place(icons.kr(mecha.price, sized(48)), at(133, 62))
    for index, kind in enumerate(_each_die(mecha.weapons)):
        sketch.place(icons.weapon(kind, sized(36)), at(28 + 37 * index, 143))
    for index, kind in enumerate(_each_die(mecha.defences)):
        sketch.place(icons.defence(kind, sized(36)), at(26 + 34 * index, 179))
    return sketch.sprite()


def _each_die(letters: str) -> list[int]:
    return [kind for kind, number in enumerate(dice(letters)) for _ in range(number)]


def draw_pile(canvas: Canvas, pile: Pile, centre: Point, zoom: float = 1) -> None:
    width, height = round(CARD_WIDTH * zoom), round(CARD_HEIGHT * zoom)
    x, y = centre
    if not pile.size:
        canvas.panel(Box.around(centre, width, height), NIGHT, ALIEN_GLOW)
        canvas.place(saucer(round(110 * zoom)), (x, y - 20 * zoom))
        canvas.text((x, y + 64 * zoom), "empty", round(SMALL * zoom), ALIEN_GLOW)
        return
    colour = _DECK_COLOURS[pile.weight]
    face = mecha_card(pile.top, colour, zoom) if pile.top else card_back(width, height, colour)
    canvas.place(face, centre)
    left = tag(f"×{pile.size}", WHITE)
    canvas.place(left, (x + (width - left.width) / 2 + 5, y + height / 2 - 16))


@cached
def dice_key() -> Sprite:
    sketch = Sketch(1060, KEY_HEIGHT)
    sketch.rectangle(sketch.box, STEEL, RIVET, radius=14)
    for (kind, weapon), x in zip(enumerate(WEAPONS), spread(3, 510, 320), strict=True):
        rows = (
            (36, icons.weapon(kind, 44), f"{weapon.name} d{weapon.die}"),
            (90, icons.defence(kind, 44), f"{weapon.defence} d{weapon.defence_die}"),
        )
        for y, icon, words in rows:
            sketch.place(icon, (x - 130, y))
            sketch.text((x - 98 + text_width(words, SMALL) / 2, y), words, SMALL, MIST)
    return sketch.sprite()
