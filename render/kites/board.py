"""The sky with its kites, the wind and the standings above, and a hand or the discards below."""

import math
from collections import defaultdict
from itertools import pairwise

from render.kit import (
    BODY,
    HEADING,
    SMALL,
    Box,
    Canvas,
    Point,
    Sketch,
    Sprite,
    between,
    cached,
    disc,
    faded,
    palette,
    seat_marker,
    spread,
    tag,
)
from render.kit.palette import FADED_INK, GOLD, HIGHLIGHT, INK, PAPER, PARCHMENT, WHITE
from render.kites import pieces
from render.kites.cards import card_face, face_down, initial
from render.kites.layout import FOOT, POLES, centre, outline, track_spaces
from render.kites.scenery import backdrop
from rules.engine import Offer, Seat, rival
from rules.kites.components import DRAGON, DRAGON_TOKENS, SEATS, Card, Direction, Hex
from rules.kites.movement import Manoeuvre, Path
from rules.kites.play import Walk
from rules.kites.state import Phase, View, flight_of, tokens_aloft

_PLATES = (Box(742, 24, 1056, 146), Box(742, 156, 1056, 278))
_STRING_WIDTH, _STRING_STEP = 3, 20
_LIT, _LIT_EDGE = "#fff0a0", "#e08a12"


def draw_board(view: View, offer: Offer | None) -> Canvas:
    canvas = Canvas(backdrop(view.edition))
    canvas.note("apex", _hex_box(view.components.apex))
    targets = _targets(view, offer) if offer else {}
    if view.fighting and _shares_hex(view):
        canvas.place(pieces.burst(), centre(view.kites[view.mover]), "fight")
    for target in targets:
        canvas.place(_lit_hex(), centre(target), f"target:{target}")
    for seat in SEATS:
        _draw_string(canvas, view, seat)
    for token in tokens_aloft(view):
        canvas.note(f"token:{token}", _hex_box(token))
        if token not in targets:
            canvas.place(pieces.dragon_token(66), centre(token))
    for seat in SEATS:
        if view.flight or not (targets and seat == view.seat):
            _draw_trail(canvas, view, seat)
    _draw_kites(canvas, view)
    _label_targets(canvas, view, targets)
    _draw_track(canvas, view, offer)
    canvas.place(pieces.wind_rose(view.wind), (160, 158))
    canvas.note("wind", Box(26, 26, 346, 292))
    canvas.place(tag("Wind", PAPER), (296, 48))
    for seat in SEATS:
        _draw_standing(canvas, view, seat)
        _draw_lanterns(canvas, view, seat)
    canvas.note("cards", FOOT.inset(8))
    if view.seat is None:
        _draw_discards(canvas, view)
    else:
        _draw_hand(canvas, view)
    return canvas


def _hex_box(cell: Hex) -> Box:
    return Box.around(centre(cell), 72, 64)


def _targets(view: View, offer: Offer) -> dict[Hex, list[Card]]:
    """Each hex that a choice names, with the cards that would take the kite there."""
    flight = flight_of(view, offer.decision.seat)
    targets: dict[Hex, list[Card]] = defaultdict(list)
    for choice in offer.choices:
        if isinstance(choice, Manoeuvre):
            targets[flight.after(choice).end].append(choice.card)
        elif isinstance(choice, Hex):
            targets[choice] = []
    return targets


@cached
def _lit_hex() -> Sprite:
    sketch = Sketch(92, 84)
    sketch.polygon(outline(sketch.box.centre, 1), _LIT, _LIT_EDGE, 4)
    return sketch.sprite()


def _label_targets(canvas: Canvas, view: View, targets: dict[Hex, list[Card]]) -> None:
    """A target's card and token go in the half away from the kite, and its name in the other."""
    kites = [_path(view, seat)[-1] for seat in SEATS]
    for target, cards in targets.items():
        x, y = centre(target)
        below = view.seat is not None and target.height < kites[view.seat].height
        away = 1 if cards and below else -1
        to_name, to_marks = (29, 33) if target in kites else (15, 18)
        marks = [pieces.dragon_token(42)] if target in tokens_aloft(view) else []
        if cards:
            marks.append(tag(initial(_plainest(cards)), pieces.LACQUER))
        step = sum(mark.width for mark in marks) / 2 - 6
        for mark, across in zip(marks, spread(len(marks), x, step), strict=True):
            canvas.place(mark, (across, y + away * to_marks))
        canvas.text((x, y - away * to_name), str(target), SMALL, halo=_LIT)


