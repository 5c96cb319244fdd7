"""The six piles: as a picture of their own, and as a row of stalls below the city."""

from collections.abc import Sequence

from render.altania import icons
from render.altania.layout import ALIEN_GLOW, FOOT, KRATOSIUM, MIST, NIGHT, RIVET, STEEL
from render.altania.mecha_cards import each_die
from render.altania.pieces import figure, saucer
from render.altania.scenery import plating
from render.kit import BODY, HEADING, WIDTH, Box, Canvas, spread
from render.kit.palette import HIGHLIGHT, WHITE
from rules.altania import aliens
from rules.altania.components import EMPTY_PILES_FOR_LANDING, PILES_A_DECK, Mecha, Weight
from rules.altania.purchase_decisions import Other
from rules.altania.state import Pile, View

_DECK_COLOURS = {Weight.LIGHT: "#5fa86b", Weight.MEDIUM: "#4f84c4", Weight.HEAVY: "#b5523f"}
_TOP, _CARD_WIDTH, _CARD_HEIGHT, _GAP = 84, 525, 290, 10
_DEVELOPMENTS = Box(10, 984, 1070, 1072)
_STALL_WIDTH = 172


def draw_market(view: View, on_offer: Sequence[object] = ()) -> Canvas:
    """A row for each deck. What the seat can buy now is framed."""
    canvas = Canvas(plating(WIDTH))
    _draw_heading(canvas, view)
    for index, pile in enumerate(view.piles):
        row, column = divmod(index, PILES_A_DECK)
        left, top = _GAP + column * (_CARD_WIDTH + _GAP), _TOP + row * (_CARD_HEIGHT + _GAP)
        box = Box(left, top, left + _CARD_WIDTH, top + _CARD_HEIGHT)
        _draw_ground(canvas, index, pile, box, framed=index in on_offer)
        if pile.top:
            _draw_card(canvas, pile, pile.top, box)
    canvas.panel(_DEVELOPMENTS, STEEL, HIGHLIGHT if Other.CARD in on_offer else RIVET, "card")
    y, price = _DEVELOPMENTS.centre[1], f"{view.components.card_price} Kr"
    canvas.text((34, y), "Development card", HEADING, WHITE, align="left")
    canvas.text((610, y), f"{view.cards_left} left", HEADING, MIST, align="left", bold=False)
    canvas.place(icons.label(price, KRATOSIUM, HEADING + 4), (984, y))
    return canvas


def draw_stalls(canvas: Canvas, view: View, on_offer: Sequence[object]) -> None:
    middle, y = FOOT.centre
    places = spread(len(view.piles), middle, _STALL_WIDTH + 6)
    for (index, pile), x in zip(enumerate(view.piles), places, strict=True):
        box = Box.around((x, y), _STALL_WIDTH, FOOT.height)
        _draw_ground(canvas, index, pile, box, framed=index in on_offer)
        if mecha := pile.top:
            canvas.text((x, box.top + 27), mecha.name, BODY, WHITE)
            canvas.place(figure([mecha], _DECK_COLOURS[pile.weight], 84), (x, box.top + 88))
            canvas.place(icons.label(f"{mecha.price} Kr", KRATOSIUM), (x, box.top + 150))
            canvas.text((x, box.top + 191), f"{pile.size} left", BODY, MIST, bold=False)


def _draw_heading(canvas: Canvas, view: View) -> None:
    if view.seat is not None and view.seat in view.bases:
        canvas.text((20, 42), f"You have {view.kr[view.seat]} Kr", HEADING, KRATOSIUM, align="left")
    else:
        canvas.text((20, 42), "Market", HEADING, WHITE, align="left")
    empty = f"Empty piles: {aliens.empty_piles(view)}. Aliens at {EMPTY_PILES_FOR_LANDING}"
    threat = "The aliens have landed" if view.landing else empty
    canvas.text((WIDTH - 20, 44), threat, BODY, ALIEN_GLOW, align="right")


def _draw_ground(canvas: Canvas, index: int, pile: Pile, box: Box, *, framed: bool) -> None:
    """All of a pile but its top card, which is face down while a purchase is being confirmed."""
    x, y = box.centre
    if not pile.size:
        canvas.panel(box, NIGHT, ALIEN_GLOW, "empty")
        canvas.place(saucer(110), (x, y - 24))
        canvas.text((x, y + 62), "empty", BODY, ALIEN_GLOW)
        return
    canvas.panel(box, RIVET if framed else STEEL, HIGHLIGHT if framed else None, f"pile:{index}")
    if not pile.top:
        canvas.paragraph(box.inset(24), "next card", BODY, MIST)


def _draw_card(canvas: Canvas, pile: Pile, mecha: Mecha, box: Box) -> None:
    left, top = box.left, box.top
    price = icons.label(f"{mecha.price} Kr", KRATOSIUM, HEADING + 4)
    canvas.text((left + 20, top + 40), mecha.name, HEADING + 4, WHITE, align="left")
    canvas.place(price, (box.right - 14 - price.width / 2, top + 40))
    canvas.place(figure([mecha], _DECK_COLOURS[pile.weight], 150), (left + 94, top + 152))
    canvas.text((left + 94, top + 256), f"{pile.size} left", BODY, MIST, bold=False)
    canvas.place(icons.health(mecha.health, 72), (left + 228, top + 114), f"health:{mecha.name}")
    canvas.place(icons.move(mecha.move, 72), (left + 316, top + 112), f"move:{mecha.name}")
    rows = (
        (186, "fires", mecha.weapons, icons.weapon, "weapon"),
        (248, "stops", mecha.defences, icons.defence, "defence"),
    )
    for y, verb, letters, icon, symbol in rows:
        words = verb if letters else f"{verb} nothing"
        canvas.text((left + 190, top + y), words, BODY, MIST, align="left", bold=False)
        for index, kind in enumerate(each_die(letters)):
            canvas.place(icon(kind, 54), (left + 316 + 56 * index, top + y))
        if letters:
            row = Box(left + 182, top + y - 26, left + 292 + 56 * len(letters), top + y + 26)
            canvas.note(f"{symbol}:{mecha.name}", row)
