"""Positions for the tests, and ways to play them."""

from rules.magic import GAME
from rules.magic.components import MISSIONS, MONSTERS, Spell
from rules.magic.realm import Place
from rules.magic.spells import Teleport
from rules.magic.state import Turn
from tests.rules.helpers import dice, new_match, offered, play

A, B, C = range(3)
MONSTER = {monster.name: monster for monster in MONSTERS}
CARRY = {mission.cargo: mission for mission in MISSIONS if mission.cargo}
HUNT = {mission.origin: mission for mission in MISSIONS if not mission.cargo}


def graduated(seats=3, seed=0, **options):
    match = new_match(GAME, seats, seed, **options)
    for seat in range(seats):
        play(match, seat, (Spell.FIRE, Spell.FLY))
    return match


def turn_of_a(winds, at=Place.ACADEMY, monsters=None, missions=(), **wizard):
    """A acts, then C, then B. The rivals stand at the Glacier, and nothing else is on the map."""
    match = graduated()
    state = match.state
    state.monsters = dict(monsters or {})
    state.missions = [*missions, None, None, None][:3]
    state.winds = tuple(sorted(winds))
    state.chooser, state.queue = None, (C, B)
    state.turn = Turn(A, state.winds, (at,))
    for rival in state.wizards:
        rival.place = Place.GLACIER
    change(match, A, **{"place": at, "spells": (Spell.FIRE,), **wizard})
    return match


def change(match, seat, **fields):
    for name, value in fields.items():
        setattr(match.state.wizards[seat], name, value)


def options(match, kind):
    (seat,) = match.waiting
    return [choice for choice in offered(match, seat) if isinstance(choice, kind)]


def reach(match):
    return {teleport.to for teleport in options(match, Teleport)}


def go(match, place):
    """Teleport there by the first way offered."""
    (seat,) = match.waiting
    return play(match, seat, next(each for each in options(match, Teleport) if each.to == place))


def rolling(match, *faces):
    match.chance = dice(*faces)
    return match
