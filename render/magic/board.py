"""The realm, with the open missions, the winds and the wizards' gold below it."""

from itertools import pairwise
from typing import Literal

from PIL import Image

from render.kit import (
    BODY,
    HEADING,
    SMALL,
    WIDTH,
    Box,
    Canvas,
    Point,
    Sprite,
    between,
    cached,
    cached_background,
    die,
    faded,
    palette,
    seat_marker,
    spread,
    tag,
    text_width,
    token,
)
from render.kit.palette import HIGHLIGHT, PAPER, PARCHMENT, RED, WHITE
from render.magic.layout import NAME_BELOW, SPOTS, foot
from render.magic.monsters import portrait
from render.magic.pieces import CHIP_WIDTH, MISSION_COLOURS, chip, defences, marker, sign, wizard
from render.magic.roads import draw_trail
from render.magic.scenery import island
from rules.engine import Offer, Seat, count, seat_letter
from rules.magic.components import COST, SCHOOLS, Mission, Place, Spell
from rules.magic.spells import Teleport, boosts
from rules.magic.state import View, will_miss_turn

_NIGHT, _WIND = "#241c3d", "#d5f1ff"
_TOP, _EDGE = 22, 32
_INLAND, _SHOULDER = 32, 40
_CARD_TYPE = 30
_CARDS = [Box(8 + 357 * index, 868, 358 + 357 * index, 998) for index in range(3)]
_PURSES = Box(290, 1006, 1072, 1074)
_ON_A_LANDMARK = ((26, -40), (-24, -40), (0, 0))
_STANDING_ROOM = (-70, 70, -108, 108, -26, 26)
"""How far from the middle of a territory each wizard there stands."""


def draw_board(view: View, offer: Offer | None) -> Canvas:
    canvas = Canvas(_background(view.edition))
    _draw_heading(canvas, view)
    _draw_trip(canvas, view)
    for place, monster in view.monsters.items():
        canvas.place(portrait(monster.name, 80), _beside(place, 0, -34))
        canvas.note(f"monster:{place}", Box.around(_beside(place, 0, -8), 172, 180))
    _draw_wizards(canvas, view)
    _draw_defences(canvas, view)
    _draw_names(canvas, view, offer)
    _draw_markers(canvas, view)
    if view.round:
        for position, mission in enumerate(view.missions):
            _draw_mission(canvas, view, position, mission)
    else:
        _draw_spell_key(canvas)
    _draw_winds(canvas, view)
    _draw_purses(canvas, view)
    return canvas


@cached_background
def _background(edition: int) -> Sprite:
    background = Image.new("RGBA", (WIDTH, WIDTH), _NIGHT)
    background.paste(island(edition))
    return background


def _beside(place: Place, across: float, down: float) -> Point:
    x, y = SPOTS[place]
    return x + across, y + down


def _draw_heading(canvas: Canvas, view: View) -> None:
    title = f"Round {view.round}" if view.round else "Winds of Magic"
    canvas.text((12, _TOP), title, BODY, WHITE, align="left")
    if view.round:
        to_come = "the last!" if view.last_round else f"+{count(view.missions_to_come, 'mission')}"
        canvas.text(
            (28 + text_width(title, BODY), _TOP + 2), to_come, SMALL, HIGHLIGHT, align="left"
        )
        right = 32 + text_width(title, BODY) + text_width(to_come, SMALL)
        canvas.note("round", Box(10, 8, right, 42))
    canvas.note("schools", Box(700, 8, WIDTH - 10, 42))
    for x, school in zip((722, 860, 982), SCHOOLS, strict=True):
        canvas.place(sign(school, 34), (x, _TOP))
        canvas.text((x + 24, _TOP), school, SMALL, WHITE, align="left")


def _draw_trip(canvas: Canvas, view: View) -> None:
    if trip := view.latest_trip:
        for start, end in pairwise(trip.path):
            draw_trail(canvas, view.edition, start, end, palette.SEATS[trip.seat])
            canvas.note("trip", Box.around(between(foot(start), foot(end)), 56, 56))


def _draw_wizards(canvas: Canvas, view: View) -> None:
    for place in dict.fromkeys(each.place for each in view.wizards):
        down = -34 if place in view.monsters else -12
        for seat, across in reversed(_stand(view, place).items()):
            figure = wizard(seat, acting=seat == _to_act(view))
            canvas.place(figure, _beside(place, across, down), f"wizard:{seat}")


