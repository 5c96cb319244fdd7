"""Wizards, mission markers, and the signs for spells and items."""

from functools import cache
from typing import Literal

from render.kit import BODY, SMALL, Sprite, palette
from render.kit.palette import GOLD, PAPER, WHITE, Colour
from render.magic.brush import Brush, blank
from rules.engine import Seat, seat_letter
from rules.magic.components import FOCUS, SCHOOLS, Item, Monster, Spell, Ware

SCHOOL_COLOURS = {Spell.DARK: "#43286e", Spell.FIRE: "#d4421c", Spell.LIFE: "#23803c"}
MISSION_COLOURS = ("#ff9d2e", "#6fdcff", "#ff9ad5")
_WOOD = "#8a5a34"


@cache
def wizard(seat: Seat, *, acting: bool) -> Sprite:
    b, robe = blank(76, 104), palette.SEATS[seat]
    body, hat = "-13,-8 13,-8 25,38 -25,38", "-22,-17 -11,-23 -2,-44 12,-40 6,-36 11,-23 22,-17"
    for outline in (body, hat):
        closed = f"{outline} {outline.split()[0]}"
        b.line(closed, palette.HIGHLIGHT if acting else WHITE, 15 if acting else 8)
    b.shape(body, robe)
    b.oval(0, -11, 12, 11, "#f3c9a0")
    for side in b.both_sides():
        side.dot(4.5, -10, 1.8)
    b.shape(hat, robe)
    b.sketch.text(b.at(0, 20).origin, seat_letter(seat), SMALL + 2, palette.ink_on(robe))
    return b.sketch.sprite()


@cache
def defences(monster: Monster) -> Sprite:
    """Dark, Fire and Life, always in that order and each in its own shape."""
    b = blank(160, 66)
    for x, school in zip((-50, 0, 50), SCHOOLS, strict=True):
        _gem(b.at(x, 0), school)
        b.sketch.text(b.at(x, 1).origin, str(monster.defence(school)), BODY, WHITE)
    return b.sketch.sprite()


@cache
def marker(
    position: int, kind: Literal["chest", "target", "flag"], *, small: bool = False
) -> Sprite:
    """A mission's number: where to pick up, where to slay, or where to deliver."""
    b, colour = blank(60, 60, 0.66 if small else 1), MISSION_COLOURS[position]
    number = b.origin
    match kind:
        case "chest":
            b.blob("-22,19 -22,19 -22,-20 -8,-21 8,-21 22,-20 22,19 22,19", colour)
            for side in b.both_sides():
                side.line("15,-16 15,17", palette.darker(colour, 0.45), 3)
        case "target":
            b.limb("-24,0 24,0", colour, 3)
            b.limb("0,-24 0,24", colour, 3)
            b.oval(0, 0, 21, 21, colour)
        case "flag":
            b.limb("-21,-24 -21,25", WHITE, 2)
            b.shape("-19,-23 25,-23 16,-6 25,11 -19,11", colour)
            number = b.at(-2, -6).origin
    if not small:
        b.sketch.text(number, str(position + 1), SMALL)
    return b.sketch.sprite()


@cache
def sign(ware: Ware, size: int) -> Sprite:
    b = blank(size * 1.25, size * 1.25, size / 50)
    if isinstance(ware, Item):
        _item(b, ware)
    else:
        _spell(b, ware)
    return b.sketch.sprite()


def _gem(b: Brush, school: Spell) -> None:
    colour = SCHOOL_COLOURS[school]
    if school is Spell.DARK:
        b.oval(0, 1, 24, 24, colour, WHITE)
    elif school is Spell.FIRE:
        b.blob(
            "2,-31 2,-31 12,-14 20,-22 20,-22 29,14 12,25 -12,25 -29,14 -19,-20 -19,-20 -10,-13",
            colour,
            WHITE,
        )
    else:
        b.blob("24,-23 24,-23 24,24 -23,24 -23,24 -23,-23", colour, WHITE)


def _spell(b: Brush, spell: Spell) -> None:
    if spell in SCHOOLS:
        _gem(b, spell)
    match spell:
        case Spell.DARK:
            b.dot(0, 1, 14, PAPER)
            b.dot(6, -3, 12, SCHOOL_COLOURS[spell])
        case Spell.FIRE:
            b.blob("0,-10 0,-10 16,16 0,21 -16,16", GOLD, None)
        case Spell.LIFE:
            b.line("-15,16 13,-13", PAPER, 3)
            b.line("-6,-8 -5,6 9,7", PAPER, 3)
        case Spell.FLY:
            b.shape("-22,20 -18,-4 -2,-16 26,-23 20,-9 12,-7 18,-2 12,6 3,6 7,11 -2,18", "#d5f1ff")
            b.curve("-20,18 -10,0 10,-12", palette.NAVY)
        case Spell.SHIELD:
            b.blob("0,-24 0,-24 21,-17 21,-17 21,12 0,26 0,26 -21,12 -21,-17 -21,-17", "#4f86d6")
            b.line("0,-16 0,17", WHITE, 4)
            b.line("-13,-4 13,-4", WHITE, 4)
        case Spell.LUCK:
            b.limb("0,0 2,16 8,25", palette.GREEN, 2)
            for x, y in ((-10, -12), (10, -12), (10, 8), (-10, 8)):
                b.oval(x, y, 12, 12, "#7fd05a")
            b.dot(0, -2, 5, GOLD)


def _item(b: Brush, item: Item) -> None:
    match item:
        case Item.BOOTS:
            b.shape("-12,-22 8,-22 7,4 23,12 24,22 -13,22", _WOOD)
            b.shape("-4,0 -26,-18 -24,-6 -19,-4 -21,3 -14,7", WHITE)
        case Item.STAFF:
            b.limb("-18,23 8,-8", _WOOD, 5)
            b.oval(12, -13, 11, 11, "#6fdcff")
            b.dot(9, -16, 3, WHITE)
        case Item.CHARM:
            b.oval(0, -19, 5, 5, PAPER)
            b.dot(0, 19, 5)
            b.blob("-22,17 -22,17 -13,4 -14,-18 14,-18 13,4 22,17 22,17", GOLD)
        case Item.GALE:
            b.block(-6, -24, 6, -6, _WOOD)
            b.oval(0, 6, 19, 19, "#bfe8f7")
            b.curve("-12,10 4,14 13,2 2,-6 -6,2 2,6", palette.NAVY, 2.5)
        case _:
            (colour,) = (SCHOOL_COLOURS[school] for school in SCHOOLS if FOCUS[school] is item)
            _jewel(b, colour)


def _jewel(b: Brush, colour: Colour) -> None:
    b.shape("-13,-19 13,-19 24,-5 0,23 -24,-5", colour)
    b.line("-22,-5 22,-5", palette.lighter(colour, 0.6))
    b.line("-5,-18 -9,-5 0,20 9,-5 5,-18", palette.lighter(colour, 0.6))
