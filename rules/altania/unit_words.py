"""How sides, units and dice are called in sentences."""

from rules.altania.components import BASE_HITS, WEAPONS, Card, Dice, Mecha, dice
from rules.altania.state import Volley
from rules.altania.units import ALIENS, Side, Unit
from rules.engine import count, listed, who


def side_name(side: Side) -> str:
    return "the aliens" if side == ALIENS else who(side)


def whose(side: Side) -> str:
    return "the aliens'" if side == ALIENS else f"{who(side)}'s"


def unit_name(unit: Unit) -> str:
    return f"{whose(unit.side)} {unit.name}"


def armament(weapons: Dice, defences: Dice) -> str:
    """'2 lasers, 1 slug; 1 shield'."""
    fired = [
        count(number, kind.name) for kind, number in zip(WEAPONS, weapons, strict=True) if number
    ]
    stopping = [
        f"{number} {kind.defence}" for kind, number in zip(WEAPONS, defences, strict=True) if number
    ]
    return f"{', '.join(fired) or 'unarmed'}; {', '.join(stopping) or 'no defence'}"


def statistics(mecha: Mecha) -> str:
    arms = armament(dice(mecha.weapons), dice(mecha.defences))
    return f"health {mecha.health}, move {mecha.move}; {arms}"


def dice_rolled(volley: Volley) -> str:
    """'laser 3+5 less shield 2 and slug 4'."""
    return listed(
        f"{weapon.name} {_added(fired)}"
        + (f" less {weapon.defence} {_added(stopped)}" if stopped else "")
        for weapon, fired, stopped in zip(WEAPONS, volley.attack, volley.defence, strict=True)
        if fired
    )


def volley_result(volley: Volley) -> str:
    if not volley.hits:
        return "a miss"
    if volley.deflected:
        return f"stopped by **{Card.DEFLECTOR}**"
    if volley.casualty:
        return f"**{volley.casualty.name} destroyed**"
    if volley.base_damage:
        return f"a hit on the base (damage {volley.base_damage} of {BASE_HITS})"
    return f"a hit (damage {volley.damage})" if volley.damage else "a hit"


def _added(faces: tuple[int, ...]) -> str:
    return "+".join(map(str, faces))


def percent(chance: float) -> str:
    """Rounding never promises a sure hit or a sure miss."""
    if chance < 1e-12:
        return "0%"
    return f"{min(max(round(chance * 100), 1), 99)}%" if chance < 1 - 1e-12 else "100%"
