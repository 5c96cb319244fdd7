"""The dice and wars on top, the latest reveal in the middle, and the duchies below."""

from render.duchies import spaces
from render.duchies.pieces import castle, estate, land, sealed_letter, war_mark
from render.kit import (
    BODY,
    HEADING,
    SMALL,
    TITLE,
    WIDTH,
    Box,
    Canvas,
    Sprite,
    cached_background,
    die,
    palette,
    seat_marker,
    spread,
    tabletop,
    text_width,
    token,
)
from render.kit.palette import FADED_INK, GREEN, HIGHLIGHT, INK, PAPER, RED
from rules.duchies.components import ARMY
from rules.duchies.play import NameVictims, Vote
from rules.duchies.spreads import leaders
from rules.duchies.state import Phase, Reveal, View, needed, old_wars
from rules.duchies.words import ballot_text, verdict
from rules.engine import Offer, Seat, seat_letter

ROUND, MUSTER, WARS = Box(10, 10, 170, 160), Box(178, 10, 536, 160), Box(544, 10, 1070, 160)
CAPTION_Y = 192
CARD_TOP = 224
DUCHIES = Box(10, CARD_TOP + spaces.HEIGHT + 10, 1070, 1070)
_GAP = 8
_DUCHIES_IN_ROW = 4


def draw_board(view: View, offer: Offer | None) -> Canvas:
    canvas = Canvas(_table(WIDTH))
    _draw_middle(canvas, view)
    targets = _targets(offer)
    for seat, box in enumerate(_plates(view.seats)):
        _draw_duchy(canvas, view, seat, box)
        if seat in targets:
            canvas.panel(box, None, RED)
    return canvas


def draw_hand(view: View) -> Canvas:
    canvas = Canvas(_table(round(DUCHIES.top)))
    _draw_middle(canvas, view)
    return canvas


@cached_background
def _table(height: int) -> Sprite:
    sketch = tabletop(height)
    for box in (ROUND, MUSTER, WARS):
        sketch.rectangle(box, PAPER, radius=16)
    spaces.paint_spaces(sketch, CARD_TOP)
    return sketch.sprite()


def _draw_middle(canvas: Canvas, view: View) -> None:
    """A seat that has placed its soldiers sees them in place of the latest reveal."""
    _draw_round(canvas, view)
    _draw_wars(canvas, view)
    if view.seat is not None and view.own_orders:
        _draw_caption(canvas, f"Your secret orders for round {view.round}")
        spaces.draw_spaces(canvas, view, {view.seat: view.own_orders}, CARD_TOP)
    elif view.reveal:
        _draw_reveal(canvas, view, view.reveal)
    else:
        _draw_caption(canvas, "Place three soldiers. The red spaces are the army.")
        spaces.draw_spaces(canvas, view, {}, CARD_TOP)


def _draw_caption(canvas: Canvas, words: str) -> None:
    canvas.text((WIDTH / 2, CAPTION_Y), words, BODY, PAPER)


def _draw_round(canvas: Canvas, view: View) -> None:
    y = ROUND.centre[1]
    over = view.phase is Phase.OVER
    canvas.place(die(view.dice.army, 92), (MUSTER.left + 66, y))
    figures = {
        ROUND.centre[0]: ("Rounds", view.round - 1) if over else ("Round", view.round),
        MUSTER.left + 236: ("Game", "over") if over else ("Army needs", needed(view)),
    }
    for x, (name, figure) in figures.items():
        canvas.text((x, y - 40), name, BODY, FADED_INK, bold=False)
        canvas.text((x, y + 22), str(figure), TITLE)


