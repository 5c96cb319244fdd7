"""Mecha cards."""

from render.altania import icons
from render.altania.layout import STEEL
from render.altania.pieces import figure
from render.kit import BODY, Box, Colour, Sprite, cached, card
from render.kit.palette import WHITE, lighter
from rules.altania.components import Mecha, dice

CARD_WIDTH, CARD_HEIGHT = 174, 250


@cached
def mecha_card(mecha: Mecha, colour: Colour) -> Sprite:
    sketch = card(CARD_WIDTH, CARD_HEIGHT, lighter(colour, 0.72))
    sketch.rectangle(Box(5, 5, CARD_WIDTH - 5, 46), STEEL, radius=9)
    sketch.text((CARD_WIDTH / 2, 25), mecha.name, BODY, WHITE)
    sketch.place(figure([mecha], colour, 84), (102, 116))
    sketch.place(icons.health(mecha.health), (33, 76))
    sketch.place(icons.move(mecha.move), (33, 126))
    if mecha.price:
        price = icons.kr(mecha.price)
        sketch.place(price, (CARD_WIDTH - 5 - price.width / 2, 70))
    for index, kind in enumerate(each_die(mecha.weapons)):
        sketch.place(icons.weapon(kind), (26 + 41 * index, 178))
    for index, kind in enumerate(each_die(mecha.defences)):
        sketch.place(icons.defence(kind), (28 + 42 * index, 222))
    return sketch.sprite()


def each_die(letters: str) -> list[int]:
    return [kind for kind, number in enumerate(dice(letters)) for _ in range(number)]
