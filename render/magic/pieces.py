"""Wizards, mission markers, and the signs for spells and items."""

from typing import Literal

from render.kit import BODY, SMALL, Box, Colour, Pen, Sketch, Sprite, cached, palette
from render.kit.palette import GOLD, PAPER, WHITE
from render.magic.pens import blank
from rules.engine import Seat, seat_letter
from rules.magic.components import FOCUS, SCHOOLS, Item, Monster, Spell, Ware

SCHOOL_COLOURS = {Spell.DARK: "#43286e", Spell.FIRE: "#d4421c", Spell.LIFE: "#23803c"}
MISSION_COLOURS = ("#ff9d2e", "#6fdcff", "#ff9ad5")
CHIP_WIDTH = 32
_WOOD = "#8a5a34"


@cached
def wizard(seat: Seat, *, acting: bool) -> Sprite:
    pen, robe = blank(76, 104), palette.SEATS[seat]
    body, hat = "-13,-8 13,-8 25,38 -25,38", "-22,-17 -11,-23 -2,-44 12,-40 6,-36 11,-23 22,-17"
    for outline in (body, hat):
        closed = f"{outline} {outline.split()[0]}"
        pen.line(closed, palette.HIGHLIGHT if acting else WHITE, 15 if acting else 8)
    pen.shape(body, robe)
    pen.oval((0, -11), 12, 11, "#f3c9a0")
    for side in pen.both_sides():
        side.dot((4.5, -10), 1.8)
    pen.shape(hat, robe)
    pen.sketch.text(pen.point(0, 20), seat_letter(seat), SMALL + 2, palette.ink_on(robe))
    return pen.sketch.sprite()


@cached
def chip(mark: str, colour: Colour) -> Sprite:
    """A letter, narrow enough to stand in a row on a mission's card."""
    sketch = Sketch(CHIP_WIDTH - 2, 35)
    sketch.rectangle(sketch.box, colour, palette.INK, 1.5, radius=8)
    sketch.text(sketch.box.centre, mark, SMALL, palette.ink_on(colour))
    return sketch.sprite()


@cached
def defences(monster: Monster) -> Sprite:
    """Dark, Fire and Life, always in that order and each in its own shape."""
    pen = blank(160, 66)
    for x, school in zip((-50, 0, 50), SCHOOLS, strict=True):
        _gem(pen.at(x, 0), school)
        pen.sketch.text(pen.point(x, 1), str(monster.defence(school)), BODY, WHITE)
    return pen.sketch.sprite()


@cached
def marker(
    position: int, kind: Literal["chest", "target", "flag"], *, small: bool = False
) -> Sprite:
    """A mission's number: where to pick up, where to slay, or where to deliver."""
    pen, colour = blank(60, 60, 0.66 if small else 1), MISSION_COLOURS[position]
    number = pen.origin
    match kind:
        case "chest":
            pen.blob("-22,19 -22,19 -22,-20 -8,-21 8,-21 22,-20 22,19 22,19", colour)
            for side in pen.both_sides():
                side.line("15,-16 15,17", palette.darker(colour, 0.45), 3)
        case "target":
            pen.limb("-24,0 24,0", colour, 3)
            pen.limb("0,-24 0,24", colour, 3)
            pen.disc((0, 0), 21, colour)
        case "flag":
            pen.limb("-21,-24 -21,25", WHITE, 2)
            pen.shape("-19,-23 25,-23 16,-6 25,11 -19,11", colour)
            number = pen.point(-2, -6)
    if not small:
        pen.sketch.text(number, str(position + 1), SMALL)
    return pen.sketch.sprite()


@cached
def sign(ware: Ware, size: int) -> Sprite:
    pen = blank(size * 1.25, size * 1.25, size / 50)
    if isinstance(ware, Item):
        _item(pen, ware)
    else:
        _spell(pen, ware)
    return pen.sketch.sprite()


def _gem(pen: Pen, school: Spell) -> None:
    colour = SCHOOL_COLOURS[school]
    if school is Spell.DARK:
        pen.disc((0, 1), 24, colour, WHITE)
    elif school is Spell.FIRE:
        pen.blob(
            "2,-31 2,-31 12,-14 20,-22 20,-22 29,14 12,25 -12,25 -29,14 -19,-20 -19,-20 -10,-13",
            colour,
            WHITE,
        )
    else:
        pen.blob("24,-23 24,-23 24,24 -23,24 -23,24 -23,-23", colour, WHITE)


def _spell(pen: Pen, spell: Spell) -> None:
    if spell in SCHOOLS:
        _gem(pen, spell)
    match spell:
        case Spell.DARK:
            pen.dot((0, 1), 14, PAPER)
            pen.dot((6, -3), 12, SCHOOL_COLOURS[spell])
        case Spell.FIRE:
            pen.blob("0,-10 0,-10 16,16 0,21 -16,16", GOLD, None)
        case Spell.LIFE:
            pen.line("-15,16 13,-13", PAPER, 3)
            pen.line("-6,-8 -5,6 9,7", PAPER, 3)
        case Spell.FLY:
            pen.shape(
                "-22,20 -18,-4 -2,-16 26,-23 20,-9 12,-7 18,-2 12,6 3,6 7,11 -2,18", "#d5f1ff"
            )
            pen.curve("-20,18 -10,0 10,-12", palette.NAVY)
        case Spell.SHIELD:
            pen.blob("0,-24 0,-24 21,-17 21,-17 21,12 0,26 0,26 -21,12 -21,-17 -21,-17", "#4f86d6")
            pen.line("0,-16 0,17", WHITE, 4)
            pen.line("-13,-4 13,-4", WHITE, 4)
        case Spell.LUCK:
            pen.limb("0,0 2,16 8,25", palette.GREEN, 2)
            for x, y in ((-10, -12), (10, -12), (10, 8), (-10, 8)):
                pen.disc((x, y), 12, "#7fd05a")
            pen.dot((0, -2), 5, GOLD)


def _item(pen: Pen, item: Item) -> None:
    match item:
        case Item.BOOTS:
            pen.shape("-12,-22 8,-22 7,4 23,12 24,22 -13,22", _WOOD)
            pen.shape("-4,0 -26,-18 -24,-6 -19,-4 -21,3 -14,7", WHITE)
        case Item.STAFF:
            pen.limb("-18,23 8,-8", _WOOD, 5)
            pen.disc((12, -13), 11, "#6fdcff")
            pen.dot((9, -16), 3, WHITE)
        case Item.CHARM:
            pen.disc((0, -19), 5, PAPER)
            pen.dot((0, 19), 5)
            pen.blob("-22,17 -22,17 -13,4 -14,-18 14,-18 13,4 22,17 22,17", GOLD)
        case Item.GALE:
            pen.block(Box(-6, -24, 6, -6), _WOOD)
            pen.disc((0, 6), 19, "#bfe8f7")
            pen.curve("-12,10 4,14 13,2 2,-6 -6,2 2,6", palette.NAVY, 2.5)
        case _:
            (colour,) = (SCHOOL_COLOURS[school] for school in SCHOOLS if FOCUS[school] is item)
            _jewel(pen, colour)


def _jewel(pen: Pen, colour: Colour) -> None:
    pen.shape("-13,-19 13,-19 24,-5 0,23 -24,-5", colour)
    pen.line("-22,-5 22,-5", palette.lighter(colour, 0.6))
    pen.line("-5,-18 -9,-5 0,20 9,-5 5,-18", palette.lighter(colour, 0.6))