def _plainest(cards: list[Card]) -> Card:
    """A hex has room for one card, so a Dragon is shown only where nothing else will go."""
    return min(cards, key=lambda card: (card == DRAGON, card.windy))


def _path(view: View, seat: Seat) -> Path:
    """The move under way, or else the latest. It ends where the kite is shown."""
    if view.flight and view.flight.seat == seat:
        return view.flight.path
    return view.trails[seat] or (view.kites[seat],)


def _shares_hex(view: View) -> bool:
    return len({_path(view, seat)[-1] for seat in SEATS}) == 1


def _kite_spot(view: View, seat: Seat) -> Point:
    x, y = centre(_path(view, seat)[-1])
    return (spread(2, x, 50)[seat] if _shares_hex(view) else x), y


def _handler_spot(view: View, seat: Seat) -> Point:
    x, y = track_spaces(view.components.track)[view.handlers[seat]].centre
    return (spread(2, x, 66)[seat] if len(set(view.handlers)) == 1 else x), y - 64


def _draw_string(canvas: Canvas, view: View, seat: Seat) -> None:
    """A sagging line in short lengths, since a sprite for each would be too large to cache."""
    x, y = _handler_spot(view, seat)
    reel, kite = (x + 28, y - 14), _kite_spot(view, seat)
    lengths = 1 + int(math.dist(reel, kite) / _STRING_STEP)
    colour = palette.lighter(palette.SEATS[seat], 0.3)
    sag = between(reel, kite)[0] + (kite[0] - reel[0]) / 3, between(reel, kite, 0.25)[1]
    knots = []
    for index in range(lengths + 1):
        share = index / lengths
        x, y = between(between(reel, sag, share), between(sag, kite, share), share)
        knots.append((round(x), round(y)))
    for start, end in pairwise(knots):
        stencil = _length_of_string(end[0] - start[0], end[1] - start[1])
        canvas.paint(stencil, between(start, end), colour)


@cached
def _length_of_string(across: int, down: int) -> Sprite:
    sketch = Sketch(abs(across) + _STRING_WIDTH * 2, abs(down) + _STRING_WIDTH * 2)
    x, y = sketch.box.centre
    ends = [(x - across / 2, y - down / 2), (x + across / 2, y + down / 2)]
    sketch.line(ends, INK, _STRING_WIDTH)
    return sketch.sprite().getchannel("A")


def _draw_trail(canvas: Canvas, view: View, seat: Seat) -> None:
    for start, end in pairwise(map(centre, _path(view, seat))):
        canvas.arrow(between(start, end, 0.05), between(start, end, 0.8), palette.SEATS[seat], 8)


def _draw_kites(canvas: Canvas, view: View) -> None:
    for seat in SEATS:
        heading, size = (
            (Direction.UP, 60) if _shares_hex(view) else (_heading(_path(view, seat)), 84)
        )
        canvas.place(pieces.kite(seat, heading, size), _kite_spot(view, seat))
        canvas.note(f"kite:{seat}", Box.around(_kite_spot(view, seat), size + 12, size + 12))


def _heading(path: Path) -> Direction:
    if len(path) == 1:
        return Direction.UP
    return next(direction for direction in Direction if path[-2].toward(direction) == path[-1])


def _draw_track(canvas: Canvas, view: View, offer: Offer | None) -> None:
    spaces = track_spaces(view.components.track)
    for place, space in enumerate(spaces):
        canvas.note(f"space:{place}", space)
    for choice in offer.choices if offer else ():
        if isinstance(choice, Walk):
            canvas.panel(spaces[choice.place].inset(-4), None, _LIT_EDGE)
            canvas.panel(spaces[choice.place], None, HIGHLIGHT, "walk")
    for seat in SEATS:
        canvas.place(pieces.handler(seat), _handler_spot(view, seat), f"handler:{seat}")