def _stand(view: View, place: Place) -> dict[Seat, float]:
    """Where each wizard there stands. One stopped by a monster keeps to the side they came from."""
    x = SPOTS[place][0]
    here = {seat: each for seat, each in enumerate(view.wizards) if each.place == place}
    room = [across for across in _STANDING_ROOM if _EDGE < x + across < WIDTH - _EDGE]
    if len(here) > len(room):
        inland = _INLAND if x < WIDTH / 2 else -_INLAND
        return dict(zip(here, spread(len(here), inland, _SHOULDER), strict=True))
    spots: dict[Seat, float] = {}
    for seat, each in here.items():
        side = SPOTS[each.retreat][0] - x if each.retreat else 0
        spots[seat] = across = next((free for free in room if free * side >= 0), room[0])
        room.remove(across)
    return spots


def _draw_defences(canvas: Canvas, view: View) -> None:
    for place, monster in view.monsters.items():
        canvas.place(defences(monster), _beside(place, 0, 18), f"defences:{place}")
        wounded = view.turn and view.turn.wounded == place
        hits = (" ×1" if wounded else " ×2") if monster.tough else ""
        canvas.place(tag(monster.name + hits, RED), _beside(place, 0, -78))


def _draw_names(canvas: Canvas, view: View, offer: Offer | None) -> None:
    """Each place within reach is lit, with the weakest die that gets there."""
    choices = offer.choices if offer else ()
    dice: dict[Place, int] = {}
    for choice in choices:
        if isinstance(choice, Teleport):
            dice[choice.to] = min(choice.die, dice.get(choice.to, choice.die))
    for place in view.components.places:
        x, y = _beside(place, 0, NAME_BELOW + 14 if place in view.monsters else NAME_BELOW)
        symbol = "reach" if place in dice or place in choices else "place"
        canvas.note(f"{symbol}:{place}", Box.around((x, y), text_width(place, SMALL) + 44, 40))
        if place in dice:
            canvas.place(tag(place), (x + 18, y))
            canvas.place(die(dice[place], 42), (x - text_width(place, SMALL) / 2 - 10, y))
        else:
            canvas.place(tag(place, HIGHLIGHT if place in choices else PAPER), (x, y))


def _draw_markers(canvas: Canvas, view: View) -> None:
    markers: dict[Place, list[tuple[int, Literal["chest", "target", "flag"]]]] = {}
    for position, mission in enumerate(view.missions):
        if mission:
            markers.setdefault(mission.origin, []).append((position, _origin_sign(view, mission)))
        if mission and mission.destination:
            markers.setdefault(mission.destination, []).append((position, "flag"))
    for place, signs in markers.items():
        reach = text_width(place, SMALL) / 2 + 48
        spots = ((reach, 58), (-reach - 6, 58)) if place in view.monsters else _ON_A_LANDMARK
        for (position, kind), spot in zip(signs, spots, strict=False):
            canvas.place(marker(position, kind), _beside(place, *spot), f"{kind}:{position}")


def _draw_mission(canvas: Canvas, view: View, position: int, mission: Mission | None) -> None:
    card, colour = _CARDS[position], MISSION_COLOURS[position]
    canvas.note(f"mission:{position}", card.inset(6))
    if mission is None:
        canvas.panel(card, palette.lighter(_NIGHT, 0.12))
        note = "None will replace it" if view.last_round else "Another next round"
        canvas.text((card.centre[0], card.top + 46), "Completed", BODY, colour)
        canvas.text((card.centre[0], card.top + 90), note, SMALL, PARCHMENT, bold=False)
        return
    title = f"{position + 1} · {mission.cargo.capitalize() or 'Hunt'}"
    canvas.panel(card)
    canvas.panel(card._replace(bottom=card.top + 46), colour)
    canvas.text((card.left + 12, card.top + 23), title, SMALL, align="left")
    canvas.place(token(str(mission.gold), 56), (card.right - 28, card.top + 26))
    icon, left = card.left + 28, card.left + 54
    first, second = card.top + 69, card.top + 107
    canvas.place(marker(position, _origin_sign(view, mission), small=True), (icon, first))
    start = f"Slay at {mission.origin}" if view.components.needs_kill(mission) else mission.origin
    canvas.text((left, first), start, _CARD_TYPE, align="left")
    if mission.destination:
        canvas.place(marker(position, "flag", small=True), (icon, second + 1))
        canvas.text((left, second), mission.destination, _CARD_TYPE, align="left")
        rows = {second: mission.destination, first: start}
        ends = {y: left + text_width(words, _CARD_TYPE) for y, words in rows.items()}
        _draw_carriers(canvas, view, mission, _spaces(card, ends))
    elif monster := view.monsters.get(mission.origin):
        canvas.text((left, second), f"the {monster.name}", _CARD_TYPE, align="left", bold=False)


