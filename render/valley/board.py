"""The valley: the decks in the sky, a tomb for each seat, and a hand or the key below."""

from render.kit import (
    BODY,
    HEADING,
    SMALL,
    TITLE,
    WIDTH,
    Box,
    Canvas,
    Sketch,
    Sprite,
    cached,
    card,
    palette,
    seat_marker,
    shadowed,
    spread,
    tag,
    wrap,
)
from render.kit.palette import GOLD, HIGHLIGHT, PAPER, RED, WHITE
from render.valley.hand import appraisal, draw_cards, rug
from render.valley.key_to_sets import KEY_HEIGHT, key
from render.valley.pieces import (
    NIGHT,
    PALE_SAND,
    artifact,
    sand_counter,
    small_card,
    tomb_card_back,
    whirl,
)
from render.valley.scenery import GROUND, valley
from render.valley.tombs import TOMB_HEIGHT, tomb, tomb_centres, tomb_width
from rules.engine import Offer, Seat
from rules.valley.components import SAND_THAT_BURIES, Cards, Wind
from rules.valley.play import PlaySets
from rules.valley.sets import best_sets, worth
from rules.valley.state import Phase, View
from rules.valley.winds import AimWind

FOOT = Box(10, WIDTH - 10 - KEY_HEIGHT, WIDTH - 10, WIDTH - 10)
_WIND_CARD = Box(750, 20, 1060, 224)
_STORM = "#8a3a16"


def draw_board(view: View, offer: Offer | None) -> Canvas:
    canvas = Canvas(valley(len(view.tombs)))
    _draw_deck(canvas, view)
    _draw_last_wind(canvas, view)
    centres = tomb_centres(len(view.tombs))
    for seat, x in enumerate(centres):
        _draw_tomb(canvas, view, seat, x)
        _draw_haul(canvas, view.tombs[seat].haul, x)
        _draw_plaque(canvas, view, seat, x)
    if offer and isinstance(offer.decision, AimWind):
        mark = tag("Bury" if view.gusts[-1].wind.buries else "Sand on")
        for seat in offer.choices:
            canvas.place(mark, (centres[seat], GROUND - 352), "target")
    if view.hand:
        _draw_own_hand(canvas, view, offer)
    else:
        canvas.place(key(), FOOT.centre, "sets")
    return canvas


def _draw_deck(canvas: Canvas, view: View) -> None:
    canvas.panel(Box(20, 20, 400, 224), PAPER, NIGHT)
    canvas.note("deck", Box(32, 36, 384, 208))
    canvas.note("sandstorms", Box(172, 134, 384, 214))
    for depth in range(min(view.in_deck, 3)):
        canvas.place(tomb_card_back(108), (98 - depth * 4, 126 - depth * 4))
    if not view.in_deck:
        canvas.panel(Box.around((94, 122), 108, 152), palette.PARCHMENT)
    canvas.text((256, 64), str(view.in_deck), TITLE, align="right")
    canvas.text((266, 74), "left", BODY, align="left", bold=False)
    canvas.text((278, 116), "Sandstorms", SMALL, _STORM)
    for index in range(len(view.components.sandstorms)):
        row, column = divmod(index, 5)
        colour = _STORM if index < view.sandstorms_left else palette.PARCHMENT
        canvas.place(whirl(36, colour), (194 + column * 42, 155 + row * 40))


def _draw_last_wind(canvas: Canvas, view: View) -> None:
    last = view.gusts[-1] if view.gusts else None
    if last in view.recent_gusts:
        canvas.panel(_WIND_CARD.inset(-8), HIGHLIGHT, GOLD)
    canvas.place(_wind_card(last.wind if last else None), _WIND_CARD.centre, "wind")
    if last:
        y = _WIND_CARD.bottom - 42
        canvas.text((_WIND_CARD.left + 48, y), "Drawn by", SMALL, PALE_SAND, align="left")
        canvas.place(seat_marker(last.drawer, 48), (_WIND_CARD.right - 74, y))


@cached
def _wind_card(wind: Wind | None) -> Sprite:
    face = palette.NAVY if wind is None else NIGHT if wind.buries else _STORM
    sketch = card(round(_WIND_CARD.width), round(_WIND_CARD.height), face)
    middle = 76 if wind else sketch.box.centre[1]
    sketch.place(whirl(88, PALE_SAND), (64, middle))
    lines = wrap((wind or "no wind yet").capitalize(), 180, SMALL + 2)
    for line, y in zip(lines, spread(len(lines), middle, 37), strict=True):
        sketch.text((204, y), line, SMALL + 2, WHITE)
    return shadowed(sketch.sprite())


