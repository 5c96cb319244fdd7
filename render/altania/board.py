"""The city, with the factions beside it and the market or a battle below."""

from collections import defaultdict
from itertools import pairwise

from render.altania import icons
from render.altania.blocks import VARIANTS, block
from render.altania.layout import (
    DAMAGE,
    FOOT,
    GRID,
    MIST,
    NIGHT,
    RIVET,
    STEEL,
    side_colour,
)
from render.altania.mecha_cards import CARD_HEIGHT, CARD_WIDTH, draw_pile
from render.altania.pieces import badge, blast, figure, fortress
from render.altania.scenery import streets
from render.altania.sidebar import draw_sidebar
from render.kit import (
    BODY,
    SMALL,
    TITLE,
    Box,
    Canvas,
    Sprite,
    between,
    cached,
    faded,
    seat_marker,
    spread,
    tag,
)
from render.kit.palette import HIGHLIGHT, WHITE
from rules.altania import city, combat
from rules.altania.forces import force_at, hit_chance
from rules.altania.movement_decisions import PickUnit, chosen
from rules.altania.purchase_decisions import Purchase
from rules.altania.state import Battle, View
from rules.altania.unit_words import percent
from rules.altania.units import ALIENS, Side, Unit
from rules.engine import Offer, count
from rules.engine.squares import Square

_CHOSEN_TINT = f"{HIGHLIGHT}70"


def draw_board(view: View, offer: Offer | None) -> Canvas:
    canvas = Canvas(streets())
    _draw_blocks(canvas, view)
    targets = _targets(view, offer) if offer else []
    for square in targets:
        canvas.panel(GRID.cell(square), None, HIGHLIGHT)
    if view.turn.chosen:
        canvas.panel(GRID.cell(chosen(view).square), _CHOSEN_TINT)
    for square in view.battlefields:
        canvas.place(blast(108), GRID.centre(square))
    _draw_trails(canvas, view)
    _draw_units(canvas, view)
    _draw_base_marks(canvas, view)
    hostile = city.enemies(view, view.turn.side) if view.turn.chosen else {}
    for square in targets:
        x, y = GRID.centre(square)
        label = tag(str(square), DAMAGE) if square in hostile else tag(str(square))
        canvas.place(label, (x + 5, y - 38))
    draw_sidebar(canvas, view)
    if view.battle:
        _draw_battle(canvas, view, view.battle)
    else:
        _draw_market(canvas, view, offer)
    return canvas


def _draw_blocks(canvas: Canvas, view: View) -> None:
    held = {unit.square for unit in view.units.values()}
    for square, tile in view.tiles.items():
        variant = (square.x + 2 * square.y) % VARIANTS
        kr = view.components.yields[tile]
        canvas.place(block(tile, variant, kr, occupied=square in held), GRID.centre(square))
    for seat in view.bases:
        home = view.components.homes[seat]
        canvas.place(_held_base(seat) if home in held else fortress(seat, 104), GRID.centre(home))


@cached
def _held_base(side: Side) -> Sprite:
    return faded(fortress(side, 104), 0.4)


def _targets(view: View, offer: Offer) -> list[Square]:
    if isinstance(offer.decision, PickUnit):
        return [view.units[each].square for each in offer.choices if isinstance(each, int)]
    return [choice for choice in offer.choices if isinstance(choice, Square)]


def _draw_trails(canvas: Canvas, view: View) -> None:
    for side, path in view.trails:
        for start, end in pairwise(map(GRID.centre, path)):
            tail, tip = between(start, end, 0.14), between(start, end, 0.74)
            canvas.arrow(tail, tip, NIGHT if side == ALIENS else side_colour(side), 11, WHITE)


