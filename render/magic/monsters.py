"""The monsters' portraits. A face is about 70 across, around (0, 0)."""

from collections.abc import Callable

from render.kit import Box, Colour, Pen, Sprite, cached, palette
from render.kit.palette import GOLD, INK, RED, WHITE
from render.magic.pens import blank

_BONE, _GLOW, _LAIR = "#f3ecd8", "#ffe45c", "#57202b"


@cached
def portrait(name: str, size: int) -> Sprite:
    pen = blank(size * 1.1, size * 1.1, size / 84)
    pen.disc((0, 0), 42, RED)
    pen.dot((0, 0), 37, _LAIR)
    _FACES[name](pen)
    return pen.sketch.sprite()


def _glare(pen: Pen, colour: Colour = _GLOW) -> None:
    for side in pen.both_sides():
        side.shape("4,-2 18,-10 17,0 9,2", colour)
        side.dot((11, -2), 2)


def _skull(pen: Pen, eyes: Colour) -> None:
    pen.block(Box(-13, 10, 13, 28), _BONE)
    pen.blob("-24,-30 24,-30 30,6 12,18 -12,18 -30,6", _BONE)
    for side in pen.both_sides():
        side.dot((11, -3), 8)
        side.dot((11, -3), 3, eyes)
        side.line("4,19 4,27")
    pen.shape("0,5 3,12 -3,12", INK)


def _bandit(pen: Pen) -> None:
    pen.oval((0, 2), 23, 26, "#e8b48a")
    _glare(pen, WHITE)
    pen.shape("-24,6 24,6 16,24 0,35 -16,24", "#e2503f")
    pen.blob("-20,-14 -20,-14 -16,-38 16,-38 20,-14 20,-14", "#a9743f")
    pen.oval((0, -15), 35, 6, "#a9743f")


def _wolf(pen: Pen) -> None:
    for side in pen.both_sides():
        side.shape("8,-20 26,-39 27,-8", "#8d95a3")
    pen.shape("0,-24 22,-16 33,8 22,10 25,18 0,33 -25,18 -22,10 -33,8 -22,-16", "#aab2bf")
    pen.shape("0,0 12,18 0,31 -12,18", WHITE, None)
    pen.oval((0, 15), 6, 4, INK)
    _glare(pen)


def _skeleton(pen: Pen) -> None:
    for side in pen.both_sides():
        side.limb("-29,-27 29,27", _BONE, 5)
    _skull(pen, RED)


def _griffin(pen: Pen) -> None:
    for side in pen.both_sides():
        side.shape("14,20 18,-14 42,-30 37,-14 43,-10 35,0 39,6 28,18", "#c98d3c")
    pen.shape(
        "0,-32 16,-26 24,-32 22,-8 25,22 13,19 10,32 0,25 "
        "-10,32 -13,19 -25,22 -22,-8 -24,-32 -16,-26",
        WHITE,
    )
    _glare(pen.at(0, -5))
    pen.blob("0,-4 13,4 0,26 0,26 -13,4", GOLD)


def _troll(pen: Pen) -> None:
    skin = "#7fb2c4"
    pen.shape("-18,-18 -18,-36 -8,-28 0,-42 8,-28 18,-36 18,-18", "#f58a2e")
    for side in pen.both_sides():
        side.oval((29, 0), 9, 12, skin)
    pen.blob("-20,-28 20,-28 34,30 -34,30", skin)
    _glare(pen.at(0, -6))
    pen.line("-18,21 18,21")
    pen.oval((0, 7), 9, 12, palette.darker(skin, 0.15))
    for side in pen.both_sides():
        side.shape("12,21 19,6 20,21", WHITE)


def _wraith(pen: Pen) -> None:
    pen.blob(
        "4,-42 4,-42 26,-14 32,28 32,28 18,20 10,35 10,35 0,24 "
        "-10,35 -10,35 -18,20 -32,28 -32,28 -26,-14",
        "#cdd9ee",
    )
    pen.blob("0,-26 22,-2 0,24 -22,-2", INK)
    for side in pen.both_sides():
        side.shape("3,-1 13,-7 10,3", "#6ff2ff", None)


def _goblin(pen: Pen) -> None:
    skin = "#8fc94c"
    for side in pen.both_sides():
        side.shape("16,-12 44,-24 34,2 18,8", skin)
    pen.blob("-24,-28 24,-28 26,10 0,36 -26,10", skin)
    _glare(pen.at(0, -3))
    pen.shape("-14,9 0,13 14,9 7,20 -7,20", WHITE)
    pen.line("-6,12 -3,19 0,13 3,19 6,12", INK, 1.5)


def _ogre(pen: Pen) -> None:
    pen.blob("-22,-28 22,-28 40,32 -40,32", "#dba064")
    pen.shape("-7,-24 0,-43 7,-24", _BONE)
    pen.oval((0, -6), 12, 10, WHITE)
    pen.dot((0, -5), 5)
    pen.line("-15,-19 0,-14 15,-19", INK, 4)
    pen.oval((0, 17), 18, 7, INK)
    for side in pen.both_sides():
        side.shape("7,22 12,6 16,20", WHITE)


def _golem(pen: Pen) -> None:
    rock = "#a7a29a"
    pen.shape("-22,-30 18,-32 28,-18 30,20 18,30 -20,30 -30,18 -28,-16", rock)
    pen.block(Box(-29, -18, 29, -9), palette.darker(rock, 0.2))
    for side in pen.both_sides():
        side.block(Box(6, -8, 20, 1), "#ff9a3c")
    pen.line("-16,17 -8,13 0,18 8,13 16,17", INK, 3)
    pen.line("6,-31 1,-25 6,-19")


def _hydra(pen: Pen) -> None:
    scales = "#3fc0a0"
    for x, y in ((-24, -2), (24, -2), (0, -22)):
        pen.limb(f"{x / 3},31 {x / 3},14 {x},{y}", scales, 10)
        head = pen.at(x, y)
        head.line("0,10 0,19", "#ff6b6b", 3)
        head.blob("-16,-14 16,-14 12,4 0,17 -12,4", scales)
        for side in head.both_sides():
            side.dot((6, -4), 4, _GLOW)
            side.dot((6, -4), 1.8)


def _treant(pen: Pen) -> None:
    bark = "#a5733f"
    pen.shape("-19,-16 19,-16 20,20 28,30 8,34 0,29 -8,34 -28,30 -20,20", bark)
    pen.blob("-44,-8 -36,-32 -16,-32 0,-48 16,-32 36,-32 44,-8 16,-16 0,-10 -16,-16", "#5fae4e")
    _glare(pen.at(0, 4, 0.9))
    pen.shape("-11,14 -4,17 0,13 5,17 11,14 6,24 -6,24", INK)


def _lich(pen: Pen) -> None:
    pen.shape("-38,-10 0,10 38,-10 26,26 0,37 -26,26", "#8a56d6")
    _skull(pen.at(0, 3, 0.9), "#7dff9a")
    pen.shape("-21,-14 -26,-38 -11,-27 0,-43 11,-27 26,-38 21,-14", GOLD)


_FACES: dict[str, Callable[[Pen], None]] = {
    "Bandit": _bandit,
    "Wolf": _wolf,
    "Skeleton": _skeleton,
    "Griffin": _griffin,
    "Troll": _troll,
    "Wraith": _wraith,
    "Goblin": _goblin,
    "Ogre": _ogre,
    "Golem": _golem,
    "Hydra": _hydra,
    "Treant": _treant,
    "Lich": _lich,
}
