"""Below the city during a battle: each side's dice and chances."""

from render.altania import icons
from render.altania.layout import DAMAGE, FOOT, MIST, RIVET, STEEL, side_colour
from render.altania.pieces import badge, figure, fortress
from render.kit import BODY, TITLE, Canvas
from render.kit.palette import HIGHLIGHT, WHITE
from rules.altania import combat
from rules.altania.forces import force_at, hit_chance
from rules.altania.state import Battle, View
from rules.altania.unit_words import percent
from rules.engine import count


def draw_battle(canvas: Canvas, view: View, battle: Battle) -> None:
    middle = FOOT.centre[0]
    halves = FOOT._replace(right=middle - 4), FOOT._replace(left=middle + 4)
    for side, box in zip((battle.attacker, battle.defender), halves, strict=True):
        force = force_at(view, side, battle.square)
        chance = hit_chance(force, force_at(view, battle.foe(side), battle.square))
        unit = combat.fighter(view, side)
        left, top = box.left, box.top
        canvas.panel(box, STEEL, DAMAGE if side == battle.struck else RIVET, f"odds:{side}")
        fighter = figure(unit.mechas, side_colour(side), 150) if unit else fortress(side, 150)
        canvas.place(fighter, (left + 96, top + 90))
        canvas.place(badge(side, 60), (left + 44, top + 176))
        canvas.place(icons.health(force.health, 72), (left + 144, top + 176), f"health:{side}")
        canvas.text((left + 196, top + 36), percent(chance), TITLE - 8, HIGHLIGHT, align="left")
        canvas.text((left + 380, top + 42), "to hit", BODY, MIST, align="left")
        icons.draw_totals(canvas, (left + 196, top + 89), force.weapons)
        icons.draw_totals(canvas, (left + 196, top + 137), force.defences, defending=True)
        lasts = f"falls in {count(force.hits_left, 'hit')}"
        canvas.text((left + 196, top + 188), lasts, BODY, WHITE, align="left")