def _draw_wars(canvas: Canvas, view: View) -> None:
    y = WARS.centre[1]
    canvas.place(die(view.dice.war, 92, RED), (WARS.left + 66, y))
    track = Box(WARS.left + 122, WARS.top, WARS.right - 10, WARS.bottom)
    x = track.centre[0]
    if view.phase is Phase.OVER:
        words = "The last war"
    else:
        words = "War is raging" if old_wars(view) else "War looms" if view.wars else "Peace"
    canvas.text((x, y - 40), words, BODY, RED if view.wars else GREEN)
    step = min(80, int(track.width) // view.last_war)
    ended = view.wars_seen - len(view.wars)
    for index, across in enumerate(spread(view.last_war, x, step)):
        appeared = index < view.wars_seen
        mark = war_mark(step * 9 // 10, appeared=appeared, active=appeared and index >= ended)
        canvas.place(mark, (across, y + 26))


def _draw_reveal(canvas: Canvas, view: View, reveal: Reveal) -> None:
    army = reveal.army
    size = f"army {len(army)}, needed {reveal.needed}"
    if view.ballot:
        _draw_caption(canvas, f"Your secret votes: {ballot_text(view.ballot, seat_letter)}")
    else:
        _draw_caption(canvas, f"Round {reveal.round}: {size}, {verdict(reveal)}")
    if len(army) >= reveal.needed:
        for space in [reveal.action] if reveal.action else leaders(army):
            spaces.mark_space(canvas, space, CARD_TOP)
    spaces.draw_spaces(canvas, view, dict(enumerate(reveal.orders)), CARD_TOP)
    for space in ARMY:
        if space in army:
            spaces.draw_strength(canvas, space, army.count(space), CARD_TOP)


def _plates(seats: int) -> list[Box]:
    rows = [seats] if seats <= _DUCHIES_IN_ROW else [(seats + 1) // 2, seats // 2]
    height = (DUCHIES.height + _GAP) / len(rows)
    plates = []
    for number, y in zip(rows, spread(len(rows), DUCHIES.centre[1], height), strict=True):
        width = (DUCHIES.width + _GAP) / number
        for x in spread(number, DUCHIES.centre[0], width):
            plates.append(Box.around((x, y), width - _GAP, height - _GAP))
    return plates


def _draw_duchy(canvas: Canvas, view: View, seat: Seat, box: Box) -> None:
    canvas.panel(box, palette.lighter(HIGHLIGHT) if seat in view.awaited else PAPER)
    x, y = box.centre
    if view.seats <= _DUCHIES_IN_ROW:
        canvas.place(estate(seat, round(box.width) - 20, 170), (x, box.top + 95))
        gate, letter = (x, box.top + 144), (box.right - 48, box.top + 42)
        ledger = Box(x - 76, box.top + 184, box.right, box.bottom - 2)
    else:
        canvas.place(castle(seat, 88), (x - 80, y - 12))
        gate, letter = (x - 80, y + 32), (x - 86, y - 36)
        ledger = Box(x - 32, y - 60, box.right, y + 60)
    canvas.place(seat_marker(seat, 58), gate)
    if seat in view.submitted:
        canvas.place(sealed_letter(62), letter)
    duchy = view.duchies[seat]
    upper, lower = ledger._replace(bottom=ledger.centre[1]), ledger._replace(top=ledger.centre[1])
    _draw_holding(canvas, upper, token("", 38), duchy.gold, duchy.gold_gained)
    _draw_holding(canvas, lower, land(42), duchy.lands, duchy.lands_gained)


def _draw_holding(canvas: Canvas, box: Box, piece: Sprite, held: int, gained: int) -> None:
    x, y = box.left + 44, box.centre[1]
    canvas.place(piece, (x - 23, y))
    canvas.text((x, y), str(held), HEADING, INK if held else FADED_INK, align="left")
    x += text_width(str(held), HEADING) + 3
    change, colour = (f"▲{gained}", GREEN) if gained > 0 else (f"▼{-gained}", RED)
    if gained and x + text_width(change, SMALL) <= box.right:
        canvas.text((x, y), change, SMALL, colour, align="left")


def _targets(offer: Offer | None) -> set[Seat]:
    if offer and isinstance(offer.decision, NameVictims | Vote):
        return {seat for choice in offer.choices for seat in choice}
    return set()