def _draw_tomb(canvas: Canvas, view: View, seat: Seat, x: float) -> None:
    seen, width = view.tombs[seat], tomb_width(len(view.tombs))
    drift = SAND_THAT_BURIES if seen.buried else seen.sand
    canvas.place(tomb(seat, width, drift), (x, GROUND + 18 - TOMB_HEIGHT / 2))
    canvas.place(seat_marker(seat, 68), (x, GROUND - 288), f"tomb:{seat}")
    if any(seat in gust.struck for gust in view.recent_gusts):
        canvas.place(_struck(), (x + width * 0.33, GROUND - 226), "struck")
    if view.auction and seen.buried:
        bidders, bid, leader = view.auction
        standing = f"Bid {bid}" if seat == leader else "bidding" if seat in bidders else "out"
        label = tag(standing, HIGHLIGHT if seat == leader else WHITE)
        canvas.place(label, (x, GROUND - 40), "bid")


@cached
def _struck() -> Sprite:
    sketch = Sketch(64, 64)
    sketch.circle((32, 32), 32, HIGHLIGHT, NIGHT)
    sketch.place(whirl(40, _STORM), (32, 34))
    return shadowed(sketch.sprite(), 2)


def _draw_haul(canvas: Canvas, haul: tuple[Cards, ...], x: float) -> None:
    """The best of the sets just played, and what they all paid."""
    if not haul:
        return
    best = max(haul, key=lambda cards: worth([cards]))
    for face, at in zip(best, spread(len(best), x, 40), strict=True):
        canvas.place(small_card(face), (at, GROUND + 62))
    told = f"+{worth(haul)}" if len(haul) == 1 else f"{len(haul)} sets +{worth(haul)}"
    canvas.place(tag(told), (x, GROUND + 8), "haul")


def _draw_plaque(canvas: Canvas, view: View, seat: Seat, x: float) -> None:
    seen, width = view.tombs[seat], tomb_width(len(view.tombs))
    box = Box.around((x, 777), width, 130)
    canvas.panel(box, HIGHLIGHT if seat in _spotlit(view) else PAPER, NIGHT)
    top, bottom, apart = box.top + 39, box.bottom - 35, (width - 204) / 6
    canvas.note(f"artifacts:{seat}", Box(x - 98 - apart, top - 26, x + 4 - apart, top + 26))
    canvas.note(f"cards:{seat}", Box(x + 8 + apart, top - 26, x + 94 + apart * 1.4, top + 26))
    canvas.note(f"sand:{seat}", Box.around((x, bottom), 168, 50))
    canvas.place(artifact(48), (x - 72 - apart, top))
    canvas.text((x - 22 - apart, top), str(seen.artifacts), HEADING)
    canvas.place(tomb_card_back(32), (x + 27 + apart, top))
    canvas.text((x + 70 + apart * 1.4, top), str(seen.cards), BODY)
    if seen.buried:
        canvas.text((x, bottom), "Buried", BODY, RED)
        return
    for index, at in enumerate(spread(SAND_THAT_BURIES, x, 56)):
        canvas.place(sand_counter(46, present=index < seen.sand), (at, bottom))


def _spotlit(view: View) -> list[Seat]:
    """The seat to move, or at the end the winners."""
    if view.phase is Phase.OVER:
        most = max(seen.artifacts for seen in view.tombs)
        return [seat for seat, seen in enumerate(view.tombs) if seen.artifacts == most]
    return [view.auction.bidders[0] if view.auction else view.active]


def _draw_own_hand(canvas: Canvas, view: View, offer: Offer | None) -> None:
    """The cards of the best play stand up, or those of the sets that the list is narrowed to."""
    sets, note = best_sets(view.hand), appraisal(view)
    if offer and isinstance(offer.decision, PlaySets) and isinstance(offer.choices[0], tuple):
        sets = list(offer.choices)
    canvas.place(rug(), FOOT.centre)
    canvas.note("hand", FOOT._replace(top=FOOT.top + 22).inset(4))
    draw_cards(canvas, view, FOOT.centre[1] + 17, 112, [c for cards in sets for c in cards])
    canvas.place(tag(f"Your hand: {note}", PAPER), (WIDTH / 2, FOOT.top))
