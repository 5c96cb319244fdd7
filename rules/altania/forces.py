"""What a side brings to a battle, and its exact chance of a hit."""

from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from rules.altania.city import has_upgrade, is_home, units_at
from rules.altania.components import (
    BASE_HITS,
    BASTION_WEAPONS,
    OVERCHARGE_WEAPONS,
    WEAPONS,
    Card,
    Dice,
    Mecha,
    Weapon,
    dice,
)
from rules.altania.state import Position
from rules.altania.units import Side, Unit
from rules.engine import Square


class Force(NamedTuple):
    health: int
    weapons: Dice
    defences: Dice
    hits_left: int
    """How many more hits would destroy all of it."""


def force_at(position: Position, side: Side, square: Square, *arriving: Unit) -> Force:
    """The side's units and base on the square as one, with any units about to arrive."""
    return force_with(position, side, square, [*units_at(position, side, square), *arriving])


def force_with(position: Position, side: Side, square: Square, units: Sequence[Unit]) -> Force:
    """What the side would have on the square with just these units."""
    mechas: tuple[Mecha, ...] = ()
    weapons, defences, hits_left = "", "", 0
    for unit in units:
        mechas += unit.mechas
        hits_left += unit.hits_left
    if is_home(position, side, square):
        bastion = BASTION_WEAPONS if has_upgrade(position, side, Card.BASTION) else ""
        weapons = position.components.base_weapons + bastion
        defences = position.components.base_defences
        hits_left += BASE_HITS - position.bases[side]
    battle = position.battle
    if battle and battle.square == square and side in battle.overcharged:
        weapons += OVERCHARGE_WEAPONS
    health, fired, stopping = _pooled(mechas, weapons, defences)
    return Force(health if mechas else position.components.base_health, fired, stopping, hits_left)


def force_of(unit: Unit) -> Force:
    """The unit by itself."""
    return Force(*_pooled(unit.mechas, "", ""), unit.hits_left)


@lru_cache(maxsize=512)
def _pooled(mechas: tuple[Mecha, ...], weapons: str, defences: str) -> tuple[int, Dice, Dice]:
    """The mechas' health, weapons and defences, with these further dice."""
    return (
        sum(mecha.health for mecha in mechas),
        dice(weapons + "".join(mecha.weapons for mecha in mechas)),
        dice(defences + "".join(mecha.defences for mecha in mechas)),
    )


def firepower(mecha: Mecha) -> float:
    """Its average attack."""
    return sum(mecha.weapons.count(weapon.letter) * (weapon.die + 1) / 2 for weapon in WEAPONS)


def hit_chance(firer: Force, target: Force) -> float:
    return _chance_above(target.health, firer.weapons, target.defences)


@lru_cache(maxsize=16384)
def _chance_above(health: int, weapons: Dice, defences: Dice) -> float:
    """Adds up the chances of every total that misses."""
    totals = [1.0] + [0.0] * health
    for weapon, fired, stopping in zip(WEAPONS, weapons, defences, strict=True):
        if fired:
            through = _through(weapon, fired, stopping)
            totals = [sum(map(mul, totals[total::-1], through)) for total in range(health + 1)]
    return min(max(1 - sum(totals), 0), 1)


@lru_cache(maxsize=1024)
def _through(weapon: Weapon, fired: int, stopping: int) -> tuple[float, ...]:
    """The chance of each amount, from 0 up, that one kind of weapon gets past its defence."""
    chances = [0.0] * (fired * weapon.die + 1)
    for attack, chance in enumerate(_sums(fired, weapon.die)):
        for defence, other in enumerate(_sums(stopping, weapon.defence_die)):
            chances[max(attack - defence, 0)] += chance * other
    return tuple(chances)


@lru_cache(maxsize=256)
def _sums(number: int, sides: int) -> tuple[float, ...]:
    """The chance of each sum of the dice, from 0 up."""
    if not number:
        return (1.0,)
    fewer = _sums(number - 1, sides)
    totals = range(number * sides + 1)
    return tuple(sum(fewer[max(total - sides, 0) : total]) / sides for total in totals)