def _origin_sign(view: View, mission: Mission) -> Literal["chest", "target"]:
    return "target" if view.components.needs_kill(mission) else "chest"


def _spaces(card: Box, ends: dict[float, float]) -> list[Point]:
    """Room for carriers on a card, given each line's height and where its words end."""
    return [
        (card.right - 6 - (index + 0.5) * CHIP_WIDTH, y)
        for y, end in ends.items()
        for index in range(int(card.right - 8 - end) // CHIP_WIDTH)
    ]


def _draw_carriers(canvas: Canvas, view: View, mission: Mission, spaces: list[Point]) -> None:
    """Those that do not fit are in the spellbooks."""
    carriers = [
        chip(seat_letter(seat), palette.SEATS[seat])
        for seat, each in enumerate(view.wizards)
        if mission in each.cargo
    ]
    if len(carriers) > len(spaces):
        carriers[len(spaces) - 1 :] = [chip("+", PAPER)]
    used = sorted(spaces[: len(carriers)], key=lambda space: space[::-1])
    for sprite, space in zip(carriers, used, strict=False):
        canvas.place(sprite, space, f"carrier:{view.missions.index(mission)}")


def _draw_spell_key(canvas: Canvas) -> None:
    uses = {Spell.FLY: "pass monsters", Spell.SHIELD: "+1 in duels", Spell.LUCK: "+1, next spell"}
    for card, (spell, use) in zip(_CARDS, uses.items(), strict=True):
        canvas.panel(card, symbol="spells")
        x, y = card.left, card.centre[1]
        canvas.place(sign(spell, 70), (x + 50, y))
        canvas.text((x + 100, y - 24), f"{spell} {COST[spell]}+", HEADING, align="left")
        canvas.text((x + 100, y + 26), use, SMALL, align="left", bold=False)


def _draw_winds(canvas: Canvas, view: View) -> None:
    y = _PURSES.centre[1]
    unspent = list(view.turn.dice if view.turn else view.winds)
    for index, face in enumerate(view.winds):
        spent = face not in unspent
        canvas.place(_spent_die(face) if spent else die(face, 64, _WIND), (42 + index * 72, y))
        if not spent:
            unspent.remove(face)
    canvas.note("dice", Box(10, y - 32, 218, y + 32))
    if not view.winds:
        canvas.text((140, y), "No wind yet", SMALL, PARCHMENT, bold=False)
    if view.turn:
        active = [*boosts(view.turn), *([Spell.FLY] if view.turn.flying else [])]
        for ware, down in zip(active, spread(len(active), y, 18), strict=True):
            canvas.place(sign(ware, 44), (254, down), "dice:boost")


@cached
def _spent_die(face: int) -> Sprite:
    return faded(die(face, 64, _WIND), 0.25)


def _draw_purses(canvas: Canvas, view: View) -> None:
    width = _PURSES.width / len(view.wizards)
    for seat, each in enumerate(view.wizards):
        x, y = _PURSES.left + (seat + 0.5) * width, _PURSES.centre[1]
        box = Box.around((x, y), width - 6, _PURSES.height)
        canvas.panel(box, HIGHLIGHT if seat == _to_act(view) else PAPER, symbol=f"purse:{seat}")
        canvas.place(seat_marker(seat, 52), (x - 30, y))
        canvas.place(token(str(each.gold), 62), (x + 29, y))
        if each.shielded:
            canvas.place(sign(Spell.SHIELD, 28), (x - 50, y + 20), "purse:shield")
        if will_miss_turn(view, seat):
            canvas.text((x - 26, y - 27), "zzz", SMALL, RED, halo=WHITE)
            canvas.note("dazed", Box.around((x - 26, y - 25), 60, 28))


def _to_act(view: View) -> Seat | None:
    return view.turn.seat if view.turn else view.chooser
