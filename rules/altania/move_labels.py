"""What a unit's move to a square would do."""

from rules.altania import city, words
from rules.altania.state import View
from rules.altania.units import Unit
from rules.engine import Label, Square, sentence_case


def move_label(view: View, unit: Unit, to: Square) -> Label:
    group, friends = f"Column {to.column}", city.units_at(view, unit.side, to)
    name, ground = sentence_case(unit.name), words.ground(view, unit.side, to, unit)
    if to == unit.square:
        detail = f"{ground}; all who stay here join for good" if friends[1:] else ground
        return Label(f"Stay on {to}", detail, move=f"{name} stays on {to}")
    if to in city.enemies(view, unit.side):
        target, odds = words.target(view, to), words.prospects(view, to, unit)
        if friends:
            move = f"{name} joins your unit on {to} for good, to attack {target}"
            return Label(f"{to}: join, and attack {target}", odds, group, move)
        return Label(f"{to}: attack {target}", odds, group, f"{name} attacks {target} on {to}")
    if not friends:
        return Label(str(to), ground, group, f"{name} to {to}")
    if friend := city.swaps(view, unit).get(to):
        detail = f"Your {friend.name} there moves to {unit.square}"
        return Label(f"{to}: swap", detail, group, f"{name} swaps with {to}")
    size = sum(len(each.mechas) for each in (unit, *friends))
    detail = f"{ground}; makes a stack of {size} for good, if they stay"
    return Label(f"{to}: join", detail, group, f"{name} joins your unit on {to}")