def _draw_standing(canvas: Canvas, view: View, seat: Seat) -> None:
    plate = _PLATES[seat]
    canvas.panel(plate, HIGHLIGHT if seat == _in_the_spotlight(view) else PAPER, pieces.LACQUER)
    upper, lower = plate.top + 38, plate.top + 88
    canvas.note(f"points:{seat}", Box(plate.left + 14, upper - 26, plate.right - 14, upper + 24))
    canvas.note(f"held:{seat}", Box(plate.left + 14, lower - 22, plate.right - 14, lower + 24))
    canvas.place(seat_marker(seat, 50), (plate.left + 42, upper))
    canvas.text((plate.left + 136, upper), str(view.scores[seat]), HEADING, align="right")
    canvas.text(
        (plate.left + 146, upper + 3), f"of {view.target} pts", SMALL, FADED_INK, align="left"
    )
    canvas.place(pieces.fan_of_cards(), (plate.left + 44, lower + 2))
    canvas.text((plate.left + 84, lower), str(view.hand_sizes[seat]), BODY, align="left")
    for index, x in enumerate(spread(DRAGON_TOKENS, plate.right - 92, 52)):
        held = index < len(view.tokens[seat])
        slot = pieces.dragon_token(48) if held else disc(42, PARCHMENT, FADED_INK)
        canvas.place(slot, (x, lower))
    if view.has_sealed and seat == view.mover:
        canvas.place(face_down(), (plate.left - 46, plate.centre[1]), "sealed")


def _in_the_spotlight(view: View) -> Seat | None:
    """The seat to move, or the winner."""
    if view.over:
        return view.victory.seat if view.victory else None
    return rival(view.mover) if view.phase is Phase.DEFEND else view.mover


def _draw_lanterns(canvas: Canvas, view: View, seat: Seat) -> None:
    x, foot, step = POLES[seat], 748, 39
    canvas.note(f"lanterns:{seat}", Box(x - 29, foot - view.target * step + 19, x + 29, foot + 20))
    for points in range(1, view.target + 1):
        lantern = pieces.lantern(points, seat, lit=points <= view.scores[seat])
        canvas.place(lantern, (x, foot - (points - 1) * step))
    canvas.place(seat_marker(seat, 50), (x, foot + 46))


def _draw_hand(canvas: Canvas, view: View) -> None:
    played = view.flight.cards if view.flight and view.flight.seat == view.seat else ()
    cards = [*played, *view.hand]
    x, y = FOOT.centre
    if not cards:
        canvas.text((x, y), "Your hand is empty", HEADING, PAPER)
    sealed = cards.index(view.sealed) if view.sealed in cards else None
    for index, at in enumerate(spread(len(cards), x, 140)):
        if index < len(played):
            canvas.place(_spent(cards[index]), (at, y))
            canvas.place(tag("played", WHITE), (at, y + 56), "used")
        else:
            canvas.place(card_face(cards[index], 118), (at, y))
            canvas.note(f"card:{cards[index]}", Box.around((at, y), 112, 150))
        if index == sealed:
            canvas.place(tag("laid"), (at, y + 56), "used")


@cached
def _spent(card: Card) -> Sprite:
    return faded(card_face(card, 118), 0.55)


def _draw_discards(canvas: Canvas, view: View) -> None:
    """Each kind of card, which is also the key to the directions, and how many are gone."""
    canvas.panel(FOOT, PAPER, GOLD)
    kinds = [*(Card(direction.value) for direction in Direction), DRAGON]
    canvas.text((FOOT.left + 24, FOOT.top + 64), "Cards", SMALL, FADED_INK, align="left")
    canvas.text((FOOT.left + 24, FOOT.bottom - 27), "Discards", SMALL, FADED_INK, align="left")
    for kind, x in zip(kinds, spread(len(kinds), 622, 126), strict=True):
        gone, printed = (
            sum(card.value == kind.value for card in pile)
            for pile in (view.discards, view.components.deck)
        )
        canvas.place(card_face(kind, 78), (x, FOOT.top + 64), f"card:{kind}")
        canvas.text((x, FOOT.bottom - 27), f"{gone}/{printed}", SMALL, INK if gone else FADED_INK)
