"""What the map has no room for: each wizard's belongings, the shops, and every monster."""

from render.kit import (
    BODY,
    SMALL,
    Box,
    Canvas,
    Sprite,
    bare_table,
    cached,
    faded,
    palette,
    tag,
    text_width,
    token,
)
from render.kit.palette import FADED_INK, PAPER, PARCHMENT, RED
from render.magic.monsters import portrait
from render.magic.pieces import defences, marker, sign, wizard
from rules.engine import Seat
from rules.magic import words
from rules.magic.components import COST, PRICE, Item, Spell, Ware
from rules.magic.shops import in_stock
from rules.magic.state import View, will_miss_turn

_ROW = 178


def draw_sheet(view: View, title: str) -> Canvas:
    return {words.SPELLBOOKS: _spellbooks, words.SHOPS: _shops, words.BESTIARY: _bestiary}[title](
        view
    )


def _spellbooks(view: View) -> Canvas:
    height = max(720, _ROW * len(view.wizards) + 12)
    canvas, row = Canvas(bare_table(height)), (height - 12) / len(view.wizards)
    for seat in range(len(view.wizards)):
        _draw_spellbook(canvas, view, seat, Box(10, 10 + seat * row, 1070, 2 + (seat + 1) * row))
    return canvas


def _draw_spellbook(canvas: Canvas, view: View, seat: Seat, box: Box) -> None:
    owner, y = view.wizards[seat], box.centre[1]
    canvas.panel(box)
    canvas.place(wizard(seat, acting=False), (62, y - 28))
    canvas.place(token(str(owner.gold), 62), (62, y + 48))
    for index, spell in enumerate(Spell):
        x, known = 158 + index * 158, spell in owner.spells
        canvas.place(sign(spell, 48) if known else _unknown(spell), (x, y - 48))
        colour = palette.INK if known else PARCHMENT
        canvas.text((x + 30, y - 48), spell, SMALL, colour, align="left", bold=known)
    if not owner.items:
        canvas.text((134, y + 10), "no items", SMALL, FADED_INK, align="left", bold=False)
    left = 152.0
    for item in owner.items:
        canvas.place(sign(item, 40), (left, y + 8))
        canvas.text((left + 22, y + 8), _short(item), SMALL, align="left", bold=False)
        left += text_width(_short(item), SMALL, bold=False) + 50
    for index, mission in enumerate(owner.cargo):
        x = 156 + index * 220
        canvas.place(marker(view.missions.index(mission), "chest"), (x, y + 58))
        canvas.text((x + 30, y + 58), mission.cargo, SMALL, align="left", bold=False)
    if owner.dazed:
        canvas.place(
            tag("misses a turn" if will_miss_turn(view, seat) else "dazed", RED), (944, y + 58)
        )


@cached
def _unknown(spell: Spell) -> Sprite:
    return faded(sign(spell, 48), 0.14)


def _short(item: Item) -> str:
    return item.removesuffix(" Focus").split()[-1]


def _shops(view: View) -> Canvas:
    canvas = Canvas(bare_table(1080))
    spells: dict[Ware, str] = {
        spell: f"die {COST[spell]}+" if spell in COST else "" for spell in Spell
    }
    items: dict[Ware, str] = {item: f"{in_stock(view, item)} left" for item in Item}
    _draw_shop(canvas, view, Box(10, 10, 535, 1070), "Academy", spells)
    _draw_shop(canvas, view, Box(545, 10, 1070, 1070), "Marketplace", items)
    return canvas


def _draw_shop(canvas: Canvas, view: View, box: Box, name: str, notes: dict[Ware, str]) -> None:
    canvas.panel(box)
    canvas.text((box.left + 20, 54), name, BODY + 4, align="left")
    canvas.place(token(str(PRICE), 56), (box.right - 128, 54))
    canvas.text((box.right - 20, 54), "each", SMALL, FADED_INK, align="right", bold=False)
    effects = view.components.effects
    row = (box.height - 96) / len(notes)
    for index, (ware, note) in enumerate(notes.items()):
        y = 98 + (index + 0.5) * row
        canvas.panel(Box.around((box.centre[0], y), box.width - 20, row - 10), PARCHMENT)
        canvas.place(sign(ware, 66), (box.left + 58, y - 22))
        canvas.text((box.left + 108, y - 22), ware, BODY, align="left")
        canvas.text((box.right - 22, y - 22), note, SMALL, FADED_INK, align="right", bold=False)
        canvas.text((box.left + 24, y + 36), effects[ware], SMALL, align="left", bold=False)


def _bestiary(view: View) -> Canvas:
    canvas = Canvas(bare_table(1080))
    for index, monster in enumerate(view.components.monsters):
        row, column = divmod(index, 3)
        box = Box.around((184 + column * 356, 140 + row * 267), 346, 257)
        x, y = box.centre
        abroad = monster in view.monsters.values()
        canvas.panel(box, PAPER if abroad else PARCHMENT, RED if abroad else None)
        canvas.text((x, box.top + 34), monster.name, BODY)
        canvas.place(portrait(monster.name, 140), (x - 88, y))
        canvas.place(defences(monster), (x + 80, y - 22 * monster.tough))
        if monster.tough:
            canvas.place(tag("×2 hits", RED), (x + 80, y + 36))
        canvas.text((x, box.bottom - 30), words.whereabouts(view, monster), SMALL, bold=abroad)
    return canvas