def _draw_units(canvas: Canvas, view: View) -> None:
    crowds: dict[Square, dict[Side, list[Unit]]] = defaultdict(lambda: defaultdict(list))
    for unit in view.units.values():
        crowds[unit.square][unit.side].append(unit)
    for square, sides in crowds.items():
        x, y = GRID.centre(square)
        if len(sides) == 1:
            ((side, units),) = sides.items()
            _draw_group(canvas, units, square, at_home=city.is_home(view, side, square))
            continue
        for (side, units), shift in zip(sides.items(), (-27, 27), strict=True):
            mechas = [mecha for unit in units for mecha in unit.mechas]
            canvas.place(figure(mechas, side_colour(side), 66), (x + shift, y + 6))
            if side != ALIENS and not city.is_home(view, side, square):
                canvas.place(seat_marker(side, 46), (x + shift, y + 36))


def _draw_group(canvas: Canvas, units: list[Unit], square: Square, *, at_home: bool) -> None:
    """One side's units on a square. New mechas at home count apart from the garrison."""
    x, y = GRID.centre(square)
    side, mechas = units[0].side, [mecha for unit in units for mecha in unit.mechas]
    canvas.place(figure(mechas, side_colour(side), 84 if at_home else 92), (x + 7, y + 8))
    if side != ALIENS and not at_home:
        canvas.place(seat_marker(side, 44), (x - 35, y + 35))
    if len(mechas) > 1:
        sizes = [len(unit.mechas) for unit in units]
        mark = tag(f"{sizes[0]}+{sum(sizes[1:])}" if sizes[1:] else str(sizes[0]), WHITE)
        canvas.place(mark, (x + 56 - mark.width / 2, y + 37))
    if damage := sum(unit.damage for unit in units):
        canvas.place(icons.damage(damage), (x + 36, y - 12))


def _draw_base_marks(canvas: Canvas, view: View) -> None:
    for seat, damage in view.bases.items():
        x, y = GRID.centre(view.components.homes[seat])
        canvas.place(seat_marker(seat, 46), (x - 35, y - 35))
        if damage:
            canvas.place(icons.damage(damage), (x - 35, y + 8))


def _draw_market(canvas: Canvas, view: View, offer: Offer | None) -> None:
    affordable = offer.choices if offer and isinstance(offer.decision, Purchase) else ()
    middle, y = FOOT.centre
    for (index, pile), x in zip(enumerate(view.piles), spread(6, middle, 178), strict=True):
        if index in affordable:
            canvas.panel(Box.around((x, y), CARD_WIDTH + 10, CARD_HEIGHT + 14), HIGHLIGHT)
        draw_pile(canvas, pile, (x, y))
        if index in affordable:
            canvas.place(tag(str(index + 1)), (x + 58, y + 6))


def _draw_battle(canvas: Canvas, view: View, battle: Battle) -> None:
    middle = FOOT.centre[0]
    halves = FOOT._replace(right=middle - 4), FOOT._replace(left=middle + 4)
    for side, box in zip((battle.attacker, battle.defender), halves, strict=True):
        force = force_at(view, side, battle.square)
        chance = hit_chance(force, force_at(view, battle.foe(side), battle.square))
        unit = combat.fighter(view, side)
        left, top = box.left, box.top
        canvas.panel(box, STEEL, DAMAGE if side == battle.struck else RIVET)
        fighter = figure(unit.mechas, side_colour(side), 150) if unit else fortress(side, 150)
        canvas.place(fighter, (left + 96, top + 96))
        canvas.place(badge(side, 50), (left + 38, top + 182))
        canvas.place(icons.health(force.health, 60), (left + 150, top + 182))
        canvas.text((left + 196, top + 42), percent(chance), TITLE - 6, HIGHLIGHT, align="left")
        canvas.text((left + 386, top + 49), "to hit", BODY, MIST, align="left")
        icons.draw_totals(canvas, (left + 196, top + 100), force.weapons)
        icons.draw_totals(canvas, (left + 196, top + 142), force.defences, defending=True)
        lasts = f"falls in {count(force.hits_left, 'hit')}"
        canvas.text((left + 196, top + 188), lasts, SMALL + 2, WHITE, align="left")
